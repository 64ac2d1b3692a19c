//! What a client knows of its room, and how it hears of changes.

use std::sync::Arc;

use parlor_protocol::{Event, GameView, GameYou, Presence, RoomCode, Seq, View, You, bingo, go, nim};

use crate::Error;

/// A room at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Room {
    pub code: RoomCode,
    /// The last event that `view` holds.
    pub seq: Seq,
    pub view: View,
    pub you: You,
    /// None until the server first tells.
    pub presence: Option<Presence>,
    /// False from the loss of a link until the room has been resumed.
    pub is_online: bool,
}

impl Room {
    pub fn bingo(&self) -> Option<&bingo::View> {
        if let GameView::Bingo(view) = &self.view.game { Some(view) } else { None }
    }

    pub fn go(&self) -> Option<&go::View> {
        if let GameView::Go(view) = &self.view.game { Some(view) } else { None }
    }

    pub fn nim(&self) -> Option<&nim::View> {
        if let GameView::Nim(view) = &self.view.game { Some(view) } else { None }
    }

    /// This player's bingo cards.
    pub fn cards(&self) -> &[bingo::HeldCard] {
        if let GameYou::Bingo(you) = &self.you.game { &you.cards } else { &[] }
    }

    /// This player's colour at Go.
    pub fn color(&self) -> Option<go::Color> {
        if let GameYou::Go(you) = &self.you.game { you.color } else { None }
    }
}

/// A change, and the room just after it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Update {
    pub change: Change,
    pub room: Arc<Room>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// The room was entered or resumed. Anything in it may be new.
    Joined,
    Event(Event),
    You,
    Presence,
    /// The link broke. `Joined` or `Left` follows.
    Offline,
    /// The reader fell behind and missed some changes. Anything in the room may be new.
    Skipped,
    /// The host removed this player or the room could not be resumed, and the client will not try again.
    Left(Error),
}
