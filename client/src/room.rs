//! A client's copy of its room, and the changes to it.

use std::sync::Arc;
use std::time::Instant;

use parlor_protocol::{
    Event, GameView, GameYou, Millis, Presence, RoomCode, Seq, View, You, bingo, go, group, nim,
};

use crate::Error;

/// A room at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Room {
    /// The code by which others can join.
    pub code: RoomCode,
    /// The number of the last event that `view` holds.
    pub seq: Seq,
    /// The public state, which everyone in the room sees.
    pub view: View,
    /// This player's private state.
    pub you: You,
    /// Who is connected. `None` until the server first says.
    pub presence: Option<Presence>,
    /// Whether this copy is being kept up to date. False from the loss of the connection until the
    /// room has been resumed.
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

    /// The game's public state, if this is a bingo room.
    pub fn bingo(&self) -> Option<&bingo::View> {
        if let GameView::Bingo(view) = &self.view.game {
            Some(view)
        } else {
            None
        }
    }

    /// The game's public state, if this is a room of Go.
    pub fn go(&self) -> Option<&go::View> {
        if let GameView::Go(view) = &self.view.game {
            Some(view)
        } else {
            None
        }
    }

    /// The game's public state, if this is a room of Nim.
    pub fn nim(&self) -> Option<&nim::View> {
        if let GameView::Nim(view) = &self.view.game {
            Some(view)
        } else {
            None
        }
    }

    /// The group's public state, if this room is a group.
    pub fn group(&self) -> Option<&group::View> {
        if let GameView::Group(view) = &self.view.game {
            Some(view)
        } else {
            None
        }
    }

    /// This player's bingo cards. There are none in any other game.
    pub fn cards(&self) -> &[bingo::HeldCard] {
        if let GameYou::Bingo(you) = &self.you.game {
            &you.cards
        } else {
            &[]
        }
    }

    /// This player's colour at Go. `None` for a watcher, at a shared screen, and in any other game.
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
    /// What has happened.
    pub change: Change,
    /// The room with that change applied.
    pub room: Arc<Room>,
}

/// What has happened to a client's room.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// The room was entered or resumed. Anything in it may be new.
    Joined,
    /// This public event has been applied to [`Room::view`].
    Event(Event),
    /// [`Room::you`] has been replaced.
    You,
    /// [`Room::presence`] has been replaced.
    Presence,
    /// The connection broke. `Joined` or `Left` follows.
    Offline,
    /// The reader fell behind and missed some changes. Anything in the room may be new.
    Skipped,
    /// The host removed this player or the room could not be resumed, and the client will not try
    /// again.
    Left(Error),
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn a_group_has_its_own_view_and_no_games() {
        let view = json!({
            "kind": "group", "title": "7B", "host": {"player": "0".repeat(24), "name": "Aki"},
            "chat": [], "chat_on": true, "locked": false, "has_passcode": false,
        });
        let you = json!({
            "kind": "group", "role": "player", "takes_part": true, "has_bye": false, "points": 0,
        });
        let room = Room {
            code: "KXQ7PM".parse().unwrap(),
            seq: 0,
            view: from_value(view).unwrap(),
            you: from_value(you).unwrap(),
            presence: None,
            is_online: true,
            clock: ServerClock::starting_at(0),
        };
        assert_eq!(room.group().unwrap().title.as_deref(), Some("7B"));
        assert_eq!((room.bingo(), room.go(), room.nim()), (None, None, None));
    }
}
