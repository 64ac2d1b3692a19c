//! The host's private state, and the questions that a bingo room answers.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::{Ball, Card, Digest, GameId, Mask, ProgrammeEntry, Proof, Serial, Variant};
use crate::{Millis, PlayerId};

closed! {
    /// A range of card numbers, from `first` to `last` inclusive.
    #[doc(alias = "SerialRange")]
    #[derive(Copy, Eq)]
    pub struct Run {
        pub first: Serial,
        pub last: Serial,
    }
}

wire! {
    /// The host's private state.
    #[doc(alias = "HostState")]
    pub struct Desk {
        /// Whoever joins with this `key` becomes the host.
        pub key: String,
        pub paper: Vec<PaperSet>,
        pub handed_out: Vec<Run>,
        #[serde(default)]
        pub books: Vec<BookSet>,
        /// The last of the calls, which the view hides.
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
        pub first: Serial,
        pub last: Serial,
        /// The cards on each page.
        pub cards: u8,
        /// The games of the programme for which they have a page that can play.
        pub games: Vec<GameId>,
    }

    /// One game's page in several books.
    pub struct BookPage {
        pub game: GameId,
        pub variant: Variant,
        pub words: Vec<String>,
        /// As in the view.
        #[serde(default)]
        pub pictures: Vec<Option<Digest>>,
        /// For each book, its cards.
        pub books: Vec<Vec<Card>>,
    }

    /// Entry tickets that were made together, numbered from `first`.
    pub struct TicketSet {
        pub first: u32,
        /// What each is worth.
        pub cards: u8,
        pub tickets: Vec<Ticket>,
    }

    pub struct Ticket {
        /// A secret, to give as `ticket` in a `join`.
        pub code: String,
        pub used: bool,
    }

    pub struct NightSummary {
        /// Counted from 1.
        pub night: u32,
        /// The time of its latest round or win. Null if it has had none.
        pub played_at: Option<Millis>,
        /// Its rows of results.
        pub wins: u32,
    }

    pub struct Arrival {
        pub name: String,
        pub namesake: Option<u32>,
    }

    /// Paper cards that were made together.
    pub struct PaperSet {
        pub first: Serial,
        pub last: Serial,
        pub variant: Variant,
        /// Whether they can play under the settings in force.
        pub fits: bool,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoQuestion")]
    #[schemars(rename = "BingoQuestion")]
    pub enum Question {
        /// Anyone may ask for the proof of a finished round.
        Proof { round: u32 },
        /// Anyone may ask who has come lately and is still here.
        Arrivals,
        /// Lists the guests whose name contains `search`. This question and those below it are for
        /// the host only.
        Guests {
            #[serde(default)]
            #[ts(as = "Option<String>", optional)]
            search: String,
        },
        /// The paper cards from `first` to `last`, as far as they are in the set that `first` is
        /// in.
        Paper { first: Serial, last: Serial },
        /// With the number of a book, it checks the best card on this game's page.
        CheckCard { card: Serial },
        Results,
        /// The results of one night or, with null, of all, in the reader's time and words.
        NightResults {
            night: Option<u32>,
            /// An IANA name, such as `Europe/London`. One that is unknown gives UTC.
            #[serde(default)]
            time_zone: String,
            /// Replacements for the English names of patterns, by those names.
            #[serde(default)]
            #[ts(type = "Record<string, string>")]
            names: BTreeMap<String, String>,
        },
        Nights,
        /// The settings in force, with the clues that the view leaves out.
        Settings,
        Programme,
        /// The books from `first` to `last`, as far as they are in the set that `first` is in.
        Books { first: Serial, last: Serial },
        Tickets,
        /// Every guest who meets all of these conditions, for `remove_many`.
        FindGuests {
            #[serde(default)]
            search: String,
            /// Only those who are not connected.
            #[serde(default)]
            away: bool,
            /// Only those who were first dealt cards at this time or later.
            #[serde(default)]
            since: Millis,
        },
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoAnswer")]
    #[schemars(rename = "BingoAnswer")]
    pub enum Answer {
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Proof { proof: Box<Proof> },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Guests {
            /// How many people hold cards, and how many cards can win, paper included.
            guests: u32,
            cards: u32,
            /// How many of those need one more ball for the prize.
            one_away: u32,
            /// At most 200, nearest to winning first.
            listed: Vec<Guest>,
        },
        /// The cards are numbered from `first`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Paper {
            first: Serial,
            variant: Variant,
            words: Vec<String>,
            cards: Vec<Card>,
            /// Those of a game that these cards fit.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            #[ts(as = "Option<Vec<Option<Digest>>>", optional)]
            pictures: Vec<Option<Digest>>,
        },
        CheckCard(CheckedCard),
        /// Every win in the room.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Results { csv: String },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        NightResults { csv: String },
        /// Tonight, and then up to 200 earlier nights that have results, the latest first.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Nights { nights: Vec<NightSummary> },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Settings {
            /// Left as JSON, so that a setting from a newer server is kept.
            #[ts(as = "super::Settings")]
            settings: Map<String, Value>,
        },
        /// Each game with all its settings.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Programme { programme: Vec<ProgrammeEntry> },
        /// The pages that can play, in the order of the programme.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Books { first: Serial, pages: Vec<BookPage> },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Tickets { sets: Vec<TicketSet> },
        /// The latest first: all of their ids, and at most 200 of them in full.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        FindGuests { players: Vec<PlayerId>, listed: Vec<Guest> },
        /// At most 40, the latest first.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Arrivals { arrivals: Vec<Arrival> },
    }

    pub struct Guest {
        pub player: PlayerId,
        pub name: String,
        pub here: bool,
        pub cards: u8,
        /// The balls that their best card still needs. Null if none of their cards can win.
        pub to_go: Option<u32>,
        pub namesake: Option<u32>,
        /// Tonight's.
        #[serde(default)]
        pub wins: u32,
    }

    pub struct CheckedCard {
        pub card: Serial,
        pub rows: Card,
        /// The prize that it was checked for: one that was just given and that it shares, or else
        /// the current one.
        pub prize: usize,
        /// Its nearest way to win, and the balls that this still needs.
        pub mask: Mask,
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
