//! 90-ball tickets. They are made six at a time, as a strip that holds every ball once.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom, index};

use super::{Ball, Card};

const TICKETS: usize = 6;
const ROWS: usize = 3;
const COLUMNS: usize = 9;
const PER_ROW: usize = 5;

/// How many numbers a ticket has in each column.
type Heights = [usize; COLUMNS];

pub(super) fn deal(rng: &mut impl Rng) -> Vec<Card> {
    let heights = retry(|| share_columns(rng));
    let mut pools: [Vec<Ball>; COLUMNS] = std::array::from_fn(|column| balls_of(column).collect());
    pools.iter_mut().for_each(|pool| pool.shuffle(rng));

    let ticket = |heights: &Heights| {
        let mut cells = vec![None; ROWS * COLUMNS];
        for (column, (rows, pool)) in retry(|| choose_rows(heights, rng))
            .iter()
            .zip(&mut pools)
            .enumerate()
        {
            let mut balls = pool.split_off(pool.len() - rows.len());
            balls.sort_unstable();
            rows.iter()
                .zip(balls)
                .for_each(|(row, ball)| cells[row * COLUMNS + column] = Some(ball));
        }
        Card {
            columns: COLUMNS as u8,
            cells: cells.into(),
        }
    };
    heights.iter().map(ticket).collect()
}

fn balls_of(column: usize) -> RangeInclusive<Ball> {
    match column as Ball {
        0 => 1..=9,
        8 => 80..=90,
        tens => tens * 10..=tens * 10 + 9,
    }
}

/// Gives every ticket one number in each column, then shares out the rest. The last few may not
/// fit.
fn share_columns(rng: &mut impl Rng) -> Option<[Heights; TICKETS]> {
    let mut spare: Vec<usize> = (0..COLUMNS)
        .flat_map(|column| balls_of(column).skip(TICKETS).map(move |_| column))
        .collect();
    spare.shuffle(rng);
    let mut tickets = [[1; COLUMNS]; TICKETS];
    for column in spare {
        let has_room = |heights: &Heights| {
            heights[column] < ROWS && heights.iter().sum::<usize>() < ROWS * PER_ROW
        };
        let open: Vec<usize> = (0..TICKETS)
            .filter(|&ticket| has_room(&tickets[ticket]))
            .collect();
        tickets[*open.choose(rng)?][column] += 1;
    }
    Some(tickets)
}

/// Picks each column's rows at random, and keeps the result if every row has five numbers.
fn choose_rows(heights: &Heights, rng: &mut impl Rng) -> Option<[Vec<usize>; COLUMNS]> {
    let mut columns = heights.map(|height| index::sample(rng, ROWS, height).into_vec());
    columns.iter_mut().for_each(|rows| rows.sort_unstable());
    (0..ROWS)
        .all(|row| columns.iter().filter(|rows| rows.contains(&row)).count() == PER_ROW)
        .then_some(columns)
}

/// Both steps succeed within a few dozen tries on average.
fn retry<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(found) = attempt() {
            return found;
        }
    }
}
