//! `parlor sgf` and `parlor score`: the last position of a Go record, and its count.

pub mod diagram;
mod notes;
mod save;
mod score;
mod show;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use parlor_rules::go::sgf::{BadSgf, Collection, MAX_BYTES, OpenOptions, Record};
use parlor_rules::text::Charset;

use self::notes::Notes;
pub use self::save::save;
pub use self::score::score;
pub use self::show::show;
use crate::failure::Exit;
use crate::output::{encoding_note, write_lines};

#[derive(clap::Args)]
pub struct Arguments {
    /// An SGF, GIB, NGF or UGF file, or - for standard input
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Which game of a collection, counted from 1 [default: 1]
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// The file's language, such as ja or zh-TW, if its text comes out wrong
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// The file's encoding, such as shift_jis or gbk [default: what it names, or a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Charset>,
}

#[derive(Debug, thiserror::Error)]
enum Unreadable {
    #[error("{0}")]
    File(#[from] io::Error),
    #[error(transparent)]
    Sgf(#[from] BadSgf),
}

/// `report` gives the lines to print, and is told whether they are to be JSON.
pub fn run(arguments: &Arguments, report: fn(&Record, Notes, bool) -> Vec<String>) -> ExitCode {
    let outcome = read(arguments).and_then(|file| {
        let record = file.game(arguments.game.unwrap_or(1));
        if let Ok(record) = &record {
            let notes = Notes::new(record, file.encoding());
            write_lines(io::stdout().lock(), &report(record, notes, arguments.json));
        }
        let note = encoding_note(file.encoding());
        write_lines(io::stderr().lock(), note.as_slice());
        if arguments.game.is_none() {
            write_lines(io::stderr().lock(), &show::choices(&file.summaries()));
        }
        Ok(record.map(drop)?)
    });
    let Err(why) = outcome else {
        return ExitCode::SUCCESS;
    };
    write_lines(
        io::stderr(),
        &[format!("Cannot read {}. {why}", arguments.file.display())],
    );
    Exit::BadInput.into()
}

fn read(
    Arguments {
        file,
        language,
        encoding,
        ..
    }: &Arguments,
) -> Result<Collection, Unreadable> {
    let source: Box<dyn Read> = if file == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let mut options = OpenOptions::default();
    options.language = language.clone();
    options.charset = *encoding;
    Ok(Collection::open(&bytes, &options)?)
}
