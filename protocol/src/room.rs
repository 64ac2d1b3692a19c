//! What every room has, whatever its game.

use serde_json::{Map, Value};

use crate::bingo::Digest;
use crate::{Glance, Millis, PlayerId, RoomCode, push};

/// How many of the latest chat lines a view holds.
pub const CHAT_KEPT: usize = 50;

wire! {
    #[ts(rename = "RoomView")]
    #[schemars(rename = "RoomView")]
    pub struct View {
        pub chat: Vec<ChatLine>,
        /// When it is off, only the host can write.
        pub chat_on: bool,
        /// A locked room takes no new members, but can be watched.
        pub locked: bool,
        pub has_passcode: bool,
        /// The members who may not chat.
        #[serde(default)]
        pub muted: Vec<PlayerId>,
        /// The group at one of whose tables this game is played.
        #[serde(default)]
        pub group: Option<RoomCode>,
    }

    pub struct ChatLine {
        pub player: PlayerId,
        pub name: String,
        pub text: String,
        pub at: Millis,
        /// From 2 up, to tell bingo guests of one name apart.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub namesake: Option<u32>,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomAction")]
    #[schemars(rename = "RoomAction")]
    pub enum Action {
        Chat { text: String },
        /// Turns chat on or off. This action and the next two are for the host only.
        SetChat { on: bool },
        Lock { locked: bool },
        /// Newcomers and watchers must then give it. Null takes it away.
        SetPasscode { passcode: Option<String> },
        /// Removes a member permanently, with their cards and their chat lines. A host may remove
        /// or mute anyone else, and a Go player a watcher.
        Remove { player: PlayerId },
        Mute { player: PlayerId, muted: bool },
        /// Leaves the room out of one's `my_games`, until one acts in it or is waited for anew.
        Hide { hidden: bool },
        /// A Go player's: sends their notices of this game to a browser too. The latest three
        /// subscriptions are kept.
        SubscribePush { subscription: push::Subscription },
        /// Ends all of one's subscriptions to this game.
        UnsubscribePush,
        /// Removes all of these who are members. This action and the next two are for the host
        /// only.
        RemoveMany { players: Vec<PlayerId> },
        /// Gives a member another name, in the chat and tonight's results too.
        Rename { player: PlayerId, name: String },
        /// Deletes the room with all that it holds. Its code is not used again.
        DeleteRoom,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomEvent")]
    #[schemars(rename = "RoomEvent")]
    pub enum Event {
        /// Replaces these top-level fields of the view.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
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
        /// When the room will expire, if nothing more happens in it.
        Expiry,
        Glance,
        /// One of the room's pictures, such as its logo.
        Picture { id: Digest },
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomAnswer")]
    #[schemars(rename = "RoomAnswer")]
    pub enum Answer {
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Expiry { at: Millis },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Glance { game: Glance },
        /// `data` is the file, in Base64.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Picture { media_type: String, data: String },
    }
}

#[cfg(feature = "server")]
impl Action {
    /// The kinds that belong to every room, and that no game may use.
    pub const KINDS: &[&str] = &[
        "chat",
        "set_chat",
        "lock",
        "set_passcode",
        "remove",
        "mute",
        "hide",
        "subscribe_push",
        "unsubscribe_push",
        "remove_many",
        "rename",
        "delete_room",
    ];
}

impl View {
    pub(crate) fn add_chat(&mut self, line: ChatLine) {
        self.chat.push(line);
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT));
    }
}
