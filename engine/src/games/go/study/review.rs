//! The shared board, which shows a node of the tree or a line that is not kept.

use parlor_protocol::ErrorCode::BadRequest;
use parlor_protocol::go::{Color, Point, Review};
use parlor_protocol::{Person, Refusal};

use super::edits::find;
use super::{Shown, StudyChange};
use crate::game::{Decision, require};
use crate::games::go::decide::refuse_move;
use crate::games::go::{Change, Go};

const MAX_LINE: usize = 300;

impl Go {
    pub(in crate::games::go) fn review(
        &self,
        by: Color,
        from: usize,
        line: &[Option<Point>],
    ) -> Decision<Self> {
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
            node: None,
            leader: None,
        })))])
    }

    pub(super) fn show_node(
        &self,
        who: &Person,
        node: u32,
    ) -> Result<Option<StudyChange>, Refusal> {
        find(&self.tree(), node)?;
        let by = who.clone();
        Ok(Some(StudyChange::Shown { node, by }))
    }

    pub(in crate::games::go) fn review_view(&self) -> Option<Review> {
        let (node, by) = match self.study.shown.as_ref()? {
            Shown::Line(review) => return Some(Review::clone(review)),
            Shown::Node { node, by } => (*node, by),
        };
        let review = self
            .study
            .review
            .get_or_init(|| Box::new(self.review_of(node)));
        let color = self.color_of(by.player);
        Some(Review {
            by: color.unwrap_or(Color::Black),
            leader: color.is_none().then(|| by.clone()),
            ..Review::clone(review)
        })
    }

    /// A node is also given as a line from the game, for programs that know no tree.
    fn review_of(&self, node: u32) -> Review {
        let tree = self.tree();
        let path = tree.path(node);
        let moves = path.iter().filter_map(|it| Some((it.id, it.r#move?)));
        let in_game = moves.clone().filter(|&(id, _)| id < self.fixed_nodes());
        let from = in_game.count().min(self.game.played().len());
        let position = self.position_at(&tree, node);
        Review {
            by: Color::Black,
            from,
            line: moves.skip(from).take(MAX_LINE).map(|(_, it)| it).collect(),
            board: position.board().clone(),
            to_play: position.to_play(),
            node: Some(node),
            leader: None,
        }
    }
}
