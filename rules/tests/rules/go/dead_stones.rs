//! The proposed dead stones, in made-up positions and on random boards.

use parlor_rules::go::Rules::*;
use parlor_rules::go::{Board, Color, Game};
use rand::RngExt;

use super::moves::{ALL_RULES, new_game, play, set_up};
use super::seki::{NO_EYES, ONE_EYE_EACH};
use super::territory::double_ko;
use crate::seeded;

/// Small letters are the dead stones. The colours are also tried the other way round.
#[track_caller]
fn assert_dead(rows: &[&str]) {
    for [black, white] in [["X", "O"], ["O", "X"]] {
        let stones = |row: &&str| {
            row.replace(['x', 'X'], "b")
                .replace(['o', 'O'], white)
                .replace('b', black)
        };
        let game = Game::new(
            Japanese,
            Board::from_rows(&Vec::from_iter(rows.iter().map(stones))).unwrap(),
            Color::Black,
        );
        let marks = Vec::from_iter(
            rows.iter()
                .map(|row| row.replace(['X', 'O'], ".").to_uppercase()),
        );
        let marks = Board::from_rows(&marks).unwrap();
        let mut expected = Vec::from_iter(marks.points().filter(|&at| marks.get(at).is_some()));
        expected.sort_unstable();
        assert_eq!(game.dead_stones(), expected, "{:#?}", game.board().rows());
    }
}

#[test]
fn stray_stones_in_territory_are_dead() {
    assert_dead(&[
        "...XO..", "...XO..", "XXXXO.x", "...XO..", "..oXO..", "..oXO..", "...XO..",
    ]);
}

#[test]
fn a_few_stones_that_gave_up_a_fight_are_dead() {
    assert_dead(&["..XO.", "..XO.", "o.XO.", "o.XO.", "..XO."]);
}

#[test]
fn two_eyes_live_and_one_eye_dies() {
    assert_dead(&[
        ".O.OX..", "OOOOX..", "XXXXX..", ".......", "....XXX", "....Xoo", "....Xo.",
    ]);
}

#[test]
fn a_false_eye_is_no_second_eye() {
    assert_dead(&[
        ".o.oX..", "oooXX..", "XXXX...", ".......", ".......", ".......", ".......",
    ]);
}

#[test]
fn a_stone_on_the_vital_point_kills_and_a_straight_four_lives() {
    assert_dead(&[
        ".X.oX..", "ooooX..", "XXXXX..", ".......", ".XXXXXX", ".XOOOOO", ".XO....",
    ]);
}

#[test]
fn a_square_four_is_dead() {
    assert_dead(&[
        "..oX...", "..oX...", "oooX...", "XXXX...", ".......", ".......", ".......",
    ]);
}

#[test]
fn groups_in_seki_live() {
    assert_dead(&NO_EYES);
    assert_dead(&ONE_EYE_EACH);
}

#[test]
fn a_stone_in_the_eye_of_an_unconditionally_living_group_is_dead() {
    assert_dead(&["o.X.X", "XXXXX", "OOOOO", ".O.Ox", "OOOO."]);
}

#[test]
fn nothing_is_dead_when_both_pass_in_the_opening() {
    let openings = [
        (19, "Q16 D4 Q4 D16 C3"),
        (19, "K10 K11"),
        (13, "D4 K10 K4"),
        (9, "E5 C3 G7"),
        (9, "E5 E4 D4"),
        (5, "C3"),
    ];
    for (size, moves) in openings {
        let mut game = new_game(Japanese, size);
        play(&mut game, moves);
        assert_eq!(game.dead_stones(), [], "{moves}");
    }
}

#[test]
fn only_tromp_taylor_removes_nothing() {
    for rules in ALL_RULES {
        let dead = set_up(rules, &["..XO.", "..XO.", "O.XO.", "..XO.", "..XO."]).dead_stones();
        assert_eq!(dead.len(), usize::from(rules != TrompTaylor), "{rules:?}");
    }
}

/// Set-up positions can hold anything, even chains with no liberty.
#[test]
fn any_board_gives_whole_chains_in_order_and_the_same_ones_again() {
    let (mut random, mut dead_seen) = (seeded(4), 0);
    for size in (2..=8).cycle().take(28).chain([25]) {
        let (mut board, density) = (Board::empty(size).unwrap(), random.random_range(0.2..1.1));
        for at in board.points() {
            let color = if random.random() {
                Color::Black
            } else {
                Color::White
            };
            board.set(at, (random.random::<f64>() < density).then_some(color));
        }
        let game = Game::new(Japanese, board.clone(), Color::Black);
        let dead = game.dead_stones();
        assert!(dead.is_sorted_by(|one, next| one < next));
        for &stone in &dead {
            assert!(
                board.get(stone).is_some() && board.chain(stone).iter().all(|at| dead.contains(at)),
                "{board:?}"
            );
        }
        assert_eq!(Game::new(Chinese, board, Color::White).dead_stones(), dead);
        let score = game.score(&dead, 0.0, 0);
        assert_eq!(
            (score.black.prisoners + score.white.prisoners) as usize,
            dead.len()
        );
        dead_seen += dead.len();
    }
    assert!(dead_seen > 0);
}

#[test]
fn a_double_ko_seki_stands_on_every_size_of_board() {
    for size in [13, 17, 19, 25] {
        let game = Game::new(Japanese, double_ko(size, size - 9), Color::Black);
        assert_eq!(game.dead_stones(), [], "{size}");
    }
}

#[test]
fn a_first_proposal_is_final_on_a_small_board_and_not_on_a_large_open_one() {
    let small = set_up(Japanese, &["..XO.", "..XO.", "O.XO.", "..XO.", "..XO."]);
    assert_eq!(small.quick_dead_stones(), (small.dead_stones(), true));
    let mut large = new_game(Japanese, 25);
    play(&mut large, "D4 Q16");
    assert_eq!(large.quick_dead_stones(), (Vec::new(), false));
}
