//! Judging a shout of bingo.

use parlor_protocol::ErrorCode::{AlreadyWon, LateCard, NotAWin, TooLate};
use parlor_protocol::Person;
use parlor_protocol::bingo::{Phase, Winner};

use super::cards::Held;
use super::{Bingo, Record};
use crate::games::{Decision, Now, require};

impl Bingo {
    pub(super) fn claim(&self, who: &Person, held: &Held, now: &Now) -> Decision<Self> {
        require(!held.is_late, LateCard, "This card was dealt after the first ball. It can win from the next round.")?;
        let (round, called) = (&self.round, self.round.called());
        let (mask, missing) = held.card.nearest(&self.terms.masks[round.prize], &called).unwrap_or_default();
        let has_won = |prize| round.winners.iter().any(|won| won.prize == prize && won.card == held.serial);

        if missing == 0 && round.phase == Phase::Calling {
            require(!has_won(round.prize), AlreadyWon, "This card has already won this prize.")?;
            let mut records = vec![Record::Won(Winner {
                prize: round.prize,
                player: Some(who.player),
                name: who.name.clone(),
                card: held.serial,
                rows: held.card.clone(),
                mask,
                calls: round.calls.len(),
            })];
            match self.terms.settings.tie_ms {
                0 => records.push(Record::PrizeGiven),
                tie_ms if round.tie_until.is_none() => records.push(Record::TieOpened { until: now.at + tie_ms }),
                _ => {}
            }
            return Ok(records);
        }

        // Once a further ball is out, a claim is taken to be for the next prize, and is told what that needs.
        let mut just_given = round.winners.iter().filter(|won| won.calls == round.calls.len());
        let was_beaten =
            just_given.any(|won| !has_won(won.prize) && held.card.wins(&self.terms.masks[won.prize], &called));
        require(missing != 0 && !was_beaten, TooLate, "That is a good card, but the prize has gone.")?;

        let missing = held.card.balls_in(missing);
        let list: Vec<String> = missing.iter().map(ToString::to_string).collect();
        let mut refusal = NotAWin.because(format!("Not yet. This card still needs {}.", list.join(", ")));
        refusal.missing = Some(missing);
        Err(refusal)
    }
}
