//! Nim on the wire.

mod listing;
mod settings;

pub use parlor_rules::nim::{LastStone, Level, Position, Preset, Take};

pub use self::listing::{Glance, Preview, Recap, Score, Standing, Terms};
pub use self::settings::Settings;
use self::settings::one;
use crate::Person;

closed! {
    /// `Player` is the creator's side. In a game for two, `Computer` is the other person's.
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
        /// A game for two whose second seat is empty.
        Waiting,
    }

    #[ts(rename = "NimView")]
    #[schemars(rename = "NimView")]
    pub struct View {
        pub player: Person,
        /// Null where the heaps were given.
        pub preset: Option<Preset>,
        pub level: Level,
        /// In a game for two it changes with each round.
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
        /// After a game that a person lost, if they could have won it.
        pub lesson: Option<Lesson>,
        /// 1 against the computer.
        #[serde(default = "one")]
        pub players: u8,
        #[serde(default)]
        pub shared_screen: bool,
        /// Who holds the second seat of a game for two.
        #[serde(default)]
        pub opponent: Option<Person>,
        /// The step of the ladder that this round is. A win without hints passes it.
        #[serde(default)]
        pub challenge: Option<u8>,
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

    /// The loser's mistake: the move that turned a won game into a lost one.
    #[doc(alias = "Mistake")]
    pub struct Lesson {
        pub number: usize,
        /// The heaps before it, and a move that would have won.
        pub heaps: Vec<u8>,
        pub better: Take,
    }

    #[derive(Default)]
    #[ts(rename = "NimYou")]
    #[schemars(rename = "NimYou")]
    pub struct You {
        /// One's seat, in a game for two that is not at one screen.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub side: Option<Side>,
    }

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
        /// Plays again in this room after a finished game. For two, the other side starts. After
        /// a passed challenge it is the next one.
        NextRound,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "NimQuestion")]
    #[schemars(rename = "NimQuestion")]
    pub enum Question {
        /// One of the 50 rounds before the current one, as it ended.
        PastRound { round: u32 },
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "NimAnswer")]
    #[schemars(rename = "NimAnswer")]
    pub enum Answer {
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        PastRound { game: Box<View> },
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

    /// Whose turn it is, or `None` unless the game is being played.
    pub fn to_move(&self) -> Option<Side> {
        let side = self.moves.last().map_or(self.first, |last| last.by.other());
        (self.phase == Phase::Playing).then_some(side)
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
