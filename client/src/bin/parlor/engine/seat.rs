//! What the engine does next, judged afresh from the room each time, so that a reconnection needs no special care.

use parlor_client::protocol::ErrorCode;
use parlor_client::protocol::go::{Action, Color, Phase, Point, View};
use parlor_client::{Client, Error, Room};

use super::board::{Choice, EngineBoard, Position};
use super::count::{Count, calls_for_clean_up};
use super::fault::Fault;
use super::terms::{self, Told};
use crate::failure::{Exit, Failure};

pub struct Seat<'a> {
    board: &'a mut EngineBoard,
    color: Color,
    told: Told,
    /// A move is kept through a pause or a stale request, but only for the position that it was chosen in.
    chosen: Option<(Position, Choice)>,
    /// Free handicap stones that are chosen and not yet placed, the next one last.
    handicap: Vec<Point>,
    count: Option<Count>,
}

enum Step {
    Act(Action),
    /// The engine took time, and the room may have moved on.
    LookAgain,
    Wait,
}

/// Fails unless this player holds one seat at a game of Go.
pub fn place(room: &Room) -> Result<(&View, Color), Failure> {
    let game = room.go().ok_or_else(|| {
        Exit::BadInput.because("An engine plays Go, and this room holds another game.")
    })?;
    let color = room
        .color()
        .ok_or_else(|| Exit::Refused.because("The engine has no seat of its own in this game."))?;
    Ok((game, color))
}

impl<'a> Seat<'a> {
    pub async fn take(
        board: &'a mut EngineBoard,
        game: &View,
        color: Color,
    ) -> Result<Self, Fault> {
        let told = terms::tell(&mut board.gtp, game).await?;
        Ok(Self {
            board,
            color,
            told,
            chosen: None,
            handicap: Vec::new(),
            count: None,
        })
    }

    /// Returns only with a failure: the caller watches for the end, which may come while the engine thinks.
    pub async fn play(&mut self, client: &Client) -> Result<(), Failure> {
        loop {
            let room = client.room()?;
            let (game, _) = place(&room)?;
            match self.step(&room, game).await? {
                Step::LookAgain => continue,
                Step::Act(action) => match client.act_on(&room, action.clone()).await {
                    Ok(_) => continue,
                    Err(error) => judge_refusal(&action, error)?,
                },
                Step::Wait => {}
            }
            tokio::select! {
                changed = client.until(|now| now.seq != room.seq || now.you != room.you) => drop(changed?),
                () = self.board.gtp.ended() => return Err(self.board.gtp.cause_of_death().await.into()),
            }
        }
    }

    async fn step(&mut self, room: &Room, game: &View) -> Result<Step, Fault> {
        self.count
            .take_if(|count| game.phase != Phase::Scoring || count.after_moves != game.moves.len());
        match game.phase {
            Phase::Playing if game.to_play == self.color && !game.paused => {
                self.take_turn(room, game).await
            }
            Phase::Scoring => self.agree(game).await,
            _ => Ok(Step::Wait),
        }
    }

    async fn take_turn(&mut self, room: &Room, game: &View) -> Result<Step, Fault> {
        let (position, number) = (Position::of(game), game.moves.len() + 1);
        let Some(&(_, choice)) = self
            .chosen
            .as_ref()
            .filter(|(chosen_in, _)| *chosen_in == position)
        else {
            self.chosen = Some((position, self.think(room, game).await?));
            return Ok(Step::LookAgain);
        };
        Ok(Step::Act(match choice {
            Choice::Play(at) => Action::Play { at, number },
            Choice::Pass if game.to_place > 0 => {
                return Err(Fault::Illegal {
                    chosen: "pass".into(),
                    reason: "It has handicap stones to place.".into(),
                });
            }
            Choice::Pass => Action::Pass { number },
            Choice::Resign => Action::Resign,
        }))
    }

    async fn think(&mut self, room: &Room, game: &View) -> Result<Choice, Fault> {
        if game.to_place > 1 && game.to_place == game.handicap {
            self.board.catch_up(game).await?;
            self.handicap = self.board.choose_handicap(game.to_place).await?;
            self.handicap.reverse();
        }
        if let Some(at) = self.handicap.pop().filter(|_| game.to_place > 0) {
            return Ok(Choice::Play(at));
        }
        self.board.catch_up(game).await?;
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
                .offer(
                    &self
                        .told
                        .time_left(self.color, clock.after_thinking(left, thought)),
                )
                .await?;
        }
        self.board
            .choose(self.color, calls_for_clean_up(game))
            .await
    }

    async fn agree(&mut self, game: &View) -> Result<Step, Fault> {
        if let Some(count) = &mut self.count {
            return Ok(count.next(game, self.color).map_or(Step::Wait, Step::Act));
        }
        let mut believed = None;
        if game.rules.removes_dead_stones() {
            self.board.catch_up(game).await?;
            believed = self.board.dead_stones(&game.board).await?;
        }
        self.count = Some(Count::new(game, believed));
        Ok(Step::LookAgain)
    }
}

/// Agrees to every undo and pause, also while the engine thinks. Returns only with a failure.
pub async fn oblige(client: &Client, color: Color) -> Result<(), Failure> {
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
            judge_refusal(&action, error)?;
        }
        client.until(|now| now.seq != room.seq).await?;
    }
}

/// It is no failure that the room changed while an action was on its way.
fn judge_refusal(action: &Action, error: Error) -> Result<(), Failure> {
    use ErrorCode::{Ko, NotYourTurn, Occupied, OffBoard, Stale, Suicide, WrongPhase};
    match (action, error.code()) {
        (_, Some(Stale | WrongPhase | NotYourTurn)) => Ok(()),
        (Action::Play { at, .. }, Some(OffBoard | Occupied | Suicide | Ko)) => {
            Err(Fault::Illegal {
                chosen: at.to_string(),
                reason: error.to_string(),
            }
            .into())
        }
        _ => Err(error.into()),
    }
}
