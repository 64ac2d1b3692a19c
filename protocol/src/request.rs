//! What a client sends.

use crate::{Action, PROTOCOL, Question, RoomCode, Seq, Settings, Token};

wire! {
    /// What a client sends. An `id` is drawn at random, and comes back in the answer.
    #[serde(tag = "type", rename_all = "snake_case")]
    pub enum Request {
        /// The first message on a socket. There is no token on a first visit.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Hello {
            protocol: u32,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            token: Option<Token>,
        },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Create {
            id: String,
            #[serde(flatten)]
            create: Create,
        },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Join {
            id: String,
            #[serde(flatten)]
            join: Join,
        },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Act {
            id: String,
            action: Action,
            /// The last `seq` that the sender saw.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            seen: Option<Seq>,
        },
        /// Reads something that is in no view. It changes nothing.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Ask { id: String, question: Question },
        Ping,
        /// Says whether this socket's page is out of sight. It holds until the next `join`, and is
        /// answered with `ok`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Background { id: String, background: bool },
    }

    /// Which room to make, and as whom.
    #[ts(optional_fields)]
    pub struct Create {
        pub name: String,
        pub game: Settings,
        /// For a server that lets only those with its key create rooms for anything but Nim.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub server_key: Option<String>,
    }

    /// Which room to enter, and as whom.
    #[ts(optional_fields)]
    pub struct Join {
        pub room: RoomCode,
        /// Needed by a newcomer who comes to take part. A member keeps the name that they first
        /// gave.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// Only look, whoever the token belongs to.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub watch: bool,
        /// Resume if already a member, and otherwise only look.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub resume: bool,
        /// For a room that has one, unless already a member.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub passcode: Option<String>,
        /// The host's key or a seat's: become the host, or take that seat.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub key: Option<String>,
        /// The player is not looking. They are then sent notices, and their clock does not start.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub background: bool,
        /// The code of an entry ticket to a bingo room. A member who gives one gets its cards too.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub ticket: Option<String>,
        /// With `watch`: this is a big screen. If it is connected when a passcode is set, it can
        /// come back without it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub screen: bool,
    }
}

impl Request {
    pub fn hello(token: Option<Token>) -> Self {
        Self::Hello {
            protocol: PROTOCOL,
            token,
        }
    }

    pub fn create(id: impl Into<String>, create: Create) -> Self {
        Self::Create {
            id: id.into(),
            create,
        }
    }

    pub fn join(id: impl Into<String>, join: Join) -> Self {
        Self::Join {
            id: id.into(),
            join,
        }
    }

    pub fn act(id: impl Into<String>, action: impl Into<Action>, seen: Option<Seq>) -> Self {
        Self::Act {
            id: id.into(),
            action: action.into(),
            seen,
        }
    }

    pub fn ask(id: impl Into<String>, question: impl Into<Question>) -> Self {
        Self::Ask {
            id: id.into(),
            question: question.into(),
        }
    }
}

impl Create {
    pub fn new(name: impl Into<String>, game: impl Into<Settings>) -> Self {
        Self {
            name: name.into(),
            game: game.into(),
            server_key: None,
        }
    }
}

impl Join {
    /// Takes a seat or cards under a name, or resumes.
    pub fn named(room: RoomCode, name: impl Into<String>) -> Self {
        Self {
            name: Some(name.into()),
            ..Self::for_room(room)
        }
    }

    /// Only looks.
    pub fn watching(room: RoomCode) -> Self {
        Self {
            watch: true,
            ..Self::for_room(room)
        }
    }

    /// Resumes if already a member, and otherwise only looks.
    pub fn resuming(room: RoomCode) -> Self {
        Self {
            resume: true,
            ..Self::for_room(room)
        }
    }

    fn for_room(room: RoomCode) -> Self {
        Self {
            room,
            name: None,
            watch: false,
            resume: false,
            passcode: None,
            key: None,
            background: false,
            ticket: None,
            screen: false,
        }
    }
}
