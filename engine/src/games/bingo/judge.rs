//! Which prizes a card has earned, by the house rules.

use parlor_protocol::ErrorCode::{AlreadyWon, MissedBall, NotAWin, TooLate, WrongPhase};
use parlor_protocol::bingo::{Ball, Card, Mask, Phase, Serial};
use parlor_protocol::{PlayerId, Refusal};
use parlor_rules::bingo::Calls;

use super::Bingo;
use super::guests::Held;

/// A shout in a hall takes a moment to reach the host. A paper card that won on the same ball as
/// the winner shares the prize even if this many more balls have come out.
const SHOUT_CALLS: usize = 2;

/// A card that is being judged.
#[derive(Clone, Copy)]
pub struct Entrant<'a> {
    pub serial: Serial,
    pub card: &'a Card,
    /// `None` for paper.
    pub player: Option<PlayerId>,
    marks: Mask,
}

impl<'a> Entrant<'a> {
    pub fn held(player: PlayerId, held: &'a Held) -> Self {
        Self {
            serial: held.serial,
            card: &held.card,
            player: Some(player),
            marks: held.marks,
        }
    }

    pub fn on_paper(serial: Serial, card: &'a Card) -> Self {
        Self {
            serial,
            card,
            player: None,
            marks: 0,
        }
    }
}

/// A prize that a card has earned, the cells that did it, and after how many calls.
pub struct Win {
    pub prize: usize,
    pub mask: Mask,
    pub calls: usize,
}

/// A card's nearest way to a prize, and the cells of it that are missing.
#[derive(Default)]
pub struct Nearest {
    pub prize: usize,
    pub mask: Mask,
    pub missing: Mask,
}

impl Bingo {
    /// At least one win, and more only where all prizes are open at once.
    pub(super) fn judge(&self, entrant: &Entrant) -> Result<Vec<Win>, Refusal> {
        let (round, Entrant { serial, player, .. }) = (&self.round, *entrant);
        let mut was_beaten = false;
        let mut wins = Vec::new();
        for (prize, calls) in self.prizes_in_reach(player.is_none()) {
            let mask = (self.winning_mask(entrant, prize, calls))
                .filter(|_| !round.winners.has_card(prize, serial));
            match (mask, player) {
                (Some(_), Some(player)) if !self.has_place_for(player, prize) => was_beaten = true,
                (Some(mask), _) => wins.push(Win { prize, mask, calls }),
                (None, _) => {}
            }
        }
        if !self.config.is_any_order() {
            wins.truncate(1);
        }
        match wins.is_empty() {
            true => Err(self.why_no_win(entrant, was_beaten)),
            false => Ok(wins),
        }
    }

    /// Of the open prizes or, if all are given, of the last. `called` is what the calls cover.
    pub(super) fn nearest(&self, entrant: &Entrant, called: &Calls) -> Nearest {
        let marked = self.marked_balls(entrant);
        let order = marked.as_deref().unwrap_or(&self.round.calls);
        let covered = entrant.card.covered(called) | self.counting_marks(entrant);
        let open = self.round.open_prizes(&self.config).skip(1);
        let ways = [self.round.prize]
            .into_iter()
            .chain(open)
            .flat_map(|prize| {
                (self.config.masks_on(prize, entrant.card, order)).map(move |mask| Nearest {
                    prize,
                    mask,
                    missing: mask & !covered,
                })
            });
        (ways.min_by_key(|way| way.missing.count_ones())).unwrap_or_default()
    }

    fn why_no_win(&self, entrant: &Entrant, was_beaten: bool) -> Refusal {
        let round = &self.round;
        let Nearest { prize, missing, .. } =
            self.nearest(entrant, &self.config.covered_by(&round.calls));
        let has_won = round.winners.has_card(prize, entrant.serial)
            || (entrant.player).is_some_and(|player| round.winners.has_player(prize, player));
        let is_vouched_for = entrant.player.is_none() && !self.config.has_caller();
        if missing != 0 && !was_beaten && !is_vouched_for {
            self.not_a_win(entrant.card, missing)
        } else if round.phase == Phase::Calling && has_won {
            AlreadyWon.because("This prize has already been won by that card or its holder.")
        } else if was_beaten || round.phase == Phase::Finished {
            TooLate.because("That is a good card, but the prize has gone.")
        } else if round.calls.is_empty() {
            WrongPhase.because("Wild numbers alone do not win. Wait for the first ball.")
        } else {
            MissedBall.because(
                "By the house rule a win must include the latest ball, and this one does not.",
            )
        }
    }

