//! Cards on paper. They are made in numbered sets, and play in every round whose cards are of their
//! kind. A book has one number, and a page of cards for each game of the programme.

mod books;
mod set;

use parlor_protocol::ErrorCode::{BadRequest, NoSuchCard};
use parlor_protocol::Refusal;
use parlor_protocol::bingo::{Card, PaperSet, Run, Serial};
use serde::{Deserialize, Serialize};

pub use self::books::Books;
pub use self::set::Set;
use super::Config;
use crate::game::require;

const MAX_CARDS: usize = 30_000;
const MAX_SETS: usize = 200;
/// Each set of books keeps a copy of every game's words.
const MAX_LIST_BYTES: usize = 4_000_000;

/// The cards in books are numbered from here. Nobody types those numbers, and the ones that people
/// do type stay short.
const FIRST_CARD_IN_BOOKS: Serial = 1_000_000_001;

#[derive(Default, Serialize, Deserialize)]
pub struct Paper {
    pub sets: Vec<Set>,
    /// Numbers of cards and of books. Sorted, and neither overlapping nor adjacent.
    pub handed_out: Vec<Run>,
    #[serde(default)]
    pub books: Vec<Books>,
    /// Those of deleted books included.
    #[serde(default)]
    cards_made_for_books: u32,
}

impl Paper {
    pub fn require_space_for(&self, cards: usize) -> Result<(), Refusal> {
        let total = self.all_sets().map(|set| set.cards.len()).sum::<usize>() + cards;
        let has_numbers = self.next_card_in_books() < Serial::MAX - MAX_CARDS as Serial;
        let fits = total <= MAX_CARDS && self.sets.len() + self.books.len() < MAX_SETS;
        let why = "A room can have 30000 paper cards, in at most 200 sets.";
        require(fits && has_numbers, BadRequest, why)
    }

    pub fn require_space_for_lists(&self, bytes: usize) -> Result<(), Refusal> {
        let pages = self.books.iter().flat_map(|books| &books.pages);
        let held: usize = pages.flat_map(|page| &page.words).map(String::len).sum();
        let why = "The room's books hold too many lists of words. Delete an old set.";
        require(held + bytes <= MAX_LIST_BYTES, BadRequest, why)
    }

    pub fn next_card_in_books(&self) -> Serial {
        FIRST_CARD_IN_BOOKS + self.cards_made_for_books
    }

    pub fn add_books(&mut self, books: Books) {
        let cards: usize = books.pages.iter().map(|page| page.cards.len()).sum();
        self.cards_made_for_books += cards as u32;
        self.books.push(books);
    }

    /// The loose cards and the books' pages, in the order of their cards' numbers.
    pub fn all_sets(&self) -> impl Iterator<Item = &Set> {
        let pages = self.books.iter().flat_map(|books| &books.pages);
        self.sets.iter().chain(pages)
    }

    /// The set with this card, and the card's place in it.
    pub fn find(&self, serial: Serial) -> Result<(&Set, usize), Refusal> {
        let set = self.all_sets().find(|set| is_among(serial, &[set.run()]));
        let set = set.ok_or_else(|| no_such_card(serial))?;
        Ok((set, (serial - set.first) as usize))
    }

    pub fn find_books(&self, number: Serial) -> Option<&Books> {
        (self.books.iter()).find(|books| is_among(number, &[books.run()]))
    }

    /// The number of the book that a card is in.
    pub fn book_of(&self, serial: Serial) -> Option<Serial> {
        self.books.iter().find_map(|books| books.book_of(serial))
    }

    /// What a number stands for in this game: a card, or the cards on a book's page.
    pub fn cards_numbered(
        &self,
        number: Serial,
        config: &Config,
    ) -> Result<Vec<(Serial, &Card)>, Refusal> {
        let book = Run {
            first: number,
            last: number,
        };
        let run = match self.find_books(number) {
            Some(books) => (books.cards_in_play(book, config))
                .ok_or_else(|| NoSuchCard.because("That book has no page for this game."))?,
            None => {
                let why = "That card was printed for another kind of round.";
                require(self.find(number)?.0.fits(config), NoSuchCard, why)?;
                book
            }
        };
        Ok(self.cards_of(run).collect())
    }

