//! Go: the state of a game, and how it answers the room.

mod answer;
mod apply;
mod change;
mod clocks;
mod computer;
mod config;
mod decide;
mod listing;
mod record;
mod rematch;
mod scheduling;
mod scoring;
mod seats;
mod study;
mod table;
mod view;

use std::collections::BTreeSet;

use parlor_protocol::go::{
    Action, ByColor, Color, Corrections, Glance, Outcome, Phase, Point, Recap, RevokedGrant, Score,
    Settings,
};
use parlor_protocol::player::Record as PlayerStats;
use parlor_protocol::room::ChatLine;
use parlor_protocol::{
    Answer, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role, RoomCode,
};
use parlor_rules::go;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::answer::Question;
use self::change::Change;
use self::clocks::Clocks;
use self::config::Config;
use self::record::ChatLog;
use self::rematch::Offer;
use self::seats::Seats;
use self::study::Study;
use crate::game::{
    Asker, Attention, Context, Decision, Effects, Game, Job, Key, NoticeDetails, Presence,
    Priority, Progress, Workload,
};
use crate::work::{Task, TaskResult};

#[derive(Serialize, Deserialize)]
pub struct Go {
    config: Config,
    creator: Person,
    players: ByColor<Option<Person>>,
    seats: Seats,
    seat_claims: ByColor<Option<Person>>,
    revoked_grant: Option<RevokedGrant>,
    is_cancelled: bool,
    /// Whoever had their seat freed cannot take it again.
    unseated: Vec<PlayerId>,
    guest_has_moved: bool,
    #[serde(default)]
    has_engine_failed: bool,
    /// When both seats were last filled or, until then, the creation.
    started_at: Millis,
    phase: Phase,
    /// Free handicap stones, in the order placed.
    placed: Vec<Point>,
    game: go::Game,
    /// Passes before this many moves no longer count towards the two that end play.
    resumed_at: usize,
    clocks: Clocks,
    undo_request: Option<Color>,
    dead: Vec<Point>,
    is_proposing: bool,
    corrections: Corrections,
    accepted: ByColor<bool>,
    /// The count that both agreed to.
    agreed: Option<Score>,
    result: Option<Outcome>,
    study: Study,
    chat: ChatLog,
    offer: Option<Offer>,
    /// The finished game whose rematch this is.
    offered_in: Option<RoomCode>,
}

impl Game for Go {
    const KIND: &str = "go";
    type Settings = Settings;
    type Action = Action;
    type Question = Question;
    type Glance = Glance;
    type Recap = Recap;
    type Creation = Config;
    type Change = Change;

    fn create(settings: Settings, context: &mut Context) -> Result<Config, Refusal> {
        computer::check_settings(&settings, context)?;
        Config::new(settings, context)
    }

    fn create_table(
        settings: Settings,
        is_pair: bool,
        context: &mut Context,
    ) -> Result<Config, Refusal> {
        table::config(settings, is_pair, context)
    }

    fn progress(&self) -> Progress {
        self.table_progress()
    }

    fn new(mut config: Config, creator: Person, at: Millis, create_key: u64) -> Self {
        let mut seats = Seats::new(config.secret.unwrap_or([create_key, 0]));
        seats.add_key(config.creator_color, creator.player, None);
        let record = config.record.as_mut();
        let result = (record.as_ref()).and_then(|it| it.about.result.as_ref()?.parse().ok());
        let tree = record.and_then(|record| record.tree.take());
        Self {
            seats,
            seat_claims: ByColor::default(),
            revoked_grant: None,
            is_cancelled: false,
            players: ByColor::from_fn(|color| {
                (config.shared_screen || color == config.creator_color).then(|| creator.clone())
            }),
            unseated: Vec::new(),
            guest_has_moved: config.shared_screen,
            has_engine_failed: false,
            started_at: at,
            phase: if tree.is_some() {
                Phase::Finished
            } else if config.shared_screen {
                Phase::Playing
            } else {
                Phase::Waiting
            },
            placed: Vec::new(),
            game: config.first_game(&[]),
            resumed_at: config.moves.len(),
            clocks: Clocks::new(config.clock, at),
            study: tree.map_or_else(Study::default, |tree| Study::of_record(tree, &creator)),
            chat: ChatLog::default(),
            config,
            creator,
            undo_request: None,
            dead: Vec::new(),
            is_proposing: false,
            corrections: Corrections::default(),
            accepted: ByColor::default(),
            agreed: None,
            result,
            offer: None,
            offered_in: None,
        }
        .seat_computer()
    }

    fn join(&self, who: &Person, _context: &mut Context) -> Decision<Self> {
        let is_welcome = self.phase == Phase::Waiting
            && self.seats.key_of(who.player).is_none()
            && self
                .config
                .opponent
                .is_none_or(|expected| expected == who.player)
            && !self.unseated.contains(&who.player);
        let seated = is_welcome.then(|| Change::Seated {
            color: self.guest_color(),
            who: who.clone(),
        });
        let awaited = (is_welcome && self.config.clock.is_some()).then_some(Change::PlayersAwaited);
        Ok(seated.into_iter().chain(awaited).collect())
    }

    fn decide(
        &self,
        who: &Person,
        action: Action,
        presence: Presence,
        context: &mut Context,
    ) -> Decision<Self> {
        self.decide_action(who, action, presence, context)
    }

    fn keys(&self) -> Vec<Key> {
        self.seat_keys()
    }

