//! What outlasts a round: the wins of every night, tonight's leaderboard, and the proofs.

mod csv;
mod leaderboard;
mod win;

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use parlor_protocol::bingo::{Leader, NightSummary, RaffleWinner, Serial, Winner};
use parlor_protocol::{Millis, Person, PlayerId};
use serde::{Deserialize, Serialize};

pub use self::csv::Reader;
use self::leaderboard::Leaderboard;
use self::win::{Occasion, RaffleWin, Win};
use super::Config;
use super::draw::SealedRound;

/// Proofs are kept, newest first, up to this many rounds and cards. The last round's is always
/// kept.
const MAX_PROOFS: usize = 100;
const MAX_PROVEN_CARDS: usize = 30_000;

/// Every win stays in memory, so past this many a room starts no more rounds. It is enough for
/// 5,000 rounds with 20 winners each.
const MAX_WINS: usize = 100_000;

const MAX_LISTED_NIGHTS: usize = 200;

#[derive(Default, Serialize, Deserialize)]
pub struct Night {
    /// This and the next are in order, so tonight's come last.
    wins: Vec<Win>,
    #[serde(default)]
    raffle: Vec<RaffleWin>,
    /// As of the last `rank`. It lags behind `wins` while a prize is open.
    pub leaders: Vec<Leader>,
    /// The newest first.
    pub past_rounds: VecDeque<SealedRound>,
    #[serde(default)]
    earlier_nights: u32,
    #[serde(default)]
    pub earlier_rounds: u32,
    /// When tonight's latest round started.
    #[serde(default)]
    pub played_at: Option<Millis>,
    /// It has counted the first `counted` of tonight's wins.
    #[serde(skip)]
    leaderboard: Leaderboard,
    #[serde(skip)]
    counted: usize,
}

impl Night {
    /// `game` is the name that the programme gives the round, if any.
    pub fn add_win(
        &mut self,
        round: u32,
        game: Option<&str>,
        config: &Config,
        won: &Winner,
        at: Millis,
    ) {
        let Some(prize) = config.prizes().get(won.prize) else {
            return;
        };
        let jackpot = prize.jackpot.as_ref().filter(|_| won.jackpot);
        let number = || round.saturating_sub(self.earlier_rounds).to_string();
        self.wins.push(Win {
            round,
            prize: won.prize,
            label: prize.label.clone(),
            pattern: won.pattern.unwrap_or(prize.pattern),
            player: won.player,
            name: won.name.clone(),
            card: won.book.unwrap_or(won.card),
            calls: won.calls,
            is_ranked: true,
            when: self.occasion(at),
            game: game
                .filter(|name| !name.is_empty())
                .map_or_else(number, String::from),
            variant: config.settings.variant,
            namesake: won.namesake,
            is_book: won.book.is_some(),
            jackpot: jackpot.map(|jackpot| jackpot.label.clone().unwrap_or_default()),
        });
    }

    pub fn add_raffle_win(&mut self, round: u32, winner: RaffleWinner, at: Millis) {
        let when = self.occasion(at);
        self.raffle.push(RaffleWin {
            round,
            when,
            winner,
            is_shown: true,
        });
    }

    /// Tonight's, with whether each is still shown.
    pub fn raffle(&self) -> impl Iterator<Item = (&RaffleWinner, bool)> {
        let tonight = &self.raffle[self.first_raffle_win()..];
        tonight.iter().map(|win| (&win.winner, win.is_shown))
    }

    /// The rows of results, of all nights.
    pub fn result_count(&self) -> usize {
        self.wins.len() + self.raffle.len()
    }

    pub fn is_full(&self) -> bool {
        self.result_count() >= MAX_WINS
    }

    /// A night in which nothing was played or drawn is not counted.
    pub fn begin(&mut self, first_round: u32) {
        let has_passed = first_round > self.earlier_rounds + 1 || self.raffle().next().is_some();
        self.earlier_nights += u32::from(has_passed);
        self.earlier_rounds = first_round - 1;
        self.played_at = None;
        self.recount();
    }

    pub fn forget_wins_after(&mut self, round: u32, calls: usize) {
        self.wins
            .retain(|win| win.round != round || win.calls <= calls);
        self.recount();
    }

    /// `card` is the number of its book, if it is in one.
    pub fn forget_wins_of(&mut self, round: u32, card: Serial) {
        (self.wins).retain(|win| win.round != round || win.card != card);
        self.recount();
    }

