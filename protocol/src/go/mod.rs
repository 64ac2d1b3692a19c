//! Go on the wire.

mod computer;
mod evaluation;
mod messages;
mod record;
mod settings;
mod study;

pub use parlor_rules::go::{
    Board, ByColor, Clock, Color, Corrections, Margin, Move, Outcome, Point, Rules, Score, Tally,
    TimeLeft,
};

pub use self::computer::Computer;
pub use self::evaluation::{Evaluation, EvaluationProgress, EvaluationStop, Suggestion};
pub use self::messages::{Action, Answer, Event, Question};
pub use self::record::{RecordError, RecordFile};
pub use self::settings::{ColorChoice, Placement, Settings, Start};
pub use self::study::{Edit, Mark, Node, RecordInfo, Study, Symbol};
use crate::{Millis, Person, PlayerId, RoomCode};

wire! {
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

    /// The game's public state. The first fields are the settings in force.
    #[ts(rename = "GoView")]
    #[schemars(rename = "GoView")]
    pub struct View {
        pub size: u8,
        pub rules: Rules,
        pub komi: f64,
        pub handicap: u8,
        pub placement: Placement,
        /// How the creator's colour was chosen.
        pub color: ColorChoice,
        pub clock: Option<Clock>,
        pub shared_screen: bool,
        pub opponent: Option<PlayerId>,
        /// The computer holds the seat that is not the creator's.
        #[serde(default)]
        pub computer: Option<Computer>,

        pub creator: Person,
        /// Who holds each seat.
        pub players: ByColor<Option<Person>>,
        /// The guest has not moved yet, so the creator can still free their seat.
        pub can_free_seat: bool,
        pub phase: Phase,
        /// The board before the first of `moves`, with handicap and set-up stones.
        pub first_board: Board,
        /// How many of `moves` came with the settings. They cannot be undone.
        pub given_moves: usize,
        /// Free handicap stones that Black has still to place, each with `play`.
        pub to_place: u8,
        /// How many there were to place at first. The other stones of `first_board` were given.
        #[serde(default)]
        pub free_stones: u8,
        pub board: Board,
        pub moves: Vec<Move>,
        pub to_play: Color,
        /// The stones taken by each colour.
        pub captures: ByColor<u32>,
        /// One more pass starts the scoring.
        pub follows_pass: bool,
        /// The engine failed at the computer's latest move, so the server chose a simple one.
        #[serde(default)]
        pub engine_failed: bool,
        /// Null without a clock.
        pub time: Option<Time>,
        pub paused: bool,
        /// Who is asking to pause, and who to undo.
        pub pause_request: Option<Color>,
        pub undo_request: Option<Color>,
        pub dead: Vec<Point>,
        /// `dead` is a first proposal, which the server will confirm or replace in a moment.
        #[serde(default)]
        pub proposing: bool,
        /// The points that the players have marked with `mark_neutral`.
        #[serde(default)]
        pub corrections: Corrections,
        /// Who has accepted the count as it stands.
        pub accepted: ByColor<bool>,
        /// The count with `dead` taken off, while scoring and after a counted game.
        pub score: Option<Score>,
        pub result: Option<Outcome>,
        /// After the game: what the players are looking at together.
        pub review: Option<Review>,
        #[serde(default)]
        pub study: Study,
        /// Null until KataGo has been asked about the game.
        #[serde(default)]
        pub evaluation: Option<EvaluationProgress>,
        /// Null unless the room was made to study a record. It is then finished from the start.
        #[serde(default)]
        pub record: Option<RecordInfo>,
        /// The terms forbid a private analysis board.
        #[serde(default)]
        pub no_analysis: bool,
        pub rematch: Option<Rematch>,
        /// The invitation was cancelled. The game is then finished, and void.
        #[serde(default)]
        pub cancelled: bool,
        /// Who says that each seat is theirs, and waits for the opponent to let them in.
        #[serde(default)]
        pub seat_claims: ByColor<Option<Person>>,
        /// For a seat whose holder was let in by the opponent: how many moves there were then.
        #[serde(default)]
        pub granted_at: ByColor<Option<usize>>,
        /// The latest grant that a seat's earlier holder has ended.
        #[serde(default)]
        pub revoked_grant: Option<RevokedGrant>,
        /// Those who have held a seat, and can take it back.
        #[serde(default)]
        pub former_players: Vec<PlayerId>,
    }

    /// What each player had left at the moment `since`. Only the running clock has gone down from
    /// there.
    #[derive(Copy)]
    #[ts(rename = "GoTime")]
    #[schemars(rename = "GoTime")]
    pub struct Time {
        pub black: TimeLeft,
        pub white: TimeLeft,
        /// Null before the first move, until the player to move has come to the board, in a pause,
        /// while scoring and after the game.
        pub running: Option<Color>,
        pub since: Millis,
    }

    /// The game after `from` of its moves, and then a line that was not played.
    pub struct Review {
        pub by: Color,
        pub from: usize,
        pub line: Vec<Move>,
        pub board: Board,
        pub to_play: Color,
        /// The place in the study's tree. Null after `review`, whose line is not kept.
        #[serde(default)]
        pub node: Option<u32>,
        /// Who showed it, if that was a watcher. `by` then means nothing.
        #[serde(default)]
        pub leader: Option<Person>,
    }

    /// A seat was granted when there were `moves` moves, and its earlier holder has taken it back.
    #[derive(Copy)]
    pub struct RevokedGrant {
        pub color: Color,
        pub moves: usize,
        /// The game went on meanwhile, and the holder may still `rewind` it.
        pub can_rewind: bool,
        pub rewound: bool,
    }

    /// A player has made a room for the next game.
    pub struct Rematch {
        pub by: Color,
        pub room: RoomCode,
        /// That game has begun.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub accepted: bool,
    }

    /// A summary of a Go room, for a list of games.
    #[doc(alias = "RoomSummary")]
    #[ts(rename = "GoGlance")]
    #[schemars(rename = "GoGlance")]
    pub struct Glance {
        pub size: u8,
        pub players: ByColor<Option<Person>>,
        pub shared_screen: bool,
        pub phase: Phase,
        pub result: Option<Outcome>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub cancelled: bool,
        /// The players of the record, in a room that was made to study one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub record: Option<ByColor<Option<String>>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub computer: Option<Computer>,
    }

    /// Enough to draw the board.
    #[ts(rename = "GoPreview")]
    #[schemars(rename = "GoPreview")]
    pub struct Preview {
        pub board: Board,
        pub last: Option<Point>,
        pub phase: Phase,
        pub result: Option<Outcome>,
    }

    /// The result of one game, in a player's history.
    #[doc(alias = "GameResult")]
    #[ts(rename = "GoRecap")]
    #[schemars(rename = "GoRecap")]
    pub struct Recap {
        pub size: u8,
        pub color: Color,
        pub opponent: Person,
        pub result: Outcome,
        /// The opponent was the computer.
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
        pub wins: u32,
        pub losses: u32,
        /// Includes games that ended without a result.
        pub draws: u32,
        /// Games against the computer count in these two, and not above. Each is left out at 0.
        #[serde(default, skip_serializing_if = "is_zero")]
        #[ts(as = "Option<u32>", optional)]
        pub computer_wins: u32,
        #[serde(default, skip_serializing_if = "is_zero")]
        #[ts(as = "Option<u32>", optional)]
        pub computer_losses: u32,
    }

    #[derive(Default)]
    #[ts(rename = "GoYou")]
    #[schemars(rename = "GoYou")]
    pub struct You {
        /// Null for a watcher, and for the one who plays both colours at a shared screen.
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

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl View {
    pub(crate) fn apply(&mut self, event: &Event) {
        match *event {
            Event::Played {
                color,
                at,
                ref captured,
                ..
            } => self.play(color, at, captured),
            Event::StudyEdited { edits, .. } => self.study.edits = edits,
        }
    }

    fn play(&mut self, color: Color, at: Option<Point>, captured: &[Point]) {
        let played = parlor_rules::go::Played {
            color,
            at,
            captured: captured.to_vec(),
        };
        played.apply_to(&mut self.board);
        self.captures[played.captured_color().other()] += captured.len() as u32;
        self.moves.push(Move { color, at });
        self.to_play = color.other();
    }
}
