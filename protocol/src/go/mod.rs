//! Go on the wire.
//!
//! A room is made from [`Settings`], is shown as a [`View`], and is played with [`Action`]s.

mod action;
mod computer;
mod evaluation;
mod listing;
mod question;
mod record;
mod settings;
mod study;
mod view;

pub use parlor_rules::go::{
    Board, ByColor, Clock, Color, Corrections, Margin, Move, Outcome, Point, Rules, Score, Tally,
    TimeLeft,
};

pub use self::action::Action;
pub use self::computer::Computer;
pub use self::evaluation::{Evaluation, EvaluationProgress, EvaluationStop, Suggestion};
pub use self::listing::{Glance, Preview, Recap, Standing};
pub use self::question::{Answer, Question, StudyQuestion};
pub use self::record::{RecordError, RecordFile};
pub use self::settings::{ColorChoice, Placement, Settings, Start};
pub use self::study::{Edit, Mark, Node, RecordInfo, Study, Symbol};
pub use self::view::{Event, Rematch, Review, RevokedGrant, Time, View};

wire! {
    /// How far a game of Go has got.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "GoPhase")]
    #[schemars(rename = "GoPhase")]
    pub enum Phase {
        /// A seat is still empty.
        Waiting,
        /// The players are making moves.
        Playing,
        /// After two passes, the players are agreeing on the count.
        Scoring,
        /// The game is over, and can be studied.
        Finished,
    }

    /// A player's private state in a room of Go.
    #[doc(alias = "PrivateState")]
    #[derive(Default)]
    #[ts(rename = "GoYou")]
    #[schemars(rename = "GoYou")]
    pub struct You {
        /// This player's seat. Null for a watcher, and for the one who plays both colours at a
        /// shared screen.
        pub color: Option<Color>,
        /// A seated player's secret. A `join` with it as `key` takes the seat, with any token.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub seat_key: Option<String>,
        /// The seat that this watcher once held, and can take back with `reclaim_seat`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub former_seat: Option<Color>,
    }
}
