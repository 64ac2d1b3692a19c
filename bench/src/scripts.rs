//! Legal 19x19 games, prepared beforehand so that playing them costs the generator nothing.

use anyhow::{Result, bail};
use parlor_rules::go::{Board, Color, Game, Point, Rules};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

const GAMES: usize = 16;

/// In 1,000 rooms, enough for a million moves.
const MAX_LENGTH: usize = 1_000;

/// How often a move touches the last one. Such fights bring captures early, as in a real game.
const CONTACT: f64 = 0.8;

const LONG_GAMES: usize = 4;

/// A long game in which a player has no move is taken back by this many moves, to go another way.
const BACKTRACK: usize = 200;
const MAX_BACKTRACKS: usize = 1_000;

/// The points played, in order.
pub type Script = Vec<String>;

/// The longer half of the games that were played out.
pub fn prepare() -> Result<Vec<Script>> {
    let mut random = StdRng::seed_from_u64(19);
    let mut games = Vec::new();
    for _ in 0..2 * GAMES {
        let mut game = new_game()?;
        play_out(&mut game, MAX_LENGTH, &mut random);
        games.push(game);
    }
    games.sort_by_key(|game| game.played().len());
    Ok(games[GAMES..].iter().map(script).collect())
}

/// Games of exactly `length` moves, with no pass and no long cycle, which would end them.
pub fn prepare_long(length: usize) -> Result<Vec<Script>> {
    let mut random = StdRng::seed_from_u64(19);
    (0..LONG_GAMES)
        .map(|_| long_script(length, &mut random))
        .collect()
}

fn long_script(length: usize, random: &mut StdRng) -> Result<Script> {
    let mut game = new_game()?;
    for _ in 0..MAX_BACKTRACKS {
        play_out(&mut game, length, random);
        if game.played().len() == length {
            return Ok(script(&game));
        }
        for _ in 0..BACKTRACK {
            game.undo();
        }
    }
    bail!("No game of {length} moves was found.")
}

fn new_game() -> Result<Game> {
    Ok(Game::new(Rules::Japanese, Board::empty(19)?, Color::Black))
}

fn script(game: &Game) -> Script {
    let points = game.played().iter().filter_map(|played| played.at);
    points.map(|at| at.to_string()).collect()
}

/// Plays until the game has `length` moves, or a player finds no move.
fn play_out(game: &mut Game, length: usize, random: &mut StdRng) {
    let board = game.board().clone();
    let points: Vec<Point> = board.points().collect();
    while game.played().len() < length {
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

    #[test]
    fn long_games_are_legal_to_their_last_move() {
        for script in prepare_long(3_000).unwrap() {
            let mut game = new_game().unwrap();
            for at in script {
                let played = game.judge(Some(at.parse().unwrap())).unwrap();
                assert!(!game.completes_long_cycle(&played));
                game.record(played);
            }
            assert_eq!(game.played().len(), 3_000);
        }
    }
}
