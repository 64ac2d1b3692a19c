//! A group's standings, and what its organiser sees of people and tables.

use super::Outcome;
use crate::{Millis, PlayerId, Preview, RoomCode};

wire! {
    /// One person's place in the standings, over all rounds.
    pub struct Ranking {
        pub player: PlayerId,
        /// With its namesake's number, as in "Aki (2)".
        pub name: String,
        /// Equals share one.
        pub rank: u32,
        /// From paired rounds: 1 for a win or a bye, and a half for a draw.
        pub points: f64,
        /// The sum of their opponents' points, which breaks a tie.
        pub opponent_points: f64,
        /// The highest challenge that they have passed here, or 0.
        pub passed: u8,
        pub wins: u32,
    }

    pub struct Participant {
        #[serde(flatten)]
        pub ranking: Ranking,
        /// Games begun.
        pub attempts: u32,
        /// How often they asked the coach.
        pub hints: u32,
        pub attendance: Attendance,
        /// Someone of the same name who joined earlier and is away. See the action `merge`.
        pub may_be: Option<PlayerId>,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Attendance {
        Here,
        /// Connected, but with the page out of sight.
        Background,
        Away,
    }

    /// One game for two, or one person's games against the computer.
    #[ts(rename = "GroupTable")]
    #[schemars(rename = "GroupTable")]
    pub struct Table {
        /// Counted from 1 in its round.
        pub number: u32,
        /// One or two. The first of two starts, or has Black. Null for someone who was removed.
        pub players: Vec<Option<PlayerId>>,
        pub room: Option<RoomCode>,
        /// Null until it is opened, and in earlier rounds.
        pub preview: Option<Preview>,
        /// Whose turn it is, as an index in `players`. 1 may be the computer.
        pub to_move: Option<u8>,
        /// When it was opened, or last had a move.
        pub moved_at: Option<Millis>,
        pub result: Option<Outcome>,
        /// The organiser set the result.
        pub is_overruled: bool,
        /// This and the rest are for games against the computer.
        pub attempts: u32,
        pub wins: u32,
        pub hints: u32,
        pub losses_in_a_row: u32,
        /// The step of a ladder that is being played.
        pub challenge: Option<u8>,
    }
}
