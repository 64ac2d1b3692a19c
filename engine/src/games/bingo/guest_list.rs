//! The lists of guests that a host or a big screen asks for.

use std::cmp::Reverse;

use parlor_protocol::bingo::{Answer, Arrival, Guest};
use parlor_protocol::{Millis, PlayerId};

use super::Bingo;
use super::guests::Hand;
use super::judge::Entrant;
use crate::game::Asker;

/// The most guests in one answer. The host finds the rest by searching for a name.
const MAX_LISTED: usize = 200;

struct Entry<'a> {
    player: PlayerId,
    name: &'a str,
    hand: Option<&'a Hand>,
    to_go: Option<u32>,
}

impl Bingo {
    /// Nearest to winning first.
    pub fn guests(&self, asker: &Asker, search: &str) -> Answer {
        let called = self.config.covered_by(&self.round.calls);
        let mut cards = 0;
        let mut one_away = 0;
        let mut count = |entrant: Entrant| {
            let missing = self.nearest(&entrant, &called).missing;
            cards += 1;
            one_away += u32::from(missing.count_ones() == 1);
            missing.count_ones()
        };
        for (serial, card) in self.paper.cards_in(&self.paper.runs_in_play(&self.config)) {
            count(Entrant::on_paper(serial, card));
        }
        let mut found: Vec<Entry> = self.entries(asker).collect();
        let mut guests = 0;
        for entry in &mut found {
            let held = entry.hand.map_or(&[][..], |hand| &hand.cards);
            guests += u32::from(!held.is_empty());
            let in_time = held.iter().filter(|held| !held.is_late);
            entry.to_go = in_time
                .map(|held| count(Entrant::held(entry.player, held)))
                .min();
        }
        found.retain(self.matcher(search));
        found.sort_unstable_by_key(|it| (it.to_go.unwrap_or(u32::MAX), it.name, it.player));
        Answer::Guests {
            guests,
            cards,
            one_away,
            listed: self.listed(&found, asker),
        }
    }

    /// The latest to come first.
    pub fn find_guests(&self, asker: &Asker, search: &str, away: bool, since: Millis) -> Answer {
        let dealt_at = |entry: &Entry| entry.hand.map_or(0, |hand| hand.dealt_at);
        let mut found: Vec<Entry> = (self.entries(asker))
            .filter(|it| it.player != self.host.player && dealt_at(it) >= since)
            .filter(|it| !(away && asker.is_connected(it.player)))
            .filter(self.matcher(search))
            .collect();
        found.sort_by_key(|entry| Reverse(dealt_at(entry)));
        Answer::FindGuests {
            players: found.iter().map(|entry| entry.player).collect(),
            listed: self.listed(&found, asker),
        }
    }

    pub fn arrivals(&self, asker: &Asker) -> Answer {
        let arrival = |&player: &PlayerId| {
            let hand = (self.cards.hand(player)).filter(|_| asker.is_connected(player))?;
            Some(Arrival {
                name: hand.name.clone(),
                namesake: self.roster.namesakes.of(player),
            })
        };
        let arrivals = self.roster.arrivals.iter().filter_map(arrival).collect();
        Answer::Arrivals { arrivals }
    }

    fn entries<'a>(&'a self, asker: &Asker) -> impl Iterator<Item = Entry<'a>> {
        let entry = |player, name, hand| Entry {
            player,
            name,
            hand,
            to_go: None,
        };
        let holders =
            (self.cards.hands()).map(move |(player, it)| entry(player, &it.name, Some(it)));
        let cardless = (self.roster.cardless.iter())
            .filter(|&(&player, it)| it.is_listed || asker.is_connected(player))
            .map(move |(&player, it)| entry(player, &it.name, None));
        holders.chain(cardless)
    }

    /// It searches the name as it is shown, with a namesake's number.
    fn matcher(&self, search: &str) -> impl Fn(&Entry) -> bool {
        let search = search.trim().to_lowercase();
        move |entry| {
            let shown = || match self.roster.namesakes.of(entry.player) {
                Some(number) => format!("{} ({number})", entry.name.to_lowercase()),
                None => entry.name.to_lowercase(),
            };
            search.is_empty() || shown().contains(&search)
        }
    }

    fn listed(&self, found: &[Entry], asker: &Asker) -> Vec<Guest> {
        let wins = self.night.wins_by_player();
        let guest = |entry: &Entry| Guest {
            player: entry.player,
            name: entry.name.to_owned(),
            here: asker.is_connected(entry.player),
            cards: entry.hand.map_or(0, |hand| hand.cards.len() as u8),
            to_go: entry.to_go,
            namesake: self.roster.namesakes.of(entry.player),
            wins: wins.get(&entry.player).copied().unwrap_or(0),
        };
        found.iter().take(MAX_LISTED).map(guest).collect()
    }
}
