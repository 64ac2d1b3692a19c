//! Properties of every kind of card and strip.

use std::collections::HashSet;

use parlor_rules::bingo::{BadWordGrid, Ball, Card, FREE, Layout, Mask};

use crate::{assert_frequency, seeded};

/// Deals many cards, and checks that each has the right size and no ball twice, and that every ball
/// is equally likely in each cell where it belongs.
fn assert_even(
    layout: Layout,
    size: usize,
    has_free_center: bool,
    belongs: impl Fn(usize, Ball) -> bool,
) {
    const CARDS: usize = 4000;
    let mut counts = vec![vec![0; usize::from(layout.balls()) + 1]; size * size];
    for card in layout.deal_many(CARDS, &mut seeded(layout.balls().into())) {
        assert_eq!(
            card.rows().map(<[_]>::len).collect::<Vec<_>>(),
            vec![size; size]
        );
        let balls = card.balls_in(Mask::MAX);
        assert_eq!(HashSet::<&Ball>::from_iter(&balls).len(), size * size);
        balls
            .iter()
            .enumerate()
            .for_each(|(cell, &ball)| counts[cell][usize::from(ball)] += 1);
    }
    for (cell, counts) in counts.iter().enumerate() {
        let is_free = has_free_center && cell == size * size / 2;
        let fits = |ball| {
            if is_free {
                ball == FREE
            } else {
                ball != FREE && belongs(cell % size, ball)
            }
        };
        let choices = (0..=layout.balls()).filter(|&ball| fits(ball)).count();
        for (ball, &count) in (0..).zip(counts) {
            assert_frequency(
                count,
                CARDS,
                if fits(ball) {
                    1.0 / choices as f64
                } else {
                    0.0
                },
            );
        }
    }
}

#[test]
fn numbered_cards_draw_evenly_from_their_columns() {
    let layouts = [
        (Layout::BALLS_75.without_free_center(), 5, 15),
        (Layout::BALLS_80, 4, 20),
        (Layout::BALLS_30, 3, 10),
    ];
    for (layout, size, span) in layouts {
        assert_even(layout, size, false, |column, ball| {
            usize::from(ball - 1) / span == column
        });
    }
}

#[test]
fn cards_of_words_draw_evenly_from_the_whole_list() {
    for (size, wants_centre, has_centre, fewest) in [
        (3, true, true, 8),
        (3, false, false, 9),
        (4, true, false, 16),
        (5, true, true, 24),
        (5, false, false, 25),
    ] {
        assert_eq!(
            Layout::words(size, fewest - 3, wants_centre),
            Err(BadWordGrid::TooFewWords { needed: 3 })
        );
        for words in [fewest, 40] {
            assert_even(
                Layout::words(size, words, wants_centre).unwrap(),
                size.into(),
                has_centre,
                |_, _| true,
            );
        }
    }
    for size in [0, 2, 6, 255] {
        assert_eq!(Layout::words(size, 500, true), Err(BadWordGrid::Size));
    }
}

fn assert_true_ticket(ticket: &Card) {
    assert_eq!(
        ticket
            .rows()
            .map(|row| (row.len(), row.iter().flatten().count()))
            .collect::<Vec<_>>(),
        [(9, 5); 3]
    );
    for column in 0..9 {
        let balls: Vec<Ball> = ticket.rows().filter_map(|row| row[column]).collect();
        assert!(
            !balls.is_empty() && balls.is_sorted_by(|above, below| above < below),
            "{ticket:?}"
        );
        assert!(
            balls
                .iter()
                .all(|&ball| ball > 0 && usize::from(ball / 10).min(8) == column),
            "{ticket:?}"
        );
    }
}

#[test]
fn every_strip_is_six_true_tickets_that_hold_each_ball_once() {
    const STRIPS: usize = 2000;
    let tickets = Layout::BALLS_90.deal_many(6 * STRIPS, &mut seeded(90));
    tickets.iter().for_each(assert_true_ticket);
    assert_eq!(HashSet::<&Card>::from_iter(&tickets).len(), 6 * STRIPS);
    for strip in tickets.chunks(6) {
        let mut balls: Vec<Ball> = strip
            .iter()
            .flat_map(|ticket| ticket.balls_in(Mask::MAX))
            .collect();
        balls.sort_unstable();
        assert_eq!(balls, Vec::from_iter(1..=90));
    }
    for (place, ball) in (0..6).flat_map(|place| (1..=90).map(move |ball| (place, ball))) {
        let holders = tickets
            .chunks(6)
            .filter(|strip| strip[place].cell_of(ball).is_some());
        assert_frequency(holders.count(), STRIPS, 1.0 / 6.0);
    }
}

#[test]
fn a_part_of_a_strip_is_true_tickets_with_no_ball_in_common() {
    let mut rng = seeded(91);
    assert_true_ticket(&Layout::BALLS_90.deal(&mut rng));
    for count in 0..=6 {
        let tickets = Layout::BALLS_90.deal_many(count, &mut rng);
        tickets.iter().for_each(assert_true_ticket);
        assert_eq!(
            HashSet::<Ball>::from_iter(tickets.iter().flat_map(|one| one.balls_in(Mask::MAX)))
                .len(),
            15 * count
        );
    }
}
