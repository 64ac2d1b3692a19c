//! Checking the proof of a round. Published proofs depend on every step of this.

use std::collections::HashMap;

use parlor_rules::bingo::{Calls, FREE, draw_order};
use serde_json::{Value, json};

use super::{Ball, Digest, Proof, ProofCard, ProofRules, ProofWinner, Serial};

/// Why a proof does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadProof {
    /// It states this format, which is not the one that its rules need.
    #[error("The proof says that it is of format {0}, and is not one that this program knows.")]
    Format(u32),
    /// The secret does not hash to the commitment.
    #[error("The secret is not the one that the server committed to.")]
    Commitment,
    /// The round, its rules and its cards do not hash to the seal.
    #[error("The rules or the cards are not the ones that were sealed.")]
    Seal,
    /// The balls of the draw do not rise strictly.
    #[error("The draw holds a ball twice, or its balls are out of order.")]
    Balls,
    /// A call is not the one that the draw gives.
    #[error("Call {number} is not the ball that follows from the secret and the phrase.")]
    Call {
        /// The first such call, counted from 1.
        number: usize,
    },
    /// A card was given a prize or a jackpot that it had not won.
    #[error("Card {card} had not won the prize that it was given.")]
    Winner {
        /// The number of the first such card.
        card: Serial,
    },
    /// The other fields do not hash to the receipt.
    #[error("The proof does not match its receipt: something in it was changed after the round.")]
    Receipt,
}

impl ProofRules {
    /// The format of a proof with these rules: the oldest that can hold them.
    pub fn format(&self) -> u32 {
        let has_plain_prizes = !self.any_order && self.ticket_patterns.is_empty();
        if has_plain_prizes && self.wild.is_none() && self.jackpots.is_empty() {
            Proof::FORMAT
        } else {
            Proof::LATEST_FORMAT
        }
    }
}

impl Proof {
    /// The format of a round that uses none of the rules of a later format.
    pub const FORMAT: u32 = 1;
    /// The highest format that this version can check. Later versions may raise it.
    pub const LATEST_FORMAT: u32 = 2;

    /// Computes the hash that `commitment` must equal.
    pub fn commitment_to(secret: Digest) -> Digest {
        Digest::of(&[&secret.0])
    }

    /// Computes the hash that `seal` must equal.
    pub fn seal_of(round: u32, rules: &ProofRules, cards: &[ProofCard]) -> Digest {
        hash(json!({ "cards": cards, "round": round, "rules": rules }))
    }

    /// Computes the hash that `receipt` must equal.
    #[doc(alias = "expected_receipt")]
    pub fn due_receipt(&self) -> Digest {
        let mut fields = json!(self);
        fields
            .as_object_mut()
            .map(|fields| fields.remove("receipt"));
        hash(fields)
    }

    /// Checks that the proof agrees with itself. Whoever watched the round should also compare its
    /// commitment, seal and receipt with those that they were shown.
    ///
    /// ```
    /// use parlor_protocol::bingo::{BadProof, Proof};
    ///
    /// # let file = r#"{
    /// # "format": 1,
    /// # "round": 1,
    /// # "commitment": "28a4e9486d055d746e74f70ff815ce242a24a4c3bc624d74b6b1446c8d4c8174",
    /// # "secret": "c930bdff5b18a7dbb53394032722e033a1a2a994a8820576aa29a2e989e85707",
    /// # "phrase": "Zoë says \"owl\" 🦉",
    /// # "rules": {
    /// # "variant": "words",
    /// # "words": ["ant", "bee", "cat", "dog", "élan", "fox", "gnu", "鶏", "🐙"],
    /// # "balls": [1, 2, 3, 4, 5, 6, 7, 8, 9],
    /// # "labels": ["Jam", ""],
    /// # "masks": [[341], [511]],
    /// # "tie_ms": 0,
    /// # "winners_per_prize": 1,
    /// # "late_cards_win": false,
    /// # "needs_latest_ball": false,
    /// # "false_claim_ms": 0
    /// # },
    /// # "cards": [
    /// # {"serial": 1, "rows": [[6, 9, 3], [4, 0, 7], [5, 2, 1]], "paper": false, "calls": 0},
    /// # {"serial": 2, "rows": [[7, 9, 4], [5, 0, 1], [8, 3, 6]], "paper": true, "calls": 0}
    /// # ],
    /// # "seal": "6afa97cc7125a8598537ab66eab9cb5d7aca19781dc60c02c041d32ae3854deb",
    /// # "late_cards": [{"serial": 3, "rows": [[3, 1, 7], [4, 0, 8], [5, 2, 6]],
    /// # "paper": false, "calls": 1}],
    /// # "calls": [3, 7, 4, 2, 6, 8, 1, 9, 5],
    /// # "winners": [{"prize": 0, "card": 1, "calls": 9}, {"prize": 1, "card": 1, "calls": 9}],
    /// # "receipt": "7e8656c14900adde80094e2b09fb57ed1fc6d626ef32f597b2364c1df8860f3a"
    /// # }"#;
    /// let mut proof: Proof = serde_json::from_str(file)?;
    /// assert_eq!(proof.check(), Ok(()));
    ///
    /// proof.calls.swap(1, 2);
    /// assert_eq!(proof.check(), Err(BadProof::Call { number: 2 }));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    #[doc(alias = "verify")]
    pub fn check(&self) -> Result<(), BadProof> {
        if self.format != self.rules.format() {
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
        let mut order = draw_order(self.secret, self.seal, &self.phrase, &self.rules.balls);
        if let Some(wild) = self.rules.wild {
            order = wild.calls_from(&order);
        }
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
        let is_wild = |ball: &&Ball| self.rules.wild.is_some_and(|it| it.covers(**ball, calls));
        let wild = card.rows.rows().flatten().flatten().filter(is_wild);
        let wild: Vec<&Ball> = wild.filter(|&&ball| ball != FREE).collect();
        // Wild numbers come with the first ball.
        let latest_balls = wild.iter().copied().filter(|_| calls.len() == 1);
        let latest = (latest_balls.chain(calls.last()))
            .filter_map(|&ball| card.rows.cell_of(ball))
            .fold(0, |cells, cell| cells | cell);
        let covered = card
            .rows
            .covered(&Calls::from_iter(calls.iter().chain(wild)));
        let has_jackpot = (self.rules.jackpots.iter())
            .any(|jackpot| jackpot.prize == winner.prize && winner.calls <= jackpot.calls);
        let own_masks = (self.rules.ticket_patterns.iter())
            .filter(|it| it.prize == winner.prize)
            .filter_map(|it| it.pattern.mask_on(&card.rows, calls));
        may_win
            && winner.jackpot == has_jackpot
            && masks.iter().copied().chain(own_masks).any(|mask| {
                mask & !covered == 0 && (!self.rules.needs_latest_ball || mask & latest != 0)
            })
    }
}

/// The hash of a value's JSON in UTF-8, with its keys sorted and no white space.
fn hash(mut value: Value) -> Digest {
    value.sort_all_objects();
    Digest::of(&[value.to_string().as_bytes()])
}
