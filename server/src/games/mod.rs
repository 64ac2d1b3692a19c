//! The games, each a pure state machine behind [`Game`].

mod bingo;
#[cfg(test)]
mod faulty;
mod go;
mod nim;

use parlor_protocol::{
    Answer, ErrorCode, Event, GameView, GameYou, Glance, Millis, Person, PlayerId, Refusal, Role,
};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::limits::Limits;
use crate::store::Credit;

/// Something to be done with a game's type, once its name is known.
pub trait ForGame {
    type Output;

    fn run<G: Game>(self) -> Self::Output;
}

/// The one list of games.
pub fn by_kind<F: ForGame>(kind: &str, task: F) -> Option<F::Output> {
    Some(match kind {
        bingo::Bingo::KIND => task.run::<bingo::Bingo>(),
        go::Go::KIND => task.run::<go::Go>(),
        nim::Nim::KIND => task.run::<nim::Nim>(),
        #[cfg(test)]
        faulty::Faulty::KIND => task.run::<faulty::Faulty>(),
        _ => return None,
    })
}

/// Whether this is a game for one, which needs no server key.
pub fn is_solo(kind: &str) -> bool {
    struct IsSolo;
    impl ForGame for IsSolo {
        type Output = bool;

        fn run<G: Game>(self) -> bool {
            G::IS_SOLO
        }
    }
    by_kind(kind, IsSolo).unwrap_or(false)
}

/// The methods that decide read the clock and the generator, and change nothing. `apply` does the reverse, so
/// replaying the records gives the same game for ever, even after a rule is corrected.
///
/// A game serialises itself only as a checkpoint, which can always be made again from the records.
pub trait Game: Serialize + DeserializeOwned + Send + 'static {
    const KIND: &str;
    /// Nobody but its creator plays.
    const IS_SOLO: bool = false;
    type Settings: Serialize + DeserializeOwned;
    type Action: DeserializeOwned;
    type Question: DeserializeOwned;
    /// The first record: the settings as checked, with whatever was drawn for them.
    type Opening: Serialize + DeserializeOwned;
    type Record: Clone + Serialize + DeserializeOwned;

    fn open(settings: Self::Settings, now: &mut Now) -> Result<Self::Opening, Refusal>;

    fn new(opening: Self::Opening, creator: Person, at: Millis) -> Self;

    /// Gives a seat or cards to someone who comes to take part, if there are any for them. They may have come before.
    fn admit(&self, who: &Person, now: &mut Now) -> Decision<Self>;

    /// In a game with a host: who that is, and the key that moves hosting to whoever shows it.
    fn host(&self) -> Option<(&Person, &str)> {
        None
    }

    /// The record that makes someone else the host.
    fn hand_over(&self, _to: &Person) -> Option<Self::Record> {
        None
    }

    /// The records that take a player whom the host has removed out of the game.
    fn dismiss(&self, _player: PlayerId, _now: &mut Now) -> Vec<Self::Record> {
        Vec::new()
    }

    fn decide(&self, who: &Person, action: Self::Action, now: &mut Now) -> Decision<Self>;

    /// What a refusal costs the player, where a house rule makes it cost something.
    fn penalty(
        &self,
        _player: PlayerId,
        _refusal: &mut Refusal,
        _at: Millis,
    ) -> Option<Self::Record> {
        None
    }

    /// How much the game in hand needs this action, for a room that is short of space.
    fn need(&self, player: PlayerId, action: &Self::Action) -> Need;

    /// Whether deciding this may take long enough to keep other rooms waiting.
    fn is_heavy(&self, _action: &Self::Action) -> bool {
        false
    }

    fn apply(&mut self, record: Self::Record, at: Millis, effects: &mut Effects);

    fn view(&self) -> GameView;

    /// The room in a few words, and the players whom it is waiting for.
    fn glance(&self) -> (Glance, Vec<PlayerId>);

    /// The private state of a member or, with `None`, of a socket that only looks.
    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou);

    fn answer(&self, asker: &Asker, question: Self::Question) -> Result<Answer, Refusal>;

    /// When the game next does something by itself.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// What it does then. The records must move the deadline on.
    fn reach_deadline(&self, _now: &mut Now) -> Vec<Self::Record> {
        Vec::new()
    }

    /// The record that charges nobody for the time until `back_at`, while no server was running the room.
    fn excuse_outage(&self, _back_at: Millis) -> Option<Self::Record> {
        None
    }
}

pub type Decision<G> = Result<Vec<<G as Game>::Record>, Refusal>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// The game can be played out without it.
    Extra,
    /// Part of play, but it could be repeated for ever.
    Play,
    /// These alone can finish a game, and only so many of them can follow each other. They are never refused for space.
    End,
}

/// The `Question` of a game that has none.
#[derive(serde::Deserialize)]
#[serde(tag = "kind")]
pub enum NoQuestion {}

/// All that a decision may use from outside the game.
pub struct Now<'a> {
    pub at: Millis,
    /// A cryptographic generator, since keys and draws come from it.
    pub rng: StdRng,
    pub limits: &'a Limits,
    /// The stored data has reached its limit.
    pub is_storage_full: bool,
}

impl<'a> Now<'a> {
    pub fn new(at: Millis, limits: &'a Limits) -> Self {
        Self {
            at,
            rng: StdRng::from_rng(&mut rand::rng()),
            limits,
            is_storage_full: false,
        }
    }
}

/// Who asks a question, and what an answer may use from outside the game.
pub struct Asker<'a> {
    /// `None` unless a member asks.
    pub player: Option<PlayerId>,
    pub is_here: &'a dyn Fn(PlayerId) -> bool,
}

/// Who must be told what, after some records were applied. The room finds the rest of a public change by comparing
/// views, so a game cannot forget to announce one.
#[derive(Default)]
pub struct Effects {
    pub events: Vec<Event>,
    /// These players' private state has changed.
    pub touched: Vec<PlayerId>,
    /// Entries for players' records, written together with the batch.
    pub credits: Vec<Credit>,
    /// The records were an undo, a request for one or a new round: an action sent before they were seen is stale.
    pub outdates_actions: bool,
    /// The view has changed in no way but by `events`, so comparing can be skipped.
    pub is_announced: bool,
}

impl Effects {
    fn announce(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }
}

/// Refuses unless a condition holds.
pub fn require(condition: bool, code: ErrorCode, otherwise: &str) -> Result<(), Refusal> {
    if condition {
        Ok(())
    } else {
        Err(code.because(otherwise))
    }
}

/// A move names its number, so that a double tap or an old screen cannot make a second one.
fn require_number(number: usize, moves: usize) -> Result<(), Refusal> {
    require(
        number == moves + 1,
        ErrorCode::Stale,
        "The game has moved on. Look at it again before you move.",
    )
}
