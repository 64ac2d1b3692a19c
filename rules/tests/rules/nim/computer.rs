//! How the computer plays Nim at each level, and the positions that it starts from.

use std::collections::{BTreeSet, HashMap};

use parlor_rules::nim::{LastStone, Level, Position, Preset, Take};

use super::strategy::{all_heaps, classic};
use crate::{assert_frequency, seeded};

const LEVELS: [Level; 3] = [Level::Easy, Level::Classic, Level::Perfect];

/// How often each move is chosen.
fn choices(position: &Position, level: Level, trials: usize) -> HashMap<Take, usize> {
    let (mut rng, mut counts) = (seeded(7), HashMap::new());
    for _ in 0..trials {
        *counts
            .entry(position.choose(level, &mut rng).unwrap())
            .or_default() += 1;
    }
    counts
}

fn always_wins(position: &Position, level: Level, trials: usize) -> bool {
    choices(position, level, trials)
        .keys()
        .all(|&take| !position.after(take).unwrap().mover_wins())
}

#[test]
fn presets_draw_their_whole_range_and_nothing_else() {
    let mut rng = seeded(1);
    let one_heap: BTreeSet<_> = (0..3000).map(|_| Preset::OneHeap.draw(&mut rng)).collect();
    assert_eq!(
        one_heap,
        (10..=29)
            .flat_map(|heap| (2..=5).map(move |limit| (vec![heap], Some(limit))))
            .collect()
    );

    let mut sizes = BTreeSet::new();
    for (heaps, limit) in (0..3000).map(|_| Preset::ThreeHeaps.draw(&mut rng)) {
        assert_eq!(
            (heaps.len(), BTreeSet::from_iter(&heaps).len(), limit),
            (3, 3, None)
        );
        sizes.extend(heaps.into_iter().enumerate());
    }
    assert_eq!(
        sizes,
        (0..3)
            .flat_map(|heap| (1..=15).map(move |size| (heap, size)))
            .collect()
    );
}

#[test]
fn with_one_heap_it_wins_whenever_it_can_and_otherwise_takes_any_number() {
    for (stones, limit) in (2..=29).flat_map(|stones| (2..=5).map(move |limit| (stones, limit))) {
        let position = Position::new(vec![stones], Some(limit), LastStone::Loses);
        let counts: BTreeSet<u8> = choices(&position, Level::Classic, 100)
            .keys()
            .map(|take| take.count)
            .collect();
        match (stones - 1) % (limit + 1) {
            0 => assert_eq!(counts, (1..=limit).collect()),
            winning => assert_eq!(counts, [winning].into()),
        }
    }
}

#[test]
fn perfect_never_gives_away_a_won_game() {
    for position in all_heaps(3, 15).iter().map(|heaps| classic(heaps)) {
        assert!(
            position.is_over()
                || !position.mover_wins()
                || always_wins(&position, Level::Perfect, 2)
        );
    }
}

#[test]
fn classic_errs_one_time_in_ten_and_only_unobviously() {
    let position = classic(&[3, 4, 5]);
    let mut chosen = choices(&position, Level::Classic, 10_000);
    assert_frequency(
        chosen.remove(&Take { heap: 0, count: 2 }).unwrap(),
        10_000,
        0.9,
    );
    for mistake in position.unobvious_mistakes() {
        assert!(
            chosen.remove(&mistake).is_some(),
            "{mistake:?} is never played"
        );
    }
    assert_eq!(chosen, HashMap::new());
}

#[test]
fn classic_makes_no_mistake_where_it_would_show_or_in_other_games() {
    let positions = [
        classic(&[1, 2, 4]),
        classic(&[4, 4, 5]),
        classic(&[0, 4, 9]),
        classic(&[3, 4, 5, 9]),
        Position::new(vec![3, 4, 5], Some(9), LastStone::Loses),
        Position::new(vec![3, 4, 5], None, LastStone::Wins),
    ];
    for position in positions {
        assert!(always_wins(&position, Level::Classic, 300), "{position:?}");
    }
}

#[test]
fn it_varies_its_winning_move() {
    assert_eq!(choices(&classic(&[5, 6, 7]), Level::Perfect, 100).len(), 3);
}

#[test]
fn when_lost_it_varies_both_heap_and_count() {
    for level in LEVELS {
        assert_eq!(choices(&classic(&[2, 4, 6]), level, 600).len(), 12);
    }
}

#[test]
fn it_takes_a_losing_last_stone_only_when_it_must() {
    for level in LEVELS {
        for stones in 2..=9 {
            assert!(
                choices(&classic(&[0, stones]), level, 50)
                    .keys()
                    .all(|take| take.count < stones)
            );
        }
        assert_eq!(
            classic(&[0, 1]).choose(level, &mut seeded(1)),
            Some(Take { heap: 1, count: 1 })
        );
        assert_eq!(classic(&[0, 0]).choose(level, &mut seeded(1)), None);
    }
}

#[test]
fn easy_plays_at_random_but_sees_a_win_in_one_move() {
    assert_eq!(choices(&classic(&[3, 4, 5]), Level::Easy, 600).len(), 12);
    let only_choice = |position| Vec::from_iter(choices(&position, Level::Easy, 50).into_keys());
    assert_eq!(
        only_choice(classic(&[1, 0, 7])),
        [Take { heap: 2, count: 7 }]
    );
    assert_eq!(
        only_choice(Position::new(vec![0, 6], None, LastStone::Wins)),
        [Take { heap: 1, count: 6 }]
    );
}
