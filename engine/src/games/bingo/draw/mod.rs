//! The draw that anyone can check: sealing a round, and what is public of it.

mod proof;
mod proof_hash;

use parlor_protocol::bingo::{
    Ball, Digest, Draw, Phase, Proof, ProofJackpot, ProofPattern, ProofRules,
};
use parlor_rules::bingo::draw_order;
use rand::RngExt;

use self::proof::CardsInPlay;
pub use self::proof::{SealedRound, Sealing};
use super::{Bingo, Change};
use crate::game::Context;

pub fn new_secret(context: &mut Context) -> Digest {
    Digest(context.rng.random())
}

impl Bingo {
    /// The change that makes or breaks the seal, if that changes anything. Only a draw has one.
    pub(super) fn set_seal(&self, sealed: bool) -> Option<Change> {
        let differs = self.config.has_draw() && self.round.sealed.is_some() != sealed;
        differs.then(|| Change::Sealed(sealed.then(|| Box::new(self.sealing()))))
    }

    fn sealing(&self) -> Sealing {
        let settings = &self.config.settings;
        let labels = self
            .config
            .prizes()
            .iter()
            .map(|prize| prize.label.clone().unwrap_or_default());
        let jackpots = (self.config.prizes().iter().enumerate()).filter_map(|(prize, it)| {
            let jackpot = it.jackpot.clone()?;
            Some(ProofJackpot {
                prize,
                calls: jackpot.calls.into(),
                label: jackpot.label.unwrap_or_default(),
            })
        });
        let ticket_patterns = (0..self.config.masks.len()).flat_map(|prize| {
            (self.config.ticket_patterns(prize)).map(move |pattern| ProofPattern { prize, pattern })
        });
        let rules = ProofRules {
            variant: serde_json::json!(settings.variant)
                .as_str()
                .unwrap_or_default()
                .to_owned(),
            words: settings.words.clone(),
            balls: self.config.balls(),
            labels: labels.collect(),
            masks: self.config.masks.clone(),
            tie_ms: settings.tie_ms,
            winners_per_prize: settings.winners_per_prize,
            late_cards_win: settings.late_cards_win,
            needs_latest_ball: settings.needs_latest_ball,
            false_claim_ms: settings.false_claim_ms,
            wild: settings.wild,
            jackpots: jackpots.collect(),
            any_order: self.config.is_any_order(),
            ticket_patterns: ticket_patterns.collect(),
        };
        let cards = self.cards_in_play().list(&self.paper);
        Sealing {
            seal: proof_hash::seal(self.round.number, &rules, &cards),
            rules,
        }
    }

    pub(super) fn cards_in_play(&self) -> CardsInPlay {
        CardsInPlay::new(&self.cards, self.paper.runs_in_play(&self.config))
    }

    pub(super) fn next_ball(&self) -> Option<Ball> {
        let SealedRound {
            sealing, phrase, ..
        } = self.round.sealed.as_ref()?;
        let mut order = draw_order(
            self.round.secret,
            sealing.seal,
            phrase,
            &sealing.rules.balls,
        );
        if let Some(wild) = sealing.rules.wild {
            order = wild.calls_from(&order);
        }
        order.get(self.round.calls.len()).copied()
    }

    /// A round whose secret may be shown: one that is over, and recent enough to be kept.
    pub(super) fn revealed_round(&self, number: u32) -> Option<&SealedRound> {
        if number == self.round.number {
            self.round
                .sealed
                .as_ref()
                .filter(|_| self.round.phase == Phase::Finished)
        } else {
            self.night.past_round(number)
        }
    }

    /// `None` where the server draws no balls.
    pub(super) fn public_draw(&self) -> Option<Draw> {
        let sealed = self.round.sealed.as_ref();
        let started = sealed.filter(|_| self.round.phase != Phase::Waiting);
        let revealed = self.revealed_round(self.round.number);
        self.config.has_draw().then(|| Draw {
            commitment: Proof::commitment_to(self.round.secret),
            phrase: started.map(|sealed| sealed.phrase.clone()),
            seal: sealed.map(|sealed| sealed.sealing.seal),
            secret: revealed.map(|_| self.round.secret),
            receipt: revealed.map(|sealed| sealed.receipt(&self.paper)),
        })
    }
}
