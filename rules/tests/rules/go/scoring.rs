//! Counting, against positions small enough to count by eye.

use parlor_rules::go::Outcome;
use parlor_rules::go::Rules::*;

use super::moves::{ALL_RULES, new_game, play, point, set_up};

/// Black has 10 points behind 5 stones, with a white stone at A3 among them. White has 5 behind 5.
const WALLS: [&str; 5] = ["..XO.", "..XO.", "O.XO.", "..XO.", "..XO."];

#[test]
fn territory_counts_prisoners_and_area_counts_stones() {
    for rules in ALL_RULES {
        let score = set_up(rules, &WALLS).score(&[point("A3")], 0.5, 0);
        let expected = if matches!(rules, Japanese | Korean) {
            (11.0, 5.5, "B+5.5")
        } else {
            (15.0, 10.5, "B+4.5")
        };
        assert_eq!(
            (
                score.black.total,
                score.white.total,
                score.result.to_string().as_str()
            ),
            expected
        );
        assert_eq!(score.territory.rows(), ["XX..O"; 5]);
    }
}

#[test]
fn a_region_that_touches_both_colours_is_nobodys() {
    let score = set_up(Chinese, &WALLS).score(&[], 0.0, 0);
    assert_eq!(
        (score.black.territory, score.black.total, score.white.total),
        (0, 5.0, 11.0)
    );
}

#[test]
fn stones_captured_in_play_count_under_territory_rules_only() {
    for (rules, total) in [(Japanese, 11.0), (Chinese, 15.0)] {
        let mut game = set_up(rules, &["..XO.", "X.XO.", "O.XO.", "X.XO.", "..XO."]);
        play(&mut game, "B3");
        let filled = if rules == Japanese { 3.0 } else { 0.0 };
        assert_eq!(game.score(&[], 0.0, 0).black.total, total - filled);
    }
}

#[test]
fn naming_a_dead_stone_twice_or_an_empty_point_adds_nothing() {
    let game = set_up(Japanese, &WALLS);
    assert_eq!(
        game.score(&["A3", "A3", "B1", "T19"].map(point), 0.0, 0),
        game.score(&[point("A3")], 0.0, 0)
    );
}

#[test]
fn komi_decides_an_empty_board_and_can_tie() {
    assert_eq!(
        new_game(Japanese, 9).score(&[], 6.5, 0).result.to_string(),
        "W+6.5"
    );
    assert_eq!(
        new_game(Japanese, 9).score(&[], -3.0, 0).result.to_string(),
        "B+3"
    );
    assert_eq!(
        set_up(NewZealand, &WALLS)
            .score(&[point("A3")], 5.0, 0)
            .result,
        Outcome::Draw
    );
}

#[test]
fn each_ruleset_has_its_komi_and_compensation() {
    let table = [
        (Japanese, 6.5, 0.5, 0),
        (Korean, 6.5, 0.5, 0),
        (Chinese, 7.5, 0.5, 4),
        (Aga, 7.5, 0.5, 3),
        (NewZealand, 7.0, 0.0, 0),
        (TrompTaylor, 7.5, 0.5, 0),
    ];
    for (rules, even, with_handicap, for_four_stones) in table {
        assert_eq!(
            (rules.komi(0), rules.komi(4), rules.compensation(1)),
            (even, with_handicap, 0)
        );
        assert_eq!(
            new_game(rules, 9).score(&[], 0.0, 4).white.total,
            f64::from(for_four_stones)
        );
    }
}

#[test]
fn results_are_written_as_in_sgf() {
    for text in ["B+3.5", "W+12", "W+R", "B+T", "0", "Void"] {
        assert_eq!(text.parse::<Outcome>().unwrap().to_string(), text);
    }
    for text in ["", "B", "B+", "X+1", "B+NaN", "W+inf", "B+0", "B+-3"] {
        assert!(text.parse::<Outcome>().is_err(), "{text}");
    }
}
