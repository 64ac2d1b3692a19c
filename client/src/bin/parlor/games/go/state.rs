//! What the Go interface keeps between frames.

use std::path::PathBuf;

use parlor_client::protocol::Seq;
use parlor_client::protocol::go::Point;
use ratatui::layout::Rect;

use super::board::Grid;
use super::viewer::{Choice, Viewer};

#[derive(Default)]
pub struct GoUi {
    /// None until the cursor is moved from the centre.
    pub cursor: Option<Point>,
    /// A move that is to be scrolled into view, until the cursor next moves.
    pub scroll_to: Option<Point>,
    /// Where the board was last drawn. None in plain mode.
    pub grid: Option<Grid>,
    pub buttons: Vec<(Rect, Choice)>,
    pub save_as: Option<PathBuf>,
    /// The `seq` of a second pass. Scoring starts with the next event, so in between it is nobody's
    /// turn, although the view says otherwise.
    pub closing_pass: Option<Seq>,
}

impl GoUi {
    pub fn cursor(&self, viewer: Viewer) -> Option<Point> {
        self.cursor
            .or(Point::new(viewer.game.size / 2, viewer.game.size / 2))
    }

    pub fn point_to(&mut self, at: Option<Point>) {
        self.cursor = at;
        self.scroll_to = None;
    }

    pub fn shift(&mut self, viewer: Viewer, right: i8, up: i8) {
        let along = |line: u8, by| {
            line.saturating_add_signed(by)
                .min(viewer.game.size.saturating_sub(1))
        };
        self.point_to(
            self.cursor(viewer)
                .and_then(|at| Point::new(along(at.column(), right), along(at.row(), up))),
        );
    }
}
