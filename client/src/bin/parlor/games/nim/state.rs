//! What the Nim interface keeps between frames.

use parlor_client::Room;
use parlor_client::protocol::nim::{Phase, Side, Take, View};
use parlor_client::protocol::{GameYou, Role};
use ratatui::layout::Rect;

#[derive(Default)]
pub struct NimUi {
    /// The stones that Enter would take. Read it through `choice`, since the heaps change under it.
    pub chosen: Option<Take>,
    /// Where the last frame drew each stone, and the take that ends with it.
    pub stones: Vec<(Rect, Take)>,
    /// Where the last frame drew each button, and its command.
    pub buttons: Vec<(Rect, &'static str)>,
}

impl NimUi {
    pub fn choice(&self, room: &Room) -> Option<Take> {
        let view = playable(room)?;
        let Take { heap, count } = self.chosen.unwrap_or(Take { heap: 0, count: 1 });
        let heap = (heap..view.heaps.len())
            .chain(0..heap)
            .find(|&heap| max_take_from(view, heap) > 0)?;
        Some(Take {
            heap,
            count: count.min(max_take_from(view, heap)).max(1),
        })
    }
}

/// The game, if this player may move in it.
pub fn playable(room: &Room) -> Option<&View> {
    room.nim()
        .filter(|view| view.phase == Phase::Playing && room.you.role != Role::Watcher)
        .filter(|view| seat(room).is_none_or(|side| view.to_move() == Some(side)))
}

/// This player's side, if another person has the other.
pub fn seat(room: &Room) -> Option<Side> {
    match &room.you.game {
        GameYou::Nim(you) => you.side,
        _ => None,
    }
}

pub fn max_take_from(view: &View, heap: usize) -> u8 {
    view.heaps
        .get(heap)
        .map_or(0, |&stones| stones.min(view.max_take.unwrap_or(u8::MAX)))
}
