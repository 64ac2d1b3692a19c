//! Properties of any game of Go, checked on seeded random games.

use std::collections::HashSet;
use std::mem::discriminant;

use parlor_rules::go::{Board, Color, Game, IllegalMove, Point, Repetition, Rules};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::moves::{ALL_RULES, new_game};
use crate::seeded;

/// A legal move, or now and then a pass.
pub fn random_move(game: &Game, rng: &mut impl Rng) -> Option<Point> {
    let legal: Vec<Point> = game
        .board()
        .points()
        .filter(|&at| game.judge(Some(at)).is_ok())
        .collect();
    legal
        .choose(rng)
        .copied()
        .filter(|_| !rng.random_bool(0.06))
}

/// Calls `check` on each position of some random games under each ruleset, with the positions
/// before it.
fn in_random_games(mut check: impl FnMut(&Game, &[Game])) {
    for (rules, seed) in ALL_RULES
        .into_iter()
        .flat_map(|rules| (0..12).map(move |seed| (rules, seed)))
    {
        let mut rng = seeded(seed);
        let mut game = new_game(rules, 2 + seed as u8 % 4);
        let mut earlier = Vec::new();
        for _ in 0..70 {
            check(&game, &earlier);
            earlier.push(game.clone());
            game.play(random_move(&game, &mut rng)).unwrap();
        }
    }
}

fn stones(board: &Board, color: Color) -> usize {
    board
        .points()
        .filter(|&at| board.get(at) == Some(color))
        .count()
}

#[test]
fn undo_restores_every_earlier_game_exactly() {
    in_random_games(|game, earlier| {
        let mut game = game.clone();
        for before in earlier.iter().rev() {
            assert!(game.undo().is_some());
            assert_eq!(&game, before);
        }
        assert_eq!(game.undo(), None);
    });
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut reasons = HashSet::new();
    in_random_games(|game, _| {
        let mut tried = game.clone();
        for at in game
            .board()
            .points()
            .filter(|&at| game.judge(Some(at)).is_err())
        {
            reasons.insert(discriminant(&tried.play(Some(at)).unwrap_err()));
            assert_eq!(&tried, game);
        }
    });
    assert_eq!(reasons.len(), 3, "occupied, suicide and ko");
}

#[test]
fn every_chain_breathes_and_every_stone_is_accounted_for() {
    in_random_games(|game, _| {
        let board = game.board();
        for at in board.points().filter(|&at| board.get(at).is_some()) {
            assert!(
                board
                    .chain(at)
                    .iter()
                    .flat_map(|&at| board.neighbors(at))
                    .any(|at| board.get(at).is_none())
            );
        }
        for color in Color::BOTH {
            let placed = game
                .played()
                .iter()
                .filter(|played| played.color == color && played.at.is_some())
                .count();
            assert_eq!(
                placed,
                stones(board, color) + game.captures()[color.other()] as usize
            );
        }
    });
}

/// Unlike the comparison with GNU Go, this covers a suicide that repeats a position.
#[test]
fn repetition_agrees_with_comparing_whole_boards() {
    let mut suicides_that_repeat = 0;
    in_random_games(|game, earlier| {
        let color = game.to_play();
        for at in game.board().points() {
            let is_ko = match game.judge(Some(at)) {
                Ok(_) => false,
                Err(IllegalMove::Ko { .. }) => true,
                Err(_) => continue,
            };
            let mut next = game.board().clone();
            next.set(at, Some(color));
            game.board()
                .captured_by(color, at)
                .into_iter()
                .for_each(|stone| next.set(stone, None));
            let repeats = match game.rules().repetition() {
                Repetition::SimpleKo => earlier.last().is_some_and(|last| last.board() == &next),
                Repetition::PositionalSuperko => earlier.iter().any(|game| game.board() == &next),
                _ => earlier
                    .iter()
                    .any(|game| game.board() == &next && game.to_play() != color),
            };
            assert_eq!(
                is_ko,
                repeats,
                "{at} under {:?} after {:?}",
                game.rules(),
                game.moves()
            );
            suicides_that_repeat += usize::from(repeats && next.get(at).is_none());
        }
    });
    assert!(suicides_that_repeat > 0);
}

#[test]
fn recorded_outcomes_replay_to_the_same_game() {
    in_random_games(|game, _| {
        let mut replayed = Game::new(game.rules(), game.start().clone(), Color::Black);
        game.played()
            .iter()
            .for_each(|played| replayed.record(played.clone()));
        assert_eq!(&replayed, game);
    });
}

#[test]
fn a_stored_game_reads_back_whole() {
    let (mut game, mut rng) = (new_game(Rules::Chinese, 5), seeded(1));
    for _ in 0..100 {
        game.play(random_move(&game, &mut rng)).unwrap();
    }
    assert_eq!(
        serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(),
        game
    );
}
