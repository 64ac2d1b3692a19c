//! Nim against the computer.

mod coach;
mod record;

use parlor_protocol::ErrorCode::{BadSettings, IllegalTake, NotAllowed, WrongPhase};
use parlor_protocol::nim::{
    self, Action, Hint, Move, Phase, Position, Settings, Side, Take, View, You,
};
use parlor_protocol::{Answer, GameView, GameYou, Glance, Millis, Person, PlayerId, Refusal, Role};
use parlor_rules::nim::LastStone;
use serde::{Deserialize, Serialize};

use self::record::{Opening, Record};
use super::{Asker, Decision, Effects, Game, Need, NoQuestion, Now, require, require_number};

const MAX_HEAPS: usize = 7;
const MAX_STONES: u8 = 99;

#[derive(Serialize, Deserialize)]
pub struct Nim {
    player: Person,
    settings: Settings,
    round: u32,
    started_at: Millis,
    /// Whether the round counted from its start.
    was_counted: bool,
    hinted: bool,
    hint: Option<Hint>,
    first_heaps: Vec<u8>,
    position: Position,
    moves: Vec<Move>,
    winner: Option<Side>,
}

impl Game for Nim {
    const KIND: &str = "nim";
    const IS_SOLO: bool = true;
    type Settings = Settings;
    type Action = Action;
    type Question = NoQuestion;
    type Opening = Opening;
    type Record = Record;

    fn open(settings: Settings, now: &mut Now) -> Result<Opening, Refusal> {
        let Position {
            heaps, max_take, ..
        } = first_position(&settings, now);
        let is_count = |count: &u8| (1..=MAX_STONES).contains(count);
        let heaps_fit = (1..=MAX_HEAPS).contains(&heaps.len()) && heaps.iter().all(is_count);
        require(
            heaps_fit,
            BadSettings,
            "heaps: give 1 to 7 heaps of 1 to 99 stones.",
        )?;
        require(
            max_take.iter().all(is_count),
            BadSettings,
            "max_take: the limit for a turn is 1 to 99.",
        )?;
        Ok(Opening {
            settings,
            heaps,
            max_take,
        })
    }

    fn new(
        Opening {
            settings,
            heaps,
            max_take,
        }: Opening,
        player: Person,
        at: Millis,
    ) -> Self {
        let position = Position::new(heaps.clone(), max_take, settings.last_stone);
        Self {
            player,
            settings,
            round: 1,
            started_at: at,
            was_counted: false,
            hinted: false,
            hint: None,
            first_heaps: heaps,
            position,
            moves: Vec::new(),
            winner: None,
        }
    }

    /// A computer that starts does so as the player sits down.
    fn admit(&self, _who: &Person, now: &mut Now) -> Decision<Self> {
        let is_untouched = self.moves.is_empty() && self.winner.is_none() && !self.was_counted;
        Ok(if is_untouched {
            self.first_move(&self.position, now)
        } else {
            Vec::new()
        })
    }

    fn decide(&self, who: &Person, action: Action, now: &mut Now) -> Decision<Self> {
        require(
            who.player == self.player.player,
            NotAllowed,
            "You are only watching this game.",
        )?;
        let playing = || require(self.winner.is_none(), WrongPhase, "This game is over.");
        match action {
            Action::Take {
                heap,
                count,
                number,
            } => {
                playing()?;
                require_number(number, self.moves.len())?;
                let take = Take {
                    heap,
                    count: count.try_into().unwrap_or(u8::MAX),
                };
                let next = self
                    .position
                    .after(take)
                    .map_err(|illegal| IllegalTake.because(illegal.to_string()))?;
                let mut records = took(Side::Player, take, &next);
                records.extend(self.computer_move(&next, now));
                Ok(records)
            }
            Action::Hint | Action::Explain => {
                require(
                    self.settings.hints,
                    NotAllowed,
                    "Hints are turned off in this game.",
                )?;
                playing()?;
                Ok(vec![Record::Hinted(if action == Action::Hint {
                    coach::hint(&self.position)
                } else {
                    self.hint.clone()
                })])
            }
            Action::Resign => playing().map(|()| vec![Record::Won { by: Side::Computer }]),
            Action::NextRound => {
                require(
                    self.winner.is_some(),
                    WrongPhase,
                    "Finish or resign this game first.",
                )?;
                let position = first_position(&self.settings, now);
                let mut records = vec![Record::NextRound {
                    heaps: position.heaps.clone(),
                    max_take: position.max_take,
                }];
                records.extend(self.first_move(&position, now));
                Ok(records)
            }
        }
    }

