//! After the game: going over it together, and the next one. Neither alters the game's moves or
//! result.

use parlor_protocol::ErrorCode::{BadRequest, Stale};
use parlor_protocol::RoomCode;
use parlor_protocol::go::{Color, Point, Rematch, Review};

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

    /// The next game is a room of its own, so that this one stays at its link.
    pub(super) fn offer_rematch(&self, by: Color, room: RoomCode) -> Decision<Self> {
        let is_first = self.rematch.as_ref().is_none_or(|offer| offer.by == by);
        require(
            is_first,
            Stale,
            "Your opponent has already offered a rematch.",
        )?;
        Ok(vec![Change::RematchOffered(Rematch { by, room })])
    }
}
