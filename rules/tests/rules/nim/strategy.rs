//! Who wins at Nim, against a search of the whole game.

use std::collections::HashMap;

use parlor_rules::nim::{IllegalTake, LastStone, Position, Take};

pub fn classic(heaps: &[u8]) -> Position {
    Position::new(heaps.to_vec(), None, LastStone::Loses)
}

/// Every way to have `count` heaps of up to `most` stones.
pub fn all_heaps(count: usize, most: u8) -> Vec<Vec<u8>> {
    (0..count).fold(vec![Vec::new()], |shorter, _| {
        shorter
            .iter()
            .flat_map(|heaps| (0..=most).map(move |heap| [&heaps[..], &[heap]].concat()))
            .collect()
    })
}

fn results(position: &Position, takes: Vec<Take>) -> Vec<Vec<u8>> {
    takes
        .into_iter()
        .map(|take| position.after(take).unwrap().heaps)
        .collect()
}

#[test]
fn the_formula_and_its_moves_agree_with_brute_force() {
    for last_stone in [LastStone::Loses, LastStone::Wins] {
        for max_take in [None, Some(1), Some(2), Some(3), Some(4), Some(5), Some(255)] {
            for (count, most) in [
                (1, 99),
                (2, 15),
                (3, if max_take.is_none() { 15 } else { 8 }),
                (5, 3),
            ] {
                // Heaps come in rising order, so whatever a move leads to has been solved already.
                let mut is_won: HashMap<Vec<u8>, bool> = HashMap::new();
                for heaps in all_heaps(count, most) {
                    let mut winning = Vec::new();
                    for heap in 0..count {
                        for count in 1..=heaps[heap].min(max_take.unwrap_or(u8::MAX)) {
                            let mut next = heaps.clone();
                            next[heap] -= count;
                            winning.extend((!is_won[&next]).then_some(Take { heap, count }));
                        }
                    }
                    let is_over = heaps.iter().all(|&heap| heap == 0);
                    let wins = if is_over {
                        last_stone == LastStone::Loses
                    } else {
                        !winning.is_empty()
                    };
                    let position = Position::new(heaps.clone(), max_take, last_stone);
                    assert_eq!(
                        (position.mover_wins(), position.winning_takes()),
                        (wins, winning),
                        "{position:?}"
                    );
                    is_won.insert(heaps, wins);
                }
            }
        }
    }
}

#[test]
fn known_positions_have_their_unobvious_mistakes() {
    let mistakes = |heaps: &[u8]| results(&classic(heaps), classic(heaps).unobvious_mistakes());
    assert!(mistakes(&[1, 2, 4]).is_empty());
    assert_eq!(mistakes(&[1, 2, 5]), [[1, 2, 4]]);
    assert_eq!(mistakes(&[2, 3, 4]), [[1, 3, 4], [2, 1, 4]]);
    assert_eq!(mistakes(&[3, 4, 5]).len(), 5);
    assert_eq!(
        results(&classic(&[3, 4, 5]), classic(&[3, 4, 5]).winning_takes()),
        [[1, 4, 5]]
    );
}

#[test]
fn the_census_of_three_heaps_up_to_fifteen_is_right() {
    let positions: Vec<Position> = all_heaps(3, 15)
        .iter()
        .map(|heaps| classic(heaps))
        .filter(|position| !position.is_over())
        .collect();
    let won = positions
        .iter()
        .filter(|position| position.mover_wins())
        .count();
    let with_mistake = positions
        .iter()
        .filter(|position| !position.unobvious_mistakes().is_empty())
        .count();
    assert_eq!((positions.len(), won, with_mistake), (4095, 3839, 2514));
}

#[test]
fn an_illegal_take_says_why() {
    let position = Position::new(vec![2, 9], Some(3), LastStone::Loses);
    let refusal = |heap, count| position.after(Take { heap, count }).unwrap_err();
    assert_eq!(refusal(2, 1), IllegalTake::NoSuchHeap);
    assert_eq!(refusal(0, 0), IllegalTake::Nothing);
    assert_eq!(refusal(0, 3), IllegalTake::TooFew { left: 2 });
    assert_eq!(refusal(1, 4), IllegalTake::OverLimit { limit: 3 });
}
