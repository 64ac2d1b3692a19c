//! What is stored of a bingo room.

use std::collections::BTreeSet;

use parlor_protocol::bingo::{
    Ball, Card, Digest, GameId, Intermission, RaffleWinner, Run, Serial, Theme, Winner,
};
use parlor_protocol::{Millis, Person, PlayerId};
use serde::{Deserialize, Serialize};

use super::Config;
use super::draw::Sealing;
use super::event::Programme;
use super::guests::TicketSet;
use super::paper::Books;
use crate::picture::Picture;

#[derive(Serialize, Deserialize)]
pub struct Creation {
    #[serde(rename = "terms")]
    pub config: Config,
    pub secret: Digest,
    pub key: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Programme::is_empty")]
    pub programme: Programme,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The new cards are numbered from `first`.
    Dealt {
        to: Person,
        drop: Vec<Serial>,
        first: Serial,
        cards: Vec<Card>,
        late: bool,
    },
    CountSet {
        player: PlayerId,
        is_own: bool,
    },
    Marked {
        by: PlayerId,
        card: Serial,
        ball: Ball,
        marked: bool,
    },
    MadeToWait {
        player: PlayerId,
        until: Millis,
    },
    Dismissed {
        player: PlayerId,
    },
    DismissedMany {
        players: BTreeSet<PlayerId>,
    },
    Renamed(Person),
    /// The two are one guest, who had lost their token.
    CardsMoved {
        from: PlayerId,
        to: Person,
    },
    HostMoved {
        to: Person,
    },
    KeyChanged {
        key: String,
    },
    Configured(Box<Config>),
    PaperAdded {
        first: Serial,
        cards: Vec<Card>,
    },
    HandedOut {
        cards: Vec<Run>,
    },
    BooksAdded(Box<Books>),
    PaperDeleted {
        first: Serial,
    },
    TicketsAdded(TicketSet),
    TicketsDeleted {
        first: u32,
    },
    TicketsRequired {
        required: bool,
    },
    TicketUsed {
        number: u32,
        by: PlayerId,
    },

    TitleSet {
        title: Option<String>,
    },
    ThemeSet {
        theme: Option<Theme>,
    },
    LogoSet(Option<Box<Picture>>),
    PictureAdded(Box<Picture>),
    InvitationShown {
        shown: bool,
    },
    ProgrammeSet(Programme),
    GamesPassed(BTreeSet<GameId>),
    IntermissionSet(Option<Intermission>),
    RaffleDrawn(Box<RaffleWinner>),
    RaffleClosed,
    /// While waiting. The `lapsed` lose their hands, and the `dropped` their membership.
    NewNight {
        lapsed: Vec<PlayerId>,
        dropped: BTreeSet<PlayerId>,
    },

    /// With `None` the seal is broken.
    Sealed(Option<Box<Sealing>>),
    Started {
        phrase: String,
    },
    Called {
        ball: Ball,
    },
    TakenBack,
    Revealed,
    /// With the number of its book, if the card is in one.
    Disallowed {
        card: Serial,
    },
    Paused {
        paused: bool,
    },
    Paced {
        interval_ms: Option<Millis>,
    },
    Held {
        held: bool,
    },
    Won(Winner),
    /// Until then, others may share the prize.
    TieOpened {
        until: Millis,
    },
    TieClosed,
    PrizeGiven,
    Ended,
    NextRound {
        secret: Digest,
    },
    /// The server was down or the date was changed, so the caller and any window for ties start
    /// again.
    Restarted,
}
