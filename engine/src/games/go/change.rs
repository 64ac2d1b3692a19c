//! What is stored of a game of Go.

use parlor_protocol::go::{
    ByColor, Color, Corrections, Outcome, Point, Rematch, Review, Score, TimeLeft,
};
use parlor_protocol::{Millis, Person, PlayerId, RoomCode};
use parlor_rules::go::Played;
use serde::{Deserialize, Serialize};

use super::study::{EvaluationChange, StudyChange};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Seated {
        color: Color,
        who: Person,
    },
    SeatFreed,
    /// The invitation was cancelled.
    Cancelled,
    /// The empty seat is now kept for this player.
    Reserved {
        player: PlayerId,
    },
    /// `key` counts the seat's keys from 0.
    SeatKeyUsed {
        color: Color,
        key: usize,
        player: PlayerId,
    },
    /// With `None` the claim ends.
    SeatClaimed {
        color: Color,
        by: Option<Person>,
    },
    SeatGranted {
        color: Color,
        player: PlayerId,
    },
    /// All since the revoked grant is taken back.
    Rewound,
    /// Neither clock runs until its player has come to the board.
    PlayersAwaited,
    Arrived {
        color: Color,
    },
    /// The player to move is told that their time is nearly up.
    Warned,
    /// A free handicap stone.
    Placed {
        at: Point,
    },
    Played(Played),
    /// Whether the computer's latest move was made without its engine.
    EngineFailed(bool),
    /// What each player has left as of this entry.
    Timed(ByColor<TimeLeft>),
    /// The same, in the middle of a long turn.
    TimePassed(ByColor<TimeLeft>),
    PauseRequested {
        by: Color,
    },
    Paused {
        paused: bool,
    },
    /// No server ran the room from the entry before until this moment, or the date was changed.
    Restarted {
        back_at: Millis,
    },
    UndoRequested {
        by: Color,
    },
    UndoCancelled,
    /// With no moves, the last free handicap stone goes back.
    Undone {
        moves: usize,
    },
    /// Scoring starts or goes on, with these stones marked dead.
    Marked {
        dead: Vec<Point>,
    },
    /// Whether the search for dead stones has still to be finished.
    Proposing(bool),
    Corrected(Box<Corrections>),
    Accepted {
        by: Color,
    },
    Resumed,
    Counted(Box<Score>),
    Ended {
        result: Outcome,
    },
    Reviewed(Option<Box<Review>>),
    Study(Box<StudyChange>),
    Evaluation(Box<EvaluationChange>),
    RematchOffered(Rematch),
    /// The offered room exists, and its game has begun or not.
    RematchConfirmed {
        accepted: bool,
    },
    /// A player withdrew or declined it.
    RematchCancelled,
    /// The offered game is over or gone.
    RematchLapsed,
    /// This game is the rematch that is on offer in that room.
    OfferedIn {
        room: RoomCode,
    },
}
