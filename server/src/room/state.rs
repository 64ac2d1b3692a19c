//! A room's state: deciding each request, and replaying the log. There is no input or output here.

use parlor_protocol::ErrorCode::{BadRequest, BadSettings, NotAllowed, RoomFull, Stale, WrongPhase};
use parlor_protocol::room::{self, ChatLine};
use parlor_protocol::{Answer, Event, Millis, Person, PlayerId, Refusal, Seq, View, You};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::entry::{ActId, Entry, Opened, RoomRecord};
use super::mail::{Act, Create, Entrance};
use super::members::Members;
use super::shape::read;
use crate::games::{self, Effects, ForGame, Game, Now};
use crate::limits::Limits;
use crate::store::Stored;

/// Raise this when the state of a room or of any game changes its shape or meaning. Older checkpoints are then passed
/// over, and the room is replayed from its first line.
pub const CHECKPOINT_VERSION: u32 = 1;

/// What came of one request: lines for the log, and what to tell once they are on disk.
#[derive(Default)]
pub struct Step {
    pub lines: String,
    pub events: Vec<(Seq, Event)>,
    pub touched: Vec<PlayerId>,
}

/// The plain facts of a room.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Facts {
    pub key: u64,
    pub seq: Seq,
    /// An action that has not seen this event is stale.
    outdated_until: Seq,
    pub written_at: Millis,
    /// The last action, or the creation.
    pub active_at: Millis,
    pub is_used: bool,
}

/// A room of any game. An `actor` is `None` on a socket that only looks.
pub trait State: Send {
    fn kind(&self) -> &'static str;
    fn facts(&self) -> Facts;
    fn view(&self) -> &View;
    fn you(&self, actor: Option<PlayerId>) -> You;
    fn deadline(&self) -> Option<Millis>;
    fn checkpoint(&self) -> String;
    /// Lets someone in, and says whether they are a member.
    fn enter(&mut self, player: PlayerId, how: &Entrance, limits: &Limits, at: Millis)
    -> Result<(bool, Step), Refusal>;
    fn is_heavy(&self, act: &Act) -> bool;
    fn act(&mut self, actor: Option<PlayerId>, act: &Act, limits: &Limits, at: Millis) -> Result<(Seq, Step), Refusal>;
    fn answer(&self, actor: Option<PlayerId>, question: &Value) -> Result<Answer, Refusal>;
    fn reach_deadline(&mut self, at: Millis) -> Step;
    fn excuse_outage(&mut self, back_at: Millis, at: Millis) -> Step;
}

/// Makes a room, with the first line of its log.
pub fn create(creator: Person, create: &Create, at: Millis) -> Result<(Box<dyn State>, String), Refusal> {
    struct Open<'a>(Person, &'a Create, Millis);
    impl ForGame for Open<'_> {
        type Output = Result<(Box<dyn State>, String), Refusal>;

        fn run<G: Game>(self) -> Self::Output {
            let Self(creator, create, at) = self;
            let game = G::open(read(&create.settings, BadSettings)?, &mut Now::new(at))?;
            let opened = Opened { at, creator, key: create.key, game };
            let line = line(&opened);
            Ok((Box::new(Room::<G>::new(Kept::new(opened))), line))
        }
    }
    let unknown = || Err(BadSettings.because("kind: this server has no such game."));
    games::by_kind(&create.kind, Open(creator, create, at)).unwrap_or_else(unknown)
}

