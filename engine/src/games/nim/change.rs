//! What is stored of a game of Nim, and how that is applied.

use parlor_protocol::nim::{self, Event, Hint, LastStone, Move, Position, Side};
use parlor_protocol::{Millis, Person, PlayerId};
use serde::{Deserialize, Serialize};

use super::round::Round;
use super::{Nim, SIDES};
use crate::game::{Effects, GameResult};

/// As many as a player's record lists, so that each of its rows can be opened.
const MAX_PAST_ROUNDS: usize = 50;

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
        /// The step of the ladder, and its rule.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        challenge: Option<(u8, LastStone)>,
    },
    /// The second seat of a game for two is taken.
    Seated {
        who: Person,
    },
    /// A seat's key was used with another token.
    SeatMoved {
        side: Side,
        player: PlayerId,
    },
}

impl Nim {
    pub(super) fn apply_change(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        let counts = match change {
            Change::Won { .. } => true,
            _ if self.is_for_two() => false,
            Change::Took { by, .. } => by == Side::Player && self.current.moves.len() < 2,
            Change::Counted | Change::Hinted(_) => true,
            _ => false,
        };
        let was_attempted = self.current.is_attempted();
        let round = &mut self.current;
        match change {
            Change::Counted => round.was_counted = true,
            Change::Hinted(hint) => {
                // Asking again, or for the reason, is the same hint.
                self.tally.hints += u32::from(!round.hinted || round.hint != hint);
                round.hinted = true;
                round.hint = hint;
            }
            Change::Took { by, heap, count } => self.took(Move { by, heap, count }, effects),
            Change::Won { by } => self.won(by),
            Change::NextRound {
                heaps,
                max_take,
                challenge,
            } => {
                let last_stone = challenge.map_or(self.settings.last_stone, |(_, rule)| rule);
                let position = Position::new(heaps, max_take, last_stone);
                let next = Round::new(round.round + 1, at, position, challenge.map(|it| it.0));
                self.past.push_back(std::mem::replace(round, next));
                if self.past.len() > MAX_PAST_ROUNDS {
                    self.past.pop_front();
                }
                effects.makes_actions_stale = true;
                effects.starts_round = true;
            }
            Change::Seated { who } => {
                round.started_at = at;
                effects.updated_players.push(who.player);
                effects.seated = Some(who.player);
                self.opponent = Some(who);
            }
            Change::SeatMoved { side, player } => {
                let holder = match (side, &mut self.opponent) {
                    (Side::Computer, Some(opponent)) => opponent,
                    _ => &mut self.player,
                };
                effects.updated_players.extend([holder.player, player]);
                holder.player = player;
            }
        }
        self.tally.attempts += u32::from(!was_attempted && self.current.is_attempted());
        // A game against oneself counts in no statistics.
        if counts && !self.settings.shared_screen {
            let results = SIDES.into_iter().filter_map(|side| self.game_result(side));
            effects.results.extend(results);
        }
    }

    fn took(&mut self, made @ Move { by, heap, count }: Move, effects: &mut Effects) {
        let round = &mut self.current;
        if let Some(left) = round.position.heaps.get_mut(heap) {
            *left = left.saturating_sub(count);
        }
        round.moves.push(made);
        round.hint = None;
        // The first move of a new round goes out with the new heaps, and not as a move of the old
        // game.
        if !effects.makes_actions_stale {
            effects.announce(Event::Took {
                by,
                heap,
                count,
                heaps: round.position.heaps.clone(),
            });
        }
    }

    fn won(&mut self, winner: Side) {
        self.current.winner = Some(winner);
        self.current.hint = None;
        self.first_winner.get_or_insert(winner);
        let tally = &mut self.tally;
        tally.passed = tally.passed.max(self.current.passed().unwrap_or(0));
        match winner {
            Side::Player => {
                tally.wins += 1;
                tally.losses_in_a_row = 0;
            }
            Side::Computer => tally.losses_in_a_row += 1,
        }
    }

    /// The game as one side's record holds it, where that side is always `Player`.
    fn game_result(&self, side: Side) -> Option<GameResult> {
        let round = &self.current;
        let settings = &self.settings;
        let terms = match round.challenge {
            Some(_) => nim::Terms {
                preset: None,
                heaps: Some(round.first_heaps.clone()),
                max_take: round.position.max_take,
                last_stone: round.position.last_stone,
            },
            None => nim::Terms {
                preset: settings.heaps.is_none().then_some(settings.preset),
                heaps: settings.heaps.clone(),
                max_take: settings.max_take,
                last_stone: settings.last_stone,
            },
        };
        let played = nim::Recap {
            terms,
            level: settings.level,
            hinted: round.hinted,
            winner: (round.winner).map(|winner| SIDES[usize::from(winner != side)]),
            first_heaps: round.first_heaps.clone(),
            opponent: self.holder(side.other()).cloned(),
            challenge: round.challenge,
        };
        Some(GameResult {
            player: self.holder(side)?.player,
            started_at: round.started_at,
            round: round.round,
            played: played.into(),
        })
    }
}
