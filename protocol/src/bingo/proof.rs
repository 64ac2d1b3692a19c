//! The proof of a round, and checking one. Its hashes are published, so a format can never change.

use std::collections::HashMap;

use parlor_rules::bingo::{Calls, FREE, draw_order};
use serde_json::{Value, json};

use super::{Ball, Card, Digest, Mask, Pattern, Serial, Wild};

wire! {
    #[serde(deny_unknown_fields)]
    pub struct Proof {
        /// 1, or 2 for a round with wild numbers or a jackpot.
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
        /// This and those below it are only in format 2.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub wild: Option<Wild>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<ProofJackpot>>", optional)]
        pub jackpots: Vec<ProofJackpot>,
        /// All the prizes were open at once.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub any_order: bool,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<ProofPattern>>", optional)]
        pub ticket_patterns: Vec<ProofPattern>,
    }

    /// A way to win a prize that has no masks, since its cells depend on the ticket.
    #[serde(deny_unknown_fields)]
    pub struct ProofPattern {
        pub prize: usize,
        pub pattern: Pattern,
    }

    #[serde(deny_unknown_fields)]
    pub struct ProofJackpot {
        pub prize: usize,
        /// The most calls in which it is won.
        pub calls: usize,
        pub label: String,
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
        /// It was also given the prize's jackpot. Only in format 2.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub jackpot: bool,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadProof {
    #[error("The proof says that it is of format {0}, and is not one that this program knows.")]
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
    /// The format of a round that uses none of the rules of format 2.
    pub const FORMAT: u32 = 1;
    pub const LATEST_FORMAT: u32 = 2;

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
