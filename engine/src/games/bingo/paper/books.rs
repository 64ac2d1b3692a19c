//! Books that were made together.

use parlor_protocol::bingo::{BookPage, BookSet, Run, Serial};
use serde::{Deserialize, Serialize};

use super::Set;
use crate::games::bingo::Config;
use crate::games::bingo::event::Pictures;

#[derive(Clone, Serialize, Deserialize)]
pub struct Books {
    /// The number of the first book.
    pub first: Serial,
    pub count: u32,
    /// On each page.
    pub cards: u8,
    /// For each game, the cards of the first book, then those of the second, and so on.
    pub pages: Vec<Set>,
}

impl Books {
    pub fn run(&self) -> Run {
        Run {
            first: self.first,
            last: self.first + self.count - 1,
        }
    }

    pub fn all_cards(&self) -> Option<Run> {
        Some(Run {
            first: self.pages.first()?.first,
            last: self.pages.last()?.run().last,
        })
    }

    /// The cards that some of these books have for a game.
    pub fn cards_in_play(&self, books: Run, config: &Config) -> Option<Run> {
        let page = self.page_for(config)?;
        let first_card = |book: Serial| page.first + (book - self.first) * u32::from(self.cards);
        Some(Run {
            first: first_card(books.first),
            last: first_card(books.last + 1) - 1,
        })
    }

    pub fn book_of(&self, card: Serial) -> Option<Serial> {
        let has_card = |page: &&Set| (page.first..=page.run().last).contains(&card);
        let page = self.pages.iter().find(has_card)?;
        Some(self.first + (card - page.first) / u32::from(self.cards))
    }

    /// The run must start at one of these books.
    pub fn page(&self, books: Run, config: &Config, pictures: &Pictures) -> Option<BookPage> {
        let page = self.page_for(config)?;
        let all = page.cards.chunks(self.cards.into());
        let wanted = all
            .skip((books.first - self.first) as usize)
            .zip(books.first..=books.last);
        Some(BookPage {
            game: page.game?,
            variant: page.layout.variant(),
            words: page.words.clone(),
            pictures: pictures.held(&config.settings.pictures),
            books: wanted.map(|(cards, _)| cards.to_vec()).collect(),
        })
    }

    pub fn summary<'a>(&self, games: impl Iterator<Item = &'a Config>) -> BookSet {
        let Run { first, last } = self.run();
        BookSet {
            first,
            last,
            cards: self.cards,
            games: games.filter_map(|game| self.page_for(game)?.game).collect(),
        }
    }

    fn page_for(&self, config: &Config) -> Option<&Set> {
        self.pages.iter().find(|page| page.fits(config))
    }
}
