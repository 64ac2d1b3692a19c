//! Positions with given dead stones and known territory, from goscorer's tests.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;

use parlor_rules::go::{Board, Color, Game, Point, Rules};
use serde::Deserialize;

#[derive(Deserialize)]
struct File {
    /// `x` and `o` are living stones, and `b` and `w` dead ones.
    board: Vec<String>,
    territory: Vec<String>,
}

pub struct Diagram {
    /// The boards of a diagram that was cut in two have the same name.
    pub name: String,
    pub game: Game,
    pub dead: Vec<Point>,
    territory: Board,
}

impl Diagram {
    /// The points to which the count gives another owner than the answer does.
    pub fn mistakes(&self) -> Vec<Point> {
        let counted = self.game.score(&self.dead, 0.0, 0).territory;
        (counted.points())
            .filter(|&at| counted.get(at) != self.territory.get(at))
            .collect()
    }

    fn read(path: &Path, bytes: &[u8]) -> Result<Self, Box<dyn Error>> {
        let file: File = serde_json::from_slice(bytes)?;
        let board = |black: &[char], white: &[char], empty: &[char]| {
            let row = |row: &String| {
                let row = row.replace(empty, ".");
                row.replace(black, "X").replace(white, "O")
            };
            Board::from_rows(&Vec::from_iter(file.board.iter().map(row)))
        };
        let dead = board(&['b'], &['w'], &['x', 'o'])?;
        let stones = board(&['x', 'b'], &['o', 'w'], &[])?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self {
            name: stem.split('-').next().unwrap_or_default().to_owned(),
            game: Game::new(Rules::Japanese, stones, Color::Black),
            dead: dead.points().filter(|&at| dead.get(at).is_some()).collect(),
            territory: Board::from_rows(&file.territory)?,
        })
    }
}

pub fn read_all(folder: &Path) -> Result<Vec<Diagram>, Box<dyn Error>> {
    super::files::read_all(folder, Diagram::read)
}

/// How many diagrams these boards make up.
pub fn count<'a>(boards: impl IntoIterator<Item = &'a Diagram>) -> usize {
    BTreeSet::from_iter(boards.into_iter().map(|it| &it.name)).len()
}
