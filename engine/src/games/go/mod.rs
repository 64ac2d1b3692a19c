//! Go between two friends: the state, and what each viewer sees of it.

mod apply;
mod change;
mod chat_log;
mod clocks;
mod computer;
mod config;
mod decide;
mod listing;
mod opened_record;
mod recovery;
mod rematch;
mod scoring;
mod seats;
mod sgf;
mod study;

use std::collections::BTreeSet;

use parlor_protocol::go::{
    Action, ByColor, Color, Corrections, Glance, Outcome, Phase, Point, Question, Recap,
    RevokedGrant, Score, Settings, View, You,
};
use parlor_protocol::player::Record as PlayerStats;
use parlor_protocol::room::ChatLine;
use parlor_protocol::{
    Answer, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role, RoomCode,
};
use parlor_rules::go;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::change::Change;
use self::chat_log::ChatLog;
use self::clocks::Clocks;
use self::config::Config;
use self::rematch::Offer;
use self::seats::Seats;
use self::study::Study;
use crate::game::{
    Asker, Attention, Context, Decision, Effects, Game, Job, Key, NoticeDetails, Presence,
    Priority, Workload,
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

    fn is_unfinished(&self) -> bool {
        self.phase != Phase::Finished
    }

    fn message_on_join(&self) -> Option<(RoomCode, Value)> {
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
        let color = self.color_of(player);
        match action {
            Action::Resign | Action::Pass { .. } | Action::CancelInvitation => Priority::Finishing,
            Action::AcceptScore { .. } if color.is_some_and(|color| !self.accepted[color]) => {
                Priority::Finishing
            }
            Action::CancelPause if self.clocks.paused => Priority::Finishing,
            Action::Play { .. }
            | Action::MarkDead { .. }
            | Action::MarkNeutral { .. }
            | Action::AcceptScore { .. }
            | Action::ClaimSeat { .. }
            | Action::GrantSeat { .. }
            | Action::ReclaimSeat
            | Action::Rewind
            | Action::Resume => Priority::Play,
            _ => Priority::Optional,
        }
    }

    /// After the second pass the server searches for dead stones.
    fn workload(&self, job: Job<Self>) -> Option<Workload> {
        match job {
            Job::Act(Action::Pass { .. }) if self.follows_pass() => Some(Workload::Estimate),
            Job::FinishTask if self.follows_pass() => Some(Workload::Estimate),
            Job::ReachDeadline if self.is_proposing => Some(Workload::Search),
            Job::Ask(Question::Sgf)
            | Job::Act(
                Action::ShowNode { .. } | Action::AddNode { .. } | Action::RemoveNode { .. },
            ) if self.has_large_tree() => Some(Workload::Bulk),
            _ => None,
        }
    }

    fn is_agreement(action: &Action) -> bool {
        matches!(action, Action::AcceptScore { .. })
    }

    /// An ordinary stone changes only what its event says, and the clocks.
    fn is_self_announcing(&self, changes: &[Change]) -> bool {
        let ([Change::Played(played)] | [Change::Played(played), Change::Timed(_)]) = changes
        else {
            return false;
        };
        // Against the computer a move may leave the clocks as they are.
        played.at.is_some()
            && self.config.computer.is_none()
            && self.guest_has_moved
            && self.undo_request.is_none()
            && self.revoked_grant.is_none_or(|grant| !grant.can_rewind)
            && !self.follows_pass()
    }

    fn apply(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        self.apply_change(change, at, effects);
    }

    fn view(&self) -> GameView {
        let config = &self.config;
        GameView::from(View {
            size: self.game.board().size(),
            rules: config.rules,
            komi: config.komi,
            handicap: config.handicap,
            placement: config.placement,
            color: config.color,
            clock: config.clock,
            shared_screen: config.shared_screen,
            opponent: config.opponent,
            computer: config.computer,
            creator: self.creator.clone(),
            players: self.players.clone(),
            can_free_seat: self.can_free_seat(),
            phase: self.phase,
            first_board: self.game.start().clone(),
            given_moves: config.moves.len(),
            to_place: self.to_place(),
            free_stones: config.free_stones,
            board: self.game.board().clone(),
            moves: self.game.moves(),
            to_play: self.game.to_play(),
            captures: self.game.captures(),
            follows_pass: self.follows_pass(),
            engine_failed: self.has_engine_failed,
            time: self.time(),
            paused: self.clocks.paused,
            pause_request: self.clocks.pause_request,
            undo_request: self.undo_request,
            dead: self.dead.clone(),
            proposing: self.is_proposing,
            corrections: self.corrections.clone(),
            accepted: self.acceptances(),
            score: if self.phase == Phase::Scoring {
                Some(self.score())
            } else {
                self.agreed.clone()
            },
            result: self.result,
            review: self.review_view(),
            study: self.study.view(),
            evaluation: self.evaluation_progress(),
            record: config.record.as_ref().map(|record| record.info()),
            no_analysis: config.no_analysis,
            rematch: self.offer.as_ref().map(|offer| offer.rematch.clone()),
            cancelled: self.is_cancelled,
            seat_claims: self.seat_claims.clone(),
            granted_at: ByColor::from_fn(|color| self.seats.granted_at(color)),
            revoked_grant: self.revoked_grant,
            former_players: (Color::BOTH.into_iter())
                .flat_map(|color| self.seats.users(color))
                .filter(|&player| self.color_of(player).is_none())
                .collect(),
        })
    }

    fn glance(&self) -> Glance {
        Glance {
            size: self.game.board().size(),
            players: self.players.clone(),
            shared_screen: self.config.shared_screen,
            phase: self.phase,
            result: self.result,
            cancelled: self.is_cancelled,
            record: (self.config.record.as_ref()).map(|record| record.about.names.clone()),
            computer: self.config.computer,
        }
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
        let color = player.and_then(|player| self.color_of(player));
        let role = if color.is_some() {
            Role::Player
        } else {
            Role::Watcher
        };
        let key = player.and_then(|player| self.key_of(player));
        let you = You {
            color: color.filter(|_| !self.config.shared_screen),
            seat_key: key
                .filter(|_| color.is_some())
                .map(|it| self.seats.text(it)),
            former_seat: key.filter(|_| color.is_none()).map(|(color, _)| color),
        };
        (role, you.into())
    }

    fn answer(&self, _asker: &Asker, question: Question) -> Result<Answer, Refusal> {
        match question {
            Question::Sgf => Ok(self.sgf().into()),
            Question::Study { from } => self.answer_study(from).map(Answer::from),
            Question::Evaluations { from } => self.answer_evaluations(from).map(Answer::from),
        }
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
    /// At a shared screen, the one player is whichever colour is to play.
    fn color_of(&self, player: PlayerId) -> Option<Color> {
        let colors = [self.game.to_play(), self.game.to_play().other()];
        (colors.into_iter()).find(|&color| self.holder(color) == Some(player))
    }

    fn holder(&self, color: Color) -> Option<PlayerId> {
        self.players[color].as_ref().map(|who| who.player)
    }

    /// The key by which a player holds their seat, or else the one by which they once did.
    fn key_of(&self, player: PlayerId) -> Option<seats::KeyId> {
        let present = self.color_of(player).and_then(|it| self.seats.latest(it));
        present.or_else(|| self.seats.key_of(player))
    }

    fn guest_color(&self) -> Color {
        self.config.creator_color.other()
    }

    fn can_free_seat(&self) -> bool {
        self.phase == Phase::Playing && !self.guest_has_moved
    }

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
