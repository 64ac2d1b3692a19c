//! Decides the engine's next action. It starts from the room's current state each time, so a
//! reconnect needs no special handling.

use parlor_client::protocol::ErrorCode;
use parlor_client::protocol::go::{Action, Color, Phase, Point, View};
use parlor_client::{Client, Error, Room};
use parlor_gtp::{Choice, EngineBoard, EngineError, Position, Terms, TimeFormat, needs_cleanup};

use super::scoring::{ScoringPhase, own_moves};
use crate::failure::{Exit, Failure};

pub struct EnginePlayer<'a> {
    board: &'a mut EngineBoard,
    color: Color,
    time_format: TimeFormat,
    /// A move is kept through a pause or a stale request, but only for the position that it was
    /// chosen in.
    chosen: Option<(Position, Choice)>,
    /// Free handicap stones that are chosen and not yet placed, the next one last.
    handicap: Vec<Point>,
    count: Option<ScoringPhase>,
}

enum Step {
    Act(Action),
    /// The engine took time, so check the room again before acting.
    Recheck,
    Wait,
}

/// Fails unless this player holds one seat at a game of Go.
pub fn game_and_color(room: &Room) -> Result<(&View, Color), Failure> {
    let game = room.go().ok_or_else(|| {
        Exit::BadInput.because("An engine plays Go, and this room holds another game.")
    })?;
    let color = room
        .color()
        .ok_or_else(|| Exit::Refused.because("The engine has no seat of its own in this game."))?;
    Ok((game, color))
}

impl<'a> EnginePlayer<'a> {
    pub async fn take(
        board: &'a mut EngineBoard,
        game: &View,
        color: Color,
    ) -> Result<Self, EngineError> {
        let terms = Terms {
            size: game.size,
            rules: game.rules,
            komi: game.komi,
            clock: game.clock,
        };
        let time_format = board.configure(terms).await?;
        Ok(Self {
            board,
            color,
            time_format,
            chosen: None,
            handicap: Vec::new(),
            count: None,
        })
    }

    /// Returns only with a failure: the caller watches for the end, which may come while the engine
    /// thinks.
    pub async fn play(&mut self, client: &Client) -> Result<(), Failure> {
        loop {
            let room = client.room()?;
            let (game, _) = game_and_color(&room)?;
            match self.step(&room, game).await? {
                Step::Recheck => continue,
                Step::Act(action) => match client.act_on(&room, action.clone()).await {
                    Ok(_) => continue,
                    Err(error) => check_refusal(&action, error)?,
                },
                Step::Wait => {}
            }
            tokio::select! {
                changed = client.until(|now| now.seq != room.seq || now.you != room.you) => {
                    changed?;
                }
                () = self.board.gtp.ended() => {
                    return Err(self.board.gtp.exit_error().await.into());
                }
            }
        }
    }

    async fn step(&mut self, room: &Room, game: &View) -> Result<Step, EngineError> {
        self.count
            .take_if(|count| game.phase != Phase::Scoring || count.after_moves != game.moves.len());
        match game.phase {
            Phase::Playing if game.to_play == self.color && !game.paused => {
                self.take_turn(room, game).await
            }
            Phase::Scoring if !game.proposing => self.agree(game).await,
            _ => Ok(Step::Wait),
        }
    }

    async fn take_turn(&mut self, room: &Room, game: &View) -> Result<Step, EngineError> {
        let position = position_of(game);
        let number = game.moves.len() + 1;
        let Some(&(_, choice)) = self
            .chosen
            .as_ref()
            .filter(|(chosen_in, _)| *chosen_in == position)
        else {
            self.chosen = Some((position, self.think(room, game).await?));
            return Ok(Step::Recheck);
        };
        Ok(Step::Act(match choice {
            Choice::Play(at) => Action::Play { at, number },
            Choice::Pass if game.to_place > 0 => {
                return Err(EngineError::Illegal {
                    chosen: "pass".into(),
                    reason: "It has handicap stones to place.".into(),
                });
            }
            Choice::Pass => Action::Pass { number },
            Choice::Resign => Action::Resign,
        }))
    }

    async fn think(&mut self, room: &Room, game: &View) -> Result<Choice, EngineError> {
        if game.to_place > 1 && game.to_place == game.handicap {
            self.board.sync(&position_of(game)).await?;
            self.handicap = self.board.choose_handicap(game.to_place).await?;
            self.handicap.reverse();
        }
        if let Some(at) = self.handicap.pop().filter(|_| game.to_place > 0) {
            return Ok(Choice::Play(at));
        }
        self.board.sync(&position_of(game)).await?;
        if let (Some(clock), Some(time)) = (game.clock, game.time) {
            let thought = if time.running == Some(self.color) {
                room.server_time().saturating_sub(time.since)
            } else {
                0
            };
            let left = if self.color == Color::Black {
                time.black
            } else {
                time.white
            };
            self.board
                .gtp
                .ask_optional(
                    &self
                        .time_format
                        .time_left(self.color, clock.after_thinking(left, thought)),
                )
                .await?;
        }
        let cleans_up = needs_cleanup(game.rules, own_moves(game));
        self.board.choose(self.color, cleans_up).await
    }

    async fn agree(&mut self, game: &View) -> Result<Step, EngineError> {
        if let Some(count) = &mut self.count {
            return Ok(count.next(game, self.color).map_or(Step::Wait, Step::Act));
        }
        let mut believed = None;
        if game.rules.removes_dead_stones() {
            self.board.sync(&position_of(game)).await?;
            believed = self.board.dead_stones(&game.board).await?;
        }
        self.count = Some(ScoringPhase::new(game, believed));
        Ok(Step::Recheck)
    }
}

fn position_of(game: &View) -> Position {
    Position {
        first_board: game.first_board.clone(),
        is_handicap: game.handicap > 1 && game.to_place == 0,
        moves: game.moves.clone(),
        board: game.board.clone(),
    }
}

/// Agrees to every undo and pause, also while the engine thinks. Returns only with a failure.
pub async fn accept_requests(client: &Client, color: Color) -> Result<(), Failure> {
    loop {
        let room = client.room()?;
        let asker = Some(color.other());
        let consent = match room.go().filter(|game| game.phase == Phase::Playing) {
            Some(game) if game.undo_request == asker => Some(Action::AcceptUndo),
            Some(game) if game.pause_request == asker => Some(Action::AcceptPause),
            _ => None,
        };
        if let Some(action) = consent
            && let Err(error) = client.act_on(&room, action.clone()).await
        {
            check_refusal(&action, error)?;
        }
        client.until(|now| now.seq != room.seq).await?;
    }
}

/// Ignores a refusal that only means that the room changed while the action was in flight.
fn check_refusal(action: &Action, error: Error) -> Result<(), Failure> {
    use ErrorCode::{Ko, NotYourTurn, Occupied, OffBoard, Stale, Suicide, WrongPhase};
    match (action, error.code()) {
        (_, Some(Stale | WrongPhase | NotYourTurn)) => Ok(()),
        (Action::Play { at, .. }, Some(OffBoard | Occupied | Suicide | Ko)) => {
            Err(EngineError::Illegal {
                chosen: at.to_string(),
                reason: error.to_string(),
            }
            .into())
        }
        _ => Err(error.into()),
    }
}
