//! Who is connected to a room, and when to broadcast that.

use std::collections::{BTreeSet, HashMap};

use parlor_protocol::ErrorCode::NotInRoom;
use parlor_protocol::push::Reason;
use parlor_protocol::{Millis, PlayerId, Presence, Refusal};

use crate::game::Attention;
use crate::request::SubscriberId;

/// Beyond this many connected members, presence gives only their number.
const MAX_LISTED: usize = 30;

/// How many big screens can come back without a passcode that was set while they were on.
const MAX_SCREENS: usize = 20;

const INTERVAL_MS: Millis = 1000;

/// The interval grows by `INTERVAL_MS` for each this many sockets, which bounds the rate of writes.
const SOCKETS_PER_INTERVAL: usize = 500;

/// It is not part of the log, and outlives a reload of the room's state.
#[derive(Clone, Default)]
pub struct PresenceTracker {
    subscribers: HashMap<SubscriberId, Subscriber>,
    /// Only those that joined as members.
    by_member: HashMap<PlayerId, Vec<SubscriberId>>,
    watchers: u32,
    /// The notices sent to each player since they last looked or acted.
    notices: Vec<(PlayerId, Reason)>,
    has_changed: bool,
    /// In uptime, like every moment here.
    broadcast_at: Option<Millis>,
}

#[derive(Clone)]
struct Subscriber {
    player: PlayerId,
    is_member: bool,
    is_background: bool,
    is_screen: bool,
}

impl PresenceTracker {
    pub fn is_empty(&self) -> bool {
        self.subscribers.is_empty()
    }

    /// The member behind a subscriber, or `None` for a watcher.
    pub(crate) fn member(&self, id: SubscriberId) -> Result<Option<PlayerId>, Refusal> {
        let subscriber = self
            .subscribers
            .get(&id)
            .ok_or_else(|| NotInRoom.because("Join a room first."))?;
        Ok(subscriber.is_member.then_some(subscriber.player))
    }

    /// Leaves out the sockets on which the player only watches.
    pub(super) fn subscribers_of(&self, player: PlayerId) -> &[SubscriberId] {
        self.by_member.get(&player).map_or(&[], Vec::as_slice)
    }

    /// By the most attentive of a member's sockets.
    pub(super) fn attention(&self, player: PlayerId) -> Attention {
        let sockets = self.subscribers_of(player).iter();
        let attentions = sockets.map(|id| match self.subscribers.get(id) {
            Some(subscriber) if !subscriber.is_background => Attention::Looking,
            _ => Attention::Background,
        });
        attentions.max().unwrap_or(Attention::Away)
    }

    pub(super) fn set_background(&mut self, id: SubscriberId, is_background: bool) {
        if let Some(subscriber) = self.subscribers.get_mut(&id) {
            subscriber.is_background = is_background;
            let player = subscriber.player;
            if !is_background {
                self.forget_notices(player);
            }
        }
    }

    /// Returns false if the player has been sent this already.
    pub(super) fn note_notice(&mut self, player: PlayerId, reason: Reason) -> bool {
        let is_new = !self.notices.contains(&(player, reason));
        self.notices.extend(is_new.then_some((player, reason)));
        is_new
    }

    pub(super) fn forget_notices(&mut self, player: PlayerId) {
        self.notices.retain(|(to, _)| *to != player);
    }

    pub(super) fn add(
        &mut self,
        id: SubscriberId,
        player: PlayerId,
        is_member: bool,
        is_screen: bool,
    ) {
        let subscriber = Subscriber {
            player,
            is_member,
            is_background: false,
            is_screen,
        };
        self.subscribers.insert(id, subscriber);
        if is_member {
            self.by_member
                .entry(player)
                .or_insert_with(|| Vec::with_capacity(1))
                .push(id);
        } else {
            self.watchers += 1;
        }
        self.has_changed = true;
    }

    pub fn remove(&mut self, id: SubscriberId) {
        let Some(Subscriber {
            player, is_member, ..
        }) = self.subscribers.remove(&id)
        else {
            return;
        };
        if is_member {
            let ids = self.by_member.entry(player).or_default();
            ids.retain(|&other| other != id);
            if ids.is_empty() {
                self.by_member.remove(&player);
            }
        } else {
            self.watchers -= 1;
        }
        self.has_changed = true;
    }

    /// Those who have a big screen open, the longest connected first if there are too many.
    pub(super) fn screens(&self) -> BTreeSet<PlayerId> {
        let screens = self.subscribers.iter().filter(|(_, it)| it.is_screen);
        let in_order: BTreeSet<_> = screens.map(|(&id, it)| (id, it.player)).collect();
        let first = in_order.into_iter().take(MAX_SCREENS);
        first.map(|(_, player)| player).collect()
    }

    /// Removes and returns all of these players' subscribers, also those that only watch.
    pub(super) fn remove_players(&mut self, players: &BTreeSet<PlayerId>) -> Vec<SubscriberId> {
        let theirs = self
            .subscribers
            .iter()
            .filter(|(_, subscriber)| players.contains(&subscriber.player));
        let ids: Vec<_> = theirs.map(|(&id, _)| id).collect();
        ids.iter().for_each(|&id| self.remove(id));
        ids
    }

    /// When the next `presence` may be broadcast, if there is a change to report.
    pub fn due_at(&self) -> Option<Millis> {
        let intervals = 1 + (self.subscribers.len() / SOCKETS_PER_INTERVAL) as Millis;
        let due_at = self.broadcast_at.map(|at| at + intervals * INTERVAL_MS);
        self.has_changed.then_some(due_at.unwrap_or(0))
    }

    /// The `presence` to broadcast, if one is due.
    pub fn take_due(&mut self, now: Millis) -> Option<Presence> {
        self.due_at().filter(|&due| due <= now)?;
        self.has_changed = false;
        self.broadcast_at = Some(now);
        let players = self.by_member.len();
        Some(Presence {
            players: players as u32,
            watchers: self.watchers,
            here: (players <= MAX_LISTED).then(|| self.by_member.keys().copied().collect()),
        })
    }

    /// Makes the last `presence` due again, after it could not be sent.
    pub fn mark_changed(&mut self) {
        self.has_changed = true;
    }
}
