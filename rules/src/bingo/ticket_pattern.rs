//! The patterns whose cells differ from one 90-ball ticket to another.

use super::{Ball, Card, Mask, Pattern, Variant};

impl Pattern {
    /// Whether the cells that win differ from ticket to ticket in this game. [`Self::masks`] is
    /// then empty, and [`Self::mask_on`] gives them.
    pub fn depends_on_ticket(self, variant: Variant) -> bool {
        variant == Variant::Balls90 && matches!(self, Self::EarlyFive | Self::FourCorners)
    }

    /// The cells that win on this ticket, or `None` for a pattern that does not depend on it. For
    /// early five they are the first five of its numbers to be called, made up with uncalled ones.
    pub fn mask_on(self, ticket: &Card, calls: &[Ball]) -> Option<Mask> {
        let balls: Vec<Ball> = match self {
            Self::EarlyFive => {
                let mut balls = ticket.balls_in(Mask::MAX);
                let turn = |ball: &Ball| calls.iter().position(|call| call == ball);
                balls.sort_by_cached_key(|ball| turn(ball).unwrap_or(usize::MAX));
                balls.get(..5)?.to_vec()
            }
            Self::FourCorners => {
                let ends = |row: &[Option<Ball>]| {
                    let numbers = || row.iter().flatten().copied();
                    Some([numbers().next()?, numbers().last()?])
                };
                [ends(ticket.rows().next()?)?, ends(ticket.rows().last()?)?].concat()
            }
            _ => return None,
        };
        let cells = balls.into_iter().filter_map(|ball| ticket.cell_of(ball));
        Some(cells.fold(0, |mask, cell| mask | cell))
    }
}
