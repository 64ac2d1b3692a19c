//! What a guest does with their cards.

use parlor_client::protocol::bingo::{Action, Ball, HeldCard, Phase, View};
use parlor_rules::bingo::FREE;

use super::wording;
use crate::play::table::Intent;

/// A square of one of the player's cards, all counted from 0.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spot {
    pub card: usize,
    pub row: usize,
    pub column: usize,
}

pub struct Hand<'a> {
    pub game: &'a View,
    pub cards: &'a [HeldCard],
}

pub fn is_marked(game: &View, held: &HeldCard, ball: Ball) -> bool {
    if game.auto_mark {
        game.calls.contains(&ball)
    } else {
        held.marks.contains(&ball)
    }
}

impl Hand<'_> {
    /// How many more balls the card needs for the prize.
    pub fn to_go(game: &View, held: &HeldCard) -> u32 {
        let nearest = game
            .masks
            .get(game.prize)
            .and_then(|masks| held.rows.nearest(masks, &game.calls.iter().collect()));
        nearest.map_or(u32::MAX, |(_, missing)| missing.count_ones())
    }

    pub fn can_claim(&self) -> bool {
        let game = self.game;
        let is_ours = |card| self.cards.iter().any(|held| held.serial == card);
        game.phase == Phase::Calling
            && !game
                .winners
                .iter()
                .any(|won| won.prize == game.prize && is_ours(won.card))
            && self
                .cards
                .iter()
                .any(|held| !held.late && Self::to_go(game, held) == 0)
    }

    pub fn ball_at(&self, spot: Spot) -> Option<Ball> {
        *self
            .cards
            .get(spot.card)?
            .rows
            .rows()
            .nth(spot.row)?
            .get(spot.column)?
    }

    /// The next square in a direction. Going off the top or the bottom leads to the neighbouring card.
    pub fn step(&self, spot: Spot, right: isize, down: isize) -> Spot {
        let Some(held) = self.cards.first() else {
            return spot;
        };
        let (rows, columns) = (
            held.rows.rows().count(),
            held.rows.rows().next().map_or(1, <[_]>::len),
        );
        let moved = |from: usize, by: isize, count: usize| {
            (from as isize + by).rem_euclid(count as isize) as usize
        };
        let line = moved(spot.card * rows + spot.row, down, rows * self.cards.len());
        Spot {
            card: line / rows,
            row: line % rows,
            column: moved(spot.column, right, columns),
        }
    }

    pub fn toggle(&self, spot: Spot) -> Result<Vec<Intent>, String> {
        self.require_marking()?;
        let square = self
            .cards
            .get(spot.card)
            .zip(self.ball_at(spot).filter(|&ball| ball != FREE));
        Ok(square
            .map(|(held, ball)| set_mark(held, ball, !held.marks.contains(&ball)))
            .into_iter()
            .collect())
    }

    /// Marks a ball on every card that has it.
    pub fn mark(&self, name: &str, marked: bool) -> Result<Vec<Intent>, String> {
        self.require_marking()?;
        let ball = wording::ball_named(self.game, name)?;
        let (name, done) = (
            wording::call(self.game, ball),
            if marked { "Marked" } else { "Unmarked" },
        );
        let holders = self
            .cards
            .iter()
            .filter(|held| held.rows.cell_of(ball).is_some());
        let mut intents: Vec<Intent> = holders.map(|held| set_mark(held, ball, marked)).collect();
        if intents.is_empty() {
            return Err(format!("{name} is on none of your cards."));
        }
        let warning = if marked && !self.game.calls.contains(&ball) {
            ", which has not been called"
        } else {
            ""
        };
        intents.push(Intent::Say(format!("{done} {name}{warning}.")));
        Ok(intents)
    }

    pub fn mark_called(&self) -> Result<Vec<Intent>, String> {
        self.require_marking()?;
        let mut intents = Vec::new();
        for held in self.cards {
            let is_due =
                |ball: &&Ball| held.rows.cell_of(**ball).is_some() && !held.marks.contains(ball);
            intents.extend(
                self.game
                    .calls
                    .iter()
                    .filter(is_due)
                    .map(|&ball| set_mark(held, ball, true)),
            );
        }
        intents.push(Intent::Say(format!(
            "Every called ball is marked: {} new.",
            intents.len()
        )));
        Ok(intents)
    }

    /// Without a card's number, claims with the card that is nearest to winning.
    pub fn claim(&self, number: &str) -> Result<Vec<Intent>, String> {
        let best = self
            .cards
            .iter()
            .min_by_key(|held| (held.late, Self::to_go(self.game, held)));
        let held = best
            .filter(|_| number.is_empty())
            .map_or_else(|| self.numbered(number), Ok)?;
        Ok(vec![Intent::act(Action::Claim { card: held.serial })])
    }

    pub fn swap(&self, number: &str) -> Result<Vec<Intent>, String> {
        let held = self.numbered(if number.is_empty() { "1" } else { number })?;
        Ok(vec![Intent::act(Action::NewCard { card: held.serial })])
    }

    fn numbered(&self, number: &str) -> Result<&HeldCard, String> {
        self.require_cards()?;
        let held = number
            .parse::<usize>()
            .ok()
            .and_then(|number| self.cards.get(number.checked_sub(1)?));
        held.ok_or_else(|| format!("Name one of your cards, from 1 to {}.", self.cards.len()))
    }

    pub fn require_cards(&self) -> Result<(), String> {
        if self.cards.is_empty() {
            Err("You have no cards.".into())
        } else {
            Ok(())
        }
    }

    fn require_marking(&self) -> Result<(), String> {
        self.require_cards()?;
        if self.game.auto_mark {
            Err("Your cards are marked for you in this game.".into())
        } else {
            Ok(())
        }
    }
}

fn set_mark(held: &HeldCard, ball: Ball, marked: bool) -> Intent {
    Intent::act(Action::Mark {
        card: held.serial,
        ball,
        marked,
    })
}
