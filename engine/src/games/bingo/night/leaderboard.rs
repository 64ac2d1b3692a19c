//! The players with the most wins, kept up to date one win at a time.

use std::cmp::Reverse;
use std::collections::HashMap;

use parlor_protocol::PlayerId;
use parlor_protocol::bingo::{Leader, Serial};

const LEADERS: usize = 10;

/// A player, or a paper card's holder: by their name in lower case or, with no name, by the card.
type WinnerKey = (Option<PlayerId>, String, Option<Serial>);

#[derive(Default)]
pub struct Leaderboard {
    /// Everyone who has won, in the order of their first wins.
    winners: Vec<Leader>,
    index: HashMap<WinnerKey, usize>,
    /// The indexes of the leaders, best first.
    top: Vec<usize>,
}

impl Leaderboard {
    pub fn add_win(&mut self, winner: Leader) {
        let key = (winner.player, winner.name.to_lowercase(), winner.card);
        let index = *self.index.entry(key).or_insert_with(|| {
            self.winners.push(winner);
            self.winners.len() - 1
        });
        self.winners[index].wins += 1;

        // Counts only rise, so nobody else can have become a leader.
        if !self.top.contains(&index) {
            self.top.push(index);
        }
        // Among equals, whoever won first ranks first.
        self.top
            .sort_by_key(|&index| (Reverse(self.winners[index].wins), index));
        self.top.truncate(LEADERS);
    }

    pub fn leaders(&self) -> Vec<Leader> {
        self.top
            .iter()
            .map(|&index| self.winners[index].clone())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_leaders_are_those_of_a_full_sort_after_every_win() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut board = Leaderboard::default();
        for _ in 0..2_000 {
            board.add_win(Leader {
                player: None,
                name: String::new(),
                card: Some(rng.random_range(1..40)),
                wins: 0,
                namesake: None,
                is_book: false,
            });
            let mut sorted = board.winners.clone();
            sorted.sort_by_key(|winner| Reverse(winner.wins));
            sorted.truncate(LEADERS);
            assert_eq!(board.leaders(), sorted);
        }
    }
}