pub fn replay(stored: &Stored) -> anyhow::Result<Box<dyn State>> {
    struct Replay<'a>(&'a Stored);
    impl ForGame for Replay<'_> {
        type Output = anyhow::Result<Box<dyn State>>;

        fn run<G: Game>(self) -> Self::Output {
            let mut lines = self.0.batches.iter().flat_map(|batch| batch.lines());
            let mut kept: Kept<G> = match &self.0.checkpoint {
                Some(checkpoint) => serde_json::from_str(checkpoint)?,
                None => Kept::new(serde_json::from_str(lines.next().unwrap_or_default())?),
            };
            for line in lines {
                let Entry { at, seq, act, room, game } = serde_json::from_str(line)?;
                let effects = kept.apply(room, game, at);
                kept.close_entry(act, &effects, seq, at);
            }
            Ok(Box::new(Room::new(kept)))
        }
    }
    games::by_kind(&stored.summary.kind, Replay(stored)).unwrap_or_else(|| anyhow::bail!("its game is unknown"))
}

/// All that follows from the log.
#[derive(Serialize, Deserialize)]
struct Kept<G> {
    facts: Facts,
    members: Members,
    common: room::View,
    game: G,
}

impl<G: Game> Kept<G> {
    fn new(Opened { at, creator, key, game }: Opened<G::Opening>) -> Self {
        let facts = Facts { key, seq: 0, outdated_until: 0, written_at: at, active_at: at, is_used: false };
        let mut members = Members::default();
        members.add(creator.clone());
        Self { facts, members, common: room::View::default(), game: G::new(game, creator, at) }
    }

    fn apply(&mut self, room: Option<RoomRecord>, game: Vec<G::Record>, at: Millis) -> Effects {
        let mut effects = Effects::default();
        let mut is_private = true;
        match room {
            Some(RoomRecord::Joined(who)) => self.members.add(who),
            Some(RoomRecord::Chatted(line)) => {
                self.common.add_chat(line.clone());
                effects.events.push(room::Event::Chatted(line).into());
            }
            None => {}
        }
        for record in game {
            self.game.apply(record, at, &mut effects);
            is_private &= std::mem::take(&mut effects.is_private);
        }
        Effects { is_private, ..effects }
    }

    fn close_entry(&mut self, act: Option<ActId>, effects: &Effects, seq: Seq, at: Millis) {
        (self.facts.seq, self.facts.written_at) = (seq, at);
        if effects.outdates_actions {
            self.facts.outdated_until = seq;
        }
        if let Some(act) = act {
            self.members.remember(act, seq);
            (self.facts.active_at, self.facts.is_used) = (at, true);
        }
    }
}

struct Room<G> {
    kept: Kept<G>,
    /// The view as a client has it who has applied every event.
    told: View,
}

impl<G: Game> Room<G> {
    fn new(kept: Kept<G>) -> Self {
        Self { told: View { game: kept.game.view(), room: kept.common.clone() }, kept }
    }

    /// Applies what was decided, and gives its line and its events.
    fn enact(&mut self, act: Option<ActId>, room: Option<RoomRecord>, game: Vec<G::Record>, at: Millis) -> Step {
        if act.is_none() && room.is_none() && game.is_empty() {
            return Step::default();
        }
        let mut effects = self.kept.apply(room.clone(), game.clone(), at);
        let mut events = std::mem::take(&mut effects.events);
        events.retain(|event| self.told.apply(event).is_ok());
        if !effects.is_private {
            let view = View { game: self.kept.game.view(), room: self.kept.common.clone() };
            events.extend(self.told.change_to(&view));
            self.told = view;
        }
        let first = self.kept.facts.seq + 1;
        let seq = self.kept.facts.seq + events.len() as Seq;
        self.kept.close_entry(act, &effects, seq, at);
        let lines = line(&Entry { at, seq, act, room, game });
        Step { lines, events: (first..).zip(events).collect(), touched: effects.touched }
    }

