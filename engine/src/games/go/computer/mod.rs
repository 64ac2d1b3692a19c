//! The computer as the creator's opponent.
//!
//! The engine is asked only for moves. The rest needs no program, so it never waits: the computer
//! grants every undo and pause, and agrees to every count.

mod simple_move;

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::go::{ByColor, Color, Computer, Margin, Phase, Point, Settings};
use parlor_protocol::{Person, Refusal};
use rand::RngExt;

use self::simple_move::simple_move;
use super::decide::MAX_MOVES;
use super::{Change, Go};
use crate::game::{Context, require};
use crate::work::{GoPosition, Task, TaskResult};

/// No token is known to give this id.
const PLAYER_ID: &str = "ffffffffffffffffffffffff";

/// The largest board of GNU Go, and of KataGo as it is usually built.
const MAX_SIZE: u8 = 19;

/// For each level, how many in a hundred of the engine's moves are replaced by a simple one. That
/// weakens any engine, and far below the weakest setting of its own.
const SIMPLE_MOVE_PERCENT: [u32; 10] = [90, 75, 60, 48, 37, 27, 18, 11, 5, 0];

pub fn check_settings(settings: &Settings, context: &Context) -> Result<(), Refusal> {
    let Some(computer) = settings.computer else {
        return Ok(());
    };
    let why = "computer: this server has no Go engine. Whoever runs it can install GNU Go, or name \
               another engine with --go-engine.";
    require(context.programs.go_engine, BadSettings, why)?;
    let why = "computer: give a level from 1 to 10.";
    require(Computer::LEVELS.contains(&computer.level), BadSettings, why)?;
    let is_seat_free = !settings.shared_screen && settings.opponent.is_none();
    let why = "computer: the other seat cannot also be shared or kept for someone.";
    require(is_seat_free, BadSettings, why)?;
    let given_size = settings.start.as_ref().map(|start| start.board.size());
    let why = "computer: it plays on boards of up to 19 lines.";
    require(
        settings.size.max(given_size) <= Some(MAX_SIZE),
        BadSettings,
        why,
    )
}

impl Go {
    /// For a new game. The seat gets no key, so nobody can take it.
    pub(super) fn seat_computer(mut self) -> Self {
        if let Some(Computer { level }) = self.config.computer {
            let color = self.guest_color();
            self.players[color] = Some(Person {
                player: PLAYER_ID.parse().expect("24 hexadecimal digits"),
                name: format!("Computer (level {level})"),
            });
            self.guest_has_moved = true;
            self.phase = Phase::Playing;
        }
        self
    }

    pub(super) fn is_computer(&self, color: Color) -> bool {
        self.config.computer.is_some() && color == self.guest_color()
    }

    /// Whether one person decides on undo, pause and the count.
    pub(super) fn needs_no_consent(&self) -> bool {
        self.config.shared_screen || self.config.computer.is_some()
    }

    /// Who has accepted the count. The computer has, as soon as the server's proposal is final.
    pub(super) fn acceptances(&self) -> ByColor<bool> {
        let is_settled =
            self.phase == Phase::Scoring && !self.is_proposing || self.agreed.is_some();
        ByColor::from_fn(|color| self.accepted[color] || self.is_computer(color) && is_settled)
    }

    pub(super) fn computer_task(&self) -> Option<Task> {
        let to_play = self.game.to_play();
        let is_due = self.phase == Phase::Playing && !self.clocks.paused;
        (is_due && self.is_computer(to_play)).then(|| {
            let position = GoPosition {
                rules: self.config.rules,
                komi: self.config.komi_with_prisoners(ByColor::default()),
                handicap: if self.to_place() == 0 {
                    self.config.handicap
                } else {
                    0
                },
                first_board: self.game.start().clone(),
                moves: self.game.moves(),
                given_moves: self.config.moves.len(),
                board: self.game.board().clone(),
                to_play,
            };
            Task::GoMove {
                level: self.level(),
                position,
            }
        })
    }

    /// Whatever the engine did, the computer moves or resigns.
    pub(super) fn computer_move(&self, result: &TaskResult, context: &mut Context) -> Vec<Change> {
        let color = self.game.to_play();
        let is_placing = self.to_place() > 0;
        let chosen = match *result {
            TaskResult::GoMove(at) if self.game.judge(at).is_ok() => Some(at),
            TaskResult::GoResignation if is_placing => Some(None),
            TaskResult::GoResignation => {
                return self.lose(color, Margin::Resignation, context.now);
            }
            _ => None,
        };
        let at = match chosen {
            _ if self.game.played().len() >= MAX_MOVES => None,
            Some(Some(at)) if is_placing => Some(at),
            _ if is_placing => self.handicap_point(context),
            Some(at) => at.map(|at| self.weaken(at, context)),
            None if self.follows_pass() => None,
            None => simple_move(&self.game, context.rng),
        };
        let number = self.game.played().len() + 1;
        let mut changes = (self.play(color, at, number, context.now))
            .unwrap_or_else(|_| self.lose(color, Margin::Resignation, context.now));
        if chosen.is_none() != self.has_engine_failed {
            changes.push(Change::EngineFailed(chosen.is_none()));
        }
        changes
    }

    fn level(&self) -> u8 {
        self.config.computer.unwrap_or_default().level
    }

    /// After a pass the engine's move stands, so that the borders get closed and the game ends.
    fn weaken(&self, best: Point, context: &mut Context) -> Point {
        let percent = SIMPLE_MOVE_PERCENT.get(usize::from(self.level()).wrapping_sub(1));
        if self.follows_pass() || !context.rng.random_ratio(*percent.unwrap_or(&0), 100) {
            return best;
        }
        simple_move(&self.game, context.rng).unwrap_or(best)
    }

    fn handicap_point(&self, context: &mut Context) -> Option<Point> {
        let mut points = self.game.board().points();
        simple_move(&self.game, context.rng)
            .or_else(|| points.find(|&at| self.game.judge(Some(at)).is_ok()))
    }
}
