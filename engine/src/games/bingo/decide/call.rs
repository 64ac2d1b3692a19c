//! Calling a ball, and taking one back.

use parlor_protocol::ErrorCode::{
    AlreadyCalled, BadRequest, NoBallsLeft, NotAllowed, Stale, WrongPhase,
};
use parlor_protocol::Refusal;
use parlor_protocol::bingo::{Ball, Phase};

use crate::game::{Decision, require};
use crate::games::bingo::{Bingo, Change};

impl Bingo {
    /// Calls the next ball of the draw or, with a cage, the one that the host names.
    pub fn call(&self, named: Option<Ball>) -> Decision<Self> {
        let round = &self.round;
        let balls = self.config.balls();
        require(
            round.tie_until.is_none(),
            WrongPhase,
            "No ball is called while others may share the prize.",
        )?;
        require(
            !round.held,
            WrongPhase,
            "No ball is called while a card is being checked.",
        )?;
        require(
            self.config.has_balls_after(&round.calls),
            NoBallsLeft,
            "Every ball has been called.",
        )?;
        let ball = match (self.next_ball(), named) {
            (Some(ball), None) | (None, Some(ball)) => ball,
            (Some(_), Some(_)) => {
                return Err(NotAllowed.because("The server draws the balls in this round."));
            }
            (None, None) => {
                return Err(BadRequest.because("ball: name the ball that came out of the cage."));
            }
        };
        require(
            balls.contains(&ball),
            BadRequest,
            "That ball is not in this round.",
        )?;
        require(
            !round.calls.contains(&ball),
            AlreadyCalled,
            "That ball has already been called.",
        )?;
        let is_wild = self.config.wild_balls(&round.calls).contains(&ball);
        require(!is_wild, AlreadyCalled, "That number is wild. Draw again.")?;
        Ok(vec![Change::Called { ball }])
    }

    pub(super) fn take_back(&self, ball: Ball) -> Result<Change, Refusal> {
        let round = &self.round;
        require(
            self.config.settings.cage,
            NotAllowed,
            "A ball that the server drew cannot be taken back.",
        )?;
        let ended_the_round = round
            .winners
            .list()
            .iter()
            .any(|won| won.calls == round.calls.len());
        require(
            round.phase == Phase::Calling || ended_the_round,
            WrongPhase,
            "The round is over.",
        )?;
        require(
            round.calls.last() == Some(&ball),
            Stale,
            "Only the latest ball can be taken back.",
        )?;
        Ok(Change::TakenBack)
    }
}
