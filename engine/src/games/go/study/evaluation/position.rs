//! A node of the tree, as KataGo is told it.

use parlor_protocol::go::Move;
use parlor_rules::go::Game;

use crate::games::go::Go;
use crate::work::GoPosition;

/// Enough for a ko, and for the network, which looks at the last five moves.
const RECENT_MOVES: usize = 8;

impl Go {
    /// Only the latest moves are given as moves. A record may break any rule, and KataGo would
    /// refuse the whole game for that.
    pub(super) fn position_to_evaluate(&self, node: u32) -> GoPosition {
        let mut game = self.position_at(&self.tree(), node);
        let board = game.board().clone();
        let to_play = game.to_play();
        let mut moves = Vec::new();
        while moves.len() < RECENT_MOVES
            && let Some(earlier) = take_back_plain_move(&mut game)
        {
            moves.insert(0, earlier);
        }

        let config = &self.config;
        let compensation = f64::from(config.rules.compensation(config.handicap));
        GoPosition {
            rules: config.rules,
            komi: config.komi_with_prisoners(game.captures()) + compensation,
            handicap: 0,
            first_board: game.board().clone(),
            moves,
            given_moves: 0,
            board,
            to_play,
        }
    }
}

/// Takes back the last move if it was a legal stone, in turn, and no suicide.
fn take_back_plain_move(game: &mut Game) -> Option<Move> {
    let next = game.to_play();
    let played = game.undo()?;
    game.give_turn(played.color);
    let is_plain = played.at.is_some()
        && played.color != next
        && played.captured_color() != played.color
        && game.judge(played.at).is_ok();
    if !is_plain {
        game.record(played);
        game.give_turn(next);
        return None;
    }
    Some(Move {
        color: played.color,
        at: played.at,
    })
}
