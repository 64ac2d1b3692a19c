//! Work that a room wants from a program outside the server.
//!
//! A room derives its [`Task`] from its state. So it asks again after a load, and a task that is no
//! longer wanted simply disappears. The result comes back as a request.

use parlor_protocol::go::Evaluation;
use parlor_rules::go::{Board, Color, Game, Move, Played, Point, Rules};
use serde::{Deserialize, Serialize};

use crate::secret::hash;

/// The programs that the server has.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Programs {
    pub go_engine: bool,
    pub katago: bool,
}

/// It holds no text of any user's.
#[derive(Serialize)]
pub enum Task {
    /// For a GTP engine: choose the next move. The komi includes the prisoners from before `first_board`.
    GoMove { level: u8, position: GoPosition },
    /// For KataGo. The komi includes every bonus, and the prisoners from before `first_board`.
    GoEvaluation { node: u32, position: GoPosition },
}

impl Task {
    /// The same for equal tasks, on every node.
    pub fn id(&self) -> u64 {
        hash(&serde_json::to_vec(self).expect("a task has only string keys"))
    }
}

#[derive(Serialize)]
pub struct GoPosition {
    pub rules: Rules,
    pub komi: f64,
    /// 0 until all its stones are on the board.
    pub handicap: u8,
    pub first_board: Board,
    pub moves: Vec<Move>,
    /// How many of `moves` came with the settings.
    pub given_moves: usize,
    /// What the moves lead to.
    pub board: Board,
    pub to_play: Color,
}

impl GoPosition {
    pub fn replay(&self) -> Game {
        let first = self.moves.first().map_or(self.to_play, |first| first.color);
        let mut game = Game::new(self.rules, self.first_board.clone(), first);
        for &played in &self.moves {
            game.record(Played::unchecked(game.board(), played));
        }
        game.give_turn(self.to_play);
        game
    }
}

/// A room does not trust it: an engine may well choose an illegal move.
#[derive(Clone, Serialize, Deserialize)]
pub enum TaskResult {
    /// `None` is a pass.
    GoMove(Option<Point>),
    GoResignation,
    GoEvaluation(Box<Evaluation>),
    /// The queue for the program is full.
    Busy,
    /// The program is missing, or failed at every attempt.
    Failed,
}
