//! What is stored of a bingo room, and how each record changes it.

use parlor_protocol::bingo::{
    Ball, Card, Digest, Event, Phase, ProofCard, Recap, Run, Serial, Winner,
};
use parlor_protocol::{Millis, Person, PlayerId};
use serde::{Deserialize, Serialize};

use super::cards::Held;
use super::draw::Sealing;
use super::paper::Set;
use super::{Bingo, Round, Terms};
use crate::games::Effects;
use crate::store::Credit;

#[derive(Serialize, Deserialize)]
pub struct Opening {
    pub terms: Terms,
    pub secret: Digest,
    pub key: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    /// The new cards are numbered from `first`.
    Dealt {
        to: Person,
        drop: Vec<Serial>,
        first: Serial,
        cards: Vec<Card>,
        late: bool,
    },
    Marked {
        by: PlayerId,
        card: Serial,
        ball: Ball,
        marked: bool,
    },
    MadeToWait {
        player: PlayerId,
        until: Millis,
    },
    Dismissed {
        player: PlayerId,
    },
    HostMoved {
        to: Person,
    },
    KeyChanged {
        key: String,
    },
    Configured(Box<Terms>),
    PaperAdded {
        first: Serial,
        cards: Vec<Card>,
    },
    HandedOut {
        cards: Vec<Run>,
    },

    /// With `None` the seal is broken.
    Sealed(Option<Box<Sealing>>),
    Started {
        phrase: String,
    },
    Called {
        ball: Ball,
    },
    TakenBack,
    Paused {
        paused: bool,
    },
    Paced {
        interval_ms: Option<Millis>,
    },
    Held {
        held: bool,
    },
    Won(Winner),
    /// Until then, others may share the prize.
    TieOpened {
        until: Millis,
    },
    TieClosed,
    PrizeGiven,
    Ended,
    NextRound {
        secret: Digest,
    },
    /// The server was down, so the caller and any window for ties start again.
    Restarted,
}

impl Bingo {
    pub(super) fn apply_record(&mut self, record: Record, at: Millis, effects: &mut Effects) {
        effects.is_announced = matches!(
            record,
            Record::Dealt { .. } | Record::Marked { .. } | Record::MadeToWait { .. }
        );
        let round = &mut self.round;
        match record {
            Record::Dealt {
                to,
                drop,
                first,
                cards,
                late,
            } => {
                effects.touched.push(to.player);
                self.dealt(to, &drop, (first..).zip(cards), late);
            }
            Record::Marked {
                by,
                card,
                ball,
                marked,
            } => {
                let hand = self.cards.hand_mut(by);
                if let Some(held) =
                    hand.and_then(|hand| hand.cards.iter_mut().find(|held| held.serial == card))
                {
                    let cell = held.card.cell_of(ball).unwrap_or(0);
                    held.marks = if marked {
                        held.marks | cell
                    } else {
                        held.marks & !cell
                    };
                }
                effects.touched.push(by);
            }
            Record::MadeToWait { player, until } => {
                self.cards
                    .hand_mut(player)
                    .into_iter()
                    .for_each(|hand| hand.wait_until = Some(until));
                effects.touched.push(player);
            }
            Record::Dismissed { player } => {
                self.cards.remove_hand(player);
                self.night.unrank(player);
                self.night.rank();
            }
            Record::HostMoved { to } => {
                effects.touched.extend([self.host.player, to.player]);
                self.know_key.insert(self.host.player);
                self.host = to;
            }
            Record::KeyChanged { key } => {
                self.key = key;
                self.know_key.clear();
                effects.touched.push(self.host.player);
            }
            Record::Configured(terms) => {
                self.terms = *terms;
                effects.touched.push(self.host.player);
            }
            Record::PaperAdded { first, cards } => {
                (first..)
                    .zip(&cards)
                    .for_each(|(serial, card)| self.cards.take(serial, card));
                let (layout, words) = (self.terms.layout, self.terms.settings.words.clone());
                self.paper.sets.push(Set {
                    first,
                    layout,
                    words,
                    cards,
                });
                effects.touched.push(self.host.player);
            }
            Record::HandedOut { cards } => {
                self.paper.handed_out = cards;
                if round.phase != Phase::Finished {
                    let in_play = self
                        .paper
                        .in_play(&self.terms)
                        .map(|(serial, card)| (serial, card.clone()));
                    self.prove_late_paper(in_play.collect());
                }
                effects.touched.push(self.host.player);
            }

            Record::Sealed(sealing) => {
                self.round.proof = sealing.map(|sealing| self.begin_proof(*sealing))
            }
            Record::Started { phrase } => {
                (round.phase, round.started_at, round.waiting_since) = (Phase::Calling, at, at);
                round.paper_at_first_ball.clone_from(&self.paper.handed_out);
                if let Some(proof) = &mut round.proof {
                    proof.phrase = phrase;
                }
            }
            Record::Called { ball } => {
                if round.calls.is_empty() {
                    round.paper_at_first_ball.clone_from(&self.paper.handed_out);
                }
                round.calls.push(ball);
                (round.waiting_since, round.shows_win) = (at, false);
                effects.announce(Event::Called {
                    ball,
                    number: round.calls.len(),
                });
            }
            Record::TakenBack => {
                let winners: Vec<PlayerId> =
                    round.winners.iter().filter_map(|won| won.player).collect();
                self.taken_back();
                effects
                    .credits
                    .extend(winners.into_iter().map(|player| self.credit(player)));
            }
            Record::Paused { paused } => {
                (round.paused, round.waiting_since, round.shows_win) = (paused, at, false)
            }
            Record::Paced { interval_ms } => {
                (self.terms.settings.interval_ms, round.waiting_since) = (interval_ms, at)
            }
            Record::Held { held } => (round.held, round.waiting_since) = (held, at),
            Record::Won(winner) => {
                (round.waiting_since, round.shows_win) = (at, true);
                effects.announce(Event::Won(winner.clone()));
                let player = winner.player;
                self.won(winner);
                effects
                    .credits
                    .extend(player.map(|player| self.credit(player)));
            }
            Record::TieOpened { until } => round.tie_until = Some(until),
            Record::TieClosed => round.tie_until = None,
            Record::PrizeGiven => {
                (round.tie_until, round.waiting_since, round.shows_win) = (None, at, true);
                round.given = round.prize + 1;
                if round.given < self.terms.masks.len() {
                    round.prize = round.given;
                    self.night.rank();
                } else {
                    self.finish();
                }
            }
            Record::Ended => self.finish(),
            Record::NextRound { secret } => {
                self.finish();
                let next = Round::new(self.round.number + 1, secret);
                std::mem::replace(&mut self.round, next)
                    .proof
                    .into_iter()
                    .for_each(|proof| self.night.keep_proof(proof));
                effects.touched = self.cards.wipe();
                effects.outdates_actions = true;
            }
            Record::Restarted => {
                round.waiting_since = at;
                round.tie_until = round.tie_until.map(|_| at + self.terms.settings.tie_ms);
            }
        }
    }

