//! A bingo room: its state, and the game's interface to the room.

mod answer;
mod apply;
mod change;
mod claim;
mod config;
mod dealer;
mod decide;
mod draw;
mod event;
mod guest_list;
mod guests;
mod judge;
mod listing;
mod night;
mod paper;
mod round;
mod scheduling;
mod view;

use std::collections::BTreeSet;

use parlor_protocol::bingo::{Action, Digest, Glance, Question, Recap, Settings};
use parlor_protocol::player::Record as PlayerStats;
use parlor_protocol::{
    Answer, ErrorCode, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role,
};
use serde::{Deserialize, Serialize};

use self::change::{Change, Creation};
use self::config::Config;
use self::dealer::Dealer;
use self::event::{Appearance, Pictures, Programme};
use self::guests::{Cards, Roster, Tickets};
use self::night::Night;
use self::paper::Paper;
use self::round::Round;
use crate::game::{
    Asker, Context, Decision, Effects, Game, Job, Key, Presence, Priority, Workload, move_host,
    require,
};
use crate::picture::Picture;
use crate::secret::{is_same_key, new_key};

#[derive(Serialize, Deserialize)]
pub struct Bingo {
    host: Person,
    /// The host's key. Whoever joins with it becomes the host.
    key: String,
    /// The former hosts who were shown this key.
    know_key: BTreeSet<PlayerId>,
    config: Config,
    round: Round,
    cards: Cards,
    paper: Paper,
    night: Night,
    #[serde(default)]
    roster: Roster,
    #[serde(default)]
    tickets: Tickets,
    #[serde(default)]
    programme: Programme,
    #[serde(default)]
    appearance: Appearance,
    #[serde(default)]
    pictures: Pictures,
}

impl Game for Bingo {
    const KIND: &str = "bingo";
    const COMPACTS_LOG: bool = true;
    type Settings = Settings;
    type Action = Action;
    type Question = Question;
    type Glance = Glance;
    type Recap = Recap;
    type Creation = Creation;
    type Change = Change;

    fn create(settings: Settings, context: &mut Context) -> Result<Creation, Refusal> {
        Self::creation(settings, context)
    }

    fn new(creation: Creation, host: Person, _at: Millis, _create_key: u64) -> Self {
        let mut roster = Roster::default();
        roster.namesakes.add(&host);
        Self {
            host,
            key: creation.key,
            know_key: BTreeSet::new(),
            config: creation.config,
            round: Round::new(1, creation.secret),
            cards: Cards::default(),
            paper: Paper::default(),
            night: Night::default(),
            roster,
            tickets: Tickets::default(),
            programme: creation.programme,
            appearance: Appearance {
                title: creation.title,
                ..Appearance::default()
            },
            pictures: Pictures::default(),
        }
    }

    fn join(&self, who: &Person, context: &mut Context) -> Decision<Self> {
        self.admit(who, context)
    }

    fn join_with_ticket(
        &self,
        who: &Person,
        ticket: &str,
        context: &mut Context,
    ) -> Decision<Self> {
        self.admit_with_ticket(who, ticket, context)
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

    /// Whoever shows the key becomes the host, under the host's name unless they have one.
    fn join_with_key(
        &self,
        player: PlayerId,
        name: Option<String>,
        key: &str,
    ) -> Result<(String, Vec<Change>), Refusal> {
        let why = "That is not the host's key for this room.";
        require(is_same_key(&self.key, key), ErrorCode::WrongKey, why)?;
        Ok(move_host(&self.host, player, name, |to| {
            Change::HostMoved { to }
        }))
    }

    /// The key changes only if it must, since the host may have written it down.
    fn remove_players(&self, players: &BTreeSet<PlayerId>, context: &mut Context) -> Vec<Change> {
        let changed = (!self.know_key.is_disjoint(players)).then(|| Change::KeyChanged {
            key: new_key(context.rng),
        });
        let players = players.clone();
        [Change::DismissedMany { players }]
            .into_iter()
            .chain(changed)
            .collect()
    }

    fn rename(&self, who: &Person) -> Option<Change> {
        Some(Change::Renamed(who.clone()))
    }

    fn namesake(&self, player: PlayerId) -> Option<u32> {
        self.roster.namesakes.of(player)
    }

    fn picture(&self, id: Digest) -> Option<&Picture> {
        let logo = self.appearance.logo.as_ref().filter(|logo| logo.id == id);
        logo.or_else(|| self.pictures.get(id))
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

    fn penalty(&self, player: PlayerId, refusal: &mut Refusal, at: Millis) -> Option<Change> {
        let wait = self.config.settings.false_claim_ms;
        // A winner's second tap is judged for the next prize, but is no false claim.
        let round = &self.round;
        let has_just_won = self.config.has_caller()
            && round.winners.latest_calls_of(player) == Some(round.calls.len());
        (refusal.code == ErrorCode::NotAWin && wait > 0 && !has_just_won).then(|| {
            refusal.retry_after_ms = Some(wait);
            Change::MadeToWait {
                player,
                until: at + wait,
            }
        })
    }

    fn priority(&self, _player: PlayerId, action: &Action) -> Priority {
        self.priority_of(action)
    }

    fn workload(&self, job: Job<Self>) -> Option<Workload> {
        self.workload_of(job)
    }

    fn is_self_announcing(&self, changes: &[Change]) -> bool {
        changes.iter().all(|change| {
            matches!(
                change,
                Change::Dealt { .. }
                    | Change::CountSet { .. }
                    | Change::TicketUsed { .. }
                    | Change::Marked { .. }
                    | Change::MadeToWait { .. }
                    | Change::Called { .. }
                    | Change::Won(_)
            )
        })
    }

    fn rebuild_indexes(&mut self) {
        self.cards.rebuild_index(&self.paper);
        self.rebuild_roster_index();
        self.tickets.rebuild_index();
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
        Vec::new()
    }

    fn invitation_title(glance: &Glance) -> Option<String> {
        Some(listing::invitation_title(glance))
    }

    fn add_to_stats(recap: &Recap, stats: &mut PlayerStats) -> bool {
        listing::add_to_stats(recap, &mut stats.bingo)
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        let (role, you) = self.private_view(player);
        (role, you.into())
    }

    fn answer(&self, asker: &Asker, question: Question) -> Result<Answer, Refusal> {
        self.answer_question(asker, question).map(Answer::from)
    }

    fn deadline(&self) -> Option<Millis> {
        self.round.deadline(&self.config)
    }

    fn reach_deadline(&self, _context: &mut Context) -> Vec<Change> {
        match self.round.tie_until {
            Some(_) if self.round.held => vec![Change::TieClosed],
            Some(_) => vec![Change::PrizeGiven],
            None => self.call(None).unwrap_or_default(),
        }
    }

    fn credit_downtime(&self, back_at: Millis) -> Option<Change> {
        let has_penalty = || (self.cards.hands()).any(|(_, hand)| hand.wait_until > Some(back_at));
        (self.deadline().is_some() || has_penalty()).then_some(Change::Restarted)
    }
}
