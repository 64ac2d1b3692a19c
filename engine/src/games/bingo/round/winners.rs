//! A round's winners, indexed so that judging a claim costs the same however many there are.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use parlor_protocol::bingo::{Serial, Winner};
use parlor_protocol::{Person, PlayerId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Winner>", into = "Vec<Winner>")]
pub struct Winners {
    /// In the order in which they won.
    list: Vec<Winner>,
    by_prize: BTreeMap<usize, PrizeWinners>,
    by_player: HashMap<PlayerId, PlayerWins>,
}

#[derive(Clone, Default)]
struct PrizeWinners {
    cards: HashSet<Serial>,
    players: HashSet<PlayerId>,
    books: HashSet<Serial>,
    /// For each number of calls, how many paper cards won after so many.
    paper_by_calls: BTreeMap<usize, usize>,
    latest_calls: usize,
}

#[derive(Clone, Default)]
struct PlayerWins {
    count: u32,
    latest_calls: usize,
}

impl Winners {
    pub fn list(&self) -> &[Winner] {
        &self.list
    }

    pub fn push(&mut self, winner: Winner) {
        let prize = self.by_prize.entry(winner.prize).or_default();
        prize.cards.insert(winner.card);
        prize.latest_calls = prize.latest_calls.max(winner.calls);
        if let Some(player) = winner.player {
            prize.players.insert(player);
            let wins = self.by_player.entry(player).or_default();
            wins.count += 1;
            wins.latest_calls = wins.latest_calls.max(winner.calls);
        } else if winner.book.is_none_or(|book| prize.books.insert(book)) {
            *prize.paper_by_calls.entry(winner.calls).or_default() += 1;
        }
        self.list.push(winner);
    }

    /// Returns the prizes of those that it removed.
    pub fn remove(&mut self, is_void: impl Fn(&Winner) -> bool) -> BTreeSet<usize> {
        let mut list = std::mem::take(&mut self.list);
        let removed = list.extract_if(.., |won| is_void(won));
        let prizes = removed.map(|won| won.prize).collect();
        *self = list.into();
        prizes
    }

    pub fn rename(&mut self, who: &Person, namesake: Option<u32>) {
        for won in (self.list.iter_mut()).filter(|won| won.player == Some(who.player)) {
            won.name.clone_from(&who.name);
            won.namesake = namesake;
        }
    }

    pub fn replace_player(&mut self, from: PlayerId, to: PlayerId) {
        let mut list = std::mem::take(&mut self.list);
        for won in list.iter_mut().filter(|won| won.player == Some(from)) {
            won.player = Some(to);
        }
        *self = list.into();
    }

    pub fn has_card(&self, prize: usize, card: Serial) -> bool {
        self.by_prize
            .get(&prize)
            .is_some_and(|won| won.cards.contains(&card))
    }

    pub fn has_book(&self, prize: usize, book: Serial) -> bool {
        (self.by_prize.get(&prize)).is_some_and(|won| won.books.contains(&book))
    }

    pub fn has_player(&self, prize: usize, player: PlayerId) -> bool {
        self.by_prize
            .get(&prize)
            .is_some_and(|won| won.players.contains(&player))
    }

    /// The number of calls at a prize's latest win.
    pub fn latest_calls(&self, prize: usize) -> Option<usize> {
        self.by_prize.get(&prize).map(|won| won.latest_calls)
    }

    /// How many people have won a prize. Each loose paper card or book counts as one person.
    pub fn people(&self, prize: usize) -> usize {
        self.people_without_paper_from(prize, usize::MAX)
    }

    /// Like `people`, but leaves out the paper cards that won at this many calls or later.
    pub fn people_without_paper_from(&self, prize: usize, calls: usize) -> usize {
        self.by_prize.get(&prize).map_or(0, |won| {
            let paper: usize = won
                .paper_by_calls
                .range(..calls)
                .map(|(_, count)| count)
                .sum();
            won.players.len() + paper
        })
    }

    /// A player's wins, of all prizes.
    pub fn wins_of(&self, player: PlayerId) -> u32 {
        self.by_player.get(&player).map_or(0, |wins| wins.count)
    }

    /// The number of calls at a player's latest win.
    pub fn latest_calls_of(&self, player: PlayerId) -> Option<usize> {
        self.by_player.get(&player).map(|wins| wins.latest_calls)
    }
}

impl From<Vec<Winner>> for Winners {
    fn from(list: Vec<Winner>) -> Self {
        let mut winners = Self::default();
        list.into_iter().for_each(|winner| winners.push(winner));
        winners
    }
}

impl From<Winners> for Vec<Winner> {
    fn from(winners: Winners) -> Self {
        winners.list
    }
}
