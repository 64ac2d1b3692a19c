//! A game's moves in order: judging the next one, and taking back the last.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Board, ByColor, Color, IllegalMove, Move, Played, Point, Repetition, Rules};

/// A position, and the moves that led to it.
///
/// It serialises only as a cache, in a form that any version may change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    rules: Rules,
    start: Board,
    board: Board,
    played: Vec<Played>,
    captures: ByColor<u32>,
    /// The situation before each move, so that an undo also restores what counts as a repetition.
    earlier: Vec<Situation>,
    /// How often each position is in `earlier`, with each colour to play. It keeps the cost of a
    /// move from growing with the game.
    occurrences: HashMap<u64, ByColor<u32>>,
    current: Situation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Situation {
    /// A hash of how the board differs from the first position.
    position: u64,
    to_play: Color,
}

impl Game {
    /// A game with no moves yet, from a board that may have handicap or set-up stones.
    pub fn new(rules: Rules, start: Board, to_play: Color) -> Self {
        let current = Situation {
            position: 0,
            to_play,
        };
        let board = start.clone();
        Self {
            rules,
            start,
            board,
            played: Vec::new(),
            captures: ByColor::default(),
            earlier: Vec::new(),
            occurrences: HashMap::new(),
            current,
        }
    }

    /// Counts stones that were taken before the first position.
    pub fn with_captures(self, captures: ByColor<u32>) -> Self {
        Self {
            captures: ByColor::from_fn(|color| {
                self.captures[color].saturating_add(captures[color])
            }),
            ..self
        }
    }

    /// Makes it this colour's turn, whoever moved last.
    pub fn give_turn(&mut self, to: Color) {
        self.current.to_play = to;
    }

    /// The ruleset by which moves are judged and the score is counted.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The position after the last move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is.
    pub fn to_play(&self) -> Color {
        self.current.to_play
    }

    /// The moves in order, each with what it captured.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// The moves in order, without their captures.
    pub fn moves(&self) -> Vec<Move> {
        self.played
            .iter()
            .map(|played| Move {
                color: played.color,
                at: played.at,
            })
            .collect()
    }

    /// The stones taken by each colour.
    pub fn captures(&self) -> ByColor<u32> {
        self.captures
    }

    /// Returns what the next move would capture, or why it is illegal. `None` is a pass.
    pub fn judge(&self, at: Option<Point>) -> Result<Played, IllegalMove> {
        let color = self.to_play();
        let Some(at) = at else {
            return Ok(Played::unchecked(&self.board, Move { color, at }));
        };
        if !self.board.contains(at) {
            return Err(IllegalMove::OffBoard { at });
        }
        if self.board.get(at).is_some() {
            return Err(IllegalMove::Occupied { at });
        }
        let played = Played::unchecked(
            &self.board,
            Move {
                color,
                at: Some(at),
            },
        );
        if played.captured_color() == color
            && (played.captured.len() == 1 || !self.rules.allows_suicide())
        {
            return Err(IllegalMove::Suicide { at });
        }
        let next = self.situation_after(&played);
        let repeats = match self.rules.repetition() {
            Repetition::SimpleKo => self
                .earlier
                .last()
                .is_some_and(|last| last.position == next.position),
            Repetition::PositionalSuperko => self.occurrences.contains_key(&next.position),
            Repetition::SituationalSuperko => self.count(next) > 0,
        };
        if repeats {
            Err(IllegalMove::Ko { at })
        } else {
            Ok(played)
        }
    }

    /// Judges the next move and makes it. An illegal move changes nothing.
    pub fn play(&mut self, at: Option<Point>) -> Result<(), IllegalMove> {
        self.judge(at).map(|played| self.record(played))
    }

    /// Makes a move that was judged before, whoever's turn it is.
    pub fn record(&mut self, played: Played) {
        played.apply_to(&mut self.board);
        self.captures[played.captured_color().other()] += played.captured.len() as u32;
        self.earlier.push(self.current);
        self.occurrences.entry(self.current.position).or_default()[self.current.to_play] += 1;
        self.current = self.situation_after(&played);
        self.played.push(played);
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Played> {
        let played = self.played.pop()?;
        self.current = self.earlier.pop()?;
        let counts = self.occurrences.get_mut(&self.current.position)?;
        counts[self.current.to_play] -= 1;
        if *counts == ByColor::default() {
            self.occurrences.remove(&self.current.position);
        }
        let lost = played.captured_color();
        for &stone in &played.captured {
            self.board.set(stone, Some(lost));
        }
        if let Some(at) = played.at {
            self.board.set(at, None);
        }
        self.captures[lost.other()] -= played.captured.len() as u32;
        Some(played)
    }

    /// Whether this move ends the game without result: under simple ko, it brings the same position
    /// and turn a third time with no pass between.
    pub fn completes_long_cycle(&self, played: &Played) -> bool {
        if self.rules.repetition() != Repetition::SimpleKo || played.at.is_none() {
            return false;
        }
        let next = self.situation_after(played);
        if self.count(next) < 2 {
            return false;
        }
        let second_last = self
            .earlier
            .iter()
            .enumerate()
            .rev()
            .filter(|&(_, &earlier)| earlier == next)
            .nth(1);
        second_last.is_some_and(|(since, _)| {
            self.played[since..]
                .iter()
                .all(|played| played.at.is_some())
        })
    }

    /// How often a situation has come up before the current one.
    fn count(&self, situation: Situation) -> u32 {
        self.occurrences
            .get(&situation.position)
            .map_or(0, |counts| counts[situation.to_play])
    }

    fn situation_after(&self, played: &Played) -> Situation {
        Situation {
            position: self.current.position ^ hash_change(played),
            to_play: played.color.other(),
        }
    }
}

/// What a move changes in the hash of a position.
fn hash_change(played: &Played) -> u64 {
    let placed = played.at.map_or(0, |at| stone_hash(played.color, at));
    let lost = played.captured_color();
    let lift = |hash, &stone| hash ^ stone_hash(lost, stone);
    played.captured.iter().fold(placed, lift)
}

/// A Zobrist key, made by the SplitMix64 mixer in place of a table.
fn stone_hash(color: Color, at: Point) -> u64 {
    let stone = u64::from(at.row()) << 16 | u64::from(at.column()) << 8 | (color as u64 + 1);
    let mixed = stone.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
