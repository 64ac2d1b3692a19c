//! A room's push subscriptions. They are in its log, so they follow a seat to a new token, expire
//! with the room, and are used by its one owner in a cluster.

use parlor_protocol::PlayerId;
use parlor_protocol::push::Subscription;
use serde::{Deserialize, Serialize};

use super::log::PushChange;

const MAX_PER_PLAYER: usize = 3;

/// A reserved id, whose list of games is an index of the rooms that have subscriptions.
pub fn push_index() -> PlayerId {
    "0".repeat(24).parse().expect("a well-formed id")
}

#[derive(Default, Serialize, Deserialize)]
pub struct Subscriptions(Vec<Entry>);

#[derive(Serialize, Deserialize)]
struct Entry {
    player: PlayerId,
    subscription: Subscription,
    /// Its `address` as it first was. A browser subscribes anew at each address, and would show each
    /// notice twice if one from an earlier address were kept.
    made_at: Option<String>,
}

impl Subscriptions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = (PlayerId, &Subscription)> {
        (self.0.iter()).map(|entry| (entry.player, &entry.subscription))
    }

    pub fn of(&self, player: PlayerId) -> impl Iterator<Item = &Subscription> {
        (self.all()).filter_map(move |(owner, it)| (owner == player).then_some(it))
    }

    /// Returns the players whose endpoints may have changed.
    pub fn apply(&mut self, change: PushChange) -> Vec<PlayerId> {
        match change {
            PushChange::Subscribed {
                player,
                subscription,
            } => {
                self.0.retain(|old| {
                    let is_same = old.subscription.endpoint == subscription.endpoint;
                    let addresses = old.made_at.as_ref().zip(subscription.address.as_ref());
                    let is_outdated = addresses.is_some_and(|(old, new)| old != new);
                    old.player != player || !(is_same || is_outdated)
                });
                self.0.push(Entry {
                    player,
                    made_at: subscription.address.clone(),
                    subscription: *subscription,
                });
                self.keep_latest_of(player);
                vec![player]
            }
            PushChange::Unsubscribed { player } => {
                self.0.retain(|entry| entry.player != player);
                vec![player]
            }
            PushChange::Expired { endpoint } => (self.0)
                .extract_if(.., |entry| entry.subscription.endpoint == endpoint)
                .map(|entry| entry.player)
                .collect(),
            PushChange::AddressChanged { address } => {
                for entry in &mut self.0 {
                    if let Some(old) = &mut entry.subscription.address {
                        old.clone_from(&address);
                    }
                }
                Vec::new()
            }
        }
    }

    pub fn hand_over(&mut self, from: PlayerId, to: PlayerId) {
        for entry in self.0.iter_mut().filter(|entry| entry.player == from) {
            entry.player = to;
        }
        self.keep_latest_of(to);
    }

    fn keep_latest_of(&mut self, player: PlayerId) {
        let mut left = self.of(player).count();
        self.0.retain(|entry| {
            let is_too_old = entry.player == player && left > MAX_PER_PLAYER;
            left -= usize::from(is_too_old);
            !is_too_old
        });
    }
}
