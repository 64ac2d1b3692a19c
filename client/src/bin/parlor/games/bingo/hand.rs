//! A player's cards: how near they are to winning, and moving the cursor over them.

use parlor_client::protocol::bingo::{Ball, Caller, HIDDEN, HeldCard, Phase, View};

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
        game.is_called(ball)
    } else {
        held.marks.contains(&ball)
    }
}

/// Whether a mark on a ball that is not called is a mistake, as far as a guest can know.
pub fn shows_all_calls(game: &View) -> bool {
    game.caller != Caller::None && !game.calls.contains(&HIDDEN)
}

impl Hand<'_> {
    /// How many more balls the card needs for the nearest prize.
    pub fn to_go(game: &View, held: &HeldCard) -> u32 {
        let prizes = game.prizes_in_play().into_iter();
        (prizes.map(|prize| Self::to_go_for(prize, game, held)).min()).unwrap_or(u32::MAX)
    }

    fn to_go_for(prize: usize, game: &View, held: &HeldCard) -> u32 {
        let balls = game.counting_balls(&held.marks);
        let masks = game.masks_on(prize, &held.rows, &balls);
        let nearest = held.rows.nearest(&masks, &balls.iter().collect());
        nearest.map_or(u32::MAX, |(_, missing)| missing.count_ones())
    }

    pub fn can_claim(&self) -> bool {
        let game = self.game;
        let is_ours = |card| self.cards.iter().any(|held| held.serial == card);
        let can_win = |prize| {
            !(game.winners.iter()).any(|won| won.prize == prize && is_ours(won.card))
                && (self.cards.iter()).any(|it| !it.late && Self::to_go_for(prize, game, it) == 0)
        };
        game.phase == Phase::Calling && game.prizes_in_play().into_iter().any(can_win)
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

    /// The next square in a direction. Going off the top or the bottom leads to the neighbouring
    /// card.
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
}
