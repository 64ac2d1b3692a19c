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
        /// A bingo room, with its creator as the host.
        Bingo(bingo::Settings),
        /// A game of Go, or a record to study.
        Go(go::Settings),
        /// A game of Nim, against the computer or for two.
        Nim(nim::Settings),
        /// A class or a club, with its creator as the organiser.
        Group(group::Settings),
    }

    /// The game's part of the public state.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum GameView {
        /// The round, its calls and its winners.
        Bingo(Box<bingo::View>),
        /// The board, the moves and the clocks.
        Go(Box<go::View>),
        /// The heaps and the moves.
        Nim(Box<nim::View>),
        /// The organiser and the latest round.
        Group(Box<group::View>),
    }

    /// The game's part of a player's private state.
    #[doc(alias = "PrivateGameState")]
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum GameYou {
        /// The player's cards and, for the host, the host's own state.
        Bingo(bingo::You),
        /// The player's colour, and the key to their seat.
        Go(go::You),
        /// The player's side in a game for two.
        Nim(nim::You),
        /// The player's points, and their game in the latest round.
        Group(group::You),
    }

    /// A summary of a room, for a list of games.
    #[doc(alias = "RoomSummary")]
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Glance {
        /// Who hosts a bingo room, and which round it is in.
        Bingo(bingo::Glance),
        /// Who plays a game of Go, and how far it has got.
        Go(go::Glance),
        /// Who plays a game of Nim, and how the heaps stand.
        Nim(nim::Glance),
        /// Who runs a group, and which round it is in.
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
        /// A round of bingo in which the player won a prize.
        Bingo(bingo::Recap),
        /// A finished game of Go.
        Go(go::Recap),
        /// A game of Nim, which may be unfinished.
        Nim(nim::Recap),
        /// An entry from a newer server that this version cannot read. The rest of the list is
        /// still read.
        #[serde(untagged)]
        #[ts(skip)]
        #[schemars(skip)]
        Unknown(Map<String, Value>),
    }

    /// A small picture of a game's board, for a group's organiser.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Preview {
        /// The board of a game of Go.
        Go(go::Preview),
        /// The heaps of a game of Nim.
        Nim(nim::Preview),
    }

    /// What a player does. Two games may use the same `kind`; the room's game gives it its meaning.
    #[serde(untagged)]
    pub enum Action {
        /// An action that every room has, such as chat.
        Room(room::Action),
        /// A guest's or the host's action at bingo.
        Bingo(bingo::Action),
        /// A move or another action at Go.
        Go(go::Action),
        /// A move or another action at Nim.
        Nim(nim::Action),
        /// An action in a group, such as starting a round.
        Group(group::Action),
    }

    /// A public change.
    #[serde(untagged)]
    pub enum Event {
        /// An event that every room has, such as a chat line.
        Room(room::Event),
        /// A call or a win at bingo.
        Bingo(bingo::Event),
        /// A move at Go, or a change to its study.
        Go(go::Event),
        /// A move at Nim.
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
        /// A question about the player's own games, which needs no room.
        Player(player::Question),
        /// A question that every room answers.
        Room(room::Question),
        /// A question for a bingo room.
        Bingo(bingo::Question),
        /// A question for a room of Go.
        Go(go::Question),
        /// A question for a room of Nim.
        Nim(nim::Question),
        /// A question for a group.
        Group(group::Question),
        /// A question about a room's files.
        File(room::FileQuestion),
        /// A question about the study of a game of Go.
        GoStudy(go::StudyQuestion),
    }

    /// The answer to a question. It has the same `kind`.
    #[serde(untagged)]
    pub enum Answer {
        /// The player's own games or statistics.
        Player(player::Answer),
        /// An answer that any room can give.
        Room(room::Answer),
        /// An answer from a bingo room.
        Bingo(bingo::Answer),
        /// An answer from a room of Go.
        Go(go::Answer),
        /// An answer from a room of Nim.
        Nim(nim::Answer),
        /// An answer from a group.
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
        Go(go::Question), Nim(nim::Question), Group(group::Question), File(room::FileQuestion),
        GoStudy(go::StudyQuestion)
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
