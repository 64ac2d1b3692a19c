//! A group on the wire: a class or a club behind one code.
//!
//! Each of its games is played at a table, which is a room of its own. The group's view does not
//! list its people, so a join or a move costs the same in a group of any size.

mod overview;

use serde_json::Value;

pub use self::overview::{Attendance, Participant, Ranking, Table};
use crate::{Person, PlayerId, RoomCode};

wire! {
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    #[ts(rename = "GroupSettings", optional_fields = nullable)]
    #[schemars(rename = "GroupSettings")]
    pub struct Settings {
        pub title: Option<String>,
    }

    #[ts(rename = "GroupView")]
    #[schemars(rename = "GroupView")]
    pub struct View {
        /// The organiser.
        pub host: Person,
        pub title: Option<String>,
        /// The latest one.
        pub round: Option<Round>,
    }

    #[ts(rename = "GroupRound")]
    #[schemars(rename = "GroupRound")]
    pub struct Round {
        /// Counted from 1.
        pub number: u32,
        /// The settings stay JSON here, since their type refuses a newer server's fields.
        #[ts(as = "crate::Settings")]
        #[schemars(with = "crate::Settings")]
        pub game: Value,
        pub pairing: Pairing,
        pub is_over: bool,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Pairing {
        /// Everyone plays the computer, also whoever joins later.
        Computer,
        /// The players are taken two by two, and the first of each two starts.
        Hand,
        /// It avoids repeats where it can.
        Random,
        /// By points, and never the same two again.
        Swiss,
    }

    /// The result at a table, by the order of its players.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "TableResult")]
    #[schemars(rename = "TableResult")]
    pub enum Outcome {
        FirstWins,
        SecondWins,
        Draw,
        /// Neither gets a point.
        Void,
    }

    #[derive(Default)]
    #[ts(rename = "GroupYou")]
    #[schemars(rename = "GroupYou")]
    pub struct You {
        /// The organiser's secret. A `join` with it as `key` makes any token the organiser.
        pub host_key: Option<String>,
        /// Whether this player is one of those who play.
        pub takes_part: bool,
        /// From 2 up, to tell people of one name apart.
        pub namesake: Option<u32>,
        /// This player's game in the latest round.
        pub seat: Option<Seat>,
        pub has_bye: bool,
        pub points: f64,
    }

    #[ts(rename = "GroupSeat")]
    #[schemars(rename = "GroupSeat")]
    pub struct Seat {
        /// For a moment after a round starts, this is still the one before.
        pub round: u32,
        /// Null until someone at the table has sent `open_game`.
        pub room: Option<RoomCode>,
        /// To join that room with, while another of this player's tokens has the seat.
        pub key: Option<String>,
        /// With its namesake's number. Null for the computer, and empty for someone who has left.
        pub opponent: Option<String>,
        /// Here `first_wins` means this player.
        pub result: Option<Outcome>,
    }

    /// A summary of a group, for a list of games.
    #[ts(rename = "GroupGlance")]
    #[schemars(rename = "GroupGlance")]
    pub struct Glance {
        pub host: Person,
        pub title: Option<String>,
        /// The number of the round that is being played, if one is.
        pub round: Option<u32>,
    }

    /// All but `open_game` are the organiser's.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GroupAction")]
    #[schemars(rename = "GroupAction")]
    pub enum Action {
        /// Ends any round before it. `players` are those to pair, or everyone if it is empty. Of
        /// an odd number, one gets a bye.
        StartRound {
            game: Box<crate::Settings>,
            pairing: Pairing,
            #[serde(default)]
            #[ts(as = "Option<Vec<PlayerId>>", optional)]
            players: Vec<PlayerId>,
        },
        /// Adds a table to the round for two who have none. It replaces a bye.
        AddPair { first: PlayerId, second: PlayerId },
        EndRound,
        /// Forgets the latest round, with its results and its bye.
        CancelRound,
        /// Overrules a game for two. With null its own result counts again.
        SetResult { round: u32, table: u32, result: Option<Outcome> },
        /// Says that `player` is `same_as` on a new device. They go on with both their results.
        Merge { player: PlayerId, same_as: PlayerId },
        /// Whether the organiser plays too.
        TakePart { on: bool },
        /// Forgets every round. The people stay.
        ClearResults,
        /// Replaces the organiser's key.
        ChangeKey,
        /// Asks for the room of one's game, which then comes in `you.seat`. Send it again if that
        /// takes more than a few seconds.
        OpenGame,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GroupQuestion")]
    #[schemars(rename = "GroupQuestion")]
    pub enum Question {
        Standings,
        /// The organiser's: everyone, and the tables of a round. With null it is the latest.
        Overview { round: Option<u32> },
        /// The organiser's: a row for each person, with their totals and each round's game.
        ResultsCsv,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GroupAnswer")]
    #[schemars(rename = "GroupAnswer")]
    pub enum Answer {
        /// The best first.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Standings { people: Vec<Ranking> },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Overview {
            /// The best first.
            people: Vec<Participant>,
            round: Option<Round>,
            /// Against the computer, each person has at most one.
            tables: Vec<Table>,
            bye: Option<PlayerId>,
        },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        ResultsCsv { csv: String },
    }
}