    pub fn unrank(&mut self, players: &BTreeSet<PlayerId>) {
        let is_one = |player: Option<PlayerId>| player.is_some_and(|it| players.contains(&it));
        let (wins, raffle) = self.tonight_mut();
        wins.iter_mut()
            .for_each(|win| win.is_ranked &= !is_one(win.player));
        raffle
            .iter_mut()
            .for_each(|win| win.is_shown &= !is_one(win.winner.player));
        self.recount();
    }

    pub fn replace_player(&mut self, from: PlayerId, to: &Person, namesake: Option<u32>) {
        let (wins, raffle) = self.tonight_mut();
        for win in wins.iter_mut().filter(|win| win.player == Some(from)) {
            win.player = Some(to.player);
            win.name.clone_from(&to.name);
            win.namesake = namesake;
        }
        let winners = raffle.iter_mut().map(|win| &mut win.winner);
        for winner in winners.filter(|winner| winner.player == Some(from)) {
            winner.player = Some(to.player);
            winner.name.clone_from(&to.name);
            winner.namesake = namesake;
        }
        self.recount();
    }

    /// Tonight's.
    pub fn wins_by_player(&self) -> HashMap<PlayerId, u32> {
        let mut counts = HashMap::new();
        for player in self.wins[self.first_win()..]
            .iter()
            .filter_map(|win| win.player)
        {
            *counts.entry(player).or_default() += 1;
        }
        counts
    }

    /// Brings `leaders` up to date, and returns whether that changed them.
    pub fn rank(&mut self) -> bool {
        let tonight = &self.wins[self.first_win()..];
        for win in tonight[self.counted..].iter().filter(|win| win.is_ranked) {
            self.leaderboard.add_win(win.as_leader());
        }
        self.counted = tonight.len();
        let before = std::mem::replace(&mut self.leaders, self.leaderboard.leaders());
        before != self.leaders
    }

    pub fn keep_round(&mut self, round: SealedRound) {
        self.past_rounds.push_front(round);
        let mut cards = 0;
        let fitting = self.past_rounds.iter().take_while(|round| {
            cards += round.card_count();
            cards <= MAX_PROVEN_CARDS
        });
        self.past_rounds
            .truncate(fitting.count().clamp(1, MAX_PROOFS));
    }

    pub fn past_round(&self, number: u32) -> Option<&SealedRound> {
        self.past_rounds.iter().find(|round| round.number == number)
    }

    pub fn summaries(&self) -> Vec<NightSummary> {
        let mut nights = BTreeMap::from([(self.earlier_nights, (self.played_at, 0))]);
        let wins = self.wins.iter().map(|win| win.when);
        for when in wins.chain(self.raffle.iter().map(|win| win.when)) {
            let (played_at, wins) = nights.entry(when.night).or_default();
            *played_at = Some(when.at).max(*played_at);
            *wins += 1;
        }
        let summary = |(night, (played_at, wins)): (u32, _)| NightSummary {
            night: night + 1,
            played_at,
            wins,
        };
        nights
            .into_iter()
            .rev()
            .take(1 + MAX_LISTED_NIGHTS)
            .map(summary)
            .collect()
    }

    /// With no reader it has only the first eight columns, and no raffle. `night` counts from 1.
    pub fn csv(&self, night: Option<u32>, reader: Option<&Reader>) -> String {
        let is_wanted = |when: Occasion| night.is_none_or(|night| night == when.night + 1);
        let wins = self.wins.iter().filter(|win| is_wanted(win.when));
        csv::write(
            wins,
            self.raffle.iter().filter(|win| is_wanted(win.when)),
            reader,
        )
    }

    fn occasion(&self, at: Millis) -> Occasion {
        Occasion {
            night: self.earlier_nights,
            at,
        }
    }

    fn first_win(&self) -> usize {
        self.wins
            .partition_point(|win| win.when.night < self.earlier_nights)
    }

    fn first_raffle_win(&self) -> usize {
        self.raffle
            .partition_point(|win| win.when.night < self.earlier_nights)
    }

    fn tonight_mut(&mut self) -> (&mut [Win], &mut [RaffleWin]) {
        let first_win = self.first_win();
        let first_raffle_win = self.first_raffle_win();
        (
            &mut self.wins[first_win..],
            &mut self.raffle[first_raffle_win..],
        )
    }

    fn recount(&mut self) {
        self.leaderboard = Leaderboard::default();
        self.counted = 0;
        self.rank();
    }
}
