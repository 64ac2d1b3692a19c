//! Go between two friends: the state, and what each viewer sees of it.

mod decide;
mod record;
mod terms;

use parlor_protocol::go::{Action, ByColor, Color, Outcome, Phase, Point, Score, Settings, View, You};
use parlor_protocol::{Answer, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role};
use parlor_rules::go;
use serde::{Deserialize, Serialize};

use self::record::Record;
use self::terms::Terms;
use super::{Asker, Decision, Effects, Game, NoQuestion, Now};

#[derive(Serialize, Deserialize)]
pub struct Go {
    terms: Terms,
    creator: Person,
    players: ByColor<Option<Person>>,
    phase: Phase,
    game: go::Game,
    /// Passes before this many moves no longer count towards the two that end play.
    resumed_at: usize,
    undo_request: Option<Color>,
    dead: Vec<Point>,
    accepted: ByColor<bool>,
    /// The count that both agreed to.
    agreed: Option<Score>,
    result: Option<Outcome>,
}

impl Game for Go {
    const KIND: &str = "go";
    type Settings = Settings;
    type Action = Action;
    type Question = NoQuestion;
    type Opening = Terms;
    type Record = Record;

    fn open(settings: Settings, now: &mut Now) -> Result<Terms, Refusal> {
        Terms::new(settings, now)
    }

    fn new(terms: Terms, creator: Person, _at: Millis) -> Self {
        Self {
            players: ByColor::from_fn(|color| (color == terms.creator_color).then(|| creator.clone())),
            game: go::Game::new(terms.rules, terms.start.clone(), Color::Black),
            terms,
            creator,
            phase: Phase::Waiting,
            resumed_at: 0,
            undo_request: None,
            dead: Vec::new(),
            accepted: ByColor::default(),
            agreed: None,
            result: None,
        }
    }

    fn admit(&self, who: &Person, _now: &mut Now) -> Decision<Self> {
        let free = Color::BOTH.into_iter().find(|&color| self.players[color].is_none());
        let seat = free.filter(|_| self.color_of(who.player).is_none());
        Ok(seat.map(|color| Record::Seated { color, who: who.clone() }).into_iter().collect())
    }

    fn decide(&self, who: &Person, action: Action, _now: &mut Now) -> Decision<Self> {
        self.decide_action(who.player, action)
    }

    fn apply(&mut self, record: Record, _at: Millis, effects: &mut Effects) {
        self.apply_record(record, effects);
    }

    fn view(&self) -> GameView {
        GameView::from(View {
            size: self.game.board().size(),
            rules: self.terms.rules,
            komi: self.terms.komi,
            color: self.terms.color,
            creator: self.creator.clone(),
            players: self.players.clone(),
            phase: self.phase,
            board: self.game.board().clone(),
            moves: self.game.moves(),
            to_play: self.game.to_play(),
            captures: self.game.captures(),
            undo_request: self.undo_request,
            dead: self.dead.clone(),
            accepted: self.accepted,
            score: if self.phase == Phase::Scoring { Some(self.score()) } else { self.agreed.clone() },
            result: self.result,
        })
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        let color = player.and_then(|player| self.color_of(player));
        (if color.is_some() { Role::Player } else { Role::Watcher }, You { color }.into())
    }

    fn answer(&self, _asker: &Asker, question: NoQuestion) -> Result<Answer, Refusal> {
        match question {}
    }
}

impl Go {
    fn color_of(&self, player: PlayerId) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.players[color].as_ref().is_some_and(|who| who.player == player))
    }

    fn score(&self) -> Score {
        self.game.score(&self.dead, self.terms.komi, 0)
    }
}
