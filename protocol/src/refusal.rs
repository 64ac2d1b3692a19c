//! Why a request was not done.

use parlor_rules::bingo::Ball;

use crate::Millis;

wire! {
    /// A stable code for each reason.
    #[derive(Copy, Eq, Hash)]
    #[serde(rename_all = "snake_case")]
    pub enum ErrorCode {
        BadRequest,
        BadSettings,
        BadToken,
        UnsupportedProtocol,
        NoSuchRoom,
        NotInRoom,
        RoomFull,
        Locked,
        WrongPasscode,
        WrongKey,
        /// The server wants its server key with this `create`, and got none or another.
        ServerKeyNeeded,
        Removed,
        NotAllowed,
        WrongPhase,
        Stale,
        IdReused,
        RateLimited,
        /// The server holds as many rooms, sockets or bytes as it may.
        ServerFull,
        /// The player has added all that they may to the room's log in this round, so the room
        /// takes from them only what finishes its game.
        LogFull,
        /// A fault in the server. Nothing changed, and sending the request again is unlikely to
        /// help.
        ServerError,
        /// The outcome is unknown: the action may or may not have been done. Send it again under
        /// the same id.
        Unavailable,

        NotYours,
        LateCard,
        NotAWin,
        TooLate,
        AlreadyWon,
        MissedBall,
        MustWait,
        NoBallsLeft,
        AlreadyCalled,
        NoSuchCard,

        NotYourTurn,
        OffBoard,
        Occupied,
        Suicide,
        Ko,

        IllegalTake,

        /// The room exists, but its stored record is damaged. Only a backup can bring it back.
        RoomDamaged,

        /// Cards are dealt only for an entry ticket, and none was given.
        TicketNeeded,
        WrongTicket,
        TicketUsed,

        /// A code from a newer server.
        #[serde(other)]
        #[ts(skip)]
        #[schemars(skip)]
        Unknown,
    }

    /// The error that the server answers a request with.
    #[doc(alias = "RequestError")]
    #[derive(thiserror::Error)]
    #[error("{message}")]
    #[ts(optional_fields)]
    pub struct Refusal {
        pub code: ErrorCode,
        /// A sentence for a person, in English.
        pub message: String,
        /// With `rate_limited`, `must_wait` and a false claim that costs a wait: how long to wait.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub retry_after_ms: Option<Millis>,
        /// With `not_a_win`: the balls that the card still needs for the nearest way to win.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub missing: Option<Vec<Ball>>,
    }
}

impl ErrorCode {
    /// A refusal with this code.
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal {
            code: self,
            message: message.into(),
            retry_after_ms: None,
            missing: None,
        }
    }
}