    /// Sorts and joins the runs, and checks that each starts and ends on a paper card or a book.
    pub fn normalise_runs(&self, mut runs: Vec<Run>) -> Result<Vec<Run>, Refusal> {
        let numbers = self.printed_numbers();
        for run in &runs {
            require_order(*run)?;
            let stray = [run.first, run.last]
                .into_iter()
                .find(|&it| !is_among(it, &numbers));
            stray.map_or(Ok(()), |number| Err(no_such_card(number)))?;
        }
        runs.sort_by_key(|run| run.first);
        Ok(join_runs(runs))
    }

    /// The cards that are handed out and fit this round's settings. Each run lies within one set.
    pub fn runs_in_play(&self, config: &Config) -> Vec<Run> {
        let fitting = self.sets.iter().filter(|set| set.fits(config));
        let mut runs: Vec<Run> = fitting
            .flat_map(|set| self.handed_out_of(set.run()))
            .collect();
        for books in &self.books {
            let handed_out = self.handed_out_of(books.run());
            runs.extend(handed_out.filter_map(|run| books.cards_in_play(run, config)));
        }
        runs
    }

    /// The cards of some runs that each lie within one set.
    pub fn cards_in<'a>(&'a self, runs: &'a [Run]) -> impl Iterator<Item = (Serial, &'a Card)> {
        let sets: Vec<&Set> = self.all_sets().collect();
        runs.iter().flat_map(move |&run| {
            let set = sets.get(sets.partition_point(|set| set.run().last < run.first));
            set.copied()
                .into_iter()
                .flat_map(move |set| set.cards_of(run))
        })
    }

    /// The numbers of the cards in the set of cards or books that starts at this number.
    pub fn cards_of_set(&self, first: Serial) -> Option<Run> {
        let loose = self
            .sets
            .iter()
            .find(|set| set.first == first)
            .map(Set::run);
        let books = self.books.iter().find(|books| books.first == first);
        loose.or_else(|| books?.all_cards())
    }

    /// Returns the cards that it held.
    pub fn delete_set(&mut self, first: Serial) -> Vec<Card> {
        let loose = self.sets.extract_if(.., |set| set.first == first);
        let books = self.books.extract_if(.., |books| books.first == first);
        let sets = loose.chain(books.flat_map(|books| books.pages));
        let cards = sets.flat_map(|set| set.cards).collect();
        let numbers = self.printed_numbers().into_iter();
        self.handed_out = join_runs(numbers.flat_map(|run| self.handed_out_of(run)).collect());
        cards
    }

    pub fn summary(&self, config: &Config) -> Vec<PaperSet> {
        let summary = |set: &Set| PaperSet {
            first: set.first,
            last: set.run().last,
            variant: set.layout.variant(),
            fits: set.fits(config),
        };
        self.sets.iter().map(summary).collect()
    }

    fn cards_of(&self, run: Run) -> impl Iterator<Item = (Serial, &Card)> {
        let found = self.find(run.first).into_iter();
        found.flat_map(move |(set, _)| set.cards_of(run))
    }

    /// The numbers that are printed on paper, sorted.
    fn printed_numbers(&self) -> Vec<Run> {
        let books = self.books.iter().map(Books::run);
        let mut runs: Vec<Run> = self.sets.iter().map(Set::run).chain(books).collect();
        runs.sort_by_key(|run| run.first);
        runs
    }

    fn handed_out_of(&self, all: Run) -> impl Iterator<Item = Run> {
        let start = self.handed_out.partition_point(|run| run.last < all.first);
        let overlapping =
            (self.handed_out[start..].iter()).take_while(move |run| run.first <= all.last);
        overlapping.map(move |run| Run {
            first: run.first.max(all.first),
            last: run.last.min(all.last),
        })
    }
}

/// The runs must be sorted, and must not overlap.
pub fn is_among(serial: Serial, runs: &[Run]) -> bool {
    runs.get(runs.partition_point(|run| run.last < serial))
        .is_some_and(|run| run.first <= serial)
}

pub fn require_order(run: Run) -> Result<(), Refusal> {
    let why = "A run of cards starts with its lower number.";
    require(run.first <= run.last, BadRequest, why)
}

pub fn no_such_card(number: Serial) -> Refusal {
    NoSuchCard.because(format!("No paper card has the number {number}."))
}

fn join_runs(sorted: Vec<Run>) -> Vec<Run> {
    let mut joined: Vec<Run> = Vec::new();
    for run in sorted {
        match joined.last_mut() {
            Some(before) if run.first <= before.last + 1 => before.last = before.last.max(run.last),
            _ => joined.push(run),
        }
    }
    joined
}
