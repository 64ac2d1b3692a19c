//! Nim on the wire.

mod settings;

pub use parlor_rules::nim::{LastStone, Level, Position, Preset, Take};

pub use self::settings::Settings;
use crate::Person;

closed! {
    #[derive(Copy, Default, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Side {
        #[default]
        Player,
        Computer,
    }
}

wire! {
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "NimPhase")]
    #[schemars(rename = "NimPhase")]
    pub enum Phase {
        Playing,
        Finished,
    }

    #[ts(rename = "NimView")]
    #[schemars(rename = "NimView")]
    pub struct View {
        pub player: Person,
        /// Null where the heaps were given.
        pub preset: Option<Preset>,
        pub level: Level,
        pub first: Side,
        pub last_stone: LastStone,
        pub hints: bool,
        /// Null for any number.
        pub max_take: Option<u8>,
        /// Which game in this room, counted from 1.
        pub round: u32,
        pub phase: Phase,
        /// The heaps before the first move.
        pub first_heaps: Vec<u8>,
        pub heaps: Vec<u8>,
        pub moves: Vec<Move>,
        pub winner: Option<Side>,
        /// The coach has helped in this game.
        pub hinted: bool,
        /// The move that the coach suggests, from a `hint` until the next move.
        pub hint: Option<Hint>,
        /// After a lost game, if it could have been won.
        pub lesson: Option<Lesson>,
    }

    #[derive(Copy, Eq)]
    #[ts(rename = "NimMove")]
    #[schemars(rename = "NimMove")]
    pub struct Move {
        pub by: Side,
        pub heap: usize,
        pub count: u8,
    }

    pub struct Hint {
        pub take: Take,
        /// False when no move wins against best play.
        pub wins: bool,
    }

    /// The player's mistake: the move that turned a won game into a lost one.
    #[doc(alias = "Mistake")]
    pub struct Lesson {
        pub number: usize,
        /// The heaps before it, and a move that would have won.
        pub heaps: Vec<u8>,
        pub better: Take,
    }

    /// The variant of Nim. Statistics count games with equal terms together.
    #[doc(alias = "Variant")]
    #[ts(rename = "NimTerms")]
    #[schemars(rename = "NimTerms")]
    pub struct Terms {
        /// One of these two is null.
        pub preset: Option<Preset>,
        pub heaps: Option<Vec<u8>>,
        pub max_take: Option<u8>,
        pub last_stone: LastStone,
    }

    /// A summary of a Nim room, for a list of games.
    #[doc(alias = "RoomSummary")]
    #[ts(rename = "NimGlance")]
    #[schemars(rename = "NimGlance")]
    pub struct Glance {
        pub player: Person,
        pub level: Level,
        pub heaps: Vec<u8>,
        pub winner: Option<Side>,
    }

    /// The result of one game, in a player's history.
    #[doc(alias = "GameResult")]
    #[ts(rename = "NimRecap")]
    #[schemars(rename = "NimRecap")]
    pub struct Recap {
        pub terms: Terms,
        pub level: Level,
        pub hinted: bool,
        /// Null while it is unfinished.
        pub winner: Option<Side>,
    }

    /// A player's Nim statistics for one variant and level.
    #[doc(alias = "PlayerStats")]
    #[ts(rename = "NimStanding")]
    #[schemars(rename = "NimStanding")]
    pub struct Standing {
        pub terms: Terms,
        pub level: Level,
        pub wins: u32,
        /// Those among `wins` that had help. They neither extend nor end a streak.
        pub hinted_wins: u32,
        pub losses: u32,
        /// A game that was left ends a streak, until it is won after all.
        pub unfinished: u32,
        pub streak: u32,
        pub best_streak: u32,
    }

    #[derive(Default)]
    #[ts(rename = "NimYou", type = "object")]
    #[schemars(rename = "NimYou")]
    pub struct You {}

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "NimAction")]
    #[schemars(rename = "NimAction")]
    pub enum Action {
        /// Heaps are counted from 0, and `number` is the length of `moves` plus one.
        Take { heap: usize, count: usize, number: usize },
        /// Asks the coach for a move. This and `explain` mark the game as hinted.
        Hint,
        /// Says that the player is being shown how the heaps balance.
        Explain,
        Resign,
        /// Plays again in this room, with the same settings, after a finished game.
        NextRound,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "NimEvent")]
    #[schemars(rename = "NimEvent")]
    pub enum Event {
        /// Adds to `moves`, and replaces `heaps`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Took { by: Side, heap: usize, count: u8, heaps: Vec<u8> },
    }
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Computer,
            Self::Computer => Self::Player,
        }
    }
}

impl Action {
    /// A take as the next move of this game.
    pub fn take(game: &View, Take { heap, count }: Take) -> Self {
        Self::Take {
            heap,
            count: count.into(),
            number: game.moves.len() + 1,
        }
    }
}

impl View {
    pub fn position(&self) -> Position {
        Position::new(self.heaps.clone(), self.max_take, self.last_stone)
    }

    pub(crate) fn apply(&mut self, event: &Event) {
        let Event::Took {
            by,
            heap,
            count,
            ref heaps,
        } = *event;
        self.moves.push(Move { by, heap, count });
        self.heaps.clone_from(heaps);
    }
}
