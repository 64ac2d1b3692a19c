//! The engine's own board: keeps it in sync with the room's, and asks the engine for moves and dead
//! stones.

use std::collections::BTreeSet;

use parlor_rules::go::{Board, Color, Move, Point};

use super::error::EngineError;
use super::position::Position;
use super::process::Gtp;
use super::setup::{self, Terms, TimeFormat, color_name};

#[derive(Clone, Copy)]
pub enum Choice {
    Play(Point),
    Pass,
    Resign,
}

pub struct EngineBoard {
    pub gtp: Gtp,
    /// The position on the engine's board, or None if that is not known. Only its first board and
    /// its moves are kept current.
    position: Option<Position>,
}

impl EngineBoard {
    pub fn new(gtp: Gtp) -> Self {
        Self {
            gtp,
            position: None,
        }
    }

    /// Starts a game.
    pub async fn configure(&mut self, terms: Terms) -> Result<TimeFormat, EngineError> {
        self.position = None;
        setup::configure(&mut self.gtp, terms).await
    }

    /// Plays the moves that the engine lacks. After an undo or a dropped move it replays the whole
    /// game, since not every engine supports `undo`.
    pub async fn sync(&mut self, game: &Position) -> Result<(), EngineError> {
        let held = self
            .position
            .take()
            .filter(|held| held.first_board == game.first_board);
        let missing = match held.and_then(|held| game.moves.strip_prefix(held.moves.as_slice())) {
            Some(missing) => missing,
            None => {
                self.set_up(&game.first_board, game.is_handicap).await?;
                &game.moves
            }
        };
        for &Move { color, at } in missing {
            let vertex = at.map_or("pass".to_owned(), |at| at.to_string());
            if self
                .gtp
                .ask(&format!("play {} {vertex}", color_name(color)))
                .await?
                .is_err()
            {
                // The engine's rules forbid a move that was legal here, such as a suicide. Set up
                // the position stone by stone instead.
                self.set_up(&game.board, false).await?;
                break;
            }
        }
        self.position = Some(game.clone());
        Ok(())
    }

    /// Every chain has a liberty, so the stones capture nothing in whatever order they are played.
    async fn set_up(&mut self, board: &Board, is_handicap: bool) -> Result<(), EngineError> {
        self.gtp.ask_required("clear_board").await?;
        let stones: Vec<_> = board
            .points()
            .filter_map(|at| Some((board.get(at)?, at)))
            .collect();
        if is_handicap && stones.len() > 1 && stones.iter().all(|&(color, _)| color == Color::Black)
        {
            // Fixed stones too: on an unusual board the engine's star points may not be ours.
            let points: Vec<_> = stones.iter().map(|(_, at)| at.to_string()).collect();
            if self
                .gtp
                .ask_optional(&format!("set_free_handicap {}", points.join(" ")))
                .await?
                .is_some()
            {
                return Ok(());
            }
        }
        for (color, at) in stones {
            self.gtp
                .ask_required(&format!("play {} {at}", color_name(color)))
                .await?;
        }
        Ok(())
    }

    /// Asks for a move. With `cleans_up`, an engine that supports it captures every dead stone
    /// before it passes.
    pub async fn choose(&mut self, color: Color, cleans_up: bool) -> Result<Choice, EngineError> {
        let name = if cleans_up && self.gtp.supports("kgs-genmove_cleanup") {
            "kgs-genmove_cleanup"
        } else {
            "genmove"
        };
        let command = format!("{name} {}", color_name(color));
        let answer = self.gtp.ask_required(&command).await?;
        // A move is one line, so any others are stray.
        let first_line = answer.trim_start().lines().next().unwrap_or_default();
        let at = match first_line.to_ascii_lowercase().as_str() {
            "resign" => return Ok(Choice::Resign),
            "pass" => None,
            vertex => Some(
                vertex
                    .parse()
                    .map_err(|_| EngineError::malformed(&command, &answer))?,
            ),
        };
        if let Some(held) = &mut self.position {
            held.moves.push(Move { color, at });
        }
        Ok(at.map_or(Choice::Pass, Choice::Play))
    }

    /// Asks where free handicap stones go on an empty board. The engine may choose fewer stones
    /// than it is owed, or none.
    pub async fn choose_handicap(&mut self, stones: u8) -> Result<Vec<Point>, EngineError> {
        self.position = None;
        Ok(self
            .points(&format!("place_free_handicap {stones}"))
            .await?
            .unwrap_or_default())
    }

    /// Asks for the dead stones, as whole chains. `None` from an engine that cannot tell.
    pub async fn dead_stones(
        &mut self,
        board: &Board,
    ) -> Result<Option<BTreeSet<Point>>, EngineError> {
        // Some engines play the game out on their board to find the answer.
        self.position = None;
        let Some(listed) = self.points("final_status_list dead").await? else {
            return Ok(None);
        };
        let stones = listed
            .into_iter()
            .filter(|&at| board.contains(at) && board.get(at).is_some());
        Ok(Some(stones.flat_map(|at| board.chain(at)).collect()))
    }

    async fn points(&mut self, command: &str) -> Result<Option<Vec<Point>>, EngineError> {
        let Some(answer) = self.gtp.ask_optional(command).await? else {
            return Ok(None);
        };
        let parse = |line: &str| -> Option<Vec<Point>> {
            line.split_whitespace()
                .map(|word| word.parse().ok())
                .collect()
        };
        // The first line is the engine's answer. A later one that is no list of points is stray.
        let mut lines = answer.lines();
        let mut points = parse(lines.next().unwrap_or_default())
            .ok_or_else(|| EngineError::malformed(command, &answer))?;
        points.extend(lines.filter_map(parse).flatten());
        Ok(Some(points))
    }
}
