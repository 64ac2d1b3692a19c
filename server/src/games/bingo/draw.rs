//! The draw that anyone can check: sealing a round, and keeping its proof up to date.

use std::collections::HashSet;

use parlor_protocol::bingo::{
    Ball, Card, Digest, Draw, Phase, Proof, ProofCard, ProofRules, ProofWinner, Serial,
};
use parlor_rules::bingo::draw_order;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Bingo, Record};
use crate::games::Now;

/// What is fixed before the phrase is known.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sealing {
    rules: ProofRules,
    seal: Digest,
}

pub fn new_secret(now: &mut Now) -> Digest {
    Digest(now.rng.random())
}

impl Bingo {
    fn sealing(&self) -> Sealing {
        let settings = &self.terms.settings;
        let rules = ProofRules {
            variant: serde_json::json!(settings.variant)
                .as_str()
                .unwrap_or_default()
                .to_owned(),
            words: settings.words.clone(),
            balls: self.terms.balls(),
            labels: self
                .terms
                .prizes()
                .iter()
                .map(|prize| prize.label.clone().unwrap_or_default())
                .collect(),
            masks: self.terms.masks.clone(),
            tie_ms: settings.tie_ms,
            winners_per_prize: settings.winners_per_prize,
            late_cards_win: settings.late_cards_win,
            needs_latest_ball: settings.needs_latest_ball,
            false_claim_ms: settings.false_claim_ms,
        };
        Sealing {
            seal: Proof::seal_of(self.round.number, &rules, &self.cards_in_play()),
            rules,
        }
    }

    /// The record that makes or breaks the seal, if that changes anything. A cage has none.
    pub(super) fn set_seal(&self, sealed: bool) -> Option<Record> {
        let changes = !self.terms.settings.cage && self.round.proof.is_some() != sealed;
        changes.then(|| Record::Sealed(sealed.then(|| Box::new(self.sealing()))))
    }

    pub(super) fn begin_proof(&self, Sealing { rules, seal }: Sealing) -> Proof {
        Proof {
            format: Proof::FORMAT,
            round: self.round.number,
            commitment: Proof::commitment_to(self.round.secret),
            secret: self.round.secret,
            phrase: String::new(),
            rules,
            cards: self.cards_in_play(),
            seal,
            late_cards: Vec::new(),
            calls: Vec::new(),
            winners: Vec::new(),
            receipt: Digest([0; 32]),
        }
    }

    pub(super) fn next_ball(&self) -> Option<Ball> {
        let proof = self.round.proof.as_ref()?;
        draw_order(proof.secret, proof.seal, &proof.phrase, &proof.rules.balls)
            .get(self.round.calls.len())
            .copied()
    }

    /// Notes those of these paper cards that the proof does not hold yet.
    pub(super) fn prove_late_paper(&mut self, cards: Vec<(Serial, Card)>) {
        let Some(proof) = &mut self.round.proof else {
            return;
        };
        let known: HashSet<Serial> = proof
            .cards
            .iter()
            .chain(&proof.late_cards)
            .map(|card| card.serial)
            .collect();
        let calls = self.round.calls.len();
        let late = cards
            .into_iter()
            .filter(|(serial, _)| !known.contains(serial));
        proof
            .late_cards
            .extend(late.map(|(serial, rows)| ProofCard {
                serial,
                rows,
                paper: true,
                calls,
            }));
    }

    pub(super) fn complete_proof(&mut self) {
        let round = &mut self.round;
        if let Some(proof) = &mut round.proof {
            proof.calls.clone_from(&round.calls);
            let winners = round.winners.iter();
            proof.winners = winners
                .map(|won| ProofWinner {
                    prize: won.prize,
                    card: won.card,
                    calls: won.calls,
                })
                .collect();
            proof.receipt = proof.due_receipt();
        }
    }

    pub(super) fn revealed_proof(&self) -> Option<&Proof> {
        self.round
            .proof
            .as_ref()
            .filter(|_| self.round.phase == Phase::Finished)
    }

    pub(super) fn public_draw(&self) -> Draw {
        let (sealed, revealed) = (self.round.proof.as_ref(), self.revealed_proof());
        Draw {
            commitment: Proof::commitment_to(self.round.secret),
            phrase: sealed
                .filter(|_| self.round.phase != Phase::Waiting)
                .map(|proof| proof.phrase.clone()),
            seal: sealed.map(|proof| proof.seal),
            secret: revealed.map(|proof| proof.secret),
            receipt: revealed.map(|proof| proof.receipt),
        }
    }

    fn cards_in_play(&self) -> Vec<ProofCard> {
        let dealt = self
            .cards
            .hands()
            .flat_map(|(_, hand)| &hand.cards)
            .map(|held| (held.serial, &held.card, false));
        let all = dealt.chain(
            self.paper
                .in_play(&self.terms)
                .map(|(serial, card)| (serial, card, true)),
        );
        let mut cards: Vec<_> = all
            .map(|(serial, card, paper)| ProofCard {
                serial,
                rows: card.clone(),
                paper,
                calls: 0,
            })
            .collect();
        cards.sort_by_key(|card| card.serial);
        cards
    }
}
