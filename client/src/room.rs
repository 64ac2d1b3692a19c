//! A client's copy of its room, and the changes to it.

use std::sync::Arc;
use std::time::Instant;

use parlor_protocol::{
    Event, GameView, GameYou, Millis, Presence, RoomCode, Seq, View, You, bingo, go, nim,
};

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
    /// None until the server first sends it.
    pub presence: Option<Presence>,
    /// False from the loss of the connection until the room has been resumed.
    pub is_online: bool,
    pub(crate) clock: ServerClock,
}

/// A reading of the server's clock, and when it arrived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ServerClock {
    server_time: Millis,
    received_at: Instant,
}

impl ServerClock {
    pub fn starting_at(server_time: Millis) -> Self {
        Self {
            server_time,
            received_at: Instant::now(),
        }
    }
}

impl Room {
    /// The present moment on the server's clock, which the times in a view refer to. It lags by one
    /// trip of a message.
    pub fn server_time(&self) -> Millis {
        self.clock
            .server_time
            .saturating_add(self.clock.received_at.elapsed().as_millis() as Millis)
    }

    pub fn bingo(&self) -> Option<&bingo::View> {
        if let GameView::Bingo(view) = &self.view.game {
            Some(view)
        } else {
            None
        }
    }

    pub fn go(&self) -> Option<&go::View> {
        if let GameView::Go(view) = &self.view.game {
            Some(view)
        } else {
            None
        }
    }

    pub fn nim(&self) -> Option<&nim::View> {
        if let GameView::Nim(view) = &self.view.game {
            Some(view)
        } else {
            None
        }
    }

    /// This player's bingo cards.
    pub fn cards(&self) -> &[bingo::HeldCard] {
        if let GameYou::Bingo(you) = &self.you.game {
            &you.cards
        } else {
            &[]
        }
    }

    /// This player's colour at Go.
    pub fn color(&self) -> Option<go::Color> {
        if let GameYou::Go(you) = &self.you.game {
            you.color
        } else {
            None
        }
    }

    /// This player's bingo cards that complete a prize being played for. A house rule may still
    /// refuse the claim, and so may a wrong mark where marks count.
    pub fn winning_cards(&self) -> Vec<bingo::Serial> {
        let Some(game) = self
            .bingo()
            .filter(|game| game.phase == bingo::Phase::Calling)
        else {
            return Vec::new();
        };
        let wins = |card: &bingo::HeldCard, prize| {
            let balls = game.counting_balls(&card.marks);
            let masks = game.masks_on(prize, &card.rows, &balls);
            card.rows.wins(&masks, &balls.iter().collect())
        };
        self.cards()
            .iter()
            .filter(|card| game.prizes_in_play().into_iter().any(|it| wins(card, it)))
            .map(|card| card.serial)
            .collect()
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
    /// The connection broke. `Joined` or `Left` follows.
    Offline,
    /// The reader fell behind and missed some changes. Anything in the room may be new.
    Skipped,
    /// The host removed this player or the room could not be resumed, and the client will not try
    /// again.
    Left(Error),
}
