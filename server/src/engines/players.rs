//! A pool of GTP engines that choose the computer's moves.
//!
//! An engine belongs to no game. It is lent for one move, and told the position first. So any
//! number of games share a few engines, and nothing is lost with one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Context;
use parlor_engine::work::{GoPosition, TaskResult};
use parlor_gtp::{
    Choice, CommandLine, EngineBoard, EngineError, Gtp, Position, Terms, needs_cleanup,
};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{sleep, timeout};

use super::MAX_KOMI;
use super::process_group::ProcessGroup;
use crate::config::EngineOptions;

/// How often a move is asked for, before the room is told to do without an engine.
const ATTEMPTS: usize = 3;

/// Debian installs it in `/usr/games`, which is often not on the `PATH` of a service.
const GNU_GO_PROGRAMS: [&str; 2] = ["gnugo", "/usr/games/gnugo"];
/// A beginner learns from counting a game, so it is played to the end. One engine serves every
/// ruleset, so it keeps to the strictest rule of ko.
const GNU_GO_ARGUMENTS: [&str; 4] = ["--mode", "gtp", "--never-resign", "--positional-superko"];

/// An engine is told that it has this fraction of the timeout for each move.
const THINKING_SHARE: u32 = 6;

pub struct Players {
    command: CommandLine,
    /// It is the GNU Go that was found, and not a command whose settings the operator chose.
    sets_level: bool,
    timeout: Duration,
    max_idle: Duration,
    /// One for each engine at work. A new one is started only when none is idle, so this bounds
    /// them all.
    permits: Arc<Semaphore>,
    /// The latest last.
    idle: Mutex<Vec<(Instant, Player)>>,
}

/// Dropping it kills the engine, which is the only way to interrupt one.
struct Player {
    board: EngineBoard,
    terms: Option<Terms>,
    _group: ProcessGroup,
}

impl Players {
    /// `None` if there is no engine.
    pub fn new(options: &EngineOptions) -> anyhow::Result<Option<Self>> {
        let command = match &options.go_engine {
            Some(named) if named.program == "none" => None,
            Some(named) => {
                named.find().context("--go-engine")?;
                Some(named.clone())
            }
            None => installed_gnu_go(),
        };
        Ok(command.map(|command| Self {
            command,
            sets_level: options.go_engine.is_none(),
            timeout: options.go_engine_timeout,
            max_idle: options.engine_idle,
            permits: Semaphore::new(options.max_go_engines.get().min(Semaphore::MAX_PERMITS))
                .into(),
            idle: Mutex::default(),
        }))
    }

    pub async fn choose(self: &Arc<Self>, level: u8, position: GoPosition) -> Option<TaskResult> {
        let position = Arc::new(position);
        for _ in 0..ATTEMPTS {
            // Taken anew for each attempt, so that the other games go first.
            let permit = self.permits.clone().acquire_owned().await.ok()?;
            let (_wanted, cancelled) = oneshot::channel::<()>();
            let players = self.clone();
            let position = position.clone();
            // Spawned, so that after an undo the engine may finish, and need not be started again.
            let attempt = tokio::spawn(async move {
                let _permit = permit;
                let given_up = async {
                    let _ = cancelled.await;
                    sleep(players.timeout / THINKING_SHARE).await;
                };
                tokio::select! {
                    outcome = timeout(players.timeout, players.attempt(level, &position)) => Some(outcome),
                    () = given_up => None,
                }
            });
            match attempt.await.ok()?? {
                Ok(Ok(Choice::Play(at))) => return Some(TaskResult::GoMove(Some(at))),
                Ok(Ok(Choice::Pass)) => return Some(TaskResult::GoMove(None)),
                Ok(Ok(Choice::Resign)) => return Some(TaskResult::GoResignation),
                Ok(Err(error)) => {
                    tracing::warn!(error = ?error.to_string(), "the Go engine failed")
                }
                Err(_) => tracing::warn!("the Go engine made no move within --go-engine-timeout"),
            }
        }
        None
    }

    async fn attempt(&self, level: u8, game: &GoPosition) -> Result<Choice, EngineError> {
        let mut player = match self.take_idle() {
            Some(player) => player,
            None => self.start().await?,
        };
        let terms = Terms {
            size: game.board.size(),
            rules: game.rules,
            komi: game.komi.clamp(-MAX_KOMI, MAX_KOMI),
            clock: None,
        };
        if player.terms.replace(terms) != Some(terms) {
            player.board.configure(terms).await?;
        }
        if self.sets_level {
            // Its levels are also 1 to 10, and the low ones answer sooner.
            player
                .board
                .gtp
                .ask_optional(&format!("level {level}"))
                .await?;
        }
        let position = Position {
            first_board: game.first_board.clone(),
            is_handicap: game.handicap > 1,
            moves: game.moves.clone(),
            board: game.board.clone(),
        };
        player.board.sync(&position).await?;
        let own_moves = game.moves.get(game.given_moves..).unwrap_or_default();
        let cleans_up = needs_cleanup(game.rules, own_moves);
        let choice = player.board.choose(game.to_play, cleans_up).await?;
        self.give_back(player);
        if let Choice::Play(at) = choice
            && let Err(why) = game.replay().judge(Some(at))
        {
            tracing::warn!(%at, %why, "the Go engine chose an illegal move");
        }
        Ok(choice)
    }

    async fn start(&self) -> Result<Player, EngineError> {
        let (group, command) = ProcessGroup::new(&self.command);
        let mut gtp = Gtp::start(command).await?;
        // With a clock, GNU Go would choose its own level.
        if !self.sets_level {
            let seconds = (self.timeout / THINKING_SHARE).as_secs().max(1);
            gtp.ask_optional(&format!("time_settings 0 {seconds} 1"))
                .await?;
        }
        Ok(Player {
            board: EngineBoard::new(gtp),
            terms: None,
            _group: group,
        })
    }

    fn take_idle(&self) -> Option<Player> {
        let mut idle = self.idle();
        idle.retain_mut(|(_, player)| !player.board.gtp.has_ended());
        idle.pop().map(|(_, player)| player)
    }

    fn give_back(&self, player: Player) {
        self.idle().push((Instant::now(), player));
    }

    pub fn stop_idle(&self) {
        self.idle()
            .retain(|(since, _)| since.elapsed() < self.max_idle);
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(Instant, Player)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn installed_gnu_go() -> Option<CommandLine> {
    let commands = GNU_GO_PROGRAMS.map(|program| CommandLine {
        program: program.to_owned(),
        arguments: GNU_GO_ARGUMENTS.map(str::to_owned).into(),
    });
    commands.into_iter().find(|command| command.find().is_ok())
}
