//! Reading and writing Go records.

mod encodings;
mod errors;
mod formats;
mod handicaps;
mod quirks;
mod random;
mod random_formats;
mod real_files;
mod terms;
mod trees;
mod unfinished;

use parlor_rules::go::sgf::{BadSgf, Collection, OpenOptions, Record};
use parlor_rules::go::{Board, Color};

fn try_read(sgf: impl AsRef<[u8]>) -> Result<Record, BadSgf> {
    Collection::read(sgf.as_ref(), None)?.game(1)
}

#[track_caller]
fn read(sgf: impl AsRef<[u8]>) -> Record {
    try_read(&sgf).unwrap_or_else(|why| panic!("{why} {}", String::from_utf8_lossy(sgf.as_ref())))
}

fn try_open(file: impl AsRef<[u8]>) -> Result<Record, BadSgf> {
    Collection::open(file.as_ref(), &OpenOptions::default())?.game(1)
}

#[track_caller]
fn open(file: impl AsRef<[u8]>) -> Record {
    try_open(&file).unwrap_or_else(|why| panic!("{why} {}", String::from_utf8_lossy(file.as_ref())))
}

/// The kind of each note.
fn notes(record: &Record) -> Vec<String> {
    let kind = |note| serde_json::json!(note)["kind"].as_str().unwrap().to_owned();
    record.notes.iter().map(kind).collect()
}

/// The main line, as in `BQ16 Wpass`.
fn moves(record: &Record) -> String {
    let moves = record
        .steps
        .iter()
        .filter_map(|step| step.r#move)
        .map(|played| {
            let color = if played.color == Color::Black {
                'B'
            } else {
                'W'
            };
            format!(
                "{color}{}",
                played.at.map_or("pass".to_owned(), |at| at.to_string())
            )
        });
    moves.collect::<Vec<_>>().join(" ")
}

/// The result of counting the last position.
fn count(record: &Record) -> String {
    let game = record.last_position();
    let score = game.score(&game.dead_stones(), record.komi.unwrap(), record.handicap);
    score.result.to_string()
}

fn stones(board: &Board, color: Color) -> String {
    let points = board.points().filter(|&at| board.get(at) == Some(color));
    points
        .map(|at| at.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}
