//! The host's private state, and the rows of the lists that a host can ask for.

use super::{Ball, Card, Digest, GameId, Mask, Serial, Variant};
use crate::{Millis, PlayerId};

closed! {
    /// A range of card numbers, from `first` to `last` inclusive.
    #[doc(alias = "SerialRange")]
    #[derive(Copy, Eq)]
    pub struct Run {
        /// The lowest number in the range.
        pub first: Serial,
        /// The highest number in the range.
        pub last: Serial,
    }
}

wire! {
    /// The host's private state.
    #[doc(alias = "HostState")]
    pub struct Desk {
        /// The host's secret. Whoever joins with it as `key` becomes the host.
        pub key: String,
        /// The sets of paper cards that have been made.
        pub paper: Vec<PaperSet>,
        /// The numbers of the paper cards and books that are in people's hands.
        pub handed_out: Vec<Run>,
        /// The sets of books that have been made.
        #[serde(default)]
        pub books: Vec<BookSet>,
        /// The answers to the latest clues, which the view hides until they are revealed.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<Ball>>", optional)]
        pub hidden_calls: Vec<Ball>,
        /// The pictures that some game names, and that have not been sent.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<Digest>>", optional)]
        pub missing_pictures: Vec<Digest>,
    }

    /// Books that were made together. Their numbers and those of paper cards never clash.
    pub struct BookSet {
        /// The number of the first book.
        pub first: Serial,
        /// The number of the last book.
        pub last: Serial,
        /// The cards on each page.
        pub cards: u8,
        /// The games of the programme for which they have a page that can play.
        pub games: Vec<GameId>,
    }

    /// One game's page in several books.
    pub struct BookPage {
        /// The game of the programme that this page is for.
        pub game: GameId,
        /// The kind of its cards.
        pub variant: Variant,
        /// In word bingo, the list that a ball counts into from 1. Otherwise it is empty.
        pub words: Vec<String>,
        /// In picture bingo, the id of each word's picture, or null until it has been sent.
        #[serde(default)]
        pub pictures: Vec<Option<Digest>>,
        /// For each book, its cards.
        pub books: Vec<Vec<Card>>,
    }

    /// Entry tickets that were made together.
    pub struct TicketSet {
        /// The number of the first ticket. The others follow on from it.
        pub first: u32,
        /// How many cards each ticket is worth.
        pub cards: u8,
        /// The tickets, in the order of their numbers.
        pub tickets: Vec<Ticket>,
    }

    /// An entry ticket, which gets one guest their cards.
    pub struct Ticket {
        /// A secret, to give as `ticket` in a `join`.
        pub code: String,
        /// Whether a guest has joined with it.
        pub used: bool,
    }

    /// One night in a room's history.
    pub struct NightSummary {
        /// Its number, counted from 1.
        pub night: u32,
        /// The time of its latest round or win. Null if it has had none.
        pub played_at: Option<Millis>,
        /// How many wins its results list.
        pub wins: u32,
    }

    /// A guest who has come lately, for the big screen.
    pub struct Arrival {
        /// The name that they gave.
        pub name: String,
        /// A number from 2 up, to tell guests of one name apart.
        pub namesake: Option<u32>,
    }

    /// Paper cards that were made together.
    pub struct PaperSet {
        /// The number of the first card.
        pub first: Serial,
        /// The number of the last card.
        pub last: Serial,
        /// The kind of card that was printed.
        pub variant: Variant,
        /// Whether they can play under the settings in force.
        pub fits: bool,
    }

    /// A row in the host's list of guests.
    pub struct Guest {
        /// Their public id.
        pub player: PlayerId,
        /// The name that they have in this room.
        pub name: String,
        /// Whether they are connected.
        pub here: bool,
        /// How many cards they hold.
        pub cards: u8,
        /// The balls that their best card still needs. Null if none of their cards can win.
        pub to_go: Option<u32>,
        /// A number from 2 up, to tell guests of one name apart.
        pub namesake: Option<u32>,
        /// How often they have won tonight.
        #[serde(default)]
        pub wins: u32,
    }

    /// The verdict on a paper card that the host has checked.
    pub struct CheckedCard {
        /// The card's number.
        pub card: Serial,
        /// What is printed on it.
        pub rows: Card,
        /// The prize that it was checked for: one that was just given and that it shares, or else
        /// the current one.
        pub prize: usize,
        /// The cells of its nearest way to win.
        pub mask: Mask,
        /// The balls that those cells still need.
        pub missing: Vec<Ball>,
        /// Whether the host noted it as handed out before the first ball. The host may award it all
        /// the same.
        pub handed_out: bool,
        /// Why `award` would be refused, or null if it wins.
        pub refusal: Option<crate::Refusal>,
        /// The number of the book that the card is in.
        pub book: Option<Serial>,
        /// It would also win the prize's jackpot.
        #[serde(default)]
        pub jackpot: bool,
        /// With the prize order `any`, the further prizes that it would win.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<usize>>", optional)]
        pub more_prizes: Vec<usize>,
    }
}
