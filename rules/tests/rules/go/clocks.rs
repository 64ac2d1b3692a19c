//! Time controls and fixed handicaps.

use parlor_rules::go::{Board, Clock, Color, TimeLeft};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

const BYO_YOMI: Clock = Clock::ByoYomi {
    main_ms: 1000,
    period_ms: 300,
    periods: 3,
};
const CANADIAN: Clock = Clock::Canadian {
    main_ms: 1000,
    period_ms: 600,
    stones: 2,
};
const FISCHER: Clock = Clock::Fischer {
    main_ms: 1000,
    increment_ms: 200,
};

/// The time left after a move of each duration, as main time, period, and periods or stones.
fn after(clock: Clock, thoughts: &[u64]) -> (u64, u64, u32) {
    let left = thoughts.iter().fold(clock.full(), |left, &thought| {
        clock.after_move(clock.after_thinking(left, thought))
    });
    (left.main_ms, left.period_ms, left.periods + left.stones)
}

#[test]
fn absolute_time_only_falls_and_fischer_time_gains_its_increment() {
    assert_eq!(
        after(Clock::Absolute { main_ms: 1000 }, &[300, 300]),
        (400, 0, 0)
    );
    assert_eq!(after(FISCHER, &[50, 500]), (850, 0, 0));
}

#[test]
fn byo_yomi_keeps_a_period_that_was_not_overrun() {
    assert_eq!(BYO_YOMI.until_loss(BYO_YOMI.full()), 1900);
    assert_eq!(after(BYO_YOMI, &[999]), (1, 300, 3));
    assert_eq!(after(BYO_YOMI, &[1299, 299, 299]), (0, 300, 3));
    assert_eq!(after(BYO_YOMI, &[1300]), (0, 300, 2));
    assert_eq!(after(BYO_YOMI, &[1899]), (0, 300, 1));
}

#[test]
fn canadian_period_is_renewed_by_its_last_stone() {
    assert_eq!(after(CANADIAN, &[400, 400]), (200, 600, 2));
    assert_eq!(after(CANADIAN, &[1100]), (0, 500, 1));
    assert_eq!(after(CANADIAN, &[1100, 499]), (0, 600, 2));
}

#[test]
fn a_pause_in_the_middle_of_a_thought_changes_nothing() {
    let mut rng = StdRng::seed_from_u64(4);
    for clock in [BYO_YOMI, CANADIAN, FISCHER] {
        for _ in 0..2000 {
            let (first, second, full) = (
                rng.random_range(0..1200),
                rng.random_range(0..1200),
                clock.full(),
            );
            let whole = clock.after_thinking(full, first + second);
            assert_eq!(
                clock.after_thinking(clock.after_thinking(full, first), second),
                whole
            );
            assert_eq!(
                clock.until_loss(whole),
                clock.until_loss(full).saturating_sub(first + second)
            );
        }
        assert_eq!(
            clock.after_thinking(clock.full(), u64::MAX),
            TimeLeft::default()
        );
    }
}

#[test]
fn fixed_stones_go_on_the_star_points_in_the_usual_order() {
    let cases = [
        (19, 1, ""),
        (19, 2, "D4 Q16"),
        (19, 3, "D4 Q4 Q16"),
        (19, 5, "D4 Q4 K10 D16 Q16"),
        (19, 6, "D4 Q4 D10 Q10 D16 Q16"),
        (19, 8, "D4 K4 Q4 D10 Q10 D16 K16 Q16"),
        (13, 2, "D4 K10"),
        (9, 9, "C3 E3 G3 C5 E5 G5 C7 E7 G7"),
    ];
    for (size, stones, wanted) in cases {
        let board = Board::with_fixed_handicap(size, stones).unwrap();
        let mut black: Vec<_> = board
            .points()
            .filter(|&at| board.get(at) == Some(Color::Black))
            .collect();
        black.sort_by_key(|at| (at.row(), at.column()));
        assert_eq!(
            black
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(" "),
            wanted
        );
    }
    for (size, stones) in [(6, 2), (7, 5), (10, 5), (19, 10)] {
        assert_eq!(Board::with_fixed_handicap(size, stones), None);
    }
}
