//! Captures, suicide, ko and undo in known positions.

use parlor_rules::go::Rules::*;
use parlor_rules::go::{Board, ByColor, Color, Game, IllegalMove, Point, Rules};

pub const ALL_RULES: [Rules; 6] = [Japanese, Korean, Chinese, Aga, NewZealand, TrompTaylor];

/// Black takes the ko at C4, and White retakes at B4.
const KO: [&str; 5] = [".XO..", "XO.O.", ".XO..", ".....", "....."];

/// Black can take at C8 and C2, and White at B5.
const TRIPLE_KO: [&str; 9] = [
    ".XO......",
    "XO.O.....",
    ".XO......",
    ".XO......",
    "X.XO.....",
    ".XO......",
    ".XO......",
    "XO.O.....",
    ".XO......",
];
const TRIPLE_KO_CYCLE: &str = "C8 B5 C2 B8 C5 B2";

pub fn new_game(rules: Rules, size: u8) -> Game {
    Game::new(rules, Board::empty(size).unwrap(), Color::Black)
}

pub fn set_up(rules: Rules, rows: &[&str]) -> Game {
    Game::new(rules, Board::from_rows(rows).unwrap(), Color::Black)
}

pub fn point(text: &str) -> Point {
    text.parse().unwrap()
}

#[track_caller]
pub fn play(game: &mut Game, moves: &str) {
    for at in moves.split(' ') {
        assert_eq!(
            game.play((at != "pass").then(|| point(at))),
            Ok(()),
            "{at} under {:?}",
            game.rules()
        );
    }
}

fn is_ko(game: &Game, at: &str) -> bool {
    match game.judge(Some(point(at))) {
        Ok(_) => false,
        Err(illegal) => {
            assert_eq!(illegal, IllegalMove::Ko { at: point(at) });
            true
        }
    }
}

#[test]
fn sending_two_and_returning_one_is_illegal_under_positional_superko_only() {
    for rules in ALL_RULES {
        let mut game = new_game(rules, 5);
        play(&mut game, "A2 C2 B2 D1 E5 B1 E4 A1 C1");
        assert_eq!(
            is_ko(&game, "B1"),
            matches!(rules, Chinese | TrompTaylor),
            "{rules:?}"
        );
    }
}

#[test]
fn a_ko_is_retaken_only_after_a_threat() {
    for rules in ALL_RULES {
        let mut game = set_up(rules, &KO);
        play(&mut game, "C4");
        assert!(is_ko(&game, "B4"));
        play(&mut game, "E1 E2 B4");
        assert!(is_ko(&game, "C4"));
    }
}

#[test]
fn undo_brings_back_the_ko() {
    for rules in ALL_RULES {
        let mut game = set_up(rules, &KO);
        play(&mut game, "C4 E1");
        game.undo().unwrap();
        assert!(is_ko(&game, "B4"), "{rules:?}");
    }
}

#[test]
fn an_undone_move_may_be_played_again() {
    for rules in ALL_RULES {
        let mut game = set_up(rules, &KO);
        play(&mut game, "C4");
        game.undo().unwrap();
        assert_eq!(
            (game.board().rows(), game.captures()),
            (KO.map(String::from).to_vec(), ByColor::default())
        );
        play(&mut game, "C4");
    }
}

#[test]
fn a_chain_touched_on_two_sides_counts_each_stone_once() {
    let mut game = set_up(Japanese, &[".....", ".....", "XX...", "OOX..", "O...."]);
    play(&mut game, "B1");
    assert_eq!(game.played()[0].captured, ["A1", "A2", "B2"].map(point));
    assert_eq!(game.captures(), ByColor { black: 3, white: 0 });
}

#[test]
fn a_stone_without_liberties_lives_by_capturing_four_chains() {
    let mut game = set_up(Japanese, &["..X..", ".XOX.", "XO.OX", ".XOX.", "..X.."]);
    play(&mut game, "C3");
    assert_eq!(
        game.board().rows(),
        ["..X..", ".X.X.", "X.X.X", ".X.X.", "..X.."]
    );
}

