//! The proof of a round, and checking one. Its hashes are published, so format 1 can never change.

use std::collections::HashMap;

use parlor_rules::bingo::{Calls, draw_order};
use serde_json::{Value, json};

use super::{Ball, Card, Digest, Mask, Serial};

wire! {
    #[serde(deny_unknown_fields)]
    pub struct Proof {
        /// Always 1.
        pub format: u32,
        pub round: u32,
        pub commitment: Digest,
        pub secret: Digest,
        pub phrase: String,
        pub rules: ProofRules,
        /// Those in play when calling started.
        pub cards: Vec<ProofCard>,
        /// The hash of `cards`, `round` and `rules`.
        pub seal: Digest,
        /// Those dealt or handed out later.
        pub late_cards: Vec<ProofCard>,
        pub calls: Vec<Ball>,
        pub winners: Vec<ProofWinner>,
        /// The hash of all the other fields.
        pub receipt: Digest,
    }

    /// All that decides who wins.
    #[serde(deny_unknown_fields)]
    pub struct ProofRules {
        pub variant: String,
        pub words: Vec<String>,
        /// The balls in the draw, rising.
        pub balls: Vec<Ball>,
        /// For each prize, its label and its masks.
        pub labels: Vec<String>,
        pub masks: Vec<Vec<Mask>>,
        pub tie_ms: u64,
        pub winners_per_prize: u16,
        pub late_cards_win: bool,
        pub needs_latest_ball: bool,
        pub false_claim_ms: u64,
    }

    #[serde(deny_unknown_fields)]
    pub struct ProofCard {
        pub serial: Serial,
        pub rows: Card,
        pub paper: bool,
        /// How many balls had been called when it came into play.
        pub calls: usize,
    }

    #[serde(deny_unknown_fields)]
    pub struct ProofWinner {
        pub prize: usize,
        pub card: Serial,
        /// How many balls had been called.
        pub calls: usize,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadProof {
    #[error("The proof is of format {0}, and this program knows only format 1.")]
    Format(u32),
    #[error("The secret is not the one that the server committed to.")]
    Commitment,
    #[error("The rules or the cards are not the ones that were sealed.")]
    Seal,
    #[error("The draw holds a ball twice, or its balls are out of order.")]
    Balls,
    #[error("Call {number} is not the ball that follows from the secret and the phrase.")]
    Call { number: usize },
    #[error("Card {card} had not won the prize that it was given.")]
    Winner { card: Serial },
    #[error("The proof does not match its receipt: something in it was changed after the round.")]
    Receipt,
}

impl Proof {
    pub const FORMAT: u32 = 1;

    pub fn commitment_to(secret: Digest) -> Digest {
        Digest::of(&[&secret.0])
    }

    pub fn seal_of(round: u32, rules: &ProofRules, cards: &[ProofCard]) -> Digest {
        hash(json!({ "cards": cards, "round": round, "rules": rules }))
    }

    /// Computes the hash that `receipt` must equal.
    pub fn due_receipt(&self) -> Digest {
        let mut fields = json!(self);
        fields
            .as_object_mut()
            .map(|fields| fields.remove("receipt"));
        hash(fields)
    }

    /// Checks that the proof agrees with itself. Whoever watched the round should also compare its
    /// commitment, seal and receipt with those that they were shown.
    pub fn check(&self) -> Result<(), BadProof> {
        if self.format != Self::FORMAT {
            return Err(BadProof::Format(self.format));
        }
        if Self::commitment_to(self.secret) != self.commitment {
            return Err(BadProof::Commitment);
        }
        if Self::seal_of(self.round, &self.rules, &self.cards) != self.seal {
            return Err(BadProof::Seal);
        }
        if !self.rules.balls.is_sorted_by(|ball, next| ball < next) {
            return Err(BadProof::Balls);
        }
        let order = draw_order(self.secret, self.seal, &self.phrase, &self.rules.balls);
        if let Some(wrong) =
            (0..self.calls.len()).find(|&call| order.get(call) != self.calls.get(call))
        {
            return Err(BadProof::Call { number: wrong + 1 });
        }
        let cards: HashMap<_, _> = self
            .late_cards
            .iter()
            .chain(&self.cards)
            .map(|card| (card.serial, card))
            .collect();
        let has_won = |winner: &ProofWinner| {
            cards
                .get(&winner.card)
                .is_some_and(|card| self.has_won(card, winner))
        };
        if let Some(winner) = self.winners.iter().find(|winner| !has_won(winner)) {
            return Err(BadProof::Winner { card: winner.card });
        }
        if self.due_receipt() == self.receipt {
            Ok(())
        } else {
            Err(BadProof::Receipt)
        }
    }

    fn has_won(&self, card: &ProofCard, winner: &ProofWinner) -> bool {
        let (Some(masks), Some(calls)) = (
            self.rules.masks.get(winner.prize),
            self.calls.get(..winner.calls),
        ) else {
            return false;
        };
        // A host may vouch for a paper card that was not noted in time.
        let may_win = card.calls == 0 || card.paper || self.rules.late_cards_win;
        let latest = calls
            .last()
            .and_then(|&ball| card.rows.cell_of(ball))
            .unwrap_or(0);
        let covered = card.rows.covered(&Calls::from_iter(calls));
        may_win
            && masks.iter().any(|mask| {
                mask & !covered == 0 && (!self.rules.needs_latest_ball || mask & latest != 0)
            })
    }
}

/// The hash of a value's JSON in UTF-8, with its keys sorted and no white space.
fn hash(mut value: Value) -> Digest {
    value.sort_all_objects();
    Digest::of(&[value.to_string().as_bytes()])
}
