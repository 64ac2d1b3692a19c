//! Nim on the wire.
//!
//! A room is made from [`Settings`], is shown as a [`View`], and is played with [`Action`]s.

mod listing;
mod settings;

pub use parlor_rules::nim::{LastStone, Level, Position, Preset, Take};

pub use self::listing::{Glance, Preview, Recap, Score, Standing, Terms};
pub use self::settings::Settings;
use self::settings::one;
use crate::Person;

closed! {
    /// One of the two sides in a game of Nim.
    #[derive(Copy, Default, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Side {
        /// The side of the room's creator.
        #[default]
        Player,
        /// The computer's side or, in a game for two, the other person's.
        Computer,
    }
}

wire! {
    /// How far a game of Nim has got.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "NimPhase")]
    #[schemars(rename = "NimPhase")]
    pub enum Phase {
        /// The sides are taking turns.
        Playing,
        /// The last stone is taken, or someone has resigned.
        Finished,
        /// A game for two whose second seat is empty.
        Waiting,
    }

    /// The public state of a game of Nim.
    #[ts(rename = "NimView")]
    #[schemars(rename = "NimView")]
    pub struct View {
        /// Who made the room, and has the side `player`.
        pub player: Person,
        /// How the heaps were drawn. Null where they were given.
        pub preset: Option<Preset>,
        /// How well the computer plays.
        pub level: Level,
        /// Who moves first. In a game for two it changes with each round.
        pub first: Side,
        /// Whether taking the last stone wins or loses.
        pub last_stone: LastStone,
        /// Whether the coach may be asked during the game.
        pub hints: bool,
        /// The most stones that one turn may take. Null for any number.
        pub max_take: Option<u8>,
        /// Which game in this room, counted from 1.
        pub round: u32,
        /// How far this game has got.
        pub phase: Phase,
        /// The heaps before the first move.
        pub first_heaps: Vec<u8>,
        /// The stones left in each heap.
        pub heaps: Vec<u8>,
        /// This game's moves, in order.
        pub moves: Vec<Move>,
        /// Who has won. Null until the game is over.
        pub winner: Option<Side>,
        /// The coach has helped in this game.
        pub hinted: bool,
        /// The move that the coach suggests, from a `hint` until the next move.
        pub hint: Option<Hint>,
        /// The loser's mistake, after a game that a person lost and could have won.
        pub lesson: Option<Lesson>,
        /// How many people play: 2, or 1 against the computer.
        #[serde(default = "one")]
        pub players: u8,
        /// The creator plays both sides, for two people at one screen.
        #[serde(default)]
        pub shared_screen: bool,
        /// Who holds the second seat of a game for two.
        #[serde(default)]
        pub opponent: Option<Person>,
        /// The step of the ladder that this round is. A win without hints passes it.
        #[serde(default)]
        pub challenge: Option<u8>,
    }

    /// A turn that was taken.
    #[derive(Copy, Eq)]
    #[ts(rename = "NimMove")]
    #[schemars(rename = "NimMove")]
    pub struct Move {
        /// The side that moved.
        pub by: Side,
        /// The heap that it took from, counted from 0.
        pub heap: usize,
        /// How many stones it took.
        pub count: u8,
    }

    /// The coach's advice.
    pub struct Hint {
        /// The move to make.
        pub take: Take,
        /// Whether that move wins. False when no move does against best play.
        pub wins: bool,
    }

    /// The loser's mistake: the move that turned a won game into a lost one.
    #[doc(alias = "Mistake")]
    pub struct Lesson {
        /// The mistake's place in `moves`, counted from 1.
        pub number: usize,
        /// The heaps before it.
        pub heaps: Vec<u8>,
        /// A move that would have won.
        pub better: Take,
    }

    /// A player's private state in a room of Nim.
    #[doc(alias = "PrivateState")]
    #[derive(Default)]
    #[ts(rename = "NimYou")]
    #[schemars(rename = "NimYou")]
    pub struct You {
        /// One's seat, in a game for two that is not at one screen.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub side: Option<Side>,
    }

    /// What a player does in a room of Nim.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "NimAction")]
    #[schemars(rename = "NimAction")]
    pub enum Action {
        /// Takes stones from one heap. The computer's reply comes before the same `ok`.
        Take {
            /// The heap, counted from 0.
            heap: usize,
            /// How many stones to take.
            count: usize,
            /// The length of the view's `moves` plus one. Any other number is `stale`.
            number: usize,
        },
        /// Asks the coach for a move. This and `explain` mark the game as hinted.
        Hint,
        /// Says that the player is being shown how the heaps balance.
        Explain,
        /// Gives up the game.
        Resign,
        /// Plays again in this room after a finished game. For two, the other side starts. After
        /// a passed challenge it is the next one.
        NextRound,
    }

    /// What can be asked of a room of Nim.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "NimQuestion")]
    #[schemars(rename = "NimQuestion")]
    pub enum Question {
        /// Asks for one of the 50 rounds before the current one.
        PastRound {
            /// The round's number, counted from 1.
            round: u32,
        },
    }

    /// The answer of a room of Nim, which has the same `kind` as its question.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "NimAnswer")]
    #[schemars(rename = "NimAnswer")]
    pub enum Answer {
        /// An earlier round.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        PastRound {
            /// Its view, as it ended.
            game: Box<View>,
        },
    }

    /// A public change in a room of Nim.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "NimEvent")]
    #[schemars(rename = "NimEvent")]
    pub enum Event {
        /// A side has moved. It adds to `moves`, and replaces `heaps`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Took {
            /// The side that moved.
            by: Side,
            /// The heap that it took from, counted from 0.
            heap: usize,
            /// How many stones it took.
            count: u8,
            /// The stones left in each heap afterwards.
            heaps: Vec<u8>,
        },
    }
}

impl Side {
    /// The opposing side.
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
    /// The heaps and their rules, for finding legal and winning moves.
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