#[test]
fn one_stone_may_never_take_its_own_life() {
    for rules in ALL_RULES {
        let at = point("A1");
        assert_eq!(
            set_up(rules, &["...", "O..", ".O."]).play(Some(at)),
            Err(IllegalMove::Suicide { at })
        );
    }
}

#[test]
fn two_stones_may_under_new_zealand_and_tromp_taylor() {
    for rules in ALL_RULES {
        let (mut game, at) = (
            set_up(rules, &["....", "....", "OO..", "X.O."]),
            point("B1"),
        );
        if matches!(rules, NewZealand | TrompTaylor) {
            play(&mut game, "B1");
            assert_eq!(game.played()[0].captured, ["A1", "B1"].map(point));
            assert_eq!(game.board().rows(), ["....", "....", "OO..", "..O."]);
            assert_eq!(game.captures(), ByColor { black: 0, white: 2 });
        } else {
            assert_eq!(game.play(Some(at)), Err(IllegalMove::Suicide { at }));
        }
    }
}

#[test]
fn superko_forbids_closing_a_triple_ko() {
    for rules in ALL_RULES {
        let mut game = set_up(rules, &TRIPLE_KO);
        play(&mut game, "C8 B5 C2 B8 C5");
        assert_eq!(
            is_ko(&game, "B2"),
            !matches!(rules, Japanese | Korean),
            "{rules:?}"
        );
    }
}

/// Plays the moves, and gives the numbers of those that end the game without result.
fn voiding_moves(rules: Rules, moves: &[&str]) -> Vec<usize> {
    let mut game = set_up(rules, &TRIPLE_KO);
    let mut voiding = Vec::new();
    for (index, at) in moves.join(" ").split(' ').enumerate() {
        let played = game.judge((at != "pass").then(|| point(at))).unwrap();
        voiding.extend(game.completes_long_cycle(&played).then_some(index + 1));
        game.record(played);
    }
    voiding
}

#[test]
fn under_simple_ko_the_third_time_ends_the_game() {
    for rules in [Japanese, Korean] {
        assert_eq!(
            voiding_moves(rules, &[TRIPLE_KO_CYCLE, TRIPLE_KO_CYCLE]),
            [12]
        );
    }
}

#[test]
fn a_pass_starts_the_count_of_repetitions_afresh() {
    assert_eq!(
        voiding_moves(
            Japanese,
            &[
                TRIPLE_KO_CYCLE,
                "pass pass",
                TRIPLE_KO_CYCLE,
                TRIPLE_KO_CYCLE
            ]
        ),
        [20]
    );
}

#[test]
fn sizes_run_from_2_to_25_and_end_at_their_edge() {
    assert!(Board::empty(1).is_err() && Board::empty(26).is_err());
    for (size, corner, beyond) in [
        (2, "B2", "C1"),
        (9, "J9", "A10"),
        (19, "T19", "U19"),
        (25, "Z25", "Z26"),
    ] {
        let mut game = new_game(Japanese, size);
        assert_eq!(
            game.play(Some(point(beyond))),
            Err(IllegalMove::OffBoard { at: point(beyond) })
        );
        play(&mut game, corner);
        assert!(game.board().rows()[0].ends_with(".X"));
        assert_eq!(
            game.play(Some(point(corner))),
            Err(IllegalMove::Occupied { at: point(corner) })
        );
    }
}

#[test]
fn points_are_written_as_in_gtp() {
    assert_eq!(
        (
            point("j1").column(),
            point("j1").row(),
            point("j1").to_string()
        ),
        (8, 0, "J1".into())
    );
    for text in [
        "", "D", "4", "I4", "D0", "D-1", "D+4", "D4 ", "4D", "DD4", "D1000", "碁4", "é",
    ] {
        assert!(text.parse::<Point>().is_err(), "{text}");
    }
}

#[test]
fn a_malformed_board_is_refused() {
    for rows in [
        &[][..],
        &["."],
        &["..", "."],
        &["...", "..."],
        &["x.", ".."],
        &["é", ".."],
    ] {
        assert!(Board::from_rows(rows).is_err(), "{rows:?}");
    }
}
