//! Eyes in seki are no points under territory rules, and nothing else is taken for one.

use parlor_rules::go::Rules::*;
use parlor_rules::go::{Point, Rules};

use super::moves::{ALL_RULES, point, set_up};

/// The groups at the top left share C7, and have eyes at A7 and E7.
pub const ONE_EYE_EACH: [&str; 7] = [
    ".X.O.OX", "XXXOOOX", "OOOXXXX", "..OX...", "..OX...", "..OX...", "..OX...",
];

/// Black's three stones and the white ones around them share A7 and E7.
pub const NO_EYES: [&str; 7] = [
    ".XXX.OX", "OOOOOOX", "XXXXXXX", ".......", ".......", ".......", ".......",
];

fn territory(rules: Rules, rows: &[&str], dead: &[Point]) -> (u32, u32) {
    let score = set_up(rules, rows).score(dead, 0.0, 0);
    (score.black.territory, score.white.territory)
}

#[track_caller]
fn assert_territory(rows: &[&str], dead: &[Point], by_territory: (u32, u32), by_area: (u32, u32)) {
    for rules in ALL_RULES {
        let expected = if matches!(rules, Japanese | Korean) {
            by_territory
        } else {
            by_area
        };
        assert_eq!(territory(rules, rows, dead), expected, "{rules:?}");
    }
}

#[test]
fn one_eye_each_counts_under_area_rules_only() {
    assert_territory(&ONE_EYE_EACH, &[], (12, 8), (13, 9));
    assert_eq!(
        set_up(Japanese, &ONE_EYE_EACH)
            .score(&[], 0.0, 0)
            .territory
            .rows()[0],
        "......."
    );
}

#[test]
fn a_seki_without_eyes_costs_the_wall_around_it_nothing() {
    assert_territory(&NO_EYES, &[], (28, 0), (28, 0));
}

#[test]
fn false_eyes_in_seki_are_no_points() {
    let rows = [
        ".O.XO..", "XOXXO..", ".X.XO..", "XXXOO..", "OOOO...", ".......", ".......",
    ];
    assert_territory(&rows, &[], (0, 25), (2, 25));
}

#[test]
fn unfilled_outside_liberties_do_not_hide_a_seki() {
    let rows = [
        ".X.O.OX", "XXXOOOX", "..OXXXX", "OOOX...", "..OX...", "..OX...", "..OX...",
    ];
    assert_territory(&rows, &[], (12, 6), (13, 7));
}

#[test]
fn a_big_eye_in_seki_is_no_territory_with_its_dead_stone_lifted() {
    let rows = [
        ".O.X.O.X.",
        "XXXXXOOOO",
        "OOOOOXXXX",
        "....OX...",
        "....OX...",
        "....OX...",
        "....OX...",
        "....OX...",
        "....OX...",
    ];
    assert_territory(&rows, &[point("B9"), point("H9")], (18, 24), (21, 27));
}

#[test]
fn unfilled_dame_cost_living_groups_nothing() {
    assert_territory(&[".X...O."; 7], &[], (7, 7), (7, 7));
    assert_territory(
        &[".X.O.", "XX.OO", ".X.O.", "XX.OO", "XXXOO"],
        &[],
        (2, 2),
        (2, 2),
    );
    assert_territory(
        &[".X.O.", ".XXO.", ".X.O.", "XXOOO", "XX.OO"],
        &[],
        (3, 3),
        (3, 3),
    );
}

#[test]
fn one_eyed_groups_that_can_connect_to_life_keep_their_eyes() {
    let rows = [
        ".XX.OO.", "XXXXOOO", "..OOX..", "XXXOXOO", "..XOXO.", "..XOOO.", "..XO...",
    ];
    assert_territory(&rows, &[], (7, 6), (7, 6));
}

#[test]
fn small_corners_on_an_open_board_are_no_seki() {
    let rows = [
        ".X.O.OO", "XXXOOO.", ".......", ".......", ".......", ".......", ".......",
    ];
    assert_territory(&rows, &[], (1, 1), (1, 1));
}
