//! Cards on paper. They are made in numbered sets, and play in every round whose cards are of their
//! kind.

use parlor_protocol::ErrorCode::{BadRequest, NoSuchCard};
use parlor_protocol::Refusal;
use parlor_protocol::bingo::{Card, PaperSet, Run, Serial};
use parlor_rules::bingo::Layout;
use serde::{Deserialize, Serialize};

use super::Config;
use crate::game::require;

const MAX_AT_ONCE: u32 = 3_000;
const MAX_CARDS: usize = 30_000;
const MAX_SETS: usize = 200;

#[derive(Default, Serialize, Deserialize)]
pub struct Paper {
    pub sets: Vec<Set>,
    /// Sorted, and neither overlapping nor adjacent.
    pub handed_out: Vec<Run>,
}

#[derive(Serialize, Deserialize)]
pub struct Set {
    pub first: Serial,
    pub layout: Layout,
    pub words: Vec<String>,
    pub cards: Vec<Card>,
}

impl Paper {
    pub fn require_space_for(&self, count: u32) -> Result<(), Refusal> {
        require(
            (1..=MAX_AT_ONCE).contains(&count),
            BadRequest,
            "Make 1 to 3000 paper cards at a time.",
        )?;
        let total = self.sets.iter().map(|set| set.cards.len()).sum::<usize>() + count as usize;
        let fits = total <= MAX_CARDS && self.sets.len() < MAX_SETS;
        require(
            fits,
            BadRequest,
            "A room can have 30000 paper cards, in at most 200 sets.",
        )
    }

    /// The set with this card, and the card's place in it.
    pub fn find(&self, serial: Serial) -> Result<(&Set, usize), Refusal> {
        let set = self
            .sets
            .iter()
            .find(|set| (set.first..=set.last()).contains(&serial));
        let set = set
            .ok_or_else(|| NoSuchCard.because(format!("No paper card has the number {serial}.")))?;
        Ok((set, (serial - set.first) as usize))
    }

    /// Sorts and joins the runs, and checks that each starts and ends on a paper card.
    pub fn normalise_runs(&self, mut runs: Vec<Run>) -> Result<Vec<Run>, Refusal> {
        runs.sort_by_key(|run| run.first);
        let mut joined: Vec<Run> = Vec::new();
        for run in runs {
            require(
                run.first <= run.last,
                BadRequest,
                "A run of cards starts with its lower number.",
            )?;
            self.find(run.first).and(self.find(run.last))?;
            match joined.last_mut() {
                Some(before) if run.first <= before.last + 1 => {
                    before.last = before.last.max(run.last)
                }
                _ => joined.push(run),
            }
        }
        Ok(joined)
    }

    /// The cards that are handed out and fit this round's settings. Each run lies within one set.
    pub fn runs_in_play(&self, config: &Config) -> Vec<Run> {
        let mut runs = Vec::new();
        for set in self.sets.iter().filter(|set| set.fits(config)) {
            let start = self.handed_out.partition_point(|run| run.last < set.first);
            let overlapping = self.handed_out[start..]
                .iter()
                .take_while(|run| run.first <= set.last());
            runs.extend(overlapping.map(|run| Run {
                first: run.first.max(set.first),
                last: run.last.min(set.last()),
            }));
        }
        runs
    }

    /// The cards of some runs that each lie within one set.
    pub fn cards_in<'a>(&'a self, runs: &'a [Run]) -> impl Iterator<Item = (Serial, &'a Card)> {
        runs.iter().flat_map(|run| {
            let cards = self
                .find(run.first)
                .map_or(&[][..], |(set, index)| &set.cards[index..]);
            (run.first..=run.last).zip(cards)
        })
    }

    pub fn summary(&self, config: &Config) -> Vec<PaperSet> {
        let summary = |set: &Set| PaperSet {
            first: set.first,
            last: set.last(),
            variant: set.layout.variant(),
            fits: set.fits(config),
        };
        self.sets.iter().map(summary).collect()
    }
}

impl Set {
    pub fn fits(&self, config: &Config) -> bool {
        config.takes_cards_of(self.layout, &self.words)
    }

    fn last(&self) -> Serial {
        self.first + self.cards.len() as Serial - 1
    }
}

/// The runs must be sorted, and must not overlap.
pub fn is_among(serial: Serial, runs: &[Run]) -> bool {
    runs.get(runs.partition_point(|run| run.last < serial))
        .is_some_and(|run| run.first <= serial)
}
