//! Making and deleting paper cards and books.

use parlor_protocol::ErrorCode::BadRequest;
use parlor_protocol::Refusal;
use parlor_protocol::bingo::{Phase, Serial};

use crate::game::{Context, Decision, require};
use crate::games::bingo::paper::{Books, Set};
use crate::games::bingo::{Bingo, Change, Config};

const MAX_AT_ONCE: u32 = 3_000;
const MAX_ON_A_PAGE: u8 = 6;

impl Bingo {
    pub(super) fn add_paper(&self, count: u32, context: &mut Context) -> Result<Change, Refusal> {
        let why = "Make 1 to 3000 paper cards at a time.";
        require((1..=MAX_AT_ONCE).contains(&count), BadRequest, why)?;
        self.paper.require_space_for(count as usize)?;
        let (first, cards) = self.dealer().deal(count as usize, context)?;
        Ok(Change::PaperAdded { first, cards })
    }

    pub(super) fn add_books(
        &self,
        count: u32,
        cards: u8,
        context: &mut Context,
    ) -> Result<Change, Refusal> {
        require(
            !self.programme.is_empty(),
            BadRequest,
            "Books need a programme.",
        )?;
        let why = "Make 1 to 3000 books at a time.";
        require((1..=MAX_AT_ONCE).contains(&count), BadRequest, why)?;
        let why = "cards: a page has 1 to 6 cards.";
        require((1..=MAX_ON_A_PAGE).contains(&cards), BadRequest, why)?;
        let for_each_game = count * u32::from(cards);
        (self.paper).require_space_for(for_each_game as usize * self.programme.games.len())?;

        let lists = self.programme.configs().map(Config::list_bytes).sum();
        self.paper.require_space_for_lists(lists)?;

        let mut dealer = self.dealer();
        let mut pages = Vec::new();
        let firsts = (self.paper.next_card_in_books()..).step_by(for_each_game as usize);
        for (config, first) in self.programme.configs().zip(firsts) {
            dealer.switch_to(config);
            let mut all = Vec::new();
            // Page by page, so that 90-ball tickets on one page come off one strip.
            for _ in 0..count {
                all.append(&mut dealer.deal(cards.into(), context)?.1);
            }
            pages.push(Set::new(first, all, config, config.game));
        }
        let first = self.cards.next_serial();
        Ok(Change::BooksAdded(Box::new(Books {
            first,
            count,
            cards,
            pages,
        })))
    }

    pub(super) fn delete_paper(&self, first: Serial) -> Decision<Self> {
        let why = "No set of paper cards or books starts at that number.";
        require(self.paper.cards_of_set(first).is_some(), BadRequest, why)?;
        let unsealed = self
            .set_seal(false)
            .filter(|_| self.round.phase == Phase::Waiting);
        Ok(unsealed
            .into_iter()
            .chain([Change::PaperDeleted { first }])
            .collect())
    }
}
