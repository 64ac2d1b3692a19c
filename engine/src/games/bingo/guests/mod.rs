//! The room's members, and applying what changes who they are.

mod cards;
mod roster;
mod tickets;

use std::collections::BTreeSet;

use parlor_protocol::{Millis, Person, PlayerId};

pub use self::cards::{Cards, Hand, Held};
pub use self::roster::Roster;
pub use self::tickets::{TicketSet, Tickets};
use super::Bingo;

/// The most cards that one person can hold.
pub const MAX_HAND: u8 = 12;

impl Bingo {
    pub(super) fn member(&self, player: PlayerId) -> Option<Person> {
        let name = (self.cards.hand(player).map(|hand| &hand.name))
            .or(self.roster.cardless.get(&player).map(|it| &it.name))
            .or((player == self.host.player).then_some(&self.host.name));
        name.map(|name| Person {
            player,
            name: name.clone(),
        })
    }

    pub(super) fn rebuild_roster_index(&mut self) {
        let holders = (self.cards.hands()).map(|(player, hand)| (player, hand.name.as_str()));
        let host = (self.host.player, self.host.name.as_str());
        self.roster.rebuild_index(holders.chain([host]));
    }

    pub(super) fn ensure_hand(&mut self, who: Person, at: Millis) {
        if self.cards.hand(who.player).is_none() {
            self.ensure_member(&who);
            self.roster.note_arrival(who.player);
            (self.cards).add_empty_hand(who, at, self.round.next_to_play());
        }
    }

    pub(super) fn host_moved(&mut self, to: Person) {
        self.ensure_member(&to);
        let former = std::mem::replace(&mut self.host, to);
        self.know_key.insert(former.player);
        self.roster.namesakes.pass_number(&former, &self.host);
        if self.cards.hand(former.player).is_none() {
            self.roster.add_cardless(former, true);
        }
    }

    pub(super) fn cards_moved(&mut self, from: PlayerId, to: Person) {
        let Some(old) = self.member(from) else { return };
        self.ensure_member(&to);
        self.roster.namesakes.pass_number(&old, &to);
        self.round.winners.replace_player(from, to.player);
        (self.night).replace_player(from, &to, self.roster.namesakes.of(to.player));
        self.tickets.replace_player(from, to.player);
        self.cards.move_hand(from, to);
        self.note_cardless(old);
    }

    pub(super) fn renamed(&mut self, who: Person) {
        let Some(old) = self.member(who.player) else {
            return;
        };
        self.roster.namesakes.remove(&old);
        self.roster.namesakes.add(&who);
        let namesake = self.roster.namesakes.of(who.player);
        self.round.winners.rename(&who, namesake);
        self.night.replace_player(who.player, &who, namesake);
        let names = [
            self.cards.hand_mut(who.player).map(|hand| &mut hand.name),
            (self.roster.cardless.get_mut(&who.player)).map(|it| &mut it.name),
            (who.player == self.host.player).then_some(&mut self.host.name),
        ];
        for name in names.into_iter().flatten() {
            name.clone_from(&who.name);
        }
    }

    /// Takes a member's hand away, and keeps the member.
    pub(super) fn take_hand(&mut self, player: PlayerId) {
        if let Some(who) = self.member(player) {
            self.cards.remove_hand(player);
            self.note_cardless(who);
        }
    }

    pub(super) fn forget_members(&mut self, players: &BTreeSet<PlayerId>) {
        for &player in players {
            if let Some(who) = self.member(player) {
                self.roster.namesakes.remove(&who);
            }
            self.roster.cardless.remove(&player);
            self.cards.remove_hand(player);
        }
        self.night.unrank(players);
        let latest_draw = self.night.raffle().last();
        self.round.shows_raffle &= latest_draw.is_some_and(|(_, is_shown)| is_shown);
    }

    /// For someone who is about to get a hand, or to become the host.
    fn ensure_member(&mut self, who: &Person) {
        if self.member(who.player).is_none() {
            self.roster.namesakes.add(who);
        }
        self.roster.cardless.remove(&who.player);
    }

    fn note_cardless(&mut self, who: Person) {
        if who.player != self.host.player {
            let was_host = self.know_key.contains(&who.player);
            self.roster.add_cardless(who, was_host);
        }
    }
}
