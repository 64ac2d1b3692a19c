//! Paper cards of one kind, with consecutive numbers.

use parlor_protocol::bingo::{Card, GameId, Run, Serial};
use parlor_rules::bingo::Layout;
use serde::{Deserialize, Serialize};

use crate::games::bingo::Config;

#[derive(Clone, Serialize, Deserialize)]
pub struct Set {
    pub first: Serial,
    pub layout: Layout,
    pub words: Vec<String>,
    pub cards: Vec<Card>,
    /// For the pages of books: the one game in which they play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
}

impl Set {
    pub fn new(first: Serial, cards: Vec<Card>, config: &Config, game: Option<GameId>) -> Self {
        Self {
            first,
            layout: config.layout,
            words: config.settings.words.clone(),
            cards,
            game,
        }
    }

    pub fn fits(&self, config: &Config) -> bool {
        (self.game.is_none() || self.game == config.game)
            && config.takes_cards_of(self.layout, &self.words)
    }

    pub fn run(&self) -> Run {
        Run {
            first: self.first,
            last: self.first + self.cards.len() as Serial - 1,
        }
    }

    /// The run must start in this set.
    pub fn cards_of(&self, run: Run) -> impl Iterator<Item = (Serial, &Card)> {
        let skipped = run.first.saturating_sub(self.first) as usize;
        (run.first..=run.last).zip(self.cards.iter().skip(skipped))
    }
}
