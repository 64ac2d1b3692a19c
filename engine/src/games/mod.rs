//! The list of games. A group is a kind of room too, so it is listed with them.

mod bingo;
mod go;
mod group;
mod nim;

use parlor_protocol::player::{PastGame, Record as PlayerStats};
use parlor_protocol::{Glance, Recap};

use crate::game::Game;

/// How many of a player's latest games their statistics list.
const RECENT_GAMES: usize = 50;

/// Generic code to run with a game's type, when only its name is known.
pub trait GameVisitor {
    type Output;

    fn visit<G: Game>(self) -> Self::Output;
}

/// Each game's type has the name of its variant in the protocol's unions. The matches are
/// exhaustive, so a game that the protocol has and this list lacks does not compile.
macro_rules! games {
    (rooms: $($module:ident::$Game:ident),*; results: $($played:ident::$Played:ident),*) => {
        /// Runs the visitor with the game of this name, if there is one.
        pub fn by_kind<V: GameVisitor>(kind: &str, visitor: V) -> Option<V::Output> {
            match kind {
                $($module::$Game::KIND => Some(visitor.visit::<$module::$Game>()),)*
                _ => None,
            }
        }

        /// Whether a server that has a key asks for it before it makes a room of this kind.
        pub fn needs_server_key(kind: &str) -> bool {
            $((kind != $module::$Game::KIND || $module::$Game::NEEDS_SERVER_KEY))&&*
        }

        /// The title that a chat program shows for a room's link.
        pub fn invitation_title(glance: &Glance) -> Option<String> {
            match glance {
                $(Glance::$Game(glance) => $module::$Game::invitation_title(glance),)*
                Glance::Unknown(_) => None,
            }
        }

        fn add_to_stats(recap: &Recap, stats: &mut PlayerStats) -> bool {
            match recap {
                $(Recap::$Played(recap) => $played::$Played::add_to_stats(recap, stats),)*
                Recap::Unknown(_) => true,
            }
        }
    };
}

games! {
    rooms: bingo::Bingo, go::Go, nim::Nim, group::Group;
    results: bingo::Bingo, go::Go, nim::Nim
}

/// Adds up a player's games, which are given in the order that they began.
pub fn player_stats(mut games: Vec<PastGame>) -> PlayerStats {
    let mut stats = PlayerStats::default();
    games.retain(|past| add_to_stats(&past.game, &mut stats));
    stats.recent = games.into_iter().rev().take(RECENT_GAMES).collect();
    stats
}
