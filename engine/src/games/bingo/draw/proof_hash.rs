//! The seal and the receipt of a proof, hashed as a stream.
//!
//! Both are SHA-256 of JSON with sorted keys. `Proof::check` builds that JSON as a tree, which
//! takes about 2 KiB for each card. This writes the same bytes straight into the hash.

use parlor_protocol::bingo::{
    Ball, Card, Digest, Proof, ProofCard, ProofRules, ProofWinner, Serial,
};
use serde::Serialize;
use serde_json::json;
use sha2::{Digest as _, Sha256};

/// A `ProofCard` with its keys in order.
#[derive(Serialize)]
struct SortedCard<'a> {
    calls: usize,
    paper: bool,
    rows: &'a Card,
    serial: Serial,
}

/// A hash of the first part of a JSON text.
#[derive(Clone, Default)]
pub struct PartialHash {
    sha: Sha256,
    buffer: Vec<u8>,
    /// How many winners it has taken in.
    winners: usize,
}

pub fn seal(round: u32, rules: &ProofRules, cards: &[ProofCard]) -> Digest {
    let mut hash = PartialHash::default();
    hash.text(r#"{"cards":"#).cards(cards);
    hash.text(r#","round":"#).value(&round);
    hash.text(r#","rules":"#).sorted(rules);
    hash.finish("}")
}

/// The fields of a receipt that lie between `cards` and `winners`.
pub struct ReceiptFields<'a> {
    pub late_cards: &'a [ProofCard],
    pub phrase: &'a str,
    pub round: u32,
    pub rules: &'a ProofRules,
    pub seal: Digest,
    pub secret: Digest,
}

impl PartialHash {
    /// Begins a receipt. This is the step whose cost grows with the room.
    pub fn begin_receipt(calls: &[Ball], cards: &[ProofCard]) -> Self {
        let mut hash = Self::default();
        hash.text(r#"{"calls":"#).value(&calls);
        hash.text(r#","cards":"#).cards(cards);
        hash
    }

    /// Continues a receipt as far as its first winner.
    pub fn with_fields(mut self, fields: ReceiptFields) -> Self {
        self.text(r#","commitment":"#)
            .value(&Proof::commitment_to(fields.secret));
        self.text(r#","format":"#).value(&fields.rules.format());
        self.text(r#","late_cards":"#).cards(fields.late_cards);
        self.text(r#","phrase":"#).value(&fields.phrase);
        self.text(r#","round":"#).value(&fields.round);
        self.text(r#","rules":"#).sorted(fields.rules);
        self.text(r#","seal":"#).value(&fields.seal);
        self.text(r#","secret":"#).value(&fields.secret);
        self.text(r#","winners":["#);
        self
    }

    /// The receipt with these winners. They must begin with those of any earlier call.
    pub fn receipt(&mut self, winners: &[ProofWinner]) -> Digest {
        for (index, winner) in winners.iter().enumerate().skip(self.winners) {
            self.text(if index == 0 { "" } else { "," }).sorted(winner);
        }
        self.winners = winners.len();
        self.finish("]}")
    }

    fn cards(&mut self, cards: &[ProofCard]) {
        self.text("[");
        for (
            index,
            ProofCard {
                serial,
                rows,
                paper,
                calls,
            },
        ) in cards.iter().enumerate()
        {
            let card = SortedCard {
                calls: *calls,
                paper: *paper,
                rows,
                serial: *serial,
            };
            self.text(if index == 0 { "" } else { "," }).value(&card);
        }
        self.text("]");
    }

    fn sorted(&mut self, value: &impl Serialize) {
        let mut tree = json!(value);
        tree.sort_all_objects();
        self.value(&tree);
    }

    fn value(&mut self, value: &impl Serialize) {
        self.buffer.clear();
        serde_json::to_writer(&mut self.buffer, value).expect("a proof has only string keys");
        self.sha.update(&self.buffer);
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.sha.update(text);
        self
    }

    fn finish(&self, end: &str) -> Digest {
        Digest(self.sha.clone().chain_update(end).finalize().into())
    }
}
