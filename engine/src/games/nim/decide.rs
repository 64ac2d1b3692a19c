//! Judging what a player asks for, and choosing the computer's moves.

use parlor_protocol::ErrorCode::{IllegalTake, NotAllowed, NotYourTurn, WrongPhase};
use parlor_protocol::Person;
use parlor_protocol::nim::{Action, Position, Side, Take};
use parlor_rules::nim::LastStone;

use super::{Change, Nim, coach, ladder, setup};
use crate::game::{Context, Decision, require, require_number};

impl Nim {
    pub(super) fn decide_action(
        &self,
        who: &Person,
        action: Action,
        context: &mut Context,
    ) -> Decision<Self> {
        let round = &self.current;
        let watching = || NotAllowed.because("You are only watching this game.");
        let side = self.side_of(who.player).ok_or_else(watching)?;
        let playing = || {
            require(
                !self.is_waiting(),
                WrongPhase,
                "Nobody has taken the other seat yet.",
            )?;
            require(round.winner.is_none(), WrongPhase, "This game is over.")
        };
        let on_turn = || {
            let is_mover = !self.is_for_two() || self.to_move() == Some(side);
            require(is_mover, NotYourTurn, "It is your opponent's turn.")
        };
        match action {
            Action::Take {
                heap,
                count,
                number,
            } => {
                playing()?;
                require_number(number, round.moves.len())?;
                on_turn()?;
                let take = Take {
                    heap,
                    count: count.try_into().unwrap_or(u8::MAX),
                };
                let next = (round.position.after(take))
                    .map_err(|illegal| IllegalTake.because(illegal.to_string()))?;
                let mut changes = took(side, take, &next);
                if !self.is_for_two() {
                    changes.extend(self.computer_move(&next, context));
                }
                Ok(changes)
            }
            Action::Hint | Action::Explain => {
                let why = "Hints are turned off in this game.";
                require(self.settings.hints, NotAllowed, why)?;
                playing()?;
                let hint = match action {
                    Action::Hint => on_turn().map(|()| coach::hint(&round.position))?,
                    _ => round.hint.clone(),
                };
                Ok(vec![Change::Hinted(hint)])
            }
            Action::Resign => playing().map(|()| vec![Change::Won { by: side.other() }]),
            Action::NextRound => {
                let why = "Finish or resign this game first.";
                require(round.winner.is_some(), WrongPhase, why)?;
                Ok(self.next_round(context))
            }
        }
    }

    fn next_round(&self, context: &mut Context) -> Vec<Change> {
        let round = &self.current;
        let climb = u8::from(round.passed().is_some());
        let step = (round.challenge).map(|step| ladder::STEPS.min(step + climb));
        let position = match step {
            Some(step) => ladder::draw(step, &round.first_heaps, context.rng),
            None => setup::draw(&self.settings, context),
        };
        let mut changes = vec![Change::NextRound {
            heaps: position.heaps.clone(),
            max_take: position.max_take,
            challenge: step.map(|step| (step, position.last_stone)),
        }];
        changes.extend(self.first_move(&position, context));
        changes
    }

    pub(super) fn first_move(&self, position: &Position, context: &mut Context) -> Vec<Change> {
        if self.is_for_two() {
            return Vec::new();
        }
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
