//! Agreeing on the dead stones, in a bounded number of steps.
//!
//! In the first count the engine marks what it believes, and resumes play if it is contradicted. In
//! any later one the server's proposal is the referee, so two engines always agree, and no opponent
//! can dictate the result.

use std::collections::BTreeSet;

use parlor_client::protocol::go::{Action, Color, Move, Point, View};
use parlor_gtp::has_two_passes;
use parlor_rules::go::Game;

pub struct ScoringPhase {
    /// How many moves the game had, which tells one count from the next.
    pub after_moves: usize,
    believed: BTreeSet<Point>,
    /// What it marks: its belief, or in a later count the proposal.
    wanted: BTreeSet<Point>,
    /// No chain or point is marked twice.
    marked: BTreeSet<Point>,
    is_first: bool,
}

impl ScoringPhase {
    pub fn new(game: &View, believed: Option<BTreeSet<Point>>) -> Self {
        let is_first = !has_two_passes(
            own_moves(game)
                .split_last_chunk::<2>()
                .map_or(&[], |(earlier, _)| earlier),
        );
        // Worked out afresh, since the opponent may have changed the marks before we saw them.
        let proposal = || {
            Game::new(game.rules, game.board.clone(), game.to_play)
                .dead_stones()
                .into_iter()
                .collect()
        };
        let wanted = believed
            .clone()
            .filter(|_| is_first)
            .unwrap_or_else(proposal);
        let believed = believed.unwrap_or_else(|| wanted.clone());
        Self {
            after_moves: game.moves.len(),
            believed,
            wanted,
            marked: BTreeSet::new(),
            is_first,
        }
    }

    /// None while it is for the opponent to act.
    pub fn next(&mut self, game: &View, color: Color) -> Option<Action> {
        // The server's territory is the referee from the start, since GTP has no word on it.
        let neutral = game.corrections.neutral.first().map(|&at| (at, false));
        if let Some((at, neutral)) =
            neutral.or(game.corrections.counted.first().map(|&at| (at, true)))
        {
            if !self.marked.insert(at) {
                return self.is_first.then_some(Action::Resume);
            }
            return Some(Action::MarkNeutral {
                at,
                neutral,
                region: !neutral,
            });
        }
        let dead = BTreeSet::from_iter(game.dead.iter().copied());
        if dead == self.believed || dead == self.wanted {
            return (!game.accepted[color]).then(|| Action::AcceptScore {
                dead: game.dead.clone(),
            });
        }
        let Some(&at) = dead
            .symmetric_difference(&self.wanted)
            .find(|at| !self.marked.contains(at))
        else {
            return self.is_first.then_some(Action::Resume);
        };
        self.marked.extend(game.board.chain(at));
        Some(Action::MarkDead {
            at,
            dead: self.wanted.contains(&at),
        })
    }
}

pub fn own_moves(game: &View) -> &[Move] {
    game.moves.get(game.given_moves..).unwrap_or_default()
}