    fn join_with_key(
        &self,
        player: PlayerId,
        name: Option<String>,
        key: &str,
    ) -> Result<(String, Vec<Change>), Refusal> {
        let (holder, changes) = self.take_seat_with(player, key)?;
        Ok((name.unwrap_or(holder), changes))
    }

    /// A claim to a seat ends when its holder comes.
    fn follow_presence(&self, presence: Presence) -> Vec<Change> {
        let mut changes =
            self.drop_claims(|color, _| self.attention(color, presence) != Attention::Away);
        changes.extend(self.arrivals(presence));
        changes
    }

    /// A former holder is no watcher: removing them would keep them from taking their seat back.
    fn may_moderate(&self, player: PlayerId, other: PlayerId) -> bool {
        self.color_of(player).is_some() && self.seats.key_of(other).is_none()
    }

    fn remove_players(&self, players: &BTreeSet<PlayerId>, _context: &mut Context) -> Vec<Change> {
        let mut changes = self.drop_claims(|_, by| players.contains(&by));
        changes.extend(self.drop_leaders(players));
        changes
    }

    fn note_chat(&mut self, line: &ChatLine) {
        let node = (self.study.shown_node()).unwrap_or(self.fixed_nodes() - 1);
        self.chat
            .add(node, line, self.color_of(line.player).is_none());
    }

    fn forget_chat(&mut self, players: &BTreeSet<PlayerId>) {
        self.chat.remove_players(players);
    }

    fn notice_details(&self, player: PlayerId) -> Option<NoticeDetails> {
        let key = self.key_of(player).filter(|_| !self.config.shared_screen)?;
        let opponent = self.players[key.0.other()].as_ref();
        Some(NoticeDetails {
            key: self.seats.text(key),
            opponent: opponent.map(|who| who.name.clone()),
        })
    }

    fn is_long_running(&self) -> bool {
        self.phase != Phase::Finished
    }

    fn message_on_join(&self, _player: PlayerId) -> Option<(RoomCode, Value)> {
        self.ask_offered_room()
    }

    fn receive(&self, from: RoomCode, message: &Value) -> (Vec<Change>, Option<Value>) {
        let Ok(message) = Deserialize::deserialize(message) else {
            return (Vec::new(), None);
        };
        let (change, answer) = self.receive_rematch_message(from, message);
        (change.into_iter().collect(), answer.map(|it| json!(it)))
    }

    fn priority(&self, player: PlayerId, action: &Action) -> Priority {
        self.priority_of(player, action)
    }

    fn workload(&self, job: Job<Self>) -> Option<Workload> {
        self.workload_of(job)
    }

    fn is_agreement(action: &Action) -> bool {
        matches!(action, Action::AcceptScore { .. })
    }

    fn is_self_announcing(&self, changes: &[Change]) -> bool {
        self.is_ordinary_stone(changes)
    }

    fn apply(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        self.apply_change(change, at, effects);
    }

    fn view(&self) -> GameView {
        self.public_view().into()
    }

    fn glance(&self) -> Glance {
        self.summary()
    }

    fn waiting_for(&self) -> Vec<PlayerId> {
        let is_awaited = |&color: &Color| match self.phase {
            Phase::Playing => color == self.game.to_play(),
            Phase::Scoring => !self.accepted[color],
            Phase::Waiting | Phase::Finished => false,
        };
        let awaited = Color::BOTH.into_iter().filter(is_awaited);
        awaited.filter_map(|color| self.holder(color)).collect()
    }

    fn invitation_title(glance: &Glance) -> Option<String> {
        listing::invitation_title(glance)
    }

    fn add_to_stats(recap: &Recap, stats: &mut PlayerStats) -> bool {
        listing::add_to_stats(recap, &mut stats.go);
        true
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        self.private_view(player)
    }

    fn answer(&self, _asker: &Asker, question: Question) -> Result<Answer, Refusal> {
        self.answer_question(question)
    }

    fn task(&self) -> Option<Task> {
        self.computer_task().or_else(|| self.evaluation_task())
    }

    fn finish_task(&self, result: &TaskResult, context: &mut Context) -> Vec<Change> {
        match self.phase {
            Phase::Finished => self.finish_evaluation(result),
            _ => self.computer_move(result, context),
        }
    }

    fn deadline(&self) -> Option<Millis> {
        // The search is due at once, whatever the date.
        self.is_proposing.then_some(0).or(self.clock_deadline())
    }

    fn reach_deadline(&self, context: &mut Context) -> Vec<Change> {
        if self.is_proposing {
            self.finish_proposal()
        } else {
            self.reach_clock_deadline(context.now)
        }
    }

    fn credit_downtime(&self, back_at: Millis) -> Option<Change> {
        self.time_up_at().map(|_| Change::Restarted { back_at })
    }
}

impl Go {
    fn to_place(&self) -> u8 {
        self.config
            .free_stones
            .saturating_sub(self.placed.len() as u8)
    }

    /// The moves made here, without those that came with the settings.
    fn own_moves(&self) -> &[go::Played] {
        self.game
            .played()
            .get(self.config.moves.len()..)
            .unwrap_or_default()
    }

    fn follows_pass(&self) -> bool {
        let played = self.game.played();
        self.phase == Phase::Playing
            && played.len() > self.resumed_at
            && played.last().is_some_and(|last| last.at.is_none())
    }
}
