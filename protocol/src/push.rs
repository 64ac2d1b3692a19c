//! Web Push: where a player's notices go, and what they say.

use crate::RoomCode;

closed! {
    /// A browser's push subscription.
    #[ts(rename = "PushTarget")]
    #[schemars(rename = "PushTarget")]
    pub struct Subscription {
        /// An https address at one of the push services that the server allows.
        pub endpoint: String,
        /// This and `auth` are the subscription's keys, in base64url.
        pub p256dh: String,
        pub auth: String,
        /// The address at which the player reaches the server, ending in a slash. With null they
        /// are not told of a new public address, as suits a page on the server's own computer.
        #[serde(default)]
        pub address: Option<String>,
    }
}

wire! {
    /// The content of a push message, as JSON.
    #[ts(rename = "PushNotice")]
    pub struct Notice {
        pub reason: Reason,
        pub room: RoomCode,
        /// The opponent's name.
        pub opponent: Option<String>,
        /// The subscription's `address`, or the server's new one.
        pub address: Option<String>,
        /// The key of the player's seat.
        pub key: String,
    }

    /// Why a notice is sent.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "PushReason")]
    pub enum Reason {
        YourMove,
        /// Someone has accepted the invitation.
        SeatTaken,
        UndoRequested,
        PauseRequested,
        /// The count waits to be accepted.
        Count,
        /// Sent once in a turn, before a long clock runs out.
        TimeLow,
        GameOver,
        RematchOffered,
        /// Someone asks for the opponent's seat.
        SeatClaimed,
        /// The opponent has let someone else into this player's seat.
        SeatGranted,
        /// The server has a new public address.
        AddressChanged,
    }
}
