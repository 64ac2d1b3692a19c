//! Nim against the computer.

mod coach;

use parlor_protocol::ErrorCode::{BadSettings, IllegalTake, NotAllowed, WrongPhase};
use parlor_protocol::nim::{self, Action, Event, Hint, Move, Phase, Position, Settings, Side, Take, View, You};
use parlor_protocol::{Answer, GameView, GameYou, Glance, Millis, Person, PlayerId, Refusal, Role};
use parlor_rules::nim::LastStone;
use serde::{Deserialize, Serialize};

use super::{Asker, Decision, Effects, Game, Need, NoQuestion, Now, require, require_number};
use crate::store::Credit;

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
    start: Vec<u8>,
    position: Position,
    moves: Vec<Move>,
    winner: Option<Side>,
}

#[derive(Serialize, Deserialize)]
pub struct Opening {
    settings: Settings,
    heaps: Vec<u8>,
    max_take: Option<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    /// The game counts from here, even if it is never finished.
    Counted,
    Hinted(Option<Hint>),
    Took {
        by: Side,
        heap: usize,
        count: u8,
    },
    Won {
        by: Side,
    },
    Rematch {
        heaps: Vec<u8>,
        max_take: Option<u8>,
    },
}

impl Game for Nim {
    const KIND: &str = "nim";
    type Settings = Settings;
    type Action = Action;
    type Question = NoQuestion;
    type Opening = Opening;
    type Record = Record;

    fn open(settings: Settings, now: &mut Now) -> Result<Opening, Refusal> {
        let Position { heaps, max_take, .. } = first_position(&settings, now);
        let is_count = |count: &u8| (1..=MAX_STONES).contains(count);
        let heaps_fit = (1..=MAX_HEAPS).contains(&heaps.len()) && heaps.iter().all(is_count);
        require(heaps_fit, BadSettings, "heaps: give 1 to 7 heaps of 1 to 99 stones.")?;
        require(max_take.iter().all(is_count), BadSettings, "max_take: the limit for a turn is 1 to 99.")?;
        Ok(Opening { settings, heaps, max_take })
    }

    fn new(Opening { settings, heaps, max_take }: Opening, player: Person, at: Millis) -> Self {
        let position = Position { heaps: heaps.clone(), max_take, last_stone: settings.last_stone };
        Self {
            player,
            settings,
            round: 1,
            started_at: at,
            was_counted: false,
            hinted: false,
            hint: None,
            start: heaps,
            position,
            moves: Vec::new(),
            winner: None,
        }
    }

    /// A computer that starts does so as the player sits down.
    fn admit(&self, _who: &Person, now: &mut Now) -> Decision<Self> {
        let is_untouched = self.moves.is_empty() && self.winner.is_none() && !self.was_counted;
        Ok(if is_untouched { self.first_move(&self.position, now) } else { Vec::new() })
    }

    fn decide(&self, who: &Person, action: Action, now: &mut Now) -> Decision<Self> {
        require(who.player == self.player.player, NotAllowed, "You are only watching this game.")?;
        let playing = || require(self.winner.is_none(), WrongPhase, "This game is over.");
        match action {
            Action::Take { heap, count, number } => {
                playing()?;
                require_number(number, self.moves.len())?;
                let take = Take { heap, count: count.try_into().unwrap_or(u8::MAX) };
                let next = self.position.after(take).map_err(|illegal| IllegalTake.because(illegal.to_string()))?;
                let mut records = took(Side::Player, take, &next);
                records.extend(self.computer_move(&next, now));
                Ok(records)
            }
            Action::Hint | Action::Explain => {
                require(self.settings.hints, NotAllowed, "Hints are turned off in this game.")?;
                playing()?;
                Ok(vec![Record::Hinted(if action == Action::Hint {
                    coach::hint(&self.position)
                } else {
                    self.hint.clone()
                })])
            }
            Action::Resign => playing().map(|()| vec![Record::Won { by: Side::Computer }]),
            Action::Rematch => {
                require(self.winner.is_some(), WrongPhase, "Finish or resign this game first.")?;
                let position = first_position(&self.settings, now);
                let mut records = vec![Record::Rematch { heaps: position.heaps.clone(), max_take: position.max_take }];
                records.extend(self.first_move(&position, now));
                Ok(records)
            }
        }
    }

    fn need(&self, _player: PlayerId, action: &Action) -> Need {
        if matches!(action, Action::Take { .. } | Action::Resign) { Need::End } else { Need::Extra }
    }

