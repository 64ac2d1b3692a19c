//! Go between two friends: the state, and what each viewer sees of it.

mod change;
mod clocks;
mod config;
mod decide;
mod listing;
mod post_game;
mod scoring;
mod sgf;

use parlor_protocol::go::{
    Action, ByColor, Color, Glance, Outcome, Phase, Point, Question, Recap, Rematch, Review, Score,
    Settings, View, You,
};
use parlor_protocol::player::Record as PlayerStats;
use parlor_protocol::{Answer, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role};
use parlor_rules::go;
use serde::{Deserialize, Serialize};

use self::change::Change;
use self::clocks::Clocks;
use self::config::Config;
use crate::game::{Asker, Context, Decision, Effects, Game, Job, Priority, Workload};

#[derive(Serialize, Deserialize)]
pub struct Go {
    config: Config,
    creator: Person,
    players: ByColor<Option<Person>>,
    /// Whoever had their seat freed cannot take it again.
    unseated: Vec<PlayerId>,
    guest_has_moved: bool,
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
    accepted: ByColor<bool>,
    /// The count that both agreed to.
    agreed: Option<Score>,
    result: Option<Outcome>,
    review: Option<Review>,
    rematch: Option<Rematch>,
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
        Config::new(settings, context)
    }

    fn new(config: Config, creator: Person, at: Millis) -> Self {
        Self {
            players: ByColor::from_fn(|color| {
                (config.shared_screen || color == config.creator_color).then(|| creator.clone())
            }),
            unseated: Vec::new(),
            guest_has_moved: config.shared_screen,
            started_at: at,
            phase: if config.shared_screen {
                Phase::Playing
            } else {
                Phase::Waiting
            },
            placed: Vec::new(),
            game: config.first_game(&[]),
            resumed_at: config.moves.len(),
            clocks: Clocks::new(config.clock, at),
            config,
            creator,
            undo_request: None,
            dead: Vec::new(),
            accepted: ByColor::default(),
            agreed: None,
            result: None,
            review: None,
            rematch: None,
        }
    }

    fn join(&self, who: &Person, _context: &mut Context) -> Decision<Self> {
        let is_welcome = self.phase == Phase::Waiting
            && who.player != self.creator.player
            && self
                .config
                .opponent
                .is_none_or(|expected| expected == who.player)
            && !self.unseated.contains(&who.player);
        Ok(is_welcome
            .then(|| Change::Seated {
                color: self.guest_color(),
                who: who.clone(),
            })
            .into_iter()
            .collect())
    }

    fn decide(&self, who: &Person, action: Action, context: &mut Context) -> Decision<Self> {
        self.decide_action(who.player, action, context.now)
    }

    fn priority(&self, player: PlayerId, action: &Action) -> Priority {
        let color = self.color_of(player);
        match action {
            Action::Resign | Action::Pass { .. } => Priority::Finishing,
            Action::AcceptScore { .. } if color.is_some_and(|color| !self.accepted[color]) => {
                Priority::Finishing
            }
            Action::CancelPause if self.clocks.paused => Priority::Finishing,
            Action::Play { .. }
            | Action::MarkDead { .. }
            | Action::AcceptScore { .. }
            | Action::Resume => Priority::Play,
            _ => Priority::Optional,
        }
    }

    /// After the second pass the server searches for dead stones.
    fn workload(&self, job: Job<Self>) -> Option<Workload> {
        let ends_play = matches!(job, Job::Act(Action::Pass { .. })) && self.follows_pass();
        ends_play.then_some(Workload::Search)
    }

    /// An ordinary stone changes only what its event says, and the clocks.
    fn is_self_announcing(&self, changes: &[Change]) -> bool {
        let ([Change::Played(played)] | [Change::Played(played), Change::Timed(_)]) = changes
        else {
            return false;
        };
        played.at.is_some()
            && self.guest_has_moved
            && self.undo_request.is_none()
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
            creator: self.creator.clone(),
            players: self.players.clone(),
            can_free_seat: self.can_free_seat(),
            phase: self.phase,
            first_board: self.game.start().clone(),
            given_moves: config.moves.len(),
            to_place: self.to_place(),
            board: self.game.board().clone(),
            moves: self.game.moves(),
            to_play: self.game.to_play(),
            captures: self.game.captures(),
            follows_pass: self.follows_pass(),
            time: self.time(),
            paused: self.clocks.paused,
            pause_request: self.clocks.pause_request,
            undo_request: self.undo_request,
            dead: self.dead.clone(),
            accepted: self.accepted,
            score: if self.phase == Phase::Scoring {
                Some(self.score())
            } else {
                self.agreed.clone()
            },
            result: self.result,
            review: self.review.clone(),
            rematch: self.rematch.clone(),
        })
    }

    fn glance(&self) -> Glance {
        Glance {
            size: self.game.board().size(),
            players: self.players.clone(),
            shared_screen: self.config.shared_screen,
            phase: self.phase,
            result: self.result,
        }
    }

    fn waiting_for(&self) -> Vec<PlayerId> {
        let is_awaited = |&color: &Color| match self.phase {
            Phase::Playing => color == self.game.to_play(),
            Phase::Scoring => !self.accepted[color],
            Phase::Waiting | Phase::Finished => false,
        };
        let awaited = Color::BOTH.into_iter().filter(is_awaited);
        awaited
            .filter_map(|color| Some(self.players[color].as_ref()?.player))
            .collect()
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
        (
            role,
            You {
                color: color.filter(|_| !self.config.shared_screen),
            }
            .into(),
        )
    }

    fn answer(&self, _asker: &Asker, question: Question) -> Result<Answer, Refusal> {
        match question {
            Question::Sgf => Ok(self.sgf().into()),
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.time_up_at()
    }

    fn reach_deadline(&self, context: &mut Context) -> Vec<Change> {
        self.lose_on_time(context.now)
    }

    fn credit_downtime(&self, back_at: Millis) -> Option<Change> {
        self.time_up_at().map(|_| Change::Restarted { back_at })
    }
}

impl Go {
    /// At a shared screen, the one player is whichever colour is to play.
    fn color_of(&self, player: PlayerId) -> Option<Color> {
        let colors = [self.game.to_play(), self.game.to_play().other()];
        colors.into_iter().find(|&color| {
            self.players[color]
                .as_ref()
                .is_some_and(|who| who.player == player)
        })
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
