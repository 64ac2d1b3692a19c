//! The named patterns, drawn shapes, and the columns that they need.

use std::collections::BTreeSet;

use parlor_rules::bingo::{Calls, Layout, Mask, Pattern, Shape};
use rand::RngExt;

use crate::seeded;

const LAYOUT: Layout = Layout::BALLS_75;

fn layouts() -> Vec<Layout> {
    let numbered = [
        LAYOUT,
        LAYOUT.without_free_center(),
        Layout::BALLS_90,
        Layout::BALLS_80,
        Layout::BALLS_30,
    ];
    numbered
        .into_iter()
        .chain((3..=5).map(|size| Layout::words(size, 30, true).unwrap()))
        .collect()
}

#[test]
fn more_than_74_patterns_differ_in_what_wins_them() {
    use Pattern::{BottomLine, Custom, EarlyFive, MiddleLine, TopLine};
    let elsewhere = [Custom, EarlyFive, TopLine, MiddleLine, BottomLine];
    let playable = Pattern::ALL.iter().filter(|it| !elsewhere.contains(it));
    let needs = |pattern: &Pattern| {
        BTreeSet::from_iter(pattern.masks(LAYOUT).iter().map(|mask| mask & !(1 << 12)))
    };
    let different: BTreeSet<_> = playable
        .clone()
        .map(needs)
        .filter(|masks| !masks.is_empty())
        .collect();
    assert!(different.len() > 74);
    assert_eq!(different.len(), playable.count());
}

#[test]
fn patterns_have_the_number_of_forms_that_counting_gives() {
    use Pattern::*;
    let counts = [
        (Line, 12),
        (Hardway, 8),
        (DoubleLine, 66),
        (PostageStamp, 4),
        (DoubleStamp, 6),
        (BlockOfFour, 16),
        (BlockOfSix, 24),
        (BlockOfEight, 16),
        (BlockOfNine, 9),
        (LetterT, 1),
        (CrazyT, 4),
        (RailroadTracks, 2),
    ];
    for (pattern, count) in counts {
        assert_eq!(pattern.masks(LAYOUT).len(), count, "{pattern:?}");
    }
    let playable = |layout| {
        Vec::from_iter(
            Pattern::ALL
                .iter()
                .copied()
                .filter(|one| !one.masks(layout).is_empty()),
        )
    };
    assert_eq!(
        playable(Layout::BALLS_90),
        [Line, DoubleLine, Blackout, TopLine, MiddleLine, BottomLine]
    );
    assert_eq!(playable(Layout::BALLS_30), [Blackout]);
    assert_eq!(Line.masks(Layout::BALLS_80).len(), 10);
}

#[test]
fn every_mask_fits_its_card_needs_a_call_and_is_won_by_the_balls_that_are_not_skipped() {
    for (layout, pattern) in layouts()
        .into_iter()
        .flat_map(|layout| Pattern::ALL.iter().map(move |one| (layout, one)))
    {
        let (card, masks) = (layout.deal(&mut seeded(4)), pattern.masks(layout));
        assert!(
            !card.wins(&masks, &Calls::default()),
            "{pattern:?} on {layout:?}"
        );
        let needed = Calls::from_iter(&layout.balls_needed(&masks));
        for mask in masks {
            assert_eq!(
                mask >> (layout.rows() * layout.columns()),
                0,
                "{pattern:?} on {layout:?}"
            );
            assert!(card.wins(&[mask], &needed), "{pattern:?} on {layout:?}");
        }
    }
}

#[test]
fn a_column_is_skipped_only_if_no_cell_of_it_needs_a_ball() {
    let count =
        |layout: Layout, pattern: Pattern| layout.balls_needed(&pattern.masks(layout)).len();
    assert_eq!(
        LAYOUT.balls_needed(&Pattern::X.masks(LAYOUT)),
        Vec::from_iter((1..=30).chain(46..=75))
    );
    assert_eq!(count(LAYOUT.without_free_center(), Pattern::X), 75);
    assert_eq!(count(LAYOUT, Pattern::CrazyT), 75);
    assert_eq!(count(Layout::BALLS_80, Pattern::FourCorners), 40);
    assert_eq!(
        count(Layout::words(5, 30, true).unwrap(), Pattern::FourCorners),
        30
    );
}

/// A slow reference for every placement of a shape: applies single steps until they find nothing
/// new.
fn closure(shape: Shape, size: i32) -> BTreeSet<Mask> {
    let (mut found, mut open) = (BTreeSet::new(), vec![shape.cells]);
    while let Some(mask) = open.pop() {
        if !found.insert(mask) {
            continue;
        }
        let mut step = |is_allowed: bool, to: &dyn Fn(i32, i32) -> (i32, i32)| {
            let moved = (0..size * size)
                .filter(|cell| mask >> cell & 1 == 1)
                .map(|cell| to(cell / size, cell % size));
            let bit = |(row, column): (i32, i32)| {
                (row.min(column) >= 0 && row.max(column) < size)
                    .then(|| 1u32 << (row * size + column))
            };
            open.extend(moved.map(bit).sum::<Option<Mask>>().filter(|_| is_allowed));
        };
        step(shape.rotate, &|row, column| (size - 1 - column, row));
        step(shape.mirror, &|row, column| (row, size - 1 - column));
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            step(shape.anywhere, &|row, column| (row + down, column + right));
        }
    }
    found
}

#[test]
fn a_shape_has_exactly_the_forms_that_its_switches_allow() {
    let mut rng = seeded(5);
    for (size, _) in (3..=5).flat_map(|size| (0..500).map(move |trial| (size, trial))) {
        let cells = (0..rng.random_range(1..6))
            .fold(0, |cells, _| cells | 1 << rng.random_range(0..size * size));
        let mut shape = Shape::new(cells);
        (shape.rotate, shape.mirror, shape.anywhere) = rng.random();
        let masks = shape.masks_on(Layout::words(size, 30, false).unwrap());
        let expected = closure(shape, size.into());
        assert_eq!(
            (masks[0], masks.len()),
            (cells, expected.len()),
            "{shape:?}"
        );
        assert_eq!(BTreeSet::from_iter(masks), expected, "{shape:?}");
    }
}

#[test]
fn a_shape_never_wins_by_the_free_cell_alone_or_lies_off_the_card() {
    let anywhere = |cells, layout| {
        let mut shape = Shape::new(cells);
        shape.anywhere = true;
        shape.masks_on(layout).len()
    };
    assert_eq!(
        [
            anywhere(1, LAYOUT),
            anywhere(0, LAYOUT),
            anywhere(1 << 25, LAYOUT)
        ],
        [24, 0, 0]
    );
    assert_eq!(
        [
            anywhere(1 << 16, Layout::BALLS_80),
            anywhere(1, Layout::BALLS_90)
        ],
        [0, 0]
    );
}
