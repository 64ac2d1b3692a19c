//! Deciding the actions that every room has, whatever its game.

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{BadRequest, NotAllowed};
use parlor_protocol::push::Subscription;
use parlor_protocol::room::{Action, ChatLine};
use parlor_protocol::{Person, PlayerId, Refusal, Role};

use super::log::{PushChange, RoomChange};
use super::presence::PresenceTracker;
use super::state::{Changes, RoomState};
use crate::game::{Context, Game, Priority, require};
use crate::text::check_text;

const MAX_PASSCODE: usize = 40;
const MAX_ENDPOINT_BYTES: usize = 2048;

/// For a subscription's address and each of its keys.
const MAX_FIELD_BYTES: usize = 256;

pub fn priority(action: &Action) -> Priority {
    match action {
        Action::Chat { .. } | Action::Hide { .. } | Action::SubscribePush { .. } => {
            Priority::Optional
        }
        Action::Mute { .. } | Action::Rename { .. } | Action::UnsubscribePush => Priority::Play,
        // A host must be able to remove whoever is filling the log.
        Action::SetChat { .. }
        | Action::Lock { .. }
        | Action::SetPasscode { .. }
        | Action::Remove { .. }
        | Action::RemoveMany { .. }
        | Action::DeleteRoom => Priority::Finishing,
    }
}

impl<G: Game> RoomState<G> {
    pub(super) fn decide_room_action(
        &self,
        who: Person,
        action: Action,
        presence: &PresenceTracker,
        context: &mut Context,
    ) -> Result<Changes<G>, Refusal> {
        let me = who.player;
        let is_host = self.is_host(Some(me));
        let is_for_host = matches!(
            action,
            Action::SetChat { .. }
                | Action::Lock { .. }
                | Action::SetPasscode { .. }
                | Action::RemoveMany { .. }
                | Action::Rename { .. }
                | Action::DeleteRoom
        );
        let why = "Only a host can do that.";
        require(is_host || !is_for_host, NotAllowed, why)?;
        let mut game = Vec::new();
        let change = match action {
            Action::Chat { text } => {
                let is_on = is_host || !self.access.is_chat_off;
                require(is_on, NotAllowed, "The host has turned chat off.")?;
                let is_muted = !is_host && self.access.muted.contains(&me);
                require(!is_muted, NotAllowed, "You have been muted in this room.")?;
                RoomChange::Chatted(ChatLine {
                    player: me,
                    name: who.name,
                    text: context.limits.check_chat(&text)?,
                    at: context.now,
                    namesake: self.game.namesake(me),
                })
            }
            Action::SetChat { on } => RoomChange::ChatSet { on },
            Action::Lock { locked } => RoomChange::Locked { locked },
            Action::SetPasscode { passcode } => {
                let passcode = passcode
                    .map(|text| check_text("A passcode", &text, MAX_PASSCODE))
                    .transpose()?;
                let screens = presence.screens();
                RoomChange::PasscodeSet { passcode, screens }
            }
            Action::Remove { player } => {
                self.require_moderator(me, player)?;
                game = self.game.remove_players(&[player].into(), context);
                RoomChange::Removed { player }
            }
            Action::RemoveMany { players } => {
                let why = "A host cannot mute or remove themself.";
                require(!players.contains(&me), NotAllowed, why)?;
                let is_member = |&player: &PlayerId| self.members.get(player).is_some();
                let players: BTreeSet<_> = players.into_iter().filter(is_member).collect();
                let why = "None of those players is in this room.";
                require(!players.is_empty(), BadRequest, why)?;
                game = self.game.remove_players(&players, context);
                RoomChange::RemovedMany { players }
            }
            Action::Rename { player, name } => {
                let is_member = self.members.get(player).is_some();
                require(is_member, BadRequest, "That player is not in this room.")?;
                let name = context.limits.check_name(&name)?;
                let who = Person { player, name };
                game.extend(self.game.rename(&who));
                RoomChange::Renamed(who)
            }
            Action::DeleteRoom => RoomChange::Deleted,
            Action::Mute { player, muted } => {
                self.require_moderator(me, player)?;
                RoomChange::Muted { player, muted }
            }
            Action::Hide { hidden } => RoomChange::Hidden { player: me, hidden },
            Action::SubscribePush { subscription } => {
                let is_player = self.game.you(Some(me)).0 != Role::Watcher;
                let gets_notices = is_player && self.game.notice_details(me).is_some();
                require(gets_notices, NotAllowed, "Only Go players get notices.")?;
                check_lengths(&subscription)?;
                RoomChange::Push(PushChange::Subscribed {
                    player: me,
                    subscription: subscription.into(),
                })
            }
            Action::UnsubscribePush => RoomChange::Push(PushChange::Unsubscribed { player: me }),
        };
        Ok(Changes {
            room: Some(change),
            game,
        })
    }

    fn require_moderator(&self, player: PlayerId, other: PlayerId) -> Result<(), Refusal> {
        let is_member = self.members.get(other).is_some();
        let may = self.is_host(Some(player)) || is_member && self.game.may_moderate(player, other);
        let why = "Only a host can do that, or a Go player to a watcher.";
        require(may, NotAllowed, why)?;
        let why = "A host cannot mute or remove themself.";
        require(player != other, NotAllowed, why)?;
        require(is_member, BadRequest, "That player is not in this room.")
    }
}

/// The server has checked the rest, since it knows the push services.
fn check_lengths(subscription: &Subscription) -> Result<(), Refusal> {
    let fields = [&subscription.p256dh, &subscription.auth];
    let mut fields = fields.into_iter().chain(&subscription.address);
    let fits = subscription.endpoint.len() <= MAX_ENDPOINT_BYTES
        && fields.all(|field| field.len() <= MAX_FIELD_BYTES);
    require(fits, BadRequest, "subscription: a field is too long.")
}
