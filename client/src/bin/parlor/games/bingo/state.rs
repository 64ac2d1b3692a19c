//! What the bingo interface keeps between frames.

use std::time::Instant;

use parlor_client::protocol::bingo::CheckedCard;
use ratatui::layout::Rect;

use super::hand::Spot;

#[derive(Default)]
pub struct BingoUi {
    pub cursor: Spot,
    /// Someone with cards is looking at the board.
    pub shows_board: bool,
    /// The paper card that the host is looking at.
    pub checked: Option<CheckedCard>,
    /// When the full screen was first drawn. None in plain mode.
    pub opened: Option<Instant>,
    pub squares: Vec<(Rect, Spot)>,
    pub claim_button: Rect,
    /// The button for the next page, and the first card on that page.
    pub page_button: (Rect, usize),
}
