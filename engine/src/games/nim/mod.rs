//! Nim against the computer.

mod change;
mod coach;
mod decide;
mod listing;

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::nim::{
    Action, Glance, Hint, Move, Phase, Position, Recap, Settings, Side, View, You,
};
use parlor_protocol::player::Record as PlayerStats;
use parlor_protocol::{Answer, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role};

use serde::{Deserialize, Serialize};

use self::change::{Change, Creation};
use self::decide::first_position;
use crate::game::{
    Asker, Context, Decision, Effects, Game, NoQuestion, Presence, Priority, require,
};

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
    const COMPACTS_LOG: bool = true;
    type Settings = Settings;
    type Action = Action;
    type Question = NoQuestion;
    type Glance = Glance;
    type Recap = Recap;
    type Creation = Creation;
    type Change = Change;

    fn create(settings: Settings, context: &mut Context) -> Result<Creation, Refusal> {
        let Position {
            heaps, max_take, ..
        } = first_position(&settings, context);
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
        Ok(Creation {
            settings,
            heaps,
            max_take,
        })
    }

    fn new(
        Creation {
            settings,
            heaps,
            max_take,
        }: Creation,
        player: Person,
        at: Millis,
        _create_key: u64,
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

    /// If the computer moves first, it does so when the player first joins.
    fn join(&self, _who: &Person, context: &mut Context) -> Decision<Self> {
        let is_untouched = self.moves.is_empty() && self.winner.is_none() && !self.was_counted;
        Ok(if is_untouched {
            self.first_move(&self.position, context)
        } else {
            Vec::new()
        })
    }

    fn decide(
        &self,
        who: &Person,
        action: Action,
        _presence: Presence,
        context: &mut Context,
    ) -> Decision<Self> {
        self.decide_action(who, action, context)
    }

    fn priority(&self, _player: PlayerId, action: &Action) -> Priority {
        match action {
            Action::Take { .. } | Action::Resign => Priority::Finishing,
            Action::NextRound => Priority::NewRound,
            _ => Priority::Optional,
        }
    }

    fn apply(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        self.apply_change(change, at, effects);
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

    fn glance(&self) -> Glance {
        Glance {
            player: self.player.clone(),
            level: self.settings.level,
            heaps: self.position.heaps.clone(),
            winner: self.winner,
        }
    }

    fn waiting_for(&self) -> Vec<PlayerId> {
        Vec::from_iter(self.winner.is_none().then_some(self.player.player))
    }

    fn invitation_title(glance: &Glance) -> Option<String> {
        Some(listing::invitation_title(glance))
    }

    fn add_to_stats(recap: &Recap, stats: &mut PlayerStats) -> bool {
        listing::add_to_stats(recap, &mut stats.nim);
        true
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