    fn apply(&mut self, record: Record, at: Millis, effects: &mut Effects) {
        let counts = match record {
            Record::Took { by, .. } => by == Side::Player && self.moves.len() < 2,
            Record::Counted | Record::Hinted(_) | Record::Won { .. } => true,
            Record::Rematch { .. } => false,
        };
        match record {
            Record::Counted => self.was_counted = true,
            Record::Hinted(hint) => (self.hinted, self.hint) = (true, hint),
            Record::Took { by, heap, count } => {
                if let Some(left) = self.position.heaps.get_mut(heap) {
                    *left = left.saturating_sub(count);
                }
                self.moves.push(Move { by, heap, count });
                self.hint = None;
                // The first move of a rematch goes out with the new heaps, and not as a move of the old game.
                if !effects.outdates_actions {
                    effects.announce(Event::Took { by, heap, count, heaps: self.position.heaps.clone() });
                }
            }
            Record::Won { by } => (self.winner, self.hint) = (Some(by), None),
            Record::Rematch { heaps, max_take } => {
                (self.round, self.started_at, self.was_counted, self.hinted) = (self.round + 1, at, false, false);
                self.start.clone_from(&heaps);
                self.position = Position { heaps, max_take, last_stone: self.settings.last_stone };
                self.moves.clear();
                self.winner = None;
                effects.outdates_actions = true;
            }
        }
        if counts {
            effects.credits.push(self.credit());
        }
    }

    fn view(&self) -> GameView {
        GameView::from(View {
            player: self.player.clone(),
            preset: self.settings.heaps.is_none().then_some(self.settings.preset),
            level: self.settings.level,
            first: self.settings.first,
            last_stone: self.settings.last_stone,
            hints: self.settings.hints,
            max_take: self.position.max_take,
            round: self.round,
            phase: if self.winner.is_some() { Phase::Finished } else { Phase::Playing },
            start: self.start.clone(),
            heaps: self.position.heaps.clone(),
            moves: self.moves.clone(),
            winner: self.winner,
            hinted: self.hinted,
            hint: self.hint.clone(),
            lesson: self.winner.filter(|&winner| winner == Side::Computer).and_then(|_| {
                coach::lesson(Position { heaps: self.start.clone(), ..self.position.clone() }, &self.moves)
            }),
        })
    }

    fn glance(&self) -> (Glance, Vec<PlayerId>) {
        let (player, heaps) = (self.player.clone(), self.position.heaps.clone());
        let waiting_for = self.winner.is_none().then_some(player.player).into_iter().collect();
        (nim::Glance { player, level: self.settings.level, heaps, winner: self.winner }.into(), waiting_for)
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        (if player == Some(self.player.player) { Role::Player } else { Role::Watcher }, You::default().into())
    }

    fn answer(&self, _asker: &Asker, question: NoQuestion) -> Result<Answer, Refusal> {
        match question {}
    }
}

impl Nim {
    fn first_move(&self, position: &Position, now: &mut Now) -> Vec<Record> {
        let computer_starts = self.settings.first == Side::Computer;
        let mut records = if computer_starts { self.computer_move(position, now) } else { Vec::new() };
        // A game counts from the player's first move or, so that leaving it saves no streak, from a lost start.
        if position.mover_wins() == computer_starts {
            records.push(Record::Counted);
        }
        records
    }

    fn credit(&self) -> Credit {
        let Settings { preset, ref heaps, max_take, last_stone, level, .. } = self.settings;
        let game = nim::Game { preset: heaps.is_none().then_some(preset), heaps: heaps.clone(), max_take, last_stone };
        let played = nim::Played { game, level, hinted: self.hinted, winner: self.winner }.into();
        Credit { player: self.player.player, started_at: self.started_at, round: self.round, played }
    }

    fn computer_move(&self, position: &Position, now: &mut Now) -> Vec<Record> {
        let take = position.choose(self.settings.level, &mut now.rng);
        take.and_then(|take| Some(took(Side::Computer, take, &position.after(take).ok()?))).unwrap_or_default()
    }
}

fn first_position(settings: &Settings, now: &mut Now) -> Position {
    let (heaps, drawn_limit) = match &settings.heaps {
        Some(heaps) => (heaps.clone(), None),
        None => settings.preset.draw(&mut now.rng),
    };
    Position { heaps, max_take: settings.max_take.or(drawn_limit), last_stone: settings.last_stone }
}

/// The records of a move that leaves `next`.
fn took(by: Side, Take { heap, count }: Take, next: &Position) -> Vec<Record> {
    let mut records = vec![Record::Took { by, heap, count }];
    if next.is_over() {
        records.push(Record::Won { by: if next.last_stone == LastStone::Wins { by } else { by.other() } });
    }
    records
}