    /// The prizes that a card could be judged for, each with its number of calls: those given on
    /// this ball, the open ones and, for paper, those given just before.
    fn prizes_in_reach(&self, is_paper: bool) -> Vec<(usize, usize)> {
        let (round, config) = (&self.round, &self.config);
        let now = round.calls.len();
        let given = (0..config.masks.len())
            .filter(|&prize| config.has_caller() && round.is_given(prize))
            .filter_map(|prize| Some((prize, round.winners.latest_calls(prize)?)));
        let (mut prizes, earlier): (Vec<_>, Vec<_>) = given.partition(|&(_, calls)| calls == now);
        if round.shown_phase(config) == Phase::Calling {
            prizes.extend(round.open_prizes(config).map(|prize| (prize, now)));
        }
        let is_recent = |&(_, calls): &(usize, usize)| is_paper && calls + SHOUT_CALLS >= now;
        prizes.extend(earlier.into_iter().filter(is_recent));
        prizes
    }

    /// Whether the prize can still go to this player. Paper cards that won on the current ball do
    /// not count against the number of winners, so a phone shares with them.
    fn has_place_for(&self, player: PlayerId, prize: usize) -> bool {
        let (round, wanted) = (&self.round, self.config.winners_wanted());
        let is_tie = round.tie_until.is_some()
            && !round.is_given(prize)
            && round.has_all_winners(prize, &self.config);
        let rivals = (round.winners).people_without_paper_from(prize, round.calls.len());
        if round.winners.has_player(prize, player) {
            is_tie && wanted == 1
        } else {
            is_tie || rivals < wanted
        }
    }

    fn winning_mask(&self, entrant: &Entrant, prize: usize, calls: usize) -> Option<Mask> {
        let card = entrant.card;
        if let Some(marked) = self.marked_balls(entrant) {
            // The server cannot see the marks on paper, so the host vouches for them.
            if entrant.player.is_none() {
                return (prize == self.round.prize).then_some(0);
            }
            let covered = card.covered(&marked.iter().collect());
            return (self.config.masks_on(prize, card, &marked)).find(|mask| mask & !covered == 0);
        }
        let calls = self.round.calls.get(..calls)?;
        let covered = card.covered(&self.config.covered_by(calls));
        // Wild numbers come with the first ball.
        let latest = match calls {
            [_] => covered & !card.covered(&Calls::default()),
            _ => card.cell_of(*calls.last()?).unwrap_or(0),
        };
        let complete =
            || (self.config.masks_on(prize, card, calls)).filter(|mask| mask & !covered == 0);
        let with_latest = complete().find(|mask| mask & latest != 0);
        if self.config.settings.needs_latest_ball {
            with_latest
        } else {
            with_latest.or_else(|| complete().next())
        }
    }

    fn counting_marks(&self, entrant: &Entrant) -> Mask {
        if self.config.has_caller() {
            0
        } else {
            entrant.marks
        }
    }

    /// `None` where there is a caller, and marks do not count.
    fn marked_balls(&self, entrant: &Entrant) -> Option<Vec<Ball>> {
        (!self.config.has_caller()).then(|| entrant.card.balls_in(entrant.marks))
    }

    fn not_a_win(&self, card: &Card, missing: Mask) -> Refusal {
        // What a card lacks would tell which of its words are answers.
        if !self.round.hidden_calls(&self.config).is_empty() {
            return NotAWin.because("Not yet. Some of those are not answers to the clues so far.");
        }
        let missing = card.balls_in(missing);
        let words = &self.config.settings.words;
        let name = |&ball: &Ball| {
            (words.get(usize::from(ball) - 1).cloned()).unwrap_or_else(|| ball.to_string())
        };
        let list = Vec::from_iter(missing.iter().map(name)).join(", ");
        let mut refusal = NotAWin.because(format!("Not yet. This card still needs {list}."));
        refusal.missing = Some(missing);
        refusal
    }
}
