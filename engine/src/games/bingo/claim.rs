//! Judging a shout of bingo, from a phone or from paper, by the house rules.

use parlor_protocol::ErrorCode::{
    AlreadyWon, LateCard, MissedBall, MustWait, NotAWin, TooLate, WrongPhase,
};
use parlor_protocol::bingo::{Card, CheckedCard, Mask, Phase, Serial, Winner};
use parlor_protocol::{Millis, Person, PlayerId, Refusal};
use parlor_rules::bingo::Calls;

use super::guests::{Hand, Held};
use super::paper::{is_among, no_such_card};
use super::{Bingo, Change};
use crate::game::{Decision, require};

/// A shout in a hall takes a moment to reach the host. A paper card that won on the same ball as
/// the winner shares the prize even if this many more balls have come out.
const SHOUT_CALLS: usize = 2;

/// A prize that a card has earned, the cells that did it, and after how many calls.
struct Win {
    prize: usize,
    mask: Mask,
    calls: usize,
}

impl Bingo {
    pub(super) fn claim(
        &self,
        who: &Person,
        (hand, held): (&Hand, &Held),
        at: Millis,
    ) -> Decision<Self> {
        require(
            !held.is_late,
            LateCard,
            "This card was dealt after the first ball. It can win from the next round.",
        )?;
        if let Some(until) = hand.wait_until.filter(|&until| until > at) {
            let mut refusal = MustWait.because("After a false claim you must wait a moment.");
            refusal.retry_after_ms = Some(until - at);
            return Err(refusal);
        }
        let win = self.judge(held.serial, &held.card, Some(who.player))?;
        Ok(self.record_win(
            win,
            Some(who.player),
            who.name.clone(),
            (held.serial, &held.card),
            at,
        ))
    }

    pub(super) fn award(&self, number: Serial, name: String, at: Millis) -> Decision<Self> {
        let (serial, card) = self.best_card(number)?;
        Ok(self.record_win(
            self.judge(serial, card, None)?,
            None,
            name,
            (serial, card),
            at,
        ))
    }

    pub(super) fn check_card(&self, number: Serial) -> Result<CheckedCard, Refusal> {
        let (serial, card) = self.best_card(number)?;
        let book = self.paper.book_of(serial);
        let verdict = self.judge(serial, card, None);
        let jackpot =
            (verdict.as_ref()).is_ok_and(|win| self.config.wins_jackpot(win.prize, win.calls));
        let (prize, (mask, missing), refusal) = match verdict {
            Ok(win) => (win.prize, (win.mask, 0), None),
            Err(refusal) => (self.round.prize, self.nearest(card), Some(refusal)),
        };
        let in_time = if self.config.settings.late_cards_win || self.round.calls.is_empty() {
            &self.paper.handed_out
        } else {
            &self.round.paper_at_first_ball
        };
        let missing = card.balls_in(missing);
        let handed_out = is_among(book.unwrap_or(serial), in_time);
        Ok(CheckedCard {
            card: serial,
            rows: card.clone(),
            prize,
            mask,
            missing,
            handed_out,
            refusal,
            book,
            jackpot,
        })
    }

    /// Releasing the hold also gives a prize that was won during it.
    pub(super) fn hold(&self, held: bool) -> Vec<Change> {
        let round = &self.round;
        if round.phase != Phase::Calling || round.held == held {
            return Vec::new();
        }
        let is_due =
            !held && round.tie_until.is_none() && round.people_winning() >= self.winners_wanted();
        [Change::Held { held }]
            .into_iter()
            .chain(is_due.then_some(Change::PrizeGiven))
            .collect()
    }

    /// The paper card with this number or, of a book's page, the one that is nearest to winning.
    fn best_card(&self, number: Serial) -> Result<(Serial, &Card), Refusal> {
        let cards = self.paper.cards_numbered(number, &self.config)?.into_iter();
        let best = cards.min_by_key(|&(serial, card)| match self.judge(serial, card, None) {
            Ok(win) => (false, win.prize),
            Err(_) => (true, self.nearest(card).1.count_ones() as usize),
        });
        best.ok_or_else(|| no_such_card(number))
    }

    /// `player` is `None` for paper.
    fn judge(&self, serial: Serial, card: &Card, player: Option<PlayerId>) -> Result<Win, Refusal> {
        let round = &self.round;
        let mut was_beaten = false;
        for (prize, calls) in self.prizes_in_reach(player.is_none()) {
            let mask = self
                .winning_mask(card, prize, calls)
                .filter(|_| !round.winners.has_card(prize, serial));
            match (mask, player) {
                (Some(_), Some(player)) if !self.has_place_for(player, prize) => was_beaten = true,
                (Some(mask), _) => return Ok(Win { prize, mask, calls }),
                (None, _) => {}
            }
        }

        let has_won = round.winners.has_card(round.prize, serial)
            || player.is_some_and(|player| round.winners.has_player(round.prize, player));
        let (_, missing) = self.nearest(card);
        if missing != 0 && !was_beaten {
            Err(self.not_a_win(card, missing))
        } else if round.phase == Phase::Calling && has_won {
            Err(AlreadyWon.because("This prize has already been won by that card or its holder."))
        } else if was_beaten || round.phase == Phase::Finished {
            Err(TooLate.because("That is a good card, but the prize has gone."))
        } else if round.calls.is_empty() {
            Err(WrongPhase.because("Wild numbers alone do not win. Wait for the first ball."))
        } else {
            Err(MissedBall.because(
                "By the house rule a win must include the latest ball, and this one does not.",
            ))
        }
    }

