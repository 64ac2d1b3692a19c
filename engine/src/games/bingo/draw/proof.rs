//! What is kept of a sealed round, from which its proof is built when somebody asks for it.
//!
//! Replaying a round therefore neither copies its paper cards nor hashes anything.

use std::cell::RefCell;
use std::collections::BTreeSet;

use parlor_protocol::bingo::{
    Ball, Card, Digest, Proof, ProofCard, ProofRules, ProofWinner, Run, Serial, Winner,
};
use serde::{Deserialize, Serialize};

use super::proof_hash::{PartialHash, ReceiptFields};
use crate::games::bingo::guests::Cards;
use crate::games::bingo::paper::{Paper, is_among};

/// What is fixed before the phrase is known. It is stored in the log.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sealing {
    pub rules: ProofRules,
    pub seal: Digest,
}

/// The cards that were in play at one moment.
#[derive(Serialize, Deserialize)]
pub struct CardsInPlay {
    in_hands: Vec<(Serial, Card)>,
    /// Paper cards never change, so their numbers are enough.
    paper: Vec<Run>,
    /// Those of sets that have been deleted since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deleted_paper: Vec<(Serial, Card)>,
}

impl CardsInPlay {
    pub fn new(cards: &Cards, paper: Vec<Run>) -> Self {
        let held = cards.hands().flat_map(|(_, hand)| &hand.cards);
        let in_hands = held.map(|held| (held.serial, held.card.clone())).collect();
        Self {
            in_hands,
            paper,
            deleted_paper: Vec::new(),
        }
    }

    /// In the order of their numbers, as a proof lists them.
    pub fn list(&self, paper: &Paper) -> Vec<ProofCard> {
        let in_hands = self
            .in_hands
            .iter()
            .map(|(serial, card)| (*serial, card, false));
        let on_paper = paper
            .cards_in(&self.paper)
            .map(|(serial, card)| (serial, card, true));
        let deleted = (self.deleted_paper.iter()).map(|(serial, card)| (*serial, card, true));
        let all = in_hands.chain(on_paper).chain(deleted);
        let mut cards: Vec<_> = all
            .map(|(serial, card, paper)| ProofCard {
                serial,
                rows: card.clone(),
                paper,
                calls: 0,
            })
            .collect();
        cards.sort_unstable_by_key(|card| card.serial);
        cards
    }

    fn count(&self) -> usize {
        let on_paper: Serial = self.paper.iter().map(|run| run.last - run.first + 1).sum();
        self.in_hands.len() + self.deleted_paper.len() + on_paper as usize
    }
}

/// It holds the draw's secret, so nothing may be built from it before the round is over.
#[derive(Serialize, Deserialize)]
pub struct SealedRound {
    pub number: u32,
    secret: Digest,
    pub sealing: Sealing,
    pub phrase: String,
    cards: CardsInPlay,
    late_cards: Vec<ProofCard>,
    /// The numbers of the paper cards among `late_cards`.
    late_paper: BTreeSet<Serial>,
    /// This and `winners` are filled in when the round is over.
    calls: Vec<Ball>,
    winners: Vec<ProofWinner>,
    #[serde(skip)]
    receipt_cache: RefCell<ReceiptCache>,
}

/// A tied card may still win after the round is over. That changes the receipt, which is then
/// continued from here and not hashed from the start.
#[derive(Default)]
struct ReceiptCache {
    through_cards: Option<PartialHash>,
    through_winners: Option<PartialHash>,
}

impl SealedRound {
    pub fn new(number: u32, secret: Digest, sealing: Sealing, cards: CardsInPlay) -> Self {
        Self {
            number,
            secret,
            sealing,
            phrase: String::new(),
            cards,
            late_cards: Vec::new(),
            late_paper: BTreeSet::new(),
            calls: Vec::new(),
            winners: Vec::new(),
            receipt_cache: RefCell::default(),
        }
    }

    /// How many cards its proof lists.
    pub fn card_count(&self) -> usize {
        self.cards.count() + self.late_cards.len()
    }

    /// Copies the cards that it needs of a set that is about to be deleted.
    pub fn copy_paper(&mut self, paper: &Paper, deleted: Run) {
        let cards = &mut self.cards;
        let is_deleted = |run: &mut Run| is_among(run.first, &[deleted]);
        let runs: Vec<Run> = cards.paper.extract_if(.., is_deleted).collect();
        let copies = (paper.cards_in(&runs)).map(|(serial, card)| (serial, card.clone()));
        cards.deleted_paper.extend(copies);
    }

    /// Notes a card that came into play after the seal, unless it is a paper card already listed.
    pub fn add_late_card(&mut self, card: ProofCard) {
        let is_listed = card.paper
            && (is_among(card.serial, &self.cards.paper) || !self.late_paper.insert(card.serial));
        if !is_listed {
            self.late_cards.push(card);
            self.receipt_cache.get_mut().through_winners = None;
        }
    }

    /// Called when the round ends, and again for each win after that. A drawn ball is never taken
    /// back, so from then on the calls stay the same and the winners only grow.
    pub fn finish(&mut self, calls: &[Ball], winners: &[Winner]) {
        calls.clone_into(&mut self.calls);
        let added = winners.iter().skip(self.winners.len());
        self.winners.extend(added.map(|won| ProofWinner {
            prize: won.prize,
            card: won.card,
            calls: won.calls,
            jackpot: won.jackpot,
        }));
    }

    /// The first call hashes every card.
    pub fn receipt(&self, paper: &Paper) -> Digest {
        let ReceiptCache {
            through_cards,
            through_winners,
        } = &mut *self.receipt_cache.borrow_mut();
        let hash = through_winners.get_or_insert_with(|| {
            let start = through_cards.get_or_insert_with(|| {
                PartialHash::begin_receipt(&self.calls, &self.cards.list(paper))
            });
            start.clone().with_fields(ReceiptFields {
                late_cards: &self.late_cards,
                phrase: &self.phrase,
                round: self.number,
                rules: &self.sealing.rules,
                seal: self.sealing.seal,
                secret: self.secret,
            })
        });
        hash.receipt(&self.winners)
    }

    pub fn proof(&self, paper: &Paper) -> Proof {
        Proof {
            format: self.sealing.rules.format(),
            round: self.number,
            commitment: Proof::commitment_to(self.secret),
            secret: self.secret,
            phrase: self.phrase.clone(),
            rules: self.sealing.rules.clone(),
            cards: self.cards.list(paper),
            seal: self.sealing.seal,
            late_cards: self.late_cards.clone(),
            calls: self.calls.clone(),
            winners: self.winners.clone(),
            receipt: self.receipt(paper),
        }
    }
}
