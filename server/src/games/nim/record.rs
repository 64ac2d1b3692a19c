//! What is stored of a game of Nim, and how each record changes it.

use parlor_protocol::Millis;
use parlor_protocol::nim::{self, Event, Hint, Move, Position, Settings, Side};
use serde::{Deserialize, Serialize};

use super::Nim;
use crate::games::Effects;
use crate::store::Credit;

#[derive(Serialize, Deserialize)]
pub struct Opening {
    pub settings: Settings,
    pub heaps: Vec<u8>,
    pub max_take: Option<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    /// The game counts from here, even if it is never finished.
    Counted,
    Hinted(Option<Hint>),
    Took {
        by: Side,
        heap: usize,
        count: u8,
    },
    Won {
        by: Side,
    },
    NextRound {
        heaps: Vec<u8>,
        max_take: Option<u8>,
    },
}

impl Nim {
    pub(super) fn apply_record(&mut self, record: Record, at: Millis, effects: &mut Effects) {
        let counts = match record {
            Record::Took { by, .. } => by == Side::Player && self.moves.len() < 2,
            Record::Counted | Record::Hinted(_) | Record::Won { .. } => true,
            Record::NextRound { .. } => false,
        };
        match record {
            Record::Counted => self.was_counted = true,
            Record::Hinted(hint) => (self.hinted, self.hint) = (true, hint),
            Record::Took { by, heap, count } => {
                if let Some(left) = self.position.heaps.get_mut(heap) {
                    *left = left.saturating_sub(count);
                }
                self.moves.push(Move { by, heap, count });
                self.hint = None;
                // The first move of a new round goes out with the new heaps, and not as a move of the old game.
                if !effects.outdates_actions {
                    effects.announce(Event::Took {
                        by,
                        heap,
                        count,
                        heaps: self.position.heaps.clone(),
                    });
                }
            }
            Record::Won { by } => (self.winner, self.hint) = (Some(by), None),
            Record::NextRound { heaps, max_take } => {
                (self.round, self.started_at, self.was_counted, self.hinted) =
                    (self.round + 1, at, false, false);
                self.first_heaps.clone_from(&heaps);
                self.position = Position::new(heaps, max_take, self.settings.last_stone);
                self.moves.clear();
                self.winner = None;
                effects.outdates_actions = true;
            }
        }
        if counts {
            effects.credits.push(self.credit());
        }
    }

    fn credit(&self) -> Credit {
        let Settings {
            preset,
            ref heaps,
            max_take,
            last_stone,
            level,
            ..
        } = self.settings;
        let terms = nim::Terms {
            preset: heaps.is_none().then_some(preset),
            heaps: heaps.clone(),
            max_take,
            last_stone,
        };
        let played = nim::Recap {
            terms,
            level,
            hinted: self.hinted,
            winner: self.winner,
        }
        .into();
        Credit {
            player: self.player.player,
            started_at: self.started_at,
            round: self.round,
            played,
        }
    }
}
