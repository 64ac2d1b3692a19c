//! What everyone in a room of Go sees, and the events that change it.

use super::{
    Board, ByColor, Clock, Color, ColorChoice, Computer, Corrections, Edit, EvaluationProgress,
    Move, Outcome, Phase, Placement, Point, RecordInfo, Rules, Score, Study, TimeLeft,
};
use crate::{Millis, Person, PlayerId, RoomCode};

wire! {
    /// The game's public state. The first fields are the settings in force.
    #[ts(rename = "GoView")]
    #[schemars(rename = "GoView")]
    pub struct View {
        /// The lines along each side of the board.
        pub size: u8,
        /// The ruleset, which decides ko, suicide and counting.
        pub rules: Rules,
        /// The points that are added to White's score.
        pub komi: f64,
        /// Black's handicap. 1 is no stone, but the smaller komi.
        pub handicap: u8,
        /// How the handicap stones get onto the board.
        pub placement: Placement,
        /// How the creator's colour was chosen.
        pub color: ColorChoice,
        /// The time control. Null for a game with no clock.
        pub clock: Option<Clock>,
        /// The creator plays both colours, for two people at one screen.
        pub shared_screen: bool,
        /// The player for whom the other seat is kept, if it is.
        pub opponent: Option<PlayerId>,
        /// How the computer plays, if it holds the seat that is not the creator's.
        #[serde(default)]
        pub computer: Option<Computer>,

        /// Who made the room.
        pub creator: Person,
        /// Who holds each seat.
        pub players: ByColor<Option<Person>>,
        /// The guest has not moved yet, so the creator can still free their seat.
        pub can_free_seat: bool,
        /// How far the game has got.
        pub phase: Phase,
        /// The board before the first of `moves`, with handicap and set-up stones.
        pub first_board: Board,
        /// How many of `moves` came with the settings. They cannot be undone.
        pub given_moves: usize,
        /// Free handicap stones that Black has still to place, each with `play`.
        pub to_place: u8,
        /// How many free handicap stones there were to place at first. The other stones of
        /// `first_board` were given.
        #[serde(default)]
        pub free_stones: u8,
        /// The position now.
        pub board: Board,
        /// Every move since `first_board`, passes included.
        pub moves: Vec<Move>,
        /// Whose turn it is.
        pub to_play: Color,
        /// The stones taken by each colour.
        pub captures: ByColor<u32>,
        /// One more pass starts the scoring.
        pub follows_pass: bool,
        /// The engine failed at the computer's latest move, so the server chose a simple one.
        #[serde(default)]
        pub engine_failed: bool,
        /// What each player has left. Null without a clock.
        pub time: Option<Time>,
        /// The players have agreed to stop the clocks.
        pub paused: bool,
        /// Who is asking to pause, if anyone is.
        pub pause_request: Option<Color>,
        /// Who is asking to undo, if anyone is.
        pub undo_request: Option<Color>,
        /// The stones that are marked dead for the count.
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
        /// How the game ended. Null until it has.
        pub result: Option<Outcome>,
        /// After the game: what the players are looking at together.
        pub review: Option<Review>,
        /// The state of the tree of variations.
        #[serde(default)]
        pub study: Study,
        /// How far KataGo has got. Null until it has been asked about the game.
        #[serde(default)]
        pub evaluation: Option<EvaluationProgress>,
        /// What the record says of its game, in a room that was made to study one. Such a room is
        /// finished from the start.
        #[serde(default)]
        pub record: Option<RecordInfo>,
        /// Clients are asked to offer no private analysis board during the game.
        #[serde(default)]
        pub no_analysis: bool,
        /// The offer of another game, if there is one.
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
        /// What Black had left.
        pub black: TimeLeft,
        /// What White had left.
        pub white: TimeLeft,
        /// Whose clock is running. Null before the first move, until the player to move has come to
        /// the board, in a pause, while scoring and after the game.
        pub running: Option<Color>,
        /// The moment of this reading, on the server's clock.
        pub since: Millis,
    }

    /// The shared board after a game: some of its moves, and then a line that was not played.
    pub struct Review {
        /// The player who showed it.
        pub by: Color,
        /// How many of the game's moves come first.
        pub from: usize,
        /// The moves that follow those.
        pub line: Vec<Move>,
        /// The position that they lead to.
        pub board: Board,
        /// Whose turn it is there.
        pub to_play: Color,
        /// The place in the study's tree. Null after `review`, whose line is not kept.
        #[serde(default)]
        pub node: Option<u32>,
        /// Who showed it, if that was a watcher. `by` then means nothing.
        #[serde(default)]
        pub leader: Option<Person>,
    }

    /// A seat that was granted to someone else, and that its earlier holder has taken back.
    #[derive(Copy)]
    pub struct RevokedGrant {
        /// Which seat it is.
        pub color: Color,
        /// How many moves there were when it was granted.
        pub moves: usize,
        /// The game went on meanwhile, and the holder may still `rewind` it.
        pub can_rewind: bool,
        /// The holder has taken back what was played meanwhile.
        pub rewound: bool,
    }

    /// An offer of another game, in a room that a player has made for it.
    pub struct Rematch {
        /// Who offered, by their colour in this game.
        pub by: Color,
        /// The code of the new room.
        pub room: RoomCode,
        /// That game has begun.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub accepted: bool,
    }

    /// A public change in a room of Go.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoEvent")]
    #[schemars(rename = "GoEvent")]
    pub enum Event {
        /// A move was made. It changes `board`, `moves`, `to_play` and `captures`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Played {
            /// Who moved.
            color: Color,
            /// Where the stone went. Null is a pass.
            at: Option<Point>,
            /// Its place in `moves`, counted from 1.
            number: usize,
            /// Every stone that left the board. If `at` is among them it was a suicide, and they
            /// count for the opponent.
            captured: Vec<Point>,
        },
        /// The study's tree has changed. In the view this changes only `study.edits`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        StudyEdited {
            /// How many changes the tree has had, with this one.
            edits: u32,
            /// The change, to make in one's own copy of the tree.
            edit: Edit,
        },
    }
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
