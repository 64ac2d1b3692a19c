//! What applying a change reports to the room.

use parlor_protocol::push::Reason;
use parlor_protocol::{Event, Millis, Person, PlayerId, Recap, RoomCode};
use serde::Serialize;
use serde_json::{Map, Value};
use smallvec::SmallVec;

use super::table::Opening;

/// What `apply` reports: who must be told what.
#[derive(Default)]
pub struct Effects {
    /// The game's own events.
    pub events: Vec<Event>,
    /// The other fields of the view that changed. `None` when nobody needs them: in a replay, and
    /// when the room finds them by comparing views.
    pub changed_fields: Option<Map<String, Value>>,
    /// The players whose private state has changed.
    pub updated_players: Vec<PlayerId>,
    pub results: Vec<GameResult>,
    /// After an undo, a request for one, or a new round: an action whose sender had not seen this
    /// is refused as stale.
    pub makes_actions_stale: bool,
    /// The same, but only for [`Game::is_agreement`](super::Game::is_agreement).
    pub makes_agreements_stale: bool,
    /// Renews what the members may add to the log.
    pub starts_round: bool,
    /// Whom to tell if they are not looking, each once.
    pub notices: SmallVec<[(PlayerId, Reason); 2]>,
    /// The old and the new id of one player. Push subscriptions move to the new one.
    pub same_player: Option<(PlayerId, PlayerId)>,
    /// A member whom the game has given another name.
    pub renamed: Option<Person>,
    /// Who has got a seat, and so is no longer a watcher to be muted.
    pub seated: Option<PlayerId>,
    /// Members who are members no longer. They may join again.
    pub dropped_members: Vec<PlayerId>,
    /// Nothing happened that a list of games should show as the latest change.
    pub is_routine: bool,
    /// Messages for other rooms.
    pub messages: Vec<(RoomCode, Value)>,
    /// Tables to open, for a group.
    pub openings: Vec<Opening>,
}

impl Effects {
    pub fn announce(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    /// Replaces any earlier reason for the same player.
    pub fn notify(&mut self, player: PlayerId, reason: Reason) {
        self.notices.retain(|(other, _)| *other != player);
        self.notices.push((player, reason));
    }

    /// Reports a field's new value, for [`Game::is_self_announcing`].
    pub fn announce_field<T: Serialize>(&mut self, name: &str, value: impl FnOnce() -> T) {
        if let Some(fields) = &mut self.changed_fields {
            fields.insert(name.to_owned(), serde_json::json!(value()));
        }
    }
}

/// A game in one player's statistics. It replaces any earlier result of the same game, so a game
/// counts once.
pub struct GameResult {
    pub player: PlayerId,
    pub started_at: Millis,
    pub round: u32,
    pub played: Recap,
}
