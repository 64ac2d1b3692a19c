//! Finished positions with known dead stones, in the two formats that online-go.com's test files
//! have.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};

use parlor_rules::go::{Board, Color, Game, Point, Rules};
use serde::Deserialize;

/// The files' other fields, among them an AI's estimates of ownership, are never read.
#[derive(Deserialize)]
#[serde(untagged)]
enum File {
    Autoscore {
        board: Vec<String>,
        correct_ownership: Vec<String>,
    },
    Estimator {
        board: Vec<Vec<i8>>,
        removal: Vec<Vec<i8>>,
    },
}

pub struct Position {
    /// The path below the folder.
    pub name: PathBuf,
    pub game: Game,
    pub dead: BTreeSet<Point>,
    /// Stones for which either answer is right.
    open: BTreeSet<Point>,
}

impl Position {
    /// The stones on which `proposed` differs from the label.
    pub fn mistakes(&self, proposed: &[Point]) -> Vec<Point> {
        (&(&BTreeSet::from_iter(proposed.iter().copied()) ^ &self.dead) - &self.open)
            .into_iter()
            .collect()
    }

    fn read(name: &Path, bytes: &[u8]) -> Result<Self, Box<dyn Error>> {
        let file: File = serde_json::from_slice(bytes)?;
        let rows: Vec<String> = match &file {
            File::Autoscore { board, .. } => board
                .iter()
                .map(|row| {
                    row.replace(['b', 'B'], "X")
                        .replace(['w', 'W'], "O")
                        .replace(' ', ".")
                })
                .collect(),
            File::Estimator { board, .. } => {
                let sign = |cell: &i8| {
                    if *cell == 0 {
                        '.'
                    } else if *cell > 0 {
                        'X'
                    } else {
                        'O'
                    }
                };
                board
                    .iter()
                    .map(|row| row.iter().map(sign).collect())
                    .collect()
            }
        };
        let board = Board::from_rows(&rows)?;
        let (mut dead, mut open) = (BTreeSet::new(), BTreeSet::new());
        for (at, color) in board.points().filter_map(|at| Some((at, board.get(at)?))) {
            let (row, column) = (
                usize::from(board.size() - 1 - at.row()),
                usize::from(at.column()),
            );
            let is_dead = match &file {
                File::Autoscore {
                    correct_ownership: owners,
                    ..
                } => {
                    let owner = owners.get(row).and_then(|row| row.chars().nth(column));
                    if owner == Some('*') {
                        open.insert(at);
                    }
                    owner.map(|owner| owner != if color == Color::Black { 'B' } else { 'W' })
                }
                File::Estimator { removal, .. } => removal
                    .get(row)
                    .and_then(|row| row.get(column))
                    .map(|&it| it == 1),
            };
            if is_dead.ok_or("the answer is smaller than the board")? {
                dead.insert(at);
            }
        }
        Ok(Self {
            name: name.to_owned(),
            game: Game::new(Rules::Japanese, board, Color::Black),
            dead,
            open,
        })
    }
}

pub fn read_all(folder: &Path) -> Result<Vec<Position>, Box<dyn Error>> {
    super::files::read_all(folder, Position::read)
}
