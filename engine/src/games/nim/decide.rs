//! Judging what the player asks for, and choosing the computer's moves.

use parlor_protocol::ErrorCode::{IllegalTake, NotAllowed, WrongPhase};
use parlor_protocol::Person;
use parlor_protocol::nim::{Action, Position, Settings, Side, Take};
use parlor_rules::nim::LastStone;

use super::{Change, Nim, coach};
use crate::game::{Context, Decision, require, require_number};

impl Nim {
    pub(super) fn decide_action(
        &self,
        who: &Person,
        action: Action,
        context: &mut Context,
    ) -> Decision<Self> {
        require(
            who.player == self.player.player,
            NotAllowed,
            "You are only watching this game.",
        )?;
        let playing = || require(self.winner.is_none(), WrongPhase, "This game is over.");
        match action {
            Action::Take {
                heap,
                count,
                number,
            } => {
                playing()?;
                require_number(number, self.moves.len())?;
                let take = Take {
                    heap,
                    count: count.try_into().unwrap_or(u8::MAX),
                };
                let next = self
                    .position
                    .after(take)
                    .map_err(|illegal| IllegalTake.because(illegal.to_string()))?;
                let mut changes = took(Side::Player, take, &next);
                changes.extend(self.computer_move(&next, context));
                Ok(changes)
            }
            Action::Hint | Action::Explain => {
                require(
                    self.settings.hints,
                    NotAllowed,
                    "Hints are turned off in this game.",
                )?;
                playing()?;
                Ok(vec![Change::Hinted(if action == Action::Hint {
                    coach::hint(&self.position)
                } else {
                    self.hint.clone()
                })])
            }
            Action::Resign => playing().map(|()| vec![Change::Won { by: Side::Computer }]),
            Action::NextRound => {
                require(
                    self.winner.is_some(),
                    WrongPhase,
                    "Finish or resign this game first.",
                )?;
                let position = first_position(&self.settings, context);
                let mut changes = vec![Change::NextRound {
                    heaps: position.heaps.clone(),
                    max_take: position.max_take,
                }];
                changes.extend(self.first_move(&position, context));
                Ok(changes)
            }
        }
    }

    pub(super) fn first_move(&self, position: &Position, context: &mut Context) -> Vec<Change> {
        let computer_starts = self.settings.first == Side::Computer;
        let mut changes = if computer_starts {
            self.computer_move(position, context)
        } else {
            Vec::new()
        };
        // A game counts from the player's first move. One that starts lost counts at once, so that
        // abandoning it cannot save a streak.
        if position.mover_wins() == computer_starts {
            changes.push(Change::Counted);
        }
        changes
    }

    fn computer_move(&self, position: &Position, context: &mut Context) -> Vec<Change> {
        let take = position.choose(self.settings.level, &mut context.rng);
        take.and_then(|take| Some(took(Side::Computer, take, &position.after(take).ok()?)))
            .unwrap_or_default()
    }
}

pub fn first_position(settings: &Settings, context: &mut Context) -> Position {
    let (heaps, drawn_limit) = match &settings.heaps {
        Some(heaps) => (heaps.clone(), None),
        None => settings.preset.draw(&mut context.rng),
    };
    Position::new(
        heaps,
        settings.max_take.or(drawn_limit),
        settings.last_stone,
    )
}

/// The changes of a move that leaves `next`.
fn took(by: Side, Take { heap, count }: Take, next: &Position) -> Vec<Change> {
    let mut changes = vec![Change::Took { by, heap, count }];
    if next.is_over() {
        changes.push(Change::Won {
            by: if next.last_stone == LastStone::Wins {
                by
            } else {
                by.other()
            },
        });
    }
    changes
}