    fn need(&self, _player: PlayerId, action: &Action) -> Need {
        if matches!(action, Action::Take { .. } | Action::Resign) {
            Need::End
        } else {
            Need::Extra
        }
    }

    fn apply(&mut self, record: Record, at: Millis, effects: &mut Effects) {
        self.apply_record(record, at, effects);
    }

    fn view(&self) -> GameView {
        GameView::from(View {
            player: self.player.clone(),
            preset: self
                .settings
                .heaps
                .is_none()
                .then_some(self.settings.preset),
            level: self.settings.level,
            first: self.settings.first,
            last_stone: self.settings.last_stone,
            hints: self.settings.hints,
            max_take: self.position.max_take,
            round: self.round,
            phase: if self.winner.is_some() {
                Phase::Finished
            } else {
                Phase::Playing
            },
            first_heaps: self.first_heaps.clone(),
            heaps: self.position.heaps.clone(),
            moves: self.moves.clone(),
            winner: self.winner,
            hinted: self.hinted,
            hint: self.hint.clone(),
            lesson: self
                .winner
                .filter(|&winner| winner == Side::Computer)
                .and_then(|_| {
                    coach::lesson(
                        Position::new(
                            self.first_heaps.clone(),
                            self.position.max_take,
                            self.settings.last_stone,
                        ),
                        &self.moves,
                    )
                }),
        })
    }

    fn glance(&self) -> (Glance, Vec<PlayerId>) {
        let (player, heaps) = (self.player.clone(), self.position.heaps.clone());
        let waiting_for = self
            .winner
            .is_none()
            .then_some(player.player)
            .into_iter()
            .collect();
        (
            nim::Glance {
                player,
                level: self.settings.level,
                heaps,
                winner: self.winner,
            }
            .into(),
            waiting_for,
        )
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        (
            if player == Some(self.player.player) {
                Role::Player
            } else {
                Role::Watcher
            },
            You::default().into(),
        )
    }

    fn answer(&self, _asker: &Asker, question: NoQuestion) -> Result<Answer, Refusal> {
        match question {}
    }
}

impl Nim {
    fn first_move(&self, position: &Position, now: &mut Now) -> Vec<Record> {
        let computer_starts = self.settings.first == Side::Computer;
        let mut records = if computer_starts {
            self.computer_move(position, now)
        } else {
            Vec::new()
        };
        // A game counts from the player's first move or, so that leaving it saves no streak, from a lost start.
        if position.mover_wins() == computer_starts {
            records.push(Record::Counted);
        }
        records
    }

    fn computer_move(&self, position: &Position, now: &mut Now) -> Vec<Record> {
        let take = position.choose(self.settings.level, &mut now.rng);
        take.and_then(|take| Some(took(Side::Computer, take, &position.after(take).ok()?)))
            .unwrap_or_default()
    }
}

fn first_position(settings: &Settings, now: &mut Now) -> Position {
    let (heaps, drawn_limit) = match &settings.heaps {
        Some(heaps) => (heaps.clone(), None),
        None => settings.preset.draw(&mut now.rng),
    };
    Position::new(
        heaps,
        settings.max_take.or(drawn_limit),
        settings.last_stone,
    )
}

/// The records of a move that leaves `next`.
fn took(by: Side, Take { heap, count }: Take, next: &Position) -> Vec<Record> {
    let mut records = vec![Record::Took { by, heap, count }];
    if next.is_over() {
        records.push(Record::Won {
            by: if next.last_stone == LastStone::Wins {
                by
            } else {
                by.other()
            },
        });
    }
    records
}
