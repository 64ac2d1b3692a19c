//! Going over a finished game together. That alters neither its moves nor its result.

use parlor_protocol::ErrorCode::BadRequest;
use parlor_protocol::go::{Color, Point, Review};

use super::decide::refuse_move;
use super::{Change, Go};
use crate::game::{Decision, require};

const MAX_LINE: usize = 300;

impl Go {
    pub(super) fn review(&self, by: Color, from: usize, line: &[Option<Point>]) -> Decision<Self> {
        let played = self.game.played();
        require(
            from <= played.len(),
            BadRequest,
            "from: the game has fewer moves than that.",
        )?;
        require(
            line.len() <= MAX_LINE,
            BadRequest,
            "line: give at most 300 moves.",
        )?;
        let mut game = self.game.clone();
        (from..played.len()).for_each(|_| drop(game.undo()));
        line.iter()
            .try_for_each(|&at| game.play(at))
            .map_err(refuse_move)?;
        let line = game.moves().split_off(from);
        let board = game.board().clone();
        Ok(vec![Change::Reviewed(Some(Box::new(Review {
            by,
            from,
            line,
            board,
            to_play: game.to_play(),
        })))])
    }
}
