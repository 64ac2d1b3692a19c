//! A bingo room: the state, and what each viewer sees of it.

mod answer;
mod cards;
mod claim;
mod dealer;
mod decide;
mod draw;
mod night;
mod paper;
mod record;
mod round;
mod terms;

use std::collections::BTreeSet;

use parlor_protocol::bingo::{self, Action, Desk, HeldCard, Question, Settings, View, You};
use parlor_protocol::{
    Answer, ErrorCode, GameView, GameYou, Glance, Millis, Person, PlayerId, Refusal, Role, RoomCode,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use self::cards::Cards;
use self::dealer::Dealer;
use self::night::Night;
use self::paper::Paper;
use self::record::{Opening, Record};
use self::round::Round;
use self::terms::Terms;
use super::{Asker, Decision, Effects, Game, Need, Now};

/// Dealing or hashing more cards than this is done beside the threads that serve other rooms.
const MANY_CARDS: usize = 500;

#[derive(Serialize, Deserialize)]
pub struct Bingo {
    host: Person,
    /// Whoever shows it becomes the host.
    key: String,
    /// The former hosts who were shown this key.
    know_key: BTreeSet<PlayerId>,
    terms: Terms,
    round: Round,
    cards: Cards,
    paper: Paper,
    night: Night,
}

impl Game for Bingo {
    const KIND: &str = "bingo";
    type Settings = Settings;
    type Action = Action;
    type Question = Question;
    type Opening = Opening;
    type Record = Record;

    fn open(settings: Settings, now: &mut Now) -> Result<Opening, Refusal> {
        Ok(Opening {
            terms: Terms::new(settings, now.limits)?,
            secret: draw::new_secret(now),
            key: new_key(now),
        })
    }

    fn new(Opening { terms, secret, key }: Opening, host: Person, _at: Millis) -> Self {
        let (know_key, cards, paper, night) = Default::default();
        Self {
            host,
            key,
            know_key,
            terms,
            round: Round::new(1, secret),
            cards,
            paper,
            night,
        }
    }

    fn admit(&self, who: &Person, now: &mut Now) -> Decision<Self> {
        if who.player == self.host.player || self.cards.hand(who.player).is_some() {
            return Ok(Vec::new());
        }
        Ok(vec![Dealer::new(self, &self.terms).change_hand(
            who,
            Vec::new(),
            self.terms.settings.cards.into(),
            now,
        )?])
    }

    fn host(&self) -> Option<(&Person, &str)> {
        Some((&self.host, &self.key))
    }

    fn hand_over(&self, to: &Person) -> Option<Record> {
        Some(Record::HostMoved { to: to.clone() })
    }

    /// The key changes only if it must, since the host may have written it down.
    fn dismiss(&self, player: PlayerId, now: &mut Now) -> Vec<Record> {
        let changed = self
            .know_key
            .contains(&player)
            .then(|| Record::KeyChanged { key: new_key(now) });
        [Record::Dismissed { player }]
            .into_iter()
            .chain(changed)
            .collect()
    }

    fn decide(&self, who: &Person, action: Action, now: &mut Now) -> Decision<Self> {
        self.decide_action(who, action, now)
    }

    fn penalty(&self, player: PlayerId, refusal: &mut Refusal, at: Millis) -> Option<Record> {
        let wait = self.terms.settings.false_claim_ms;
        // A winner's second tap is judged for the next prize, but is no false claim.
        let round = &self.round;
        let has_just_won = round
            .winners
            .iter()
            .any(|won| won.player == Some(player) && won.calls == round.calls.len());
        (refusal.code == ErrorCode::NotAWin && wait > 0 && !has_just_won).then(|| {
            refusal.retry_after_ms = Some(wait);
            Record::MadeToWait {
                player,
                until: at + wait,
            }
        })
    }

    fn need(&self, _player: PlayerId, action: &Action) -> Need {
        match action {
            Action::Start { .. } | Action::Call { .. } | Action::EndRound => Need::End,
            Action::Claim { .. } | Action::Award { .. } => Need::End,
            Action::Pause { paused: false } if self.round.paused => Need::End,
            Action::Hold { held: false } if self.round.held => Need::End,
            Action::Mark { .. }
            | Action::Pause { .. }
            | Action::Hold { .. }
            | Action::TakeBack { .. } => Need::Play,
            _ => Need::Extra,
        }
    }

    fn is_heavy(&self, action: &Action) -> bool {
        match action {
            Action::AddPaper { count } => *count as usize > MANY_CARDS,
            Action::Configure { .. } | Action::Redeal | Action::HandOut { .. } => {
                self.cards.count() > MANY_CARDS
            }
            Action::Seal { .. } | Action::Start { .. } => self.cards.count() > MANY_CARDS,
            Action::EndRound | Action::NextRound => self.cards.count() > MANY_CARDS,
            _ => false,
        }
    }

    fn apply(&mut self, record: Record, at: Millis, effects: &mut Effects) {
        self.apply_record(record, at, effects);
    }

    fn view(&self) -> GameView {
        let (terms, settings, round) = (&self.terms, &self.terms.settings, &self.round);
        GameView::from(View {
            variant: settings.variant,
            words: settings.words.clone(),
            size: terms.layout.rows(),
            free_center: terms.layout.free_cell() != 0,
            cards: settings.cards,
            prizes: terms.prizes().to_vec(),
            skip_columns: settings.skip_columns,
            interval_ms: settings.interval_ms,
            cage: settings.cage,
            tie_ms: settings.tie_ms,
            winners_per_prize: settings.winners_per_prize,
            late_cards_win: settings.late_cards_win,
            needs_latest_ball: settings.needs_latest_ball,
            false_claim_ms: settings.false_claim_ms,
            auto_mark: settings.auto_mark,
            host: self.host.clone(),
            masks: terms.masks.clone(),
            skipped: terms.skipped.clone(),
            phase: round.phase,
            round: round.number,
            prize: round.prize,
            paused: round.paused,
            held: round.held,
            tie_until: round.tie_until,
            calls: round.calls.clone(),
            winners: round.winners.clone(),
            draw: (!settings.cage).then(|| self.public_draw()),
            leaderboard: self.night.leaderboard.clone(),
        })
    }

    fn glance(&self) -> (Glance, Vec<PlayerId>) {
        let (
            host,
            variant,
            Round {
                number: round,
                phase,
                ..
            },
        ) = (self.host.clone(), self.terms.settings.variant, &self.round);
        (
            bingo::Glance {
                host,
                variant,
                round: *round,
                phase: *phase,
            }
            .into(),
            Vec::new(),
        )
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        let hand = player.and_then(|player| self.cards.hand(player));
        let cards = hand
            .iter()
            .flat_map(|hand| &hand.cards)
            .map(|held| HeldCard {
                serial: held.serial,
                rows: held.card.clone(),
                marks: held.card.balls_in(held.marks),
                late: held.is_late,
            });
        let desk = (player == Some(self.host.player)).then(|| Desk {
            key: self.key.clone(),
            paper: self.paper.summary(&self.terms),
            handed_out: self.paper.handed_out.clone(),
        });
        let role = match (&desk, hand) {
            (Some(_), _) => Role::Host,
            (None, Some(_)) => Role::Player,
            (None, None) => Role::Watcher,
        };
        (
            role,
            You {
                cards: cards.collect(),
                wait_until: hand.and_then(|hand| hand.wait_until),
                desk,
            }
            .into(),
        )
    }

    fn answer(&self, asker: &Asker, question: Question) -> Result<Answer, Refusal> {
        self.answer_question(asker, question).map(Answer::from)
    }

    fn deadline(&self) -> Option<Millis> {
        self.round.deadline(&self.terms)
    }

    fn reach_deadline(&self, _now: &mut Now) -> Vec<Record> {
        match self.round.tie_until {
            Some(_) if self.round.held => vec![Record::TieClosed],
            Some(_) => vec![Record::PrizeGiven],
            None => self.call(None).unwrap_or_default(),
        }
    }

    fn excuse_outage(&self, _back_at: Millis) -> Option<Record> {
        Some(Record::Restarted)
    }
}

/// Spelled like room codes, so that it can be copied by hand: 85 bits in all.
fn new_key(now: &mut Now) -> String {
    [(); 3]
        .map(|()| RoomCode::from_number(now.rng.random()).to_string())
        .join("-")
}
