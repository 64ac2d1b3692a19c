//! What is stored of a game of Nim, and how that is applied.

use parlor_protocol::Millis;
use parlor_protocol::nim::{self, Event, Hint, Move, Position, Settings, Side};
use serde::{Deserialize, Serialize};

use super::Nim;
use crate::game::Effects;
use crate::game::GameResult;

#[derive(Serialize, Deserialize)]
pub struct Creation {
    pub settings: Settings,
    pub heaps: Vec<u8>,
    pub max_take: Option<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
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
    pub(super) fn apply_change(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        let counts = match change {
            Change::Took { by, .. } => by == Side::Player && self.moves.len() < 2,
            Change::Counted | Change::Hinted(_) | Change::Won { .. } => true,
            Change::NextRound { .. } => false,
        };
        match change {
            Change::Counted => self.was_counted = true,
            Change::Hinted(hint) => {
                self.hinted = true;
                self.hint = hint;
            }
            Change::Took { by, heap, count } => {
                if let Some(left) = self.position.heaps.get_mut(heap) {
                    *left = left.saturating_sub(count);
                }
                self.moves.push(Move { by, heap, count });
                self.hint = None;
                // The first move of a new round goes out with the new heaps, and not as a move of
                // the old game.
                if !effects.makes_actions_stale {
                    effects.announce(Event::Took {
                        by,
                        heap,
                        count,
                        heaps: self.position.heaps.clone(),
                    });
                }
            }
            Change::Won { by } => {
                self.winner = Some(by);
                self.hint = None;
            }
            Change::NextRound { heaps, max_take } => {
                self.round += 1;
                self.started_at = at;
                self.was_counted = false;
                self.hinted = false;
                self.first_heaps.clone_from(&heaps);
                self.position = Position::new(heaps, max_take, self.settings.last_stone);
                self.moves.clear();
                self.winner = None;
                effects.makes_actions_stale = true;
                effects.starts_round = true;
            }
        }
        if counts {
            effects.results.push(self.game_result());
        }
    }

    fn game_result(&self) -> GameResult {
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
        GameResult {
            player: self.player.player,
            started_at: self.started_at,
            round: self.round,
            played,
        }
    }
}
