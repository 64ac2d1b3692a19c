//! What is stored of a bingo room, and how each record changes it.

use parlor_protocol::bingo::{Ball, Card, Event, Phase, Serial, Winner};
use parlor_protocol::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

use super::cards::Held;
use super::{Bingo, Round};
use crate::games::Effects;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Dealt {
        to: PlayerId,
        serial: Serial,
        card: Card,
        late: bool,
        replaces: Option<Serial>,
    },
    Marked {
        by: PlayerId,
        card: Serial,
        ball: Ball,
        marked: bool,
    },
    Started,
    Called {
        ball: Ball,
    },
    Paused {
        paused: bool,
    },
    Won(Winner),
    /// Until then, others may share the prize.
    TieOpened {
        until: Millis,
    },
    PrizeGiven,
    NextRound,
    /// The server was down, so the caller and any window for ties start again.
    Restarted,
}

impl Bingo {
    pub(super) fn apply_record(&mut self, record: Record, at: Millis, effects: &mut Effects) {
        effects.is_private = matches!(record, Record::Dealt { .. } | Record::Marked { .. });
        let round = &mut self.round;
        match record {
            Record::Dealt { to, serial, card, late, replaces } => {
                self.cards.give(to, Held { serial, card, marks: 0, is_late: late }, replaces);
                effects.touched.push(to);
            }
            Record::Marked { by, card, ball, marked } => {
                if let Some(held) = self.cards.find_mut(by, card) {
                    let cell = held.card.cell_of(ball).unwrap_or(0);
                    held.marks = if marked { held.marks | cell } else { held.marks & !cell };
                }
                effects.touched.push(by);
            }
            Record::Started => (round.phase, round.waiting_since) = (Phase::Calling, at),
            Record::Called { ball } => {
                round.calls.push(ball);
                (round.waiting_since, round.shows_win) = (at, false);
                effects.announce(Event::Called { ball, number: round.calls.len() });
            }
            Record::Paused { paused } => (round.paused, round.waiting_since, round.shows_win) = (paused, at, false),
            Record::Won(winner) => {
                effects.announce(Event::Won(winner.clone()));
                round.winners.push(winner);
            }
            Record::TieOpened { until } => round.tie_until = Some(until),
            Record::PrizeGiven => {
                (round.tie_until, round.waiting_since, round.shows_win) = (None, at, true);
                if round.prize + 1 < self.terms.masks.len() {
                    round.prize += 1;
                } else {
                    round.phase = Phase::Finished;
                }
            }
            Record::NextRound => {
                *round = Round::new(round.number + 1);
                effects.touched = self.cards.wipe();
                effects.outdates_actions = true;
            }
            Record::Restarted => {
                round.waiting_since = at;
                round.tie_until = round.tie_until.map(|_| at + self.terms.settings.tie_ms);
            }
        }
    }
}
