//! What every room has, whatever its game.

use serde_json::{Map, Value};

use crate::{Millis, PlayerId};

/// How many of the latest chat lines a view holds.
pub const CHAT_KEPT: usize = 50;

wire! {
    #[derive(Default)]
    #[ts(rename = "RoomView")]
    #[schemars(rename = "RoomView")]
    pub struct View {
        pub chat: Vec<ChatLine>,
    }

    pub struct ChatLine {
        pub player: PlayerId,
        pub name: String,
        pub text: String,
        pub at: Millis,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomAction")]
    #[schemars(rename = "RoomAction")]
    pub enum Action {
        Chat { text: String },
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomEvent")]
    #[schemars(rename = "RoomEvent")]
    #[non_exhaustive]
    pub enum Event {
        /// Replaces these top-level fields of the view.
        Changed {
            #[ts(type = "Partial<View>")]
            view: Map<String, Value>,
        },
        /// Adds to `chat`, which keeps its last 50 lines.
        Chatted(ChatLine),
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomQuestion")]
    #[schemars(rename = "RoomQuestion")]
    pub enum Question {
        /// Until when the room stays, if nothing more happens in it.
        Expiry,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomAnswer")]
    #[schemars(rename = "RoomAnswer")]
    #[non_exhaustive]
    pub enum Answer {
        Expiry { at: Millis },
    }
}

impl View {
    pub fn add_chat(&mut self, line: ChatLine) {
        self.chat.push(line);
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT));
    }
}