    fn dealt(
        &mut self,
        to: Person,
        dropped: &[Serial],
        cards: impl Iterator<Item = (Serial, Card)>,
        is_late: bool,
    ) {
        let added: Vec<Held> = cards
            .map(|(serial, card)| Held {
                serial,
                card,
                marks: 0,
                is_late,
            })
            .collect();
        if let (Some(proof), Phase::Waiting | Phase::Calling) =
            (&mut self.round.proof, self.round.phase)
        {
            let calls = self.round.calls.len();
            let late = |held: &Held| ProofCard {
                serial: held.serial,
                rows: held.card.clone(),
                paper: false,
                calls,
            };
            proof.late_cards.extend(added.iter().map(late));
        }
        self.cards.change_hand(to, dropped, added);
    }

    fn won(&mut self, winner: Winner) {
        if winner.player.is_none() {
            self.prove_late_paper(vec![(winner.card, winner.rows.clone())]);
        }
        if let Some(prize) = self.terms.prizes().get(winner.prize) {
            self.night.add_win(self.round.number, prize, &winner);
        }
        let shares_given_prize = winner.prize < self.round.given;
        self.round.winners.push(winner);
        if self.round.phase == Phase::Finished {
            self.finish();
        } else if shares_given_prize {
            self.night.rank();
        }
    }

    /// All of a player's wins in this round.
    fn credit(&self, player: PlayerId) -> Credit {
        let (round, started_at) = (self.round.number, self.round.started_at);
        let wins = self
            .round
            .winners
            .iter()
            .filter(|won| won.player == Some(player))
            .count() as u32;
        Credit {
            player,
            started_at,
            round,
            played: Recap {
                host: self.host.clone(),
                round,
                wins,
            }
            .into(),
        }
    }

    fn taken_back(&mut self) {
        let round = &mut self.round;
        round.calls.pop();
        let calls = round.calls.len();
        if let Some(prize) = round
            .winners
            .extract_if(.., |won| won.calls > calls)
            .map(|won| won.prize)
            .min()
        {
            (round.phase, round.prize, round.given, round.tie_until) =
                (Phase::Calling, prize, prize, None);
            self.night.forget_wins_after(round.number, calls);
            self.night.rank();
        }
    }

    fn finish(&mut self) {
        (self.round.phase, self.round.tie_until, self.round.held) = (Phase::Finished, None, false);
        self.night.rank();
        self.complete_proof();
    }
}
