//! Web Push: where a player's notices go, and what they say.

use crate::RoomCode;

wire! {
    /// A browser's push subscription.
    #[ts(rename = "PushTarget")]
    #[schemars(rename = "PushTarget")]
    pub struct Subscription {
        /// An https address at one of the push services that the server allows.
        pub endpoint: String,
        /// The subscription's public key, in base64url.
        pub p256dh: String,
        /// The subscription's authentication secret, in base64url.
        pub auth: String,
        /// The address at which the player reaches the server, ending in a slash. With null they
        /// are not told of a new public address, as suits a page on the server's own computer.
        #[serde(default)]
        pub address: Option<String>,
    }

    /// The content of a push message, as JSON.
    #[ts(rename = "PushNotice")]
    pub struct Notice {
        /// What has happened.
        pub reason: Reason,
        /// The room in which it happened.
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
        /// It is this player's turn.
        YourMove,
        /// Someone has accepted the invitation.
        SeatTaken,
        /// The opponent asks to take back a move.
        UndoRequested,
        /// The opponent asks to stop the clocks.
        PauseRequested,
        /// The count waits to be accepted.
        Count,
        /// A long clock will soon run out. It is sent once in a turn.
        TimeLow,
        /// The game has ended.
        GameOver,
        /// The opponent offers another game.
        RematchOffered,
        /// Someone asks for the opponent's seat.
        SeatClaimed,
        /// The opponent has let someone else into this player's seat.
        SeatGranted,
        /// The server has a new public address.
        AddressChanged,
    }
}

impl Subscription {
    /// A subscription with the endpoint and the keys that the browser gave, and no `address`.
    pub fn new(
        endpoint: impl Into<String>,
        p256dh: impl Into<String>,
        auth: impl Into<String>,
    ) -> Self {
        Self {
            endpoint: endpoint.into(),
            p256dh: p256dh.into(),
            auth: auth.into(),
            address: None,
        }
    }
}
