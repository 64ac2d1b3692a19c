//! From the terms as a file writes them to the rules, komi and handicap that were meant.

pub mod handicap;
mod komi;
mod rules;

pub use self::komi::WrittenKomi;
use super::{Note, Record, values};
use crate::go::Rules;

/// How much of a file's own wording a note repeats. KataGo's longest names of rules fit.
const MAX_QUOTED: usize = 60;

/// Who wrote a file, as far as that changes what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Nothing needs to be guessed about its files.
    Parlor,
    Fox,
    /// Any other writer of SGF.
    Sgf,
    /// Tygem or WBaduk. Their formats have no place for rules or for handicap stones.
    Korean,
    Pandanet,
}

/// A game's terms as its file writes them.
pub struct Terms {
    pub source: Source,
    pub rules: Option<String>,
    pub komi: Option<WrittenKomi>,
}

impl Terms {
    /// Fills in a record that has been played through, and notes what was assumed. The moves can
    /// show the handicap, on which the rules can depend, and the komi can depend on both.
    pub fn settle(&self, record: &mut Record) {
        self.settle_handicap(record);
        self.settle_rules(record);
        self.settle_komi(record);
    }

    fn settle_handicap(&self, record: &mut Record) {
        if self.source != Source::Parlor
            && record.handicap < 2
            && let Some(stones) = handicap::played_as_moves(record)
        {
            record.handicap = stones;
            record.notes.push(Note::HandicapFromMoves { stones });
        }
    }

    fn settle_rules(&self, record: &mut Record) {
        let Some(name) = &self.rules else { return };
        let written = quoted(name);
        match rules::named(name, record.handicap) {
            rules::Match::Exact(rules) => record.rules = Some(rules),
            rules::Match::Nearest(rules) => {
                record.rules = Some(rules);
                record.notes.push(Note::NearestRules { written, rules });
            }
            rules::Match::Unknown => record.notes.push(Note::UnknownRules { written }),
        }
    }

    fn settle_komi(&self, record: &mut Record) {
        let Some(written) = &self.komi else { return };
        let komi = written.meaning(self.source, record.rules, record.handicap);
        record.komi = Some(komi.points);
        if komi.is_in_stones && record.rules.is_none() {
            let rules = Rules::Chinese;
            record.rules = Some(rules);
            match record
                .notes
                .pop_if(|note| matches!(note, Note::UnknownRules { .. }))
            {
                Some(Note::UnknownRules { written }) => {
                    record.notes.push(Note::NearestRules { written, rules });
                }
                _ => record.notes.push(Note::RulesFromKomi { rules }),
            }
        }
        if komi.is_assumed {
            record.notes.push(Note::AssumedKomi {
                written: quoted(&written.text),
                komi: komi.points,
            });
        }
    }
}

fn quoted(text: &str) -> String {
    let mut start: String = text.chars().take(MAX_QUOTED).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    values::plain_label(&start).unwrap_or_default()
}
