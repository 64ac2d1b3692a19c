//! Go between two friends: the state, and what each viewer sees of it.

mod afterwards;
mod decide;
mod record;
mod scoring;
mod sgf;
mod terms;
mod timing;

use parlor_protocol::go::{
    Action, ByColor, Color, Outcome, Phase, Point, Question, Rematch, Review, Score, Settings,
    View, You,
};
use parlor_protocol::{Answer, GameView, GameYou, Glance, Millis, Person, PlayerId, Refusal, Role};
use parlor_rules::go;
use serde::{Deserialize, Serialize};

use self::record::Record;
use self::terms::Terms;
use self::timing::Timing;
use super::{Asker, Decision, Effects, Game, Need, Now};

#[derive(Serialize, Deserialize)]
pub struct Go {
    terms: Terms,
    creator: Person,
    players: ByColor<Option<Person>>,
    /// Whoever had their seat freed cannot take it again.
    turned_away: Vec<PlayerId>,
    guest_has_moved: bool,
    /// When both seats were last filled or, until then, the creation.
    started_at: Millis,
    phase: Phase,
    /// Free handicap stones, in the order placed.
    placed: Vec<Point>,
    game: go::Game,
    /// Passes before this many moves no longer count towards the two that end play.
    resumed_at: usize,
    timing: Timing,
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
    type Opening = Terms;
    type Record = Record;

    fn open(settings: Settings, now: &mut Now) -> Result<Terms, Refusal> {
        Terms::new(settings, now)
    }

    fn new(terms: Terms, creator: Person, at: Millis) -> Self {
        Self {
            players: ByColor::from_fn(|color| {
                (terms.shared_screen || color == terms.creator_color).then(|| creator.clone())
            }),
            turned_away: Vec::new(),
            guest_has_moved: terms.shared_screen,
            started_at: at,
            phase: if terms.shared_screen {
                Phase::Playing
            } else {
                Phase::Waiting
            },
            placed: Vec::new(),
            game: terms.first_game(&[]),
            resumed_at: terms.moves.len(),
            timing: Timing::new(terms.clock, at),
            terms,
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

    fn admit(&self, who: &Person, _now: &mut Now) -> Decision<Self> {
        let is_welcome = self.phase == Phase::Waiting
            && who.player != self.creator.player
            && self
                .terms
                .opponent
                .is_none_or(|expected| expected == who.player)
            && !self.turned_away.contains(&who.player);
        Ok(is_welcome
            .then(|| Record::Seated {
                color: self.guest_color(),
                who: who.clone(),
            })
            .into_iter()
            .collect())
    }

    fn decide(&self, who: &Person, action: Action, now: &mut Now) -> Decision<Self> {
        self.decide_action(who.player, action, now.at)
    }

    fn need(&self, player: PlayerId, action: &Action) -> Need {
        let color = self.color_of(player);
        match action {
            Action::Resign | Action::Pass { .. } => Need::End,
            Action::AcceptScore { .. } if color.is_some_and(|color| !self.accepted[color]) => {
                Need::End
            }
            Action::CancelPause if self.timing.paused => Need::End,
            Action::Play { .. }
            | Action::MarkDead { .. }
            | Action::AcceptScore { .. }
            | Action::Resume => Need::Play,
            _ => Need::Extra,
        }
    }

    /// The second pass has the server judge which stones are dead.
    fn is_heavy(&self, action: &Action) -> bool {
        matches!(action, Action::Pass { .. }) && self.follows_pass()
    }

    fn apply(&mut self, record: Record, at: Millis, effects: &mut Effects) {
        self.apply_record(record, at, effects);
    }

    fn view(&self) -> GameView {
        let terms = &self.terms;
        GameView::from(View {
            size: self.game.board().size(),
            rules: terms.rules,
            komi: terms.komi,
            handicap: terms.handicap,
            placement: terms.placement,
            color: terms.color,
            clock: terms.clock,
            shared_screen: terms.shared_screen,
            opponent: terms.opponent,
            creator: self.creator.clone(),
            players: self.players.clone(),
            can_free_seat: self.can_free_seat(),
            phase: self.phase,
            first_board: self.game.start().clone(),
            given_moves: terms.moves.len(),
            to_place: self.to_place(),
            board: self.game.board().clone(),
            moves: self.game.moves(),
            to_play: self.game.to_play(),
            captures: self.game.captures(),
            follows_pass: self.follows_pass(),
            time: self.time(),
            paused: self.timing.paused,
            pause_request: self.timing.pause_request,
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

    fn glance(&self) -> (Glance, Vec<PlayerId>) {
        let is_awaited = |&color: &Color| match self.phase {
            Phase::Playing => color == self.game.to_play(),
            Phase::Scoring => !self.accepted[color],
            Phase::Waiting | Phase::Finished => false,
        };
        let awaited = Color::BOTH
            .into_iter()
            .filter(is_awaited)
            .filter_map(|color| self.players[color].as_ref());
        let glance = parlor_protocol::go::Glance {
            size: self.game.board().size(),
            players: self.players.clone(),
            shared_screen: self.terms.shared_screen,
            phase: self.phase,
            result: self.result,
        };
        (glance.into(), awaited.map(|who| who.player).collect())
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
                color: color.filter(|_| !self.terms.shared_screen),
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

    fn reach_deadline(&self, now: &mut Now) -> Vec<Record> {
        self.lose_on_time(now.at)
    }

    fn excuse_outage(&self, back_at: Millis) -> Option<Record> {
        Some(Record::Restarted { back_at })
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
        self.terms.creator_color.other()
    }

    fn can_free_seat(&self) -> bool {
        self.phase == Phase::Playing && !self.guest_has_moved
    }

    fn to_place(&self) -> u8 {
        self.terms
            .free_stones
            .saturating_sub(self.placed.len() as u8)
    }

    /// The moves made here, without those that came with the settings.
    fn own_moves(&self) -> &[go::Played] {
        self.game
            .played()
            .get(self.terms.moves.len()..)
            .unwrap_or_default()
    }

    fn follows_pass(&self) -> bool {
        let played = self.game.played();
        self.phase == Phase::Playing
            && played.len() > self.resumed_at
            && played.last().is_some_and(|last| last.at.is_none())
    }
}
