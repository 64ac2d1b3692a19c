//! False eyes, big eyes and kos under territory rules, and the players' corrections.

use parlor_rules::go::Rules::*;
use parlor_rules::go::{Board, Color, Corrections, Game};
use rand::RngExt;

use super::moves::{point, set_up};
use crate::seeded;

/// Two groups in a double-ko seki, with their chains made longer by `stretch` rows.
pub fn double_ko(size: usize, stretch: usize) -> Board {
    let mut rows = vec![".OOX.X.XOX", "OOOOXXXXOX"];
    rows.extend(["OOOOXXXXOX"].repeat(stretch));
    rows.extend([
        "OOOXXOOOOX",
        ".OXXOO..OX",
        "OXXOO...OX",
        "XXOO....OX",
        "OOO.....OX",
    ]);
    rows.resize(size, "........OX");
    Board::from_rows(&Vec::from_iter(
        rows.iter().map(|row| format!("{row:.<size$}")),
    ))
    .unwrap()
}

/// `-` is a surrounded point that does not count. Small letters are dead stones, on which `x` and
/// `o` count and `b` and `w` do not. The last row is repeated to fill the board.
#[track_caller]
fn assert_uncounted(rows: &[&str]) {
    let mut rows = rows.to_vec();
    rows.resize(rows[0].len(), rows[rows.len() - 1]);
    let board = |stone: &dyn Fn(char) -> char| {
        let rows = rows
            .iter()
            .map(|row| String::from_iter(row.chars().map(stone)));
        Board::from_rows(&Vec::from_iter(rows)).unwrap()
    };
    let marked = |signs: &str| {
        let board = board(&|sign| if signs.contains(sign) { 'X' } else { '.' });
        Vec::from_iter(board.points().filter(|&at| board.get(at).is_some()))
    };
    let stones = board(&|sign| match sign {
        'X' | 'x' | 'b' => 'X',
        'O' | 'o' | 'w' => 'O',
        _ => '.',
    });
    let [japanese, korean, chinese] = [Japanese, Korean, Chinese].map(|rules| {
        let game = Game::new(rules, stones.clone(), Color::Black);
        game.score(&marked("xobw"), 0.0, 0).territory
    });
    let uncounted = stones
        .points()
        .filter(|&at| japanese.get(at) != chinese.get(at));
    assert_eq!(Vec::from_iter(uncounted), marked("-bw"));
    assert_eq!(japanese, korean);
}

const FALSE_EYE: [&str; 9] = [
    "...X.XO..",
    "...XXOO..",
    "...XO....",
    "...XO....",
    "...XO....",
    "...XO....",
    "...XO....",
    "...XO....",
    "...XO....",
];

#[test]
fn a_false_eye_that_must_be_filled_is_no_point() {
    let score = set_up(Japanese, &FALSE_EYE).score(&[], 0.5, 0);
    assert_eq!(score.result.to_string(), "W+5.5");
    assert_eq!(score.territory.get(point("E9")), None);
    assert_uncounted(&["...X-X.O.", "...XXOOO.", "...XO...."]);
}

#[test]
fn filling_one_false_eye_can_force_the_next() {
    assert_uncounted(&["..X-XX-XO..", "..XXOXXOO..", "..XOOOOO...", "..XO......."]);
}

#[test]
fn a_false_eye_counts_when_both_sides_have_an_eye() {
    assert_uncounted(&[".X.XX.XO.", "XXXOXXXO.", "..XOOOOO.", "..XO....."]);
}

#[test]
fn eyes_that_link_two_chains_in_a_ring_are_real() {
    assert_uncounted(&[
        ".XXXXXX", "XOOOOOX", "XO.O.OX", "XOOOOOX", "XO...OX", "XOOOOOX", "XXXXXX.",
    ]);
}

#[test]
fn a_stone_thrown_into_a_false_eye_costs_the_point_that_captures_it() {
    assert_uncounted(&["...-wXO..", "...XXOO..", "...XO...."]);
}

#[test]
fn the_eyes_of_a_double_ko_seki_are_no_points() {
    let game = Game::new(Japanese, double_ko(13, 0), Color::Black);
    let score = game.score(&game.dead_stones(), 0.5, 0);
    assert_eq!((score.black.territory, score.white.territory), (39, 62));
    for eye in ["A13", "A10", "E13", "G13"] {
        assert_eq!(score.territory.get(point(eye)), None, "{eye}");
    }
}

