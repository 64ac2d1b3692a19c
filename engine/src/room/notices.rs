//! Reaching a player who is not looking: by a push notice, and in their list of games.

use parlor_protocol::push::{Notice, Reason};
use parlor_protocol::{PlayerId, Role};

use super::log::Cause;
use super::state::RoomState;
use super::turn::Turn;
use crate::game::{Attention, Game};
use crate::request::Outgoing;

impl<G: Game> RoomState<G> {
    pub(super) fn send_notices(
        &self,
        cause: Cause,
        notices: &[(PlayerId, Reason)],
        turn: &mut Turn,
    ) {
        if self.push.is_empty() {
            return;
        }
        if let Some(actor) = cause.player() {
            turn.presence.forget_notices(actor);
        }
        for &(player, reason) in notices {
            let is_unwanted = cause.player() == Some(player)
                || self.hidden_by.contains(&player)
                || turn.presence.attention(player) == Attention::Looking;
            let Some(details) = self.game.notice_details(player).filter(|_| !is_unwanted) else {
                continue;
            };
            // These can be asked and withdrawn over and over, by one person.
            let is_repeatable = matches!(
                reason,
                Reason::UndoRequested
                    | Reason::PauseRequested
                    | Reason::RematchOffered
                    | Reason::SeatClaimed
                    | Reason::Count
            );
            if is_repeatable && !turn.presence.note_notice(player, reason) {
                continue;
            }
            for subscription in self.push.of(player) {
                if reason == Reason::AddressChanged && subscription.address.is_none() {
                    continue;
                }
                let notice = Notice {
                    reason,
                    room: turn.code,
                    opponent: details.opponent.clone(),
                    address: subscription.address.clone(),
                    key: details.key.clone(),
                };
                let push = Box::new((subscription.clone(), notice));
                turn.batch.outgoing.push(Outgoing::Push(push));
            }
        }
    }

    /// Shows the room again to whoever acts in it or is waited for anew, and returns them.
    pub(super) fn unhide(
        &mut self,
        actor: Option<PlayerId>,
        notices: &[(PlayerId, Reason)],
    ) -> Vec<PlayerId> {
        if self.hidden_by.is_empty() {
            return Vec::new();
        }
        // An abandoned game brings these about by itself.
        let is_automatic = |reason| {
            matches!(
                reason,
                Reason::TimeLow | Reason::GameOver | Reason::AddressChanged
            )
        };
        let awaited = notices.iter().filter(|(_, reason)| !is_automatic(*reason));
        let players = awaited.map(|(player, _)| *player).chain(actor);
        players.filter(|it| self.hidden_by.remove(it)).collect()
    }

    /// The seated subscribers who know the server by another address.
    pub(super) fn players_to_tell_of(&self, address: &str) -> impl Iterator<Item = PlayerId> {
        self.push.all().filter_map(move |(player, subscription)| {
            let is_behind = subscription.address.as_ref()? != address;
            let is_seated = self.game.you(Some(player)).0 != Role::Watcher;
            (is_behind && is_seated && self.game.is_long_running()).then_some(player)
        })
    }
}
