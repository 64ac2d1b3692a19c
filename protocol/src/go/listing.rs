//! Go outside its room: in lists, in statistics and on an organiser's page.

use super::{Board, ByColor, Color, Computer, Outcome, Phase, Point};
use crate::Person;

wire! {
    /// A summary of a Go room, for a list of games.
    #[doc(alias = "RoomSummary")]
    #[ts(rename = "GoGlance")]
    #[schemars(rename = "GoGlance")]
    pub struct Glance {
        /// The lines along each side of the board.
        pub size: u8,
        /// Who holds each seat.
        pub players: ByColor<Option<Person>>,
        /// The creator plays both colours.
        pub shared_screen: bool,
        /// How far the game has got.
        pub phase: Phase,
        /// How the game ended. Null until it has.
        pub result: Option<Outcome>,
        /// The invitation was cancelled before anyone took it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub cancelled: bool,
        /// The players of the record, in a room that was made to study one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub record: Option<ByColor<Option<String>>>,
        /// How the computer plays, if it is the opponent.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub computer: Option<Computer>,
    }

    /// Enough of a game of Go to draw its board.
    #[ts(rename = "GoPreview")]
    #[schemars(rename = "GoPreview")]
    pub struct Preview {
        /// The position now.
        pub board: Board,
        /// The point of the latest move. Null if there is none, or it was a pass.
        pub last: Option<Point>,
        /// How far the game has got.
        pub phase: Phase,
        /// How the game ended. Null until it has.
        pub result: Option<Outcome>,
    }

    /// The result of one game, in a player's history.
    #[doc(alias = "GameResult")]
    #[ts(rename = "GoRecap")]
    #[schemars(rename = "GoRecap")]
    pub struct Recap {
        /// The lines along each side of the board.
        pub size: u8,
        /// The colour that this player had.
        pub color: Color,
        /// Who had the other colour.
        pub opponent: Person,
        /// How the game ended.
        pub result: Outcome,
        /// How the computer played, if it was the opponent.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub computer: Option<Computer>,
    }

    /// A player's Go statistics.
    #[doc(alias = "PlayerStats")]
    #[derive(Default)]
    #[ts(rename = "GoStanding")]
    #[schemars(rename = "GoStanding")]
    pub struct Standing {
        /// The games won against people.
        pub wins: u32,
        /// The games lost against people.
        pub losses: u32,
        /// The games that were drawn, or ended without a result.
        pub draws: u32,
        /// The games won against the computer. It is left out at 0.
        #[serde(default, skip_serializing_if = "is_zero")]
        #[ts(as = "Option<u32>", optional)]
        pub computer_wins: u32,
        /// The games lost against the computer. It is left out at 0.
        #[serde(default, skip_serializing_if = "is_zero")]
        #[ts(as = "Option<u32>", optional)]
        pub computer_losses: u32,
    }
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}