#[test]
fn a_big_eye_is_two_eyes_unless_the_stones_in_it_make_a_killing_shape() {
    assert_uncounted(&["-www-X.O.", "XXXXXX.O.", "OOOOOOOO.", "........."]);
    assert_uncounted(&[".oooo.XO.", "XXXXXXXO.", "OOOOOOOO.", "........."]);
    assert_uncounted(&["--X.O..", "--X.O..", "XXX.O..", "OOOOO..", "......."]);
    assert_uncounted(&["...XO..", "XXXXO..", "OOOOO..", "......."]);
}

#[test]
fn players_can_take_a_point_away_and_give_one_back() {
    let game = set_up(Japanese, &FALSE_EYE);
    let mut corrections = Corrections::default();
    corrections.neutral = vec![point("J1"), point("J2"), point("D9"), point("Z25")];
    corrections.counted = vec![point("E9"), point("F9"), point("Z25")];
    let score = game.corrected_score(&[], &corrections, 0.5, 0);
    assert_eq!((score.black.territory, score.white.territory), (28, 30));
}

#[test]
fn on_any_board_territory_is_part_of_what_area_rules_count() {
    let mut random = seeded(21);
    let mut uncounted = 0;
    for size in (2..=25).cycle().take(600) {
        let mut board = Board::empty(size).unwrap();
        let mut dead = Vec::new();
        let black = random.random_range(0.0..1.0);
        let density = random.random_range(0.3..1.0);
        for at in board.points() {
            let color = Color::BOTH[usize::from(random.random_bool(black))];
            board.set(at, random.random_bool(density).then_some(color));
            dead.extend(random.random_bool(0.1).then_some(at));
        }
        let [territory, area] = [Japanese, Chinese]
            .map(|rules| Game::new(rules, board.clone(), Color::Black).score(&dead, 0.0, 0));
        for at in board.points() {
            let owner = territory.territory.get(at);
            assert!(
                owner.is_none() || owner == area.territory.get(at),
                "{board:?}"
            );
            uncounted += usize::from(owner != area.territory.get(at));
        }
    }
    assert!(uncounted > 0);
}

#[test]
fn a_corner_counts_the_same_in_every_orientation() {
    let mut random = seeded(8);
    let mut outcomes = std::collections::BTreeSet::new();
    for _ in 0..400 {
        // Black's corner of up to 3x4 points with dead stones in it, inside White's wall.
        let (width, height) = (random.random_range(2..=4), random.random_range(2..=3));
        let mut cell = |column, row| match (
            column < width && row < height,
            column > width || row > height,
        ) {
            (true, _) => ['.', '.', '.', 'w', 'w', 'X'][random.random_range(0..6)],
            (_, true) if column > width + 1 || row > height + 1 => '.',
            (_, true) => 'O',
            _ => 'X',
        };
        let cells = Vec::from_iter((0..81).map(|index| cell(index % 9, index / 9)));
        let counts = (0..8).map(|symmetry| {
            let mut board = Board::empty(9).unwrap();
            let mut dead = Vec::new();
            for at in board.points() {
                let flip = |line: u8, bit| if symmetry & bit == 0 { line } else { 8 - line };
                let (across, up) = (flip(at.column(), 1), flip(at.row(), 2));
                let index = if symmetry & 4 == 0 {
                    9 * up + across
                } else {
                    9 * across + up
                };
                let cell = cells[usize::from(index)];
                board.set(
                    at,
                    (cell != '.').then_some(Color::BOTH[usize::from(cell != 'X')]),
                );
                dead.extend((cell == 'w').then_some(at));
            }
            Game::new(Japanese, board, Color::Black)
                .score(&dead, 0.0, 0)
                .black
                .territory
        });
        let counts = Vec::from_iter(counts);
        assert_eq!(counts, [counts[0]; 8], "{}", String::from_iter(&cells));
        outcomes.insert(counts[0] > 0);
    }
    assert_eq!(outcomes.len(), 2);
    assert_uncounted(&[
        ".o.X.O...",
        "...X.O...",
        "XXXX.O...",
        ".....O...",
        "OOOOOO...",
        ".........",
    ]);
}
