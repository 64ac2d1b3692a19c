//! A group: a class or a club behind one code. It names no game.
//!
//! Each of its games is a room of its own, which reports to the group after every change. Nothing
//! about people or tables is in the view, so none of that is broadcast.

mod apply;
mod change;
mod csv;
mod decide;
mod game_settings;
mod overview;
mod pairing;
mod people;
mod returners;
mod standings;
mod tables;

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{NotAllowed, RoomFull, WrongKey};
use parlor_protocol::group::{self, Action, Glance, Question, Settings, View};
use parlor_protocol::player::Record as PlayerStats;
use parlor_protocol::{
    Answer, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role, RoomCode,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::change::{Change, Creation};
use self::people::{People, PersonId};
use self::tables::Rounds;
use crate::decode::bad_setting;
use crate::game::{
    Asker, Context, Decision, Effects, Game, Key, Presence, Priority, move_host, require,
};
use crate::secret::{is_same_key, new_key};
use crate::text::optional_text;

const MAX_PEOPLE: usize = 1_000;
const MAX_TITLE: usize = 80;

#[derive(Serialize, Deserialize)]
pub struct Group {
    host: Person,
    key: String,
    title: Option<String>,
    people: People,
    /// The organiser among the people, if they play too.
    host_person: Option<PersonId>,
    rounds: Rounds,
}

impl Game for Group {
    const KIND: &str = "group";
    const COMPACTS_LOG: bool = true;
    type Settings = Settings;
    type Action = Action;
    type Question = Question;
    type Glance = Glance;
    type Recap = ();
    type Creation = Creation;
    type Change = Change;

    fn create(settings: Settings, context: &mut Context) -> Result<Creation, Refusal> {
        let title = optional_text("title: it", settings.title.as_deref(), MAX_TITLE);
        Ok(Creation {
            title: title.map_err(bad_setting)?,
            key: new_key(context.rng),
        })
    }

    fn new(Creation { title, key }: Creation, host: Person, _at: Millis, _create_key: u64) -> Self {
        Self {
            host,
            key,
            title,
            people: People::default(),
            host_person: None,
            rounds: Rounds::default(),
        }
    }

    fn rebuild_indexes(&mut self) {
        self.people.rebuild_indexes();
        self.rounds.rebuild_indexes();
    }

    fn join(&self, who: &Person, _context: &mut Context) -> Decision<Self> {
        if who.player == self.host.player {
            return Ok(Vec::new());
        }
        self.add_person(who)
    }

    fn host(&self) -> Option<&Person> {
        Some(&self.host)
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key {
            key: self.key.clone(),
            holder: self.host.name.clone(),
        }]
    }

    fn join_with_key(
        &self,
        player: PlayerId,
        name: Option<String>,
        key: &str,
    ) -> Result<(String, Vec<Change>), Refusal> {
        let why = "That is not the organiser's key for this group.";
        require(is_same_key(&self.key, key), WrongKey, why)?;
        Ok(move_host(&self.host, player, name, |to| {
            Change::HostMoved { to }
        }))
    }

    fn remove_players(&self, players: &BTreeSet<PlayerId>, _context: &mut Context) -> Vec<Change> {
        players.iter().flat_map(|&it| self.take_out(it)).collect()
    }

    fn rename(&self, who: &Person) -> Option<Change> {
        Some(Change::Renamed(who.clone()))
    }

    fn namesake(&self, player: PlayerId) -> Option<u32> {
        self.people.namesake(player)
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
            Action::StartRound { .. } | Action::CancelRound | Action::ClearResults => {
                Priority::NewRound
            }
            Action::EndRound => Priority::Finishing,
            Action::SetResult { .. } | Action::ChangeKey => Priority::Play,
            _ => Priority::Optional,
        }
    }

    /// A person's return makes good any report of their table that was lost.
    fn message_on_join(&self, player: PlayerId) -> Option<(RoomCode, Value)> {
        let (_, table) = self.rounds.latest_table_of(self.people.id_of(player)?)?;
        Some((table.room?, report_request()))
    }

    fn receive(&self, from: RoomCode, message: &Value) -> (Vec<Change>, Option<Value>) {
        let change = self.receive_report(from, message);
        (change.into_iter().collect(), None)
    }

    fn is_self_announcing(&self, changes: &[Change]) -> bool {
        changes.iter().all(Change::leaves_view_alone)
    }

    fn apply(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        self.apply_change(change, at, effects);
    }

    fn view(&self) -> GameView {
        GameView::from(View {
            host: self.host.clone(),
            title: self.title.clone(),
            round: self.rounds.view(self.rounds.count()),
        })
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        let you = player.map(|it| self.private_view(it)).unwrap_or_default();
        let role = match (&you.host_key, you.takes_part) {
            (Some(_), _) => Role::Host,
            (None, true) => Role::Player,
            (None, false) => Role::Watcher,
        };
        (role, you.into())
    }

    fn answer(&self, asker: &Asker, question: Question) -> Result<Answer, Refusal> {
        let may_ask = question == Question::Standings || asker.player == Some(self.host.player);
        require(may_ask, NotAllowed, "Only the organiser can ask that.")?;
        let answer = match question {
            Question::Standings => group::Answer::Standings {
                people: self.standings().into_iter().map(|it| it.ranking).collect(),
            },
            Question::Overview { round } => self.overview(round, asker.presence)?,
            Question::ResultsCsv { time_zone } => group::Answer::ResultsCsv {
                csv: self.csv(&time_zone),
            },
        };
        Ok(answer.into())
    }

    fn glance(&self) -> Glance {
        Glance {
            host: self.host.clone(),
            title: self.title.clone(),
            round: self.rounds.running().map(|_| self.rounds.count()),
        }
    }

    fn waiting_for(&self) -> Vec<PlayerId> {
        Vec::new()
    }

    fn invitation_title(Glance { host, title, .. }: &Glance) -> Option<String> {
        Some(match title {
            Some(title) => format!("Join {title}"),
            None => format!("{} invites you to a group", host.name),
        })
    }

    fn add_to_stats((): &(), _stats: &mut PlayerStats) -> bool {
        false
    }
}

impl Group {
    fn add_person(&self, who: &Person) -> Decision<Self> {
        if self.people.id_of(who.player).is_some() {
            return Ok(Vec::new());
        }
        require(
            self.people.count() < MAX_PEOPLE,
            RoomFull,
            "This group is full.",
        )?;
        Ok(vec![Change::Joined(who.clone())])
    }
}

fn report_request() -> Value {
    json!("report")
}
