//! Nim: the heaps after each move, the legal moves, and who wins with best play.

use parlor_rules::nim::{LastStone, Position};
use serde_json::{Value, json};

use crate::Sections;
use crate::random::Random;

pub fn vectors() -> Sections {
    let mut random = Random(1);
    vec![("games", (0..60).map(|_| game(&mut random)).collect())]
}

pub fn random_position(random: &mut Random) -> Position {
    let largest = random.pick(&[3, 7, 15, 99]);
    let count = 1 + random.below(if largest == 99 { 2 } else { 7 });
    let heaps = (0..count)
        .map(|_| 1 + random.below(largest) as u8)
        .collect();
    let limit = 1 + random.below(largest) as u8;
    let max_take = random.pick(&[None, Some(limit)]);
    Position::new(
        heaps,
        max_take,
        random.pick(&[LastStone::Loses, LastStone::Wins]),
    )
}

fn game(random: &mut Random) -> Value {
    let first = random_position(random);
    let mut position = first.clone();
    let mut moves = Vec::new();
    let mut positions = vec![describe(&position)];
    while !position.is_over() {
        let take = random.pick(&position.takes());
        position = position.after(take).unwrap();
        moves.push(take);
        positions.push(describe(&position));
    }
    json!({
        "first_heaps": first.heaps,
        "max_take": first.max_take,
        "last_stone": first.last_stone,
        "moves": moves,
        "positions": positions,
    })
}

/// The heaps, the largest legal take from each, and whether the player to move wins.
fn describe(position: &Position) -> Value {
    let mut largest_takes = vec![0; position.heaps.len()];
    for take in position.takes() {
        largest_takes[take.heap] = largest_takes[take.heap].max(take.count);
    }
    json!([position.heaps, largest_takes, position.mover_wins()])
}
