//! Legal 19x19 games, prepared beforehand so that playing them costs the generator nothing.

use anyhow::Result;
use parlor_rules::go::{Board, Color, Game, Point, Rules};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

const GAMES: usize = 16;

/// In 1,000 rooms, enough for a million moves.
const MAX_LENGTH: usize = 1_000;

/// How often a move touches the last one. Such fights bring captures early, as in a real game.
const CONTACT: f64 = 0.8;

/// The points played, in order.
pub type Script = Vec<String>;

/// The longer half of the games that were played out.
pub fn prepare() -> Result<Vec<Script>> {
    let (board, mut random) = (Board::empty(19)?, StdRng::seed_from_u64(19));
    let mut games: Vec<_> = (0..2 * GAMES)
        .map(|_| play_out(&board, &mut random))
        .collect();
    games.sort_by_key(|game| game.played().len());
    let script = |game: &Game| {
        game.played()
            .iter()
            .filter_map(|played| Some(played.at?.to_string()))
            .collect()
    };
    Ok(games[GAMES..].iter().map(script).collect())
}

/// Plays until a player finds no move.
fn play_out(board: &Board, random: &mut StdRng) -> Game {
    let mut game = Game::new(Rules::Japanese, board.clone(), Color::Black);
    let points: Vec<Point> = board.points().collect();
    while game.played().len() < MAX_LENGTH {
        let last = game
            .played()
            .last()
            .and_then(|played| played.at)
            .filter(|_| random.random_bool(CONTACT));
        let mut near: Vec<Point> = last
            .into_iter()
            .flat_map(|at| board.neighbors(at))
            .collect();
        near.shuffle(random);
        let anywhere = std::iter::repeat_with(|| points.choose(random).copied())
            .flatten()
            .take(4 * points.len());
        let mut legal = near
            .into_iter()
            .chain(anywhere)
            .filter_map(|at| game.judge(Some(at)).ok());
        let Some(played) = legal.find(|played| !game.completes_long_cycle(played)) else {
            break;
        };
        game.record(played);
    }
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_have_captures_within_their_first_hundred_moves() {
        let with_captures = prepare().unwrap().into_iter().filter(|script| {
            let mut game = Game::new(Rules::Japanese, Board::empty(19).unwrap(), Color::Black);
            script[..100]
                .iter()
                .for_each(|at| game.play(Some(at.parse().unwrap())).unwrap());
            game.played()
                .iter()
                .any(|played| !played.captured.is_empty())
        });
        assert!(with_captures.count() > GAMES / 2);
    }
}
