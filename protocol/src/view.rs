//! A room's public and private state, and how an event changes the public one.

use serde_json::{Map, Value};

use crate::{Event, GameView, GameYou, room};

wire! {
    /// A room's public state: all that anyone in the room may see.
    #[doc(alias = "PublicState")]
    pub struct View {
        /// The part that belongs to the room's game.
        #[serde(flatten)]
        pub game: GameView,
        /// The part that every room has, such as the chat.
        #[serde(flatten)]
        pub room: room::View,
    }

    /// A player's private state, which is sent to that player alone.
    #[doc(alias = "PrivateState")]
    pub struct You {
        /// What this player may do in the room.
        pub role: Role,
        /// This player's name in the room. Null on a socket that only looks.
        pub name: Option<String>,
        /// The room's passcode, for its host.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub passcode: Option<String>,
        /// The endpoints to which this player's notices go.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<String>>", optional)]
        pub push_endpoints: Vec<String>,
        /// The part that belongs to the room's game, such as cards or a seat.
        #[serde(flatten)]
        pub game: GameYou,
    }

    /// What someone is in a room.
    #[derive(Copy, Eq, Hash)]
    #[serde(rename_all = "snake_case")]
    pub enum Role {
        /// Runs a bingo room or a group.
        Host,
        /// Takes part in the game.
        Player,
        /// Looks on, and makes no moves.
        Watcher,
    }
}

/// The event does not fit the view, which is left as it was. Join again for a fresh one.
#[derive(Debug, thiserror::Error)]
#[error("an event does not fit the view: {0}")]
pub struct BadEvent(String);

impl BadEvent {
    pub(crate) fn other_game() -> Self {
        Self("it belongs to another game".into())
    }
}

impl View {
    /// Brings the view up to date with the next event. One of an unknown kind changes nothing.
    pub fn apply(&mut self, event: &Event) -> Result<(), BadEvent> {
        match event {
            Event::Room(room::Event::Changed { view }) => {
                let mut fields = self.fields();
                fields.extend(view.clone());
                *self = serde_json::from_value(fields.into())
                    .map_err(|error| BadEvent(error.to_string()))?;
            }
            Event::Room(room::Event::Chatted(line)) => self.room.add_chat(line.clone()),
            Event::Unknown(_) => {}
            _ => self.game.apply(event)?,
        }
        Ok(())
    }

    /// The `changed` event that turns this view into `next`, if they differ.
    #[cfg(feature = "server")]
    pub fn change_to(&self, next: &Self) -> Option<Event> {
        if self == next {
            return None;
        }
        let before = self.fields();
        let mut view = next.fields();
        view.retain(|name, value| before.get(name) != Some(value));
        Some(room::Event::Changed { view }.into())
    }

    fn fields(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        }
    }
}
