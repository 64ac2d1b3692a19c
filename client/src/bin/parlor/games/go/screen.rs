//! Lays out the board and the panel beside it.

use parlor_client::Room;
use parlor_client::protocol::go::Phase;
use ratatui::Frame;
use ratatui::layout::Rect;

use super::board::{self, Grid};
use super::panel;
use super::state::GoUi;
use super::viewer::Viewer;

/// Enough for a clock in overtime beside the captures. A small board is drawn large only if this
/// much is left.
const WIDE_PANEL: u16 = 33;
const MAX_PANEL: u16 = 60;

impl GoUi {
    pub fn draw_game(&mut self, frame: &mut Frame, area: Rect, room: &Room) -> Rect {
        let Some(viewer) = Viewer::of(room) else {
            return area;
        };
        let cursor = self.cursor(viewer);
        let Some(focus) = self.scroll_to.or(cursor) else {
            return area;
        };
        let size = viewer.board().size();
        let beside = if size > 19 {
            panel::MIN_WIDTH
        } else {
            WIDE_PANEL
        };
        let grid = Grid::new(
            Rect {
                width: area.width.saturating_sub(beside + 1),
                ..area
            },
            size,
            focus,
            self.grid,
        );
        let can_point =
            viewer.is_player() && matches!(viewer.game.phase, Phase::Playing | Phase::Scoring);
        let is_round = board::has_round_stones();
        grid.draw(
            frame.buffer_mut(),
            viewer,
            cursor.filter(|_| can_point),
            is_round,
        );

        let x = grid.area.right() + 1;
        let side = Rect {
            x,
            width: area.right().saturating_sub(x).min(MAX_PANEL),
            ..area
        };
        let (log, buttons) = panel::draw(frame.buffer_mut(), side, viewer, is_round);
        self.grid = Some(grid);
        self.buttons = buttons;
        log
    }
}
