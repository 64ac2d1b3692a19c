//! The draw favours no ball and no order.

use std::collections::HashMap;

use parlor_rules::bingo::{Ball, Digest, draw_order};

use crate::assert_frequency;

fn digest(number: usize) -> Digest {
    Digest::of(&[number.to_string().as_bytes()])
}

#[test]
fn each_of_the_secret_the_seal_and_the_phrase_alone_makes_every_order_equally_likely() {
    const DRAWS: usize = 6000;
    let draws: [&dyn Fn(usize) -> Vec<Ball>; 3] = [
        &|trial| draw_order(digest(trial), digest(0), "", &[1, 2, 3, 4]),
        &|trial| draw_order(digest(0), digest(trial), "", &[1, 2, 3, 4]),
        &|trial| draw_order(digest(0), digest(0), &trial.to_string(), &[1, 2, 3, 4]),
    ];
    for draw in draws {
        let mut counts = HashMap::new();
        (0..DRAWS).for_each(|trial| *counts.entry(draw(trial)).or_insert(0) += 1);
        assert_eq!(counts.len(), 24);
        counts
            .into_values()
            .for_each(|count| assert_frequency(count, DRAWS, 1.0 / 24.0));
    }
}

#[test]
fn every_ball_comes_once_and_as_often_in_each_third_of_the_draw() {
    const DRAWS: usize = 900;
    let (balls, mut counts) = (Vec::from_iter(1..=75), [[0; 3]; 75]);
    for trial in 0..DRAWS {
        let mut order = draw_order(digest(trial), digest(0), "owl", &balls);
        order
            .iter()
            .enumerate()
            .for_each(|(call, &ball)| counts[usize::from(ball) - 1][call / 25] += 1);
        order.sort_unstable();
        assert_eq!(order, balls);
    }
    counts
        .as_flattened()
        .iter()
        .for_each(|&count| assert_frequency(count, DRAWS, 1.0 / 3.0));
}
