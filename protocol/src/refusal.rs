//! Why a request was not done.

use parlor_rules::bingo::Ball;

use crate::Millis;

wire! {
    /// Why a request was not done, as a code that never changes.
    #[derive(Copy, Eq, Hash)]
    #[serde(rename_all = "snake_case")]
    pub enum ErrorCode {
        /// The request is not JSON of a known shape, or a text in it is empty or too long.
        BadRequest,
        /// A setting is unknown or out of range. The message names it.
        BadSettings,
        /// The `hello` has a token that is not valid. Say another without it.
        BadToken,
        /// The server does not speak the version that the `hello` names.
        UnsupportedProtocol,
        /// No room has that code, or it has expired or been deleted.
        NoSuchRoom,
        /// The request needs a room, and this socket has joined none.
        NotInRoom,
        /// The room takes no more members.
        RoomFull,
        /// The host has closed the room to new members.
        Locked,
        /// The room has a passcode, and the `join` gave none or another.
        WrongPasscode,
        /// The `key` is neither the host's nor a seat's.
        WrongKey,
        /// The server wants its server key with this `create`, and got none or another.
        ServerKeyNeeded,
        /// This player has been removed from the room, and cannot come back.
        Removed,
        /// The request is not for someone in this player's role.
        NotAllowed,
        /// The request is not for this point in the game.
        WrongPhase,
        /// The game changed first. Look again, and decide again.
        Stale,
        /// This player has used that id for another action.
        IdReused,
        /// There were too many requests. Send it again after `retry_after_ms`.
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

        /// Bingo: that is not one of this player's cards.
        NotYours,
        /// Bingo: the card was dealt after the first ball, and cannot win in this round.
        LateCard,
        /// Bingo: the card does not complete the pattern. `missing` has the balls that it needs.
        NotAWin,
        /// Bingo: the card is good, but the prize has gone.
        TooLate,
        /// Bingo: that card or its holder has won this prize already.
        AlreadyWon,
        /// Bingo: a win must include the latest ball, and this one does not.
        MissedBall,
        /// Bingo: the wait after a false claim has `retry_after_ms` to run.
        MustWait,
        /// Bingo: every ball has been called, or everyone in the raffle has been drawn.
        NoBallsLeft,
        /// Bingo: the ball that the host entered is out already.
        AlreadyCalled,
        /// Bingo: no paper card or book that can play has that number.
        NoSuchCard,

        /// Go and Nim: it is the opponent's turn.
        NotYourTurn,
        /// Go: the point is not on this board.
        OffBoard,
        /// Go: there is already a stone on the point.
        Occupied,
        /// Go: the stone would have no liberties.
        Suicide,
        /// Go: the move would repeat an earlier position.
        Ko,

        /// Nim: there is no such heap, or so many stones cannot be taken from it.
        IllegalTake,

        /// The room exists, but its stored record is damaged. Only a backup can bring it back.
        RoomDamaged = 38,

        /// Bingo: cards are dealt only for an entry ticket, and none was given.
        TicketNeeded,
        /// Bingo: the room has no entry ticket with that code.
        WrongTicket,
        /// Bingo: another guest has joined with that entry ticket.
        TicketUsed,

        // Serde needs this last. It keeps its released number, which a cast can show.
        /// A code from a newer server.
        #[serde(other)]
        #[ts(skip)]
        #[schemars(skip)]
        Unknown = 37,
    }

    /// The error that the server answers a request with.
    #[doc(alias = "RequestError")]
    #[derive(thiserror::Error)]
    #[error("{message}")]
    #[ts(optional_fields)]
    pub struct Refusal {
        /// The reason, for a program to act on.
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
    #[doc(alias = "with_message")]
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal {
            code: self,
            message: message.into(),
            retry_after_ms: None,
            missing: None,
        }
    }
}
