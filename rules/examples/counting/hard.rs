//! Made-up boards that are slow to count.

use parlor_rules::go::{Board, Color, Game, Point, Rules};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// Of each size, in turn: scattered stones, a small pattern repeated all over, which makes many
/// kos and small eyes, and long winding chains.
pub fn boards(count: usize) -> impl Iterator<Item = Game> {
    let mut random = StdRng::seed_from_u64(1);
    (0..count).map(move |number| {
        let mut board = Board::empty([25, 25, 19, 17][number % 4]).expect("a supported size");
        let density = random.random_range(0.0..1.0);
        let period = match number % 3 {
            0 => [25, 25],
            1 => [random.random_range(2..8), random.random_range(2..8)],
            _ => [25, random.random_range(2..5)],
        };
        let mut color = Color::Black;
        for at in board.points() {
            let first = Point::new(at.column() % period[0], at.row() % period[1]);
            if random.random_bool(if number % 3 == 2 { 0.05 } else { 0.5 }) {
                color = color.other();
            }
            let stone = match first.filter(|&first| first != at) {
                Some(first) => board.get(first),
                None => random.random_bool(f64::sqrt(density)).then_some(color),
            };
            board.set(at, stone);
        }
        Game::new(Rules::Japanese, board, Color::Black)
    })
}
