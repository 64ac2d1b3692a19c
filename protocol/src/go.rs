//! Go on the wire.

use parlor_rules::go::Played;
pub use parlor_rules::go::{Board, ByColor, Color, Margin, Move, Outcome, Point, Rules, Score, Tally};

use crate::Person;

wire! {
    #[serde(default, deny_unknown_fields)]
    #[ts(rename = "GoSettings", optional_fields = nullable)]
    #[schemars(rename = "GoSettings")]
    #[non_exhaustive]
    pub struct Settings {
        /// 2 to 25.
        #[ts(as = "Option<u8>", optional)]
        pub size: u8,
        #[ts(as = "Option<Rules>", optional)]
        pub rules: Rules,
        /// Whole or half points. With null it follows the rules.
        pub komi: Option<f64>,
        /// Only 0 is played.
        #[ts(as = "Option<u8>", optional)]
        pub handicap: u8,
        /// Only null, for no clock, is played.
        #[ts(type = "null", optional)]
        pub clock: Option<serde_json::Value>,
        /// The creator's colour.
        #[ts(as = "Option<ColorChoice>", optional)]
        pub color: ColorChoice,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum ColorChoice {
        Black,
        White,
        Random,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "GoPhase")]
    #[schemars(rename = "GoPhase")]
    pub enum Phase {
        Waiting,
        Playing,
        Scoring,
        Finished,
    }

    #[ts(rename = "GoView")]
    #[schemars(rename = "GoView")]
    pub struct View {
        pub size: u8,
        pub rules: Rules,
        pub komi: f64,
        /// How the creator's colour was chosen.
        pub color: ColorChoice,
        pub creator: Person,
        /// Who holds each seat.
        pub players: ByColor<Option<Person>>,
        pub phase: Phase,
        pub board: Board,
        pub moves: Vec<Move>,
        pub to_play: Color,
        /// The stones taken by each colour.
        pub captures: ByColor<u32>,
        /// Who is asking to undo.
        pub undo_request: Option<Color>,
        pub dead: Vec<Point>,
        /// Who has accepted `dead` as it stands.
        pub accepted: ByColor<bool>,
        /// The count with `dead` taken off, while scoring and after a counted game.
        pub score: Option<Score>,
        pub result: Option<Outcome>,
    }

    #[derive(Default)]
    #[ts(rename = "GoYou")]
    #[schemars(rename = "GoYou")]
    pub struct You {
        pub color: Option<Color>,
    }

    /// A `number` is the length of `moves` plus one.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoAction")]
    #[schemars(rename = "GoAction")]
    pub enum Action {
        Play { at: Point, number: usize },
        Pass { number: usize },
        Resign,
        /// Asks to take back one's last move and any reply.
        RequestUndo,
        AcceptUndo,
        /// Declines the opponent's request, or withdraws one's own.
        CancelUndo,
        /// Marks or unmarks a whole chain.
        MarkDead { at: Point, dead: bool },
        /// Names the exact stones agreed to, in any order.
        AcceptScore { dead: Vec<Point> },
        /// Goes back from scoring to play.
        Resume,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoEvent")]
    #[schemars(rename = "GoEvent")]
    #[non_exhaustive]
    pub enum Event {
        /// Changes `board`, `moves`, `to_play` and `captures`. `captured` lists every stone that left the board; if `at`
        /// is among them it was a suicide, and they count for the opponent.
        Played { color: Color, at: Option<Point>, number: usize, captured: Vec<Point> },
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { size: 19, rules: Rules::default(), komi: None, handicap: 0, clock: None, color: ColorChoice::Random }
    }
}

impl View {
    pub(crate) fn apply(&mut self, event: &Event) {
        let Event::Played { color, at, ref captured, .. } = *event;
        let played = Played { color, at, captured: captured.clone() };
        played.apply_to(&mut self.board);
        self.captures[played.captured_color().other()] += captured.len() as u32;
        self.moves.push(Move { color, at });
        self.to_play = color.other();
    }
}
