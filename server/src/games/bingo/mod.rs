//! A bingo room: the state, and what each viewer sees of it.

mod cards;
mod claim;
mod decide;
mod record;
mod round;
mod terms;

use parlor_protocol::bingo::{Action, HeldCard, Settings, View, You};
use parlor_protocol::{Answer, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role};
use serde::{Deserialize, Serialize};

use self::cards::Cards;
use self::record::Record;
use self::round::Round;
use self::terms::Terms;
use super::{Decision, Effects, Game, NoQuestion, Now};

#[derive(Serialize, Deserialize)]
pub struct Bingo {
    host: Person,
    terms: Terms,
    round: Round,
    cards: Cards,
}

impl Game for Bingo {
    const KIND: &str = "bingo";
    type Settings = Settings;
    type Action = Action;
    type Question = NoQuestion;
    type Opening = Terms;
    type Record = Record;

    fn open(settings: Settings, _now: &mut Now) -> Result<Terms, Refusal> {
        Terms::new(settings)
    }

    fn new(terms: Terms, host: Person, _at: Millis) -> Self {
        Self { host, terms, round: Round::new(1), cards: Cards::default() }
    }

    fn admit(&self, who: &Person, now: &mut Now) -> Vec<Record> {
        if who.player == self.host.player || !self.cards.held_by(who.player).is_empty() {
            return Vec::new();
        }
        self.deal(who.player, self.terms.settings.cards, None, now)
    }

    fn decide(&self, who: &Person, action: Action, now: &mut Now) -> Decision<Self> {
        self.decide_action(who, action, now)
    }

    fn apply(&mut self, record: Record, at: Millis, effects: &mut Effects) {
        self.apply_record(record, at, effects);
    }

    fn view(&self) -> GameView {
        let (settings, round) = (&self.terms.settings, &self.round);
        GameView::from(View {
            host: self.host.clone(),
            variant: settings.variant,
            cards: settings.cards,
            prizes: settings.prizes.clone(),
            masks: self.terms.masks.clone(),
            interval_ms: settings.interval_ms,
            tie_ms: settings.tie_ms,
            late_cards_win: settings.late_cards_win,
            phase: round.phase,
            round: round.number,
            prize: round.prize,
            paused: round.paused,
            tie_until: round.tie_until,
            calls: round.calls.clone(),
            winners: round.winners.clone(),
        })
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        let Some(player) = player else { return (Role::Watcher, You::default().into()) };
        let held = self.cards.held_by(player).iter().map(|held| HeldCard {
            serial: held.serial,
            rows: held.card.clone(),
            marks: held.card.balls_in(held.marks),
            late: held.is_late,
        });
        let role = if player == self.host.player { Role::Host } else { Role::Player };
        (role, You { cards: held.collect() }.into())
    }

    fn answer(&self, _asker: Option<PlayerId>, question: NoQuestion) -> Result<Answer, Refusal> {
        match question {}
    }

    fn deadline(&self) -> Option<Millis> {
        self.round.deadline(&self.terms)
    }

    fn reach_deadline(&self, now: &mut Now) -> Vec<Record> {
        if self.round.tie_until.is_some() { vec![Record::PrizeGiven] } else { self.call(now).unwrap_or_default() }
    }

    fn excuse_outage(&self, _back_at: Millis) -> Option<Record> {
        Some(Record::Restarted)
    }
}