    /// The prizes that a card could be judged for, each with its number of calls: those given on
    /// this ball, the open one and, for paper, those given just before.
    fn prizes_in_reach(&self, is_paper: bool) -> Vec<(usize, usize)> {
        let round = &self.round;
        let now = self.round.calls.len();
        let given =
            (0..round.given).filter_map(|prize| Some((prize, round.winners.latest_calls(prize)?)));
        let (mut prizes, earlier): (Vec<_>, Vec<_>) = given.partition(|&(_, calls)| calls == now);
        prizes.extend((round.phase == Phase::Calling).then_some((round.prize, now)));
        prizes.extend(
            earlier
                .into_iter()
                .filter(|&(_, calls)| is_paper && calls + SHOUT_CALLS >= now),
        );
        prizes
    }

    /// Whether the prize can still go to this player. Paper cards that won on the current ball do
    /// not count against the number of winners, so a phone shares with them.
    fn has_place_for(&self, player: PlayerId, prize: usize) -> bool {
        let round = &self.round;
        let is_tie = prize == round.prize && round.tie_until.is_some();
        let is_repeat = round.winners.has_player(prize, player);
        let rivals = round
            .winners
            .people_without_paper_from(prize, round.calls.len());
        if is_repeat {
            is_tie && self.winners_wanted() == 1
        } else {
            is_tie || rivals < self.winners_wanted()
        }
    }

    fn winning_mask(&self, card: &Card, prize: usize, calls: usize) -> Option<Mask> {
        let calls = self.round.calls.get(..calls)?;
        let covered = card.covered(&self.config.covered_by(calls));
        // Wild numbers come with the first ball.
        let latest = match calls {
            [_] => covered & !card.covered(&Calls::default()),
            _ => card.cell_of(*calls.last()?).unwrap_or(0),
        };
        let complete = || {
            self.config.masks[prize]
                .iter()
                .copied()
                .filter(|mask| mask & !covered == 0)
        };
        let with_latest = complete().find(|mask| mask & latest != 0);
        if self.config.settings.needs_latest_ball {
            with_latest
        } else {
            with_latest.or_else(|| complete().next())
        }
    }

    /// The nearest way to the current prize, and the cells of it that are missing.
    fn nearest(&self, card: &Card) -> (Mask, Mask) {
        let called = self.config.covered_by(&self.round.calls);
        card.nearest(&self.config.masks[self.round.prize], &called)
            .unwrap_or_default()
    }

    fn not_a_win(&self, card: &Card, missing: Mask) -> Refusal {
        let missing = card.balls_in(missing);
        let word = |&ball| {
            self.config
                .settings
                .words
                .get(usize::from(ball) - 1)
                .cloned()
        };
        let list: Vec<String> = missing
            .iter()
            .map(|ball| word(ball).unwrap_or_else(|| ball.to_string()))
            .collect();
        let mut refusal = NotAWin.because(format!(
            "Not yet. This card still needs {}.",
            list.join(", ")
        ));
        refusal.missing = Some(missing);
        refusal
    }

    /// The win and, if it is the last that the open prize needs, what closes that prize.
    fn record_win(
        &self,
        win: Win,
        player: Option<PlayerId>,
        name: String,
        card: (Serial, &Card),
        at: Millis,
    ) -> Vec<Change> {
        let (round, Win { prize, mask, calls }) = (&self.round, win);
        let book = self.paper.book_of(card.0);
        let is_repeat = book.is_some_and(|book| round.winners.has_book(prize, book));
        let is_deciding = !is_repeat
            && prize == round.given
            && round.people_winning() + 1 == self.winners_wanted();
        let closing = match self.config.settings.tie_ms {
            _ if !is_deciding => None,
            0 => (!round.held).then_some(Change::PrizeGiven),
            tie_ms => Some(Change::TieOpened { until: at + tie_ms }),
        };
        let won = Change::Won(Winner {
            prize,
            player,
            name,
            card: card.0,
            rows: card.1.clone(),
            mask,
            calls,
            namesake: player.and_then(|player| self.roster.namesake(player)),
            book,
            pattern: self.config.pattern_of(prize, mask),
            jackpot: self.config.wins_jackpot(prize, calls),
        });
        [won].into_iter().chain(closing).collect()
    }

    fn winners_wanted(&self) -> usize {
        self.config.settings.winners_per_prize.into()
    }
}
