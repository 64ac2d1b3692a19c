//! Reading and writing Go records.

mod encodings;
mod errors;
mod quirks;
mod random;
mod real_files;

use parlor_rules::go::sgf::{BadSgf, Collection, Record};
use parlor_rules::go::{Board, Color};

fn try_read(sgf: impl AsRef<[u8]>) -> Result<Record, BadSgf> {
    Collection::read(sgf.as_ref(), None)?.game(1)
}

#[track_caller]
fn read(sgf: impl AsRef<[u8]>) -> Record {
    try_read(&sgf).unwrap_or_else(|why| panic!("{why} {}", String::from_utf8_lossy(sgf.as_ref())))
}

fn stones(board: &Board, color: Color) -> String {
    let points = board.points().filter(|&at| board.get(at) == Some(color));
    points
        .map(|at| at.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}