    fn member(&self, actor: Option<PlayerId>) -> Result<Person, Refusal> {
        let member = actor.and_then(|player| self.kept.members.get(player));
        member.ok_or_else(|| NotAllowed.because("You are only watching. Join with a name to take part."))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Action<A> {
    Room(room::Action),
    Game(A),
}

impl<G: Game> State for Room<G> {
    fn kind(&self) -> &'static str {
        G::KIND
    }

    fn facts(&self) -> Facts {
        self.kept.facts
    }

    fn view(&self) -> &View {
        &self.told
    }

    fn you(&self, actor: Option<PlayerId>) -> You {
        let (role, game) = self.kept.game.you(actor);
        You { role, name: actor.and_then(|player| self.kept.members.get(player)).map(|who| who.name), game }
    }

    fn deadline(&self) -> Option<Millis> {
        self.kept.game.deadline()
    }

    fn checkpoint(&self) -> String {
        line(&self.kept)
    }

    fn enter(
        &mut self,
        player: PlayerId,
        how: &Entrance,
        limits: &Limits,
        at: Millis,
    ) -> Result<(bool, Step), Refusal> {
        let (who, joined) = match (self.kept.members.get(player), how) {
            (_, Entrance::Watch) | (None, Entrance::Resume) => return Ok((false, Step::default())),
            (Some(_), Entrance::Resume) => return Ok((true, Step::default())),
            (Some(who), Entrance::TakePart { .. }) => (who, None),
            (None, Entrance::TakePart { name }) => {
                let name = name.clone().ok_or_else(|| BadRequest.because("Give a name to join this room."))?;
                if self.kept.members.count() >= limits.max_players {
                    return Err(RoomFull.because("This room is full."));
                }
                let who = Person { player, name };
                (who.clone(), Some(RoomRecord::Joined(who)))
            }
        };
        let records = self.kept.game.admit(&who, &mut Now::new(at));
        Ok((true, self.enact(None, joined, records, at)))
    }

    fn is_heavy(&self, act: &Act) -> bool {
        G::Action::deserialize(&act.action).is_ok_and(|action| self.kept.game.is_heavy(&action))
    }

    fn act(&mut self, actor: Option<PlayerId>, act: &Act, limits: &Limits, at: Millis) -> Result<(Seq, Step), Refusal> {
        let action = match act.action["kind"].as_str() {
            Some("chat") => Action::Room(read(&act.action, BadRequest)?),
            _ => Action::<G::Action>::Game(read(&act.action, BadRequest)?),
        };
        let who = self.member(actor)?;
        let id = ActId::new(who.player, &act.id, &action);
        if let Some(seq) = self.kept.members.recall(id)? {
            return Ok((seq, Step::default()));
        }
        let decision = match action {
            Action::Room(room::Action::Chat { text }) => limits.check_chat(&text).map(|text| {
                (Some(RoomRecord::Chatted(ChatLine { player: who.player, name: who.name, text, at })), Vec::new())
            }),
            Action::Game(action) => self.kept.game.decide(&who, action, &mut Now::new(at)).map(|game| (None, game)),
        };
        // Shape, role and phase are checked before staleness, and the game's own rules after it.
        let fails_earlier = matches!(decision, Err(Refusal { code: BadRequest | NotAllowed | WrongPhase, .. }));
        if !fails_earlier && act.seen.is_some_and(|seen| seen < self.kept.facts.outdated_until) {
            return Err(Stale.because("The game changed before that arrived. Look at it again."));
        }
        let (room, game) = decision?;
        let step = self.enact(Some(id), room, game, at);
        Ok((self.kept.facts.seq, step))
    }

    fn answer(&self, actor: Option<PlayerId>, question: &Value) -> Result<Answer, Refusal> {
        self.kept.game.answer(actor, read(question, BadRequest)?)
    }

    fn reach_deadline(&mut self, at: Millis) -> Step {
        let records = self.kept.game.reach_deadline(&mut Now::new(at));
        self.enact(None, None, records, at)
    }

    fn excuse_outage(&mut self, back_at: Millis, at: Millis) -> Step {
        let record = self.deadline().and_then(|_| self.kept.game.excuse_outage(back_at));
        self.enact(None, None, record.into_iter().collect(), at)
    }
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records and state have only string keys") + "\n"
}
