//! A group on the wire: a class or a club behind one code.
//!
//! Each of its games is played at a table, which is a room of its own. The group's view does not
//! list its people, so a join or a move costs the same in a group of any size.

mod overview;

use serde_json::Value;

pub use self::overview::{Attendance, Participant, Ranking, Table};
use crate::{Person, PlayerId, RoomCode};

wire! {
    /// What the organiser of a group chooses.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    #[ts(rename = "GroupSettings", optional_fields = nullable)]
    #[schemars(rename = "GroupSettings")]
    pub struct Settings {
        /// The group's name, such as that of a class.
        pub title: Option<String>,
    }

    /// A group's public state. Its people and tables are asked for.
    #[ts(rename = "GroupView")]
    #[schemars(rename = "GroupView")]
    pub struct View {
        /// The organiser.
        pub host: Person,
        /// The group's name, if it has one.
        pub title: Option<String>,
        /// The latest round. Null before the first.
        pub round: Option<Round>,
    }

    /// One round of games in a group.
    #[ts(rename = "GroupRound")]
    #[schemars(rename = "GroupRound")]
    pub struct Round {
        /// Its place among the rounds, counted from 1.
        pub number: u32,
        /// The settings of its games. They stay JSON here, since their type refuses a newer
        /// server's fields.
        #[ts(as = "crate::Settings")]
        #[schemars(with = "crate::Settings")]
        pub game: Value,
        /// How opponents were chosen.
        pub pairing: Pairing,
        /// Whether the round has ended.
        pub is_over: bool,
    }

    /// How opponents are chosen for a round.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Pairing {
        /// Everyone plays the computer, also whoever joins later.
        Computer,
        /// The players are taken two by two, and the first of each two starts.
        Hand,
        /// The players are paired at random, without repeats where that is possible.
        Random,
        /// The players are paired by points, and never the same two again.
        Swiss,
    }

    /// The result at a table, by the order of its players.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "TableResult")]
    #[schemars(rename = "TableResult")]
    pub enum Outcome {
        /// The first of the two players has won.
        FirstWins,
        /// The second of the two players has won.
        SecondWins,
        /// Each gets half a point.
        Draw,
        /// Neither gets a point.
        Void,
    }

    /// A player's private state in a group.
    #[derive(Default)]
    #[ts(rename = "GroupYou")]
    #[schemars(rename = "GroupYou")]
    pub struct You {
        /// The organiser's secret. A `join` with it as `key` makes any token the organiser.
        pub host_key: Option<String>,
        /// Whether this player is one of those who play.
        pub takes_part: bool,
        /// A number from 2 up, to tell people of one name apart.
        pub namesake: Option<u32>,
        /// This player's game in the latest round.
        pub seat: Option<Seat>,
        /// Whether this player sits out the latest round, for a point.
        pub has_bye: bool,
        /// This player's points from paired rounds.
        pub points: f64,
    }

    /// A player's place at a table.
    #[ts(rename = "GroupSeat")]
    #[schemars(rename = "GroupSeat")]
    pub struct Seat {
        /// The number of the round that it is for. For a moment after a round starts, this is still
        /// the one before.
        pub round: u32,
        /// The table's room. Null until someone at the table has sent `open_game`.
        pub room: Option<RoomCode>,
        /// The key to join that room with, while another of this player's tokens has the seat.
        pub key: Option<String>,
        /// The opponent's name, as in "Aki (2)". Null for the computer, and empty for someone who
        /// has left.
        pub opponent: Option<String>,
        /// The game's result, in which `first_wins` means this player. Null until there is one.
        pub result: Option<Outcome>,
    }

    /// A summary of a group, for a list of games.
    #[ts(rename = "GroupGlance")]
    #[schemars(rename = "GroupGlance")]
    pub struct Glance {
        /// The organiser.
        pub host: Person,
        /// The group's name, if it has one.
        pub title: Option<String>,
        /// The number of the round that is being played, if one is.
        pub round: Option<u32>,
    }

    /// What is done in a group. All but `open_game` are for the organiser only.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GroupAction")]
    #[schemars(rename = "GroupAction")]
    pub enum Action {
        /// Starts a round, and ends any before it.
        StartRound {
            /// The settings of its games, which are Nim or Go.
            game: Box<crate::Settings>,
            /// How opponents are chosen.
            pairing: Pairing,
            /// Those to pair, or everyone if it is empty. Of an odd number, one gets a bye.
            #[serde(default)]
            #[ts(as = "Option<Vec<PlayerId>>", optional)]
            players: Vec<PlayerId>,
        },
        /// Adds a table to the round for two who have none. It replaces a bye.
        AddPair {
            /// The player who starts, or has Black.
            first: PlayerId,
            /// Their opponent.
            second: PlayerId,
        },
        /// Ends the round that is being played.
        EndRound,
        /// Forgets the latest round, with its results and its bye.
        CancelRound,
        /// Overrules the result of a game for two.
        SetResult {
            /// The round's number, counted from 1.
            round: u32,
            /// The table's number in that round, counted from 1.
            table: u32,
            /// The result that is to count. With null the game's own counts again.
            result: Option<Outcome>,
        },
        /// Makes one person of two, for someone who came back on a new device. They go on with the
        /// results of both.
        Merge {
            /// Their new id, which they keep.
            player: PlayerId,
            /// Their earlier id.
            same_as: PlayerId,
        },
        /// Sets whether the organiser plays too.
        TakePart {
            /// False also forgets the organiser's results.
            on: bool,
        },
        /// Forgets every round. The people stay.
        ClearResults,
        /// Replaces the organiser's key.
        ChangeKey,
        /// Asks for the room of one's game, which then comes in `you.seat`. Send it again if that
        /// takes more than a few seconds.
        OpenGame,
    }

    /// What can be asked of a group.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GroupQuestion")]
    #[schemars(rename = "GroupQuestion")]
    pub enum Question {
        /// Asks for everyone's rank and points.
        Standings,
        /// Asks for everyone, and the tables of a round. It is for the organiser only.
        Overview {
            /// The round's number, or null for the latest.
            round: Option<u32>,
        },
        /// Asks for the results as a spreadsheet. It is for the organiser only.
        ResultsCsv {
            /// For the rounds' dates: an IANA name, such as `Europe/London`. One that is unknown
            /// gives UTC.
            #[serde(default)]
            time_zone: String,
        },
    }

    /// A group's answer, which has the same `kind` as its question.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GroupAnswer")]
    #[schemars(rename = "GroupAnswer")]
    pub enum Answer {
        /// The standings over all rounds.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Standings {
            /// Everyone who takes part, the best first.
            people: Vec<Ranking>,
        },
        /// What the organiser sees of the people and of one round.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Overview {
            /// Everyone who takes part, the best first.
            people: Vec<Participant>,
            /// The round that was asked about. Null before the first.
            round: Option<Round>,
            /// Its tables. Against the computer, each person has at most one.
            tables: Vec<Table>,
            /// Who sits it out, if anyone does.
            bye: Option<PlayerId>,
        },
        /// The results as a spreadsheet.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        ResultsCsv {
            /// A row for each person, with their totals and each round's game.
            csv: String,
        },
    }
}
