//! The questions that a bingo room answers.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::{
    Arrival, BookPage, Card, CheckedCard, Digest, Guest, NightSummary, ProgrammeEntry, Proof,
    Serial, TicketSet, Variant,
};
use crate::{Millis, PlayerId};

wire! {
    /// What can be asked of a bingo room. All but the first two are for the host only.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoQuestion")]
    #[schemars(rename = "BingoQuestion")]
    pub enum Question {
        /// Asks for the proof of a finished round.
        Proof {
            /// The round's number, counted from 1.
            round: u32,
        },
        /// Counts the guests and their cards, and lists those who are nearest to winning.
        Guests {
            /// Only guests whose name contains this are listed.
            #[serde(default)]
            #[ts(as = "Option<String>", optional)]
            search: String,
        },
        /// Asks for paper cards, to print them.
        Paper {
            /// The number of the first card that is wanted.
            first: Serial,
            /// The number of the last. The answer stops at the end of the set that `first` is in.
            last: Serial,
        },
        /// Checks whether a paper card has won, without awarding it anything.
        CheckCard {
            /// The card's number. With that of a book, the best card on this game's page is
            /// checked.
            card: Serial,
        },
        /// Asks for the results of all nights as CSV, with times in UTC.
        Results,
        /// Asks who has come lately and is still here.
        Arrivals,
        /// Asks for results as CSV, in the reader's time zone and language.
        NightResults {
            /// The night's number, or null for all nights.
            night: Option<u32>,
            /// An IANA name, such as `Europe/London`. One that is unknown gives UTC.
            #[serde(default)]
            time_zone: String,
            /// Replacements for the English names of patterns, by those names.
            #[serde(default)]
            #[ts(type = "Record<string, string>")]
            names: BTreeMap<String, String>,
        },
        /// Lists tonight, and the earlier nights that have results.
        Nights,
        /// Asks for the settings in force, with the clues that the view leaves out.
        Settings,
        /// Asks for the programme's games, each with all its settings.
        Programme,
        /// Asks for the pages of books, to print them.
        Books {
            /// The number of the first book that is wanted.
            first: Serial,
            /// The number of the last. The answer stops at the end of the set that `first` is in.
            last: Serial,
        },
        /// Asks for the entry tickets, with their codes.
        Tickets,
        /// Finds every guest who meets all of these conditions, for `remove_many`.
        FindGuests {
            /// Only those whose name contains this.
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

    /// A bingo room's answer, which has the same `kind` as its question.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoAnswer")]
    #[schemars(rename = "BingoAnswer")]
    pub enum Answer {
        /// The proof of the round that was asked about.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Proof {
            /// It can be saved as JSON, and checked offline.
            proof: Box<Proof>,
        },
        /// How the guests stand in this round.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Guests {
            /// How many people hold cards.
            guests: u32,
            /// How many cards can win, paper ones included.
            cards: u32,
            /// How many of those need one more ball for the prize.
            one_away: u32,
            /// At most 200 guests, nearest to winning first.
            listed: Vec<Guest>,
        },
        /// Paper cards, with all that is needed to print them.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Paper {
            /// The number of the first card. The others follow on from it.
            first: Serial,
            /// The kind of card.
            variant: Variant,
            /// In word bingo, the list that a ball counts into from 1. Otherwise it is empty.
            words: Vec<String>,
            /// The cards, in the order of their numbers.
            cards: Vec<Card>,
            /// The id of each word's picture, from a game that these cards fit.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            #[ts(as = "Option<Vec<Option<Digest>>>", optional)]
            pictures: Vec<Option<Digest>>,
        },
        /// The verdict on a paper card.
        CheckCard(CheckedCard),
        /// Every win in the room.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Results {
            /// A header row, and then the results.
            csv: String,
        },
        /// The results of the nights that were asked about.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        NightResults {
            /// A header row, and then the results.
            csv: String,
        },
        /// The room's history.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Nights {
            /// Tonight, and then up to 200 earlier nights that have results, the latest first.
            nights: Vec<NightSummary>,
        },
        /// The settings in force, clues included.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Settings {
            /// They are left as JSON, so that a setting from a newer server is kept.
            #[ts(as = "super::Settings")]
            settings: Map<String, Value>,
        },
        /// The whole programme, as `set_programme` takes it.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Programme {
            /// The games in order, each with all its settings.
            programme: Vec<ProgrammeEntry>,
        },
        /// Books, with all that is needed to print them.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Books {
            /// The number of the first book. The others follow on from it.
            first: Serial,
            /// The pages that can play, in the order of the programme.
            pages: Vec<BookPage>,
        },
        /// The room's entry tickets.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Tickets {
            /// One for each `add_tickets` whose tickets have not been cancelled.
            sets: Vec<TicketSet>,
        },
        /// The guests who were found, the latest first.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        FindGuests {
            /// The ids of all of them.
            players: Vec<PlayerId>,
            /// At most 200 of them in full.
            listed: Vec<Guest>,
        },
        /// Those who have come lately and are still here.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Arrivals {
            /// At most 40, the latest first.
            arrivals: Vec<Arrival>,
        },
    }
}
