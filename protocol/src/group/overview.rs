//! A group's standings, and what its organiser sees of people and tables.

use super::Outcome;
use crate::{Millis, PlayerId, Preview, RoomCode};

wire! {
    /// One person's place in the standings, over all rounds.
    pub struct Ranking {
        /// Their public id.
        pub player: PlayerId,
        /// Their name, with a number if someone had it first, as in "Aki (2)".
        pub name: String,
        /// Their place, counted from 1. Equals share one.
        pub rank: u32,
        /// Their points from paired rounds: 1 for a win or a bye, and a half for a draw.
        pub points: f64,
        /// The sum of their opponents' points, which breaks a tie.
        pub opponent_points: f64,
        /// The highest challenge that they have passed here, or 0.
        pub passed: u8,
        /// How many games they have won here.
        pub wins: u32,
    }

    /// A row in the organiser's list of people.
    pub struct Participant {
        /// Their place in the standings.
        #[serde(flatten)]
        pub ranking: Ranking,
        /// How many games they have begun.
        pub attempts: u32,
        /// How often they asked the coach.
        pub hints: u32,
        /// Whether they are connected, and looking.
        pub attendance: Attendance,
        /// The one person who joined earlier, is away, and has or gave the same name. See the
        /// action `merge`.
        pub may_be: Option<PlayerId>,
        /// They seem to have come back too, but several share the name, so `may_be` is null.
        #[serde(default)]
        pub may_be_several: bool,
    }

    /// Whether someone in a group is at their screen.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Attendance {
        /// Connected, with the page in sight.
        Here,
        /// Connected, but with the page out of sight.
        Background,
        /// Not connected.
        Away,
    }

    /// One game for two, or one person's games against the computer.
    #[ts(rename = "GroupTable")]
    #[schemars(rename = "GroupTable")]
    pub struct Table {
        /// Its number in its round, counted from 1.
        pub number: u32,
        /// Its one or two players. The first of two starts, or has Black. Null stands for someone
        /// who was removed.
        pub players: Vec<Option<PlayerId>>,
        /// The room in which it is played. Null until it is opened.
        pub room: Option<RoomCode>,
        /// The board or the heaps. Null until it is opened, and in earlier rounds.
        pub preview: Option<Preview>,
        /// Whose turn it is, as an index in `players`. 1 may be the computer.
        pub to_move: Option<u8>,
        /// When it was opened, or last had a move.
        pub moved_at: Option<Millis>,
        /// The result of a game for two, once there is one.
        pub result: Option<Outcome>,
        /// The organiser set the result.
        pub is_overruled: bool,
        /// Against the computer: how many games were begun.
        pub attempts: u32,
        /// Against the computer: how many games were won.
        pub wins: u32,
        /// Against the computer: how often the coach was asked.
        pub hints: u32,
        /// Against the computer: how many of the latest games were all lost.
        pub losses_in_a_row: u32,
        /// The step of a ladder that is being played.
        pub challenge: Option<u8>,
    }
}
