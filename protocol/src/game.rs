//! The unions over the games. A new game is a module, and a line in each of these.

use serde_json::{Map, Value};

use crate::{bingo, go, nim, player, room};

wire! {
    /// Which game to create, and how.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Settings {
        Bingo(bingo::Settings),
        Go(go::Settings),
        Nim(nim::Settings),
    }

    /// The game's part of the public state.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum GameView {
        Bingo(Box<bingo::View>),
        Go(Box<go::View>),
        Nim(Box<nim::View>),
    }

    /// The game's part of a player's private state.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum GameYou {
        Bingo(bingo::You),
        Go(go::You),
        Nim(nim::You),
    }

    /// A room in a few words, for a list.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Glance {
        Bingo(bingo::Glance),
        Go(go::Glance),
        Nim(nim::Glance),
        /// What a newer server says and this version cannot read. It costs a list only this entry.
        #[serde(untagged)]
        #[ts(skip)]
        #[schemars(skip)]
        Unknown(Map<String, Value>),
    }

    /// A game as it stands in one player's record.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Recap {
        Bingo(bingo::Recap),
        Go(go::Recap),
        Nim(nim::Recap),
        /// What a newer server says and this version cannot read. It costs a list only this entry.
        #[serde(untagged)]
        #[ts(skip)]
        #[schemars(skip)]
        Unknown(Map<String, Value>),
    }

    /// What a player does. Two games may use the same `kind`; the room's game gives it its meaning.
    #[serde(untagged)]
    pub enum Action {
        Room(room::Action),
        Bingo(bingo::Action),
        Go(go::Action),
        Nim(nim::Action),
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

    /// Something to read that is in no view.
    #[serde(untagged)]
    pub enum Question {
        Player(player::Question),
        Room(room::Question),
        Bingo(bingo::Question),
        Go(go::Question),
    }

    /// It has the `kind` of its question.
    #[serde(untagged)]
    pub enum Answer {
        Player(player::Answer),
        Room(room::Answer),
        Bingo(bingo::Answer),
        Go(go::Answer),
    }
}

wraps!(Settings: Bingo(bingo::Settings), Go(go::Settings), Nim(nim::Settings));
wraps!(GameView: Bingo(bingo::View), Go(go::View), Nim(nim::View));
wraps!(GameYou: Bingo(bingo::You), Go(go::You), Nim(nim::You));
wraps!(Glance: Bingo(bingo::Glance), Go(go::Glance), Nim(nim::Glance));
wraps!(Recap: Bingo(bingo::Recap), Go(go::Recap), Nim(nim::Recap));
wraps!(Action: Room(room::Action), Bingo(bingo::Action), Go(go::Action), Nim(nim::Action));
wraps!(Event: Room(room::Event), Bingo(bingo::Event), Go(go::Event), Nim(nim::Event));
wraps!(Question: Player(player::Question), Room(room::Question), Bingo(bingo::Question), Go(go::Question));
wraps!(Answer: Player(player::Answer), Room(room::Answer), Bingo(bingo::Answer), Go(go::Answer));
