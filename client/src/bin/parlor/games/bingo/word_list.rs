//! Reads the file of `parlor bingo --words`, and says what it understood.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use parlor_rules::bingo::{
    BadListFile, ListChange, ListFile, ListFileOptions, ListOptions, MAX_LIST_FILE_BYTES, MAX_WORD,
    Numbering, Split, WordList,
};
use parlor_rules::text::Charset;

use crate::failure::{Exit, Failure};
use crate::output::{encoding_note, plural, write_lines};

#[derive(clap::Args)]
pub struct ListArguments {
    /// Take each line of the list whole, with its commas
    #[arg(long, requires = "words")]
    one_per_line: bool,
    /// Cut the lines of the list at their commas or other separators
    #[arg(long, requires = "words", conflicts_with = "one_per_line")]
    several_per_line: bool,
    /// Read only this column of the list, counted from 1
    #[arg(long, requires = "words", value_parser = clap::value_parser!(u8).range(1..))]
    column: Option<u8>,
    /// Take every cell of a table as a word
    #[arg(long, requires = "words", conflicts_with = "column")]
    all_columns: bool,
    /// Keep what looks like a title or a heading
    #[arg(long, requires = "words")]
    keep_headings: bool,
    /// What to do with numbers at the start of the entries [default: strip them if they count up]
    #[arg(long, requires = "words", value_parser = ["keep", "strip"])]
    numbering: Option<String>,
    /// Read this sheet of a workbook, counted from 1
    #[arg(long, requires = "words", value_parser = clap::value_parser!(u8).range(1..))]
    sheet: Option<u8>,
    /// The list's encoding, such as shift_jis or windows-1252 [default: a guess]
    #[arg(long, requires = "words", value_name = "NAME")]
    encoding: Option<Charset>,
}

impl ListArguments {
    /// With `pairs`, each line is read as a word and its clue, and the clues are printed too.
    pub fn read(&self, path: &Path, pairs: bool) -> Result<WordList, Failure> {
        let bad = |why: String| {
            Exit::BadInput.because(format!(
                "Cannot read the words in {}: {why}.",
                path.display()
            ))
        };
        let file = self.open(path).map_err(bad)?;
        let options = self.options(pairs);
        let list = WordList::read_with(&file.text, options);
        if let Some(line) = list.bad_json_line {
            return Err(bad(format!("its JSON has a mistake in line {line}")));
        }
        if let Some(column) = options
            .column
            .filter(|&column| column >= list.columns.len().max(1))
        {
            return Err(bad(format!("it has no column {}", column + 1)));
        }
        write_lines(std::io::stderr(), &describe_words(&list, options));
        write_lines(std::io::stderr(), &describe_file(&file));
        Ok(list)
    }

    fn open(&self, path: &Path) -> Result<ListFile, String> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(MAX_LIST_FILE_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(|error| error.to_string())?;
        let locale = std::env::var("LANG").ok();
        let mut options = ListFileOptions::default();
        options.language = locale.and_then(|locale| Some(locale.split('.').next()?.to_owned()));
        options.charset = self.encoding;
        options.sheet = self.sheet.map(|sheet| usize::from(sheet) - 1);
        ListFile::open(&bytes, &options).map_err(|why| match why {
            BadListFile::NotText(_) => format!("{why}. Save the list as .xlsx or as UTF-8 text"),
            _ => why.to_string(),
        })
    }

    fn options(&self, pairs: bool) -> ListOptions {
        let mut options = ListOptions::default();
        options.split = (self.one_per_line.then_some(Split::Lines))
            .or(self.several_per_line.then_some(Split::Cells));
        options.numbering = self.numbering.as_deref().map(|choice| match choice {
            "keep" => Numbering::Keep,
            _ => Numbering::Strip,
        });
        options.column = self.column.map(|column| usize::from(column) - 1);
        options.all_columns = self.all_columns;
        options.keep_headings = self.keep_headings;
        options.pairs = pairs;
        options
    }
}

fn describe_file(file: &ListFile) -> Vec<String> {
    let mut lines = Vec::from_iter(encoding_note(file.encoding));
    if file.sheets.len() > 1 {
        let sheets = file.sheets.join(" | ");
        lines.push(format!(
            "Read sheet {} of: {sheets}. --sheet picks another.",
            file.sheet + 1
        ));
    }
    if file.unformatted {
        lines.push("Dates and fractions lose their format. Save as CSV to keep it.".into());
    }
    lines
}

pub fn require_clues(list: &WordList) -> Result<(), Failure> {
    let lacks_clue = |at: &usize| list.clues.get(*at).is_none_or(String::is_empty);
    match (0..list.words.len()).find(lacks_clue) {
        Some(at) => Err(Exit::BadInput.because(format!("{} has no clue.", list.words[at]))),
        None => Ok(()),
    }
}

fn describe_words(list: &WordList, options: ListOptions) -> Vec<String> {
    let count = plural(list.words.len(), "word");
    let mut lines = Vec::new();
    if options.pairs && !list.clues.is_empty() {
        lines.push(format!("Read {count} with clues:"));
        let pairs = list.words.iter().zip(&list.clues);
        lines.extend(pairs.map(|(word, clue)| format!("  {word} | {clue}")));
    } else {
        lines.push(format!("Read {count}: {}", list.words.join(" | ")));
    }
    if let Some(column) = list.column {
        let tops = list.columns.join(" | ");
        lines.push(format!(
            "The words are column {} of: {tops}. --column picks another.",
            column + 1
        ));
    }
    if !list.headings.is_empty() && !options.keep_headings {
        let headings = list.headings.join(" | ");
        lines.push(format!(
            "Left out as headings: {headings}. --keep-headings keeps them."
        ));
    }
    if list.repeats > 0 {
        lines.push(format!("Left out {}.", plural(list.repeats, "repeat")));
    }
    let too_long = |entry| format!("Left out for having over {MAX_WORD} characters: {entry}");
    lines.extend(list.too_long.iter().map(too_long));
    let alone = |clue| format!("Left out for having no word beside it: {clue}");
    lines.extend(list.without_word.iter().map(alone));
    for other in &list.other_readings {
        let flag = match other.change {
            ListChange::Lines => "--one-per-line",
            ListChange::Cells => "--several-per-line",
            ListChange::KeepNumbers => "--numbering keep",
            ListChange::StripNumbers => "--numbering strip",
            ListChange::AllColumns => "--all-columns",
            ListChange::FirstColumn => "--column 1",
            _ => continue,
        };
        let count = plural(other.count, "word");
        lines.push(format!(
            "{flag} would give {count}, such as: {}",
            other.sample.join(" | ")
        ));
    }
    lines
}
