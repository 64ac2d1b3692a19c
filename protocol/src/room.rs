//! What every room has, whatever its game.

use serde_json::{Map, Value};

use crate::bingo::Digest;
use crate::{Glance, Millis, PlayerId, RoomCode, push};

/// How many of the latest chat lines a view holds.
pub const CHAT_KEPT: usize = 50;

wire! {
    /// The part of the public state that every room has.
    #[ts(rename = "RoomView")]
    #[schemars(rename = "RoomView")]
    pub struct View {
        /// The latest 50 chat lines, the oldest first.
        pub chat: Vec<ChatLine>,
        /// Whether members can write in the chat. When it is off, only the host can.
        pub chat_on: bool,
        /// A locked room takes no new members, but can be watched.
        pub locked: bool,
        /// Whether newcomers and watchers must give a passcode.
        pub has_passcode: bool,
        /// The members who may not chat.
        #[serde(default)]
        pub muted: Vec<PlayerId>,
        /// The group at one of whose tables this game is played.
        #[serde(default)]
        pub group: Option<RoomCode>,
    }

    /// Something that a member wrote in the chat.
    pub struct ChatLine {
        /// The writer's public id.
        pub player: PlayerId,
        /// The writer's name in this room.
        pub name: String,
        /// What they wrote.
        pub text: String,
        /// When the server took it.
        pub at: Millis,
        /// A number from 2 up, to tell bingo guests of one name apart.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub namesake: Option<u32>,
    }

    /// What can be done in any room, whatever its game.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomAction")]
    #[schemars(rename = "RoomAction")]
    pub enum Action {
        /// Writes a line in the chat.
        Chat {
            /// The line, which must not be blank.
            text: String,
        },
        /// Turns the chat on or off. It is for the host only.
        SetChat {
            /// With false, only the host can write.
            on: bool,
        },
        /// Closes the room to new members, or opens it. It is for the host only.
        Lock {
            /// True closes it. Members and watchers still get in.
            locked: bool,
        },
        /// Sets the passcode that newcomers and watchers must give. It is for the host only.
        SetPasscode {
            /// Up to 40 characters, or null for none.
            passcode: Option<String>,
        },
        /// Removes a member permanently, with their cards and their chat lines. A host may remove
        /// anyone else, and a Go player a watcher.
        Remove {
            /// The member to remove.
            player: PlayerId,
        },
        /// Stops a member from chatting, or lets them again. A host may mute anyone else, and a Go
        /// player a watcher.
        Mute {
            /// The member to mute.
            player: PlayerId,
            /// False lets them chat again.
            muted: bool,
        },
        /// Leaves the room out of one's `my_games`, until one acts in it or is waited for anew.
        Hide {
            /// False lists it again.
            hidden: bool,
        },
        /// By a Go player: has their notices of this game sent to a browser too. The latest three
        /// subscriptions are kept.
        SubscribePush {
            /// Where the notices go.
            subscription: push::Subscription,
        },
        /// Ends all of one's subscriptions to this game.
        UnsubscribePush,
        /// Removes several members at once. It is for the host only.
        RemoveMany {
            /// Their ids. Any that is not a member's is passed over.
            players: Vec<PlayerId>,
        },
        /// Gives a member another name, in the chat and tonight's results too. It is for the host
        /// only.
        Rename {
            /// The member to rename.
            player: PlayerId,
            /// What they are called from now on.
            name: String,
        },
        /// Deletes the room with all that it holds. It is for the host only. The code is not used
        /// again.
        DeleteRoom,
    }

    /// A public change that any room can have.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomEvent")]
    #[schemars(rename = "RoomEvent")]
    pub enum Event {
        /// Some top-level fields of the view have new values.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Changed {
            /// Those fields, each of which replaces the old one whole.
            #[ts(type = "Partial<View>")]
            view: Map<String, Value>,
        },
        /// A member has written a line. It adds to `chat`, which keeps its last 50.
        Chatted(ChatLine),
    }

    /// What can be asked of any room, whatever its game.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomQuestion")]
    #[schemars(rename = "RoomQuestion")]
    pub enum Question {
        /// Asks when the room will expire, if nothing more happens in it.
        Expiry,
        /// Asks for a summary of the room, as a list of games has it.
        Glance,
    }

    /// What can be asked of any room about its files.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomFileQuestion")]
    #[schemars(rename = "RoomFileQuestion")]
    pub enum FileQuestion {
        /// Asks for one of the room's pictures, such as its logo.
        Picture {
            /// The SHA-256 of the file, as the view gives it.
            id: Digest,
        },
    }

    /// An answer that any room can give, which has the same `kind` as its question.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "RoomAnswer")]
    #[schemars(rename = "RoomAnswer")]
    pub enum Answer {
        /// How long the room is kept.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Expiry {
            /// When it will expire, if nothing more happens in it.
            at: Millis,
        },
        /// A summary of the room.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Glance {
            /// Who plays or hosts, and how far the game has got.
            game: Glance,
        },
        /// One of the room's pictures.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Picture {
            /// The kind of file, such as `image/png`.
            media_type: String,
            /// The file, in Base64.
            data: String,
        },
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
