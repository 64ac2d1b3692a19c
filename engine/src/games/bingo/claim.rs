//! A shout of bingo, from a phone or from paper, and the changes that a good one makes.

use parlor_protocol::ErrorCode::{BadRequest, LateCard, MustWait, NotAllowed};
use parlor_protocol::bingo::{CheckedCard, Clue, Phase, Serial, Winner};
use parlor_protocol::{Millis, Person, Refusal};

use super::guests::{Hand, Held};
use super::judge::{Entrant, Nearest, Win};
use super::paper::{is_among, no_such_card};
use super::{Bingo, Change};
use crate::game::{Decision, require};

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
        self.record_wins(&Entrant::held(who.player, held), &who.name, at)
    }

    pub(super) fn award(&self, number: Serial, name: String, at: Millis) -> Decision<Self> {
        self.record_wins(&self.best_card(number)?, &name, at)
    }

    pub(super) fn disallow(&self, card: Serial) -> Result<Change, Refusal> {
        let why = "A win that the calls prove cannot be disallowed.";
        require(!self.config.has_caller(), NotAllowed, why)?;
        let mut winners = self.round.winners.list().iter();
        let won = (winners.find(|won| won.card == card || won.book == Some(card)))
            .ok_or_else(|| BadRequest.because("That card has not won in this round."))?;
        Ok(Change::Disallowed {
            card: won.book.unwrap_or(won.card),
        })
    }

    pub(super) fn check_card(&self, number: Serial) -> Result<CheckedCard, Refusal> {
        let entrant = self.best_card(number)?;
        let Entrant { serial, card, .. } = entrant;
        let book = self.paper.book_of(serial);
        let (wins, refusal) = match self.judge(&entrant) {
            Ok(wins) => (wins, None),
            Err(refusal) => (Vec::new(), Some(refusal)),
        };
        let way = match wins.first() {
            Some(&Win { prize, mask, .. }) => Nearest {
                prize,
                mask,
                missing: 0,
            },
            None => self.nearest(&entrant, &self.config.covered_by(&self.round.calls)),
        };
        let in_time = if self.config.settings.late_cards_win || self.round.calls.is_empty() {
            &self.paper.handed_out
        } else {
            &self.round.paper_at_first_ball
        };
        Ok(CheckedCard {
            card: serial,
            rows: card.clone(),
            prize: way.prize,
            mask: way.mask,
            missing: card.balls_in(way.missing),
            handed_out: is_among(book.unwrap_or(serial), in_time),
            refusal,
            book,
            jackpot: (wins.iter()).any(|win| self.config.wins_jackpot(win.prize, win.calls)),
            more_prizes: wins.iter().skip(1).map(|win| win.prize).collect(),
        })
    }

    /// Releasing the hold also gives a prize that was won during it.
    pub(super) fn hold(&self, held: bool) -> Vec<Change> {
        let (round, config) = (&self.round, &self.config);
        if round.phase != Phase::Calling || round.held == held || !config.has_caller() {
            return Vec::new();
        }
        let is_won = (round.open_prizes(config)).any(|prize| round.has_all_winners(prize, config));
        let is_due = !held && round.tie_until.is_none() && is_won;
        [Change::Held { held }]
            .into_iter()
            .chain(is_due.then_some(Change::PrizeGiven))
            .collect()
    }

    /// The paper card with this number or, of a book's page, the one that is nearest to winning.
    fn best_card(&self, number: Serial) -> Result<Entrant<'_>, Refusal> {
        let called = self.config.covered_by(&self.round.calls);
        let cards = self.paper.cards_numbered(number, &self.config)?.into_iter();
        let entrants = cards.map(|(serial, card)| Entrant::on_paper(serial, card));
        let best = entrants.min_by_key(|entrant| match self.judge(entrant) {
            Ok(wins) => (false, wins[0].prize),
            Err(_) => (
                true,
                self.nearest(entrant, &called).missing.count_ones() as usize,
            ),
        });
        best.ok_or_else(|| no_such_card(number))
    }

    /// The wins and, if one is the last that an open prize needs, what closes that prize.
    fn record_wins(&self, entrant: &Entrant, name: &str, at: Millis) -> Decision<Self> {
        let (round, config) = (&self.round, &self.config);
        let wins = self.judge(entrant)?;
        let book = self.paper.book_of(entrant.serial);
        let is_deciding = |&Win { prize, .. }: &Win| {
            let is_repeat = book.is_some_and(|book| round.winners.has_book(prize, book));
            let is_last = round.winners.people(prize) + 1 == config.winners_wanted();
            is_last && !is_repeat && !round.is_given(prize)
        };
        let closing = match config.settings.tie_ms {
            _ if !wins.iter().any(is_deciding) => None,
            0 => (!round.held).then_some(Change::PrizeGiven),
            tie_ms => Some(Change::TieOpened { until: at + tie_ms }),
        };
        let clue = |ball| {
            let text = config.clue_to(ball)?.clone();
            Some(Clue { ball, text })
        };
        let won = |Win { prize, mask, calls }| {
            Change::Won(Winner {
                prize,
                player: entrant.player,
                name: name.to_owned(),
                card: entrant.serial,
                rows: entrant.card.clone(),
                mask,
                calls,
                namesake: entrant.player.and_then(|it| self.roster.namesakes.of(it)),
                book,
                pattern: config.pattern_of(prize, mask, entrant.card),
                jackpot: config.wins_jackpot(prize, calls),
                clues: (entrant.card.balls_in(mask).into_iter().filter_map(clue)).collect(),
            })
        };
        let wins = wins.into_iter().map(won);
        Ok(self
            .implied_start()
            .into_iter()
            .chain(wins)
            .chain(closing)
            .collect())
    }

    /// With no caller, what starts a round that is about to be won or ended.
    pub(super) fn implied_start(&self) -> Option<Change> {
        let phrase = String::new();
        (self.round.phase == Phase::Waiting).then_some(Change::Started { phrase })
    }
}
