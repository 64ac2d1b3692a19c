//! The unions over the games.
//!
//! A new game is a module in `lib.rs` and a line in each list here. `Question` and `Answer` need
//! one only if the game has questions. It needs no field in [`player::Record`], which lists every
//! game's results as `Recap`s.

use serde_json::{Map, Value};

use crate::{BadEvent, bingo, go, group, nim, player, room};

wire! {
    /// Which game to create, and how.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Settings {
        Bingo(bingo::Settings),
        Go(go::Settings),
        Nim(nim::Settings),
        Group(group::Settings),
    }

    /// The game's part of the public state.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum GameView {
        Bingo(Box<bingo::View>),
        Go(Box<go::View>),
        Nim(Box<nim::View>),
        Group(Box<group::View>),
    }

    /// The game's part of a player's private state.
    #[doc(alias = "PrivateGameState")]
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum GameYou {
        Bingo(bingo::You),
        Go(go::You),
        Nim(nim::You),
        Group(group::You),
    }

    /// A summary of a room, for a list of games.
    #[doc(alias = "RoomSummary")]
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Glance {
        Bingo(bingo::Glance),
        Go(go::Glance),
        Nim(nim::Glance),
        Group(group::Glance),
        /// An entry from a newer server that this version cannot read. The rest of the list is
        /// still read.
        #[serde(untagged)]
        #[ts(skip)]
        #[schemars(skip)]
        Unknown(Map<String, Value>),
    }

    /// The result of one game, in a player's history.
    #[doc(alias = "GameResult")]
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Recap {
        Bingo(bingo::Recap),
        Go(go::Recap),
        Nim(nim::Recap),
        /// An entry from a newer server that this version cannot read. The rest of the list is
        /// still read.
        #[serde(untagged)]
        #[ts(skip)]
        #[schemars(skip)]
        Unknown(Map<String, Value>),
    }

    /// A small picture of a game, for a group's organiser.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Preview {
        Go(go::Preview),
        Nim(nim::Preview),
    }

    /// What a player does. Two games may use the same `kind`; the room's game gives it its meaning.
    #[serde(untagged)]
    pub enum Action {
        Room(room::Action),
        Bingo(bingo::Action),
        Go(go::Action),
        Nim(nim::Action),
        Group(group::Action),
    }

    /// A public change.
    #[serde(untagged)]
    pub enum Event {
        Room(room::Event),
        Bingo(bingo::Event),
        Go(go::Event),
        Nim(nim::Event),
        /// An event from a newer server.
        #[ts(skip)]
        #[schemars(skip)]
        Unknown(Map<String, Value>),
    }

    /// A read-only query for something that is in no view.
    #[doc(alias = "Query")]
    #[serde(untagged)]
    pub enum Question {
        Player(player::Question),
        Room(room::Question),
        Bingo(bingo::Question),
        Go(go::Question),
        Nim(nim::Question),
        Group(group::Question),
    }

    /// The answer to a question. It has the same `kind`.
    #[serde(untagged)]
    pub enum Answer {
        Player(player::Answer),
        Room(room::Answer),
        Bingo(bingo::Answer),
        Go(go::Answer),
        Nim(nim::Answer),
        Group(group::Answer),
    }
}

impl_from!(
    Settings: Bingo(bingo::Settings), Go(go::Settings), Nim(nim::Settings), Group(group::Settings)
);
impl_from!(GameView: Bingo(bingo::View), Go(go::View), Nim(nim::View), Group(group::View));
impl_from!(GameYou: Bingo(bingo::You), Go(go::You), Nim(nim::You), Group(group::You));
impl_from!(Glance: Bingo(bingo::Glance), Go(go::Glance), Nim(nim::Glance), Group(group::Glance));
impl_from!(Recap: Bingo(bingo::Recap), Go(go::Recap), Nim(nim::Recap));
impl_from!(Preview: Go(go::Preview), Nim(nim::Preview));
impl_from!(
    Action: Room(room::Action), Bingo(bingo::Action), Go(go::Action), Nim(nim::Action),
        Group(group::Action)
);
impl_from!(Event: Room(room::Event), Bingo(bingo::Event), Go(go::Event), Nim(nim::Event));
impl_from!(
    Question: Player(player::Question), Room(room::Question), Bingo(bingo::Question),
        Go(go::Question), Nim(nim::Question), Group(group::Question)
);
impl_from!(
    Answer: Player(player::Answer), Room(room::Answer), Bingo(bingo::Answer), Go(go::Answer),
        Nim(nim::Answer), Group(group::Answer)
);

impl GameView {
    /// Applies one of this game's own events.
    pub(crate) fn apply(&mut self, event: &Event) -> Result<(), BadEvent> {
        match (self, event) {
            (Self::Bingo(view), Event::Bingo(event)) => view.apply(event),
            (Self::Go(view), Event::Go(event)) => view.apply(event),
            (Self::Nim(view), Event::Nim(event)) => view.apply(event),
            // Each game is named, so that the compiler asks for a new one.
            (Self::Bingo(_) | Self::Go(_) | Self::Nim(_) | Self::Group(_), _) => {
                return Err(BadEvent::other_game());
            }
        }
        Ok(())
    }
}
