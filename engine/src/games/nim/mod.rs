//! Nim: against the computer, up its ladder of challenges, or for two.

mod change;
mod coach;
mod decide;
mod ladder;
mod listing;
mod round;
mod setup;
mod view;

use std::collections::VecDeque;

use parlor_protocol::ErrorCode::{BadRequest, NotAllowed, WrongKey};
use parlor_protocol::nim::{self, Action, Glance, Question, Recap, Settings, Side, You};
use parlor_protocol::player::Record as PlayerStats;
use parlor_protocol::{Answer, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::change::Change;
use self::round::Round;
use self::setup::Creation;
use crate::decode::decode_settings;
use crate::game::{
    Asker, Context, Decision, Effects, Game, Key, Presence, Priority, Progress, Tally, require,
};
use crate::secret::is_same_key;

const SIDES: [Side; 2] = [Side::Player, Side::Computer];

#[derive(Serialize, Deserialize)]
pub struct Nim {
    player: Person,
    /// Who plays `Side::Computer` in a game for two that is not at one screen.
    #[serde(default)]
    opponent: Option<Person>,
    settings: Settings,
    #[serde(flatten)]
    current: Round,
    /// The latest rounds before the current one, the oldest first.
    #[serde(default)]
    past: VecDeque<Round>,
    #[serde(default)]
    first_winner: Option<Side>,
    #[serde(default)]
    tally: Tally,
    /// The seats' keys, at a group's table.
    #[serde(default)]
    keys: Vec<String>,
}

impl Game for Nim {
    const KIND: &str = "nim";
    const NEEDS_SERVER_KEY: bool = false;
    const COMPACTS_LOG: bool = true;
    type Settings = Settings;
    type Action = Action;
    type Question = Question;
    type Glance = Glance;
    type Recap = Recap;
    type Creation = Creation;
    type Change = Change;

    fn read_settings(given: &Value) -> Result<Settings, Refusal> {
        let mut settings: Settings = decode_settings(given)?;
        settings.hints &= settings.players == 1 || given.get("hints").is_some();
        Ok(settings)
    }

    fn create(settings: Settings, context: &mut Context) -> Result<Creation, Refusal> {
        Creation::new(settings, context)
    }

    fn create_table(
        settings: Settings,
        is_pair: bool,
        context: &mut Context,
    ) -> Result<Creation, Refusal> {
        Creation::for_table(settings, is_pair, context)
    }

    fn new(creation: Creation, player: Person, at: Millis, _create_key: u64) -> Self {
        Self {
            player,
            opponent: None,
            current: Round::new(1, at, creation.position(), creation.settings.challenge),
            settings: creation.settings,
            past: VecDeque::new(),
            first_winner: None,
            tally: Tally::default(),
            keys: creation.keys,
        }
    }

    /// If the computer moves first, it does so when the player first joins.
    fn join(&self, who: &Person, context: &mut Context) -> Decision<Self> {
        let round = &self.current;
        let is_untouched = round.moves.is_empty() && round.winner.is_none() && !round.was_counted;
        Ok(if self.is_waiting() && who.player != self.player.player {
            vec![Change::Seated { who: who.clone() }]
        } else if is_untouched {
            self.first_move(&round.position, context)
        } else {
            Vec::new()
        })
    }

    fn keys(&self) -> Vec<Key> {
        let key = |(side, key): (Side, &String)| {
            Some(Key {
                key: key.clone(),
                holder: self.holder(side)?.name.clone(),
            })
        };
        SIDES.into_iter().zip(&self.keys).filter_map(key).collect()
    }

    fn join_with_key(
        &self,
        player: PlayerId,
        name: Option<String>,
        typed: &str,
    ) -> Result<(String, Vec<Change>), Refusal> {
        let wrong = || WrongKey.because("That is not the key of a seat in this game.");
        let mut seats = SIDES.into_iter().zip(&self.keys);
        let (side, _) = (seats.find(|(_, key)| is_same_key(key, typed))).ok_or_else(wrong)?;
        let holder = self.holder(side).ok_or_else(wrong)?;
        let why = "That is your opponent's seat.";
        require(self.side_of(player) != Some(side.other()), NotAllowed, why)?;
        let moved = (holder.player != player).then_some(Change::SeatMoved { side, player });
        let name = name.unwrap_or_else(|| holder.name.clone());
        Ok((name, moved.into_iter().collect()))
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
        self.view_of(&self.current).into()
    }

    fn glance(&self) -> Glance {
        self.summary()
    }

    fn progress(&self) -> Progress {
        self.table_progress()
    }

    fn waiting_for(&self) -> Vec<PlayerId> {
        let side = match self.is_for_two() {
            true => self.to_move(),
            false => self.current.winner.is_none().then_some(Side::Player),
        };
        Vec::from_iter(side.and_then(|side| Some(self.holder(side)?.player)))
    }

    fn invitation_title(glance: &Glance) -> Option<String> {
        Some(listing::invitation_title(glance))
    }

    fn add_to_stats(recap: &Recap, stats: &mut PlayerStats) -> bool {
        listing::add_to_stats(recap, stats);
        true
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        let side = player.and_then(|player| self.side_of(player));
        let has_one_seat = self.is_for_two() && !self.settings.shared_screen;
        let you = You {
            side: side.filter(|_| has_one_seat),
        };
        (side.map_or(Role::Watcher, |_| Role::Player), you.into())
    }

    fn answer(&self, _asker: &Asker, question: Question) -> Result<Answer, Refusal> {
        let Question::PastRound { round } = question;
        let missing = || BadRequest.because("Only the 50 rounds before this one are kept.");
        let past = self.past.iter().find(|past| past.round == round);
        let game = Box::new(self.view_of(past.ok_or_else(missing)?));
        Ok(nim::Answer::PastRound { game }.into())
    }
}

impl Nim {
    fn is_for_two(&self) -> bool {
        self.settings.players == 2
    }

    fn is_waiting(&self) -> bool {
        self.is_for_two() && self.holder(Side::Computer).is_none()
    }

    /// `None` for the computer and for an empty seat.
    fn holder(&self, side: Side) -> Option<&Person> {
        match side {
            Side::Computer if !self.settings.shared_screen => self.opponent.as_ref(),
            _ => Some(&self.player),
        }
    }

    /// At one screen, the creator is whichever side is to move.
    fn side_of(&self, player: PlayerId) -> Option<Side> {
        let mover = self.to_move().unwrap_or_default();
        let holds = |&side: &Side| self.holder(side).is_some_and(|who| who.player == player);
        [mover, mover.other()].into_iter().find(holds)
    }

    fn starter_of(&self, round: &Round) -> Side {
        match self.is_for_two() && round.round.is_multiple_of(2) {
            true => self.settings.first.other(),
            false => self.settings.first,
        }
    }

    fn to_move(&self) -> Option<Side> {
        let round = &self.current;
        let side = (round.moves.last()).map_or(self.starter_of(round), |last| last.by.other());
        (round.winner.is_none() && !self.is_waiting()).then_some(side)
    }
}
