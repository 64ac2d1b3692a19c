//! What a client sends.

use crate::{Action, PROTOCOL, Question, RoomCode, Seq, Settings, Token};

wire! {
    /// What a client sends. An `id` is drawn at random, and comes back in the answer.
    #[serde(tag = "type", rename_all = "snake_case")]
    pub enum Request {
        /// The first message on a socket, which is answered with `welcome`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Hello {
            /// The version of the protocol that the client speaks.
            protocol: u32,
            /// The token from an earlier `welcome`. There is none on a first visit.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            token: Option<Token>,
        },
        /// Makes a room and enters it. It is answered with `joined`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Create {
            /// Names the request. The same id again gives the same room.
            id: String,
            /// Which room to make, and as whom.
            #[serde(flatten)]
            create: Create,
        },
        /// Enters a room, in place of any that this socket is in. It is answered with `joined`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Join {
            /// Names the request, and comes back in its answer.
            id: String,
            /// Which room to enter, and as whom.
            #[serde(flatten)]
            join: Join,
        },
        /// Does something in the room. It is answered with `ok` once that is on disk.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Act {
            /// Names the request. An action that is sent again under the same id is applied once.
            id: String,
            /// What to do.
            action: Action,
            /// The last `seq` that the sender saw. The action is `stale` if an undo or a new round
            /// came after it.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            seen: Option<Seq>,
        },
        /// Reads something that is in no view. It changes nothing.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Ask {
            /// Names the request, and comes back in its answer.
            id: String,
            /// What to read.
            question: Question,
        },
        /// Asks for a `pong`, which shows that the connection works and gives the server's date.
        Ping,
        /// Says whether this socket's page is out of sight. It holds until the next `join`, and is
        /// answered with `ok`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Background {
            /// Names the request, and comes back in its answer.
            id: String,
            /// True while the player is not looking.
            background: bool,
        },
    }

    /// Which room to make, and as whom.
    #[ts(optional_fields)]
    pub struct Create {
        /// The creator's name in the room.
        pub name: String,
        /// Which game to play, and its settings.
        pub game: Settings,
        /// The server's key, if it lets only those who have it create rooms for anything but Nim.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub server_key: Option<String>,
    }

    /// Which room to enter, and as whom.
    #[ts(optional_fields)]
    pub struct Join {
        /// The code of the room.
        pub room: RoomCode,
        /// The name to take part under, which a newcomer needs. A member keeps the one that they
        /// first gave.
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
        /// The room's passcode, if it has one. A member need not give it.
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
    /// The first request on a socket, in this library's version of the protocol.
    pub fn hello(token: Option<Token>) -> Self {
        Self::Hello {
            protocol: PROTOCOL,
            token,
        }
    }

    /// A request to make a room. Draw `id` at random.
    pub fn create(id: impl Into<String>, create: Create) -> Self {
        Self::Create {
            id: id.into(),
            create,
        }
    }

    /// A request to enter a room. Draw `id` at random.
    pub fn join(id: impl Into<String>, join: Join) -> Self {
        Self::Join {
            id: id.into(),
            join,
        }
    }

    /// A request to act on the room as it was at event `seen`. Draw `id` at random.
    pub fn act(id: impl Into<String>, action: impl Into<Action>, seen: Option<Seq>) -> Self {
        Self::Act {
            id: id.into(),
            action: action.into(),
            seen,
        }
    }

    /// A request to read something that is in no view. Draw `id` at random.
    pub fn ask(id: impl Into<String>, question: impl Into<Question>) -> Self {
        Self::Ask {
            id: id.into(),
            question: question.into(),
        }
    }
}

impl Create {
    /// A room for this game, made under this name and with no server key.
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
