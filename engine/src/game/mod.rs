//! The interface that every game implements.

mod context;
mod decide;
mod effects;
mod scheduling;
mod table;

use std::collections::BTreeSet;

use parlor_protocol::bingo::Digest;
use parlor_protocol::player::Record as PlayerStats;
use parlor_protocol::room::ChatLine;
use parlor_protocol::{
    Answer, ErrorCode, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role, RoomCode,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use self::context::{Asker, Attention, Context, Presence};
pub use self::decide::{move_host, require, require_number};
pub use self::effects::{Effects, GameResult};
pub use self::scheduling::{Priority, Workload};
pub use self::table::{Opening, Progress, Report, Tally};
use crate::decode::decode_settings;
use crate::picture::Picture;
use crate::work::{Task, TaskResult};

/// A game is a pure state machine: decide, apply, view.
///
/// The methods that decide may read the time and the generator, change nothing, and return
/// changes. `apply` changes the state, and reads nothing but the change. The log stores changes,
/// so replaying it gives the same game even after a rule has been corrected.
///
/// The game itself is serialised only as a checkpoint, which can be rebuilt from the log unless
/// [`Self::COMPACTS_LOG`].
pub trait Game: Serialize + DeserializeOwned + Send + 'static {
    /// The game's name on the wire and in the store.
    const KIND: &str;
    /// Whether a server that has a key asks for it before it makes such a room.
    const NEEDS_SERVER_KEY: bool = true;
    /// A checkpoint replaces the log before it, for a game whose log would otherwise grow large.
    /// The serialised game is then part of the stored format, and every later release must read it.
    const COMPACTS_LOG: bool = false;

    type Settings: Serialize + DeserializeOwned;
    type Action: DeserializeOwned;
    type Question: DeserializeOwned;
    /// The game in a few words, for lists.
    type Glance: Into<parlor_protocol::Glance>;
    /// A finished game, as one player's statistics hold it.
    type Recap;
    /// Stored in the log's header: the checked settings, and whatever was drawn for them.
    type Creation: Serialize + DeserializeOwned;
    /// Stored in log entries. It is not a wire type, so it can hold secrets.
    type Change: Clone + Serialize + DeserializeOwned;

    fn create(settings: Self::Settings, context: &mut Context) -> Result<Self::Creation, Refusal>;

    /// `create_key` is known only to the server and to the creator's own program.
    fn new(creation: Self::Creation, creator: Person, at: Millis, create_key: u64) -> Self;

    /// Gives a seat or cards to someone who comes to play, if there are any for them. They may
    /// have joined before.
    fn join(&self, who: &Person, context: &mut Context) -> Decision<Self>;

    fn decide(
        &self,
        who: &Person,
        action: Self::Action,
        presence: Presence,
        context: &mut Context,
    ) -> Decision<Self>;

    fn apply(&mut self, change: Self::Change, at: Millis, effects: &mut Effects);

    /// The public state.
    fn view(&self) -> GameView;

    /// The private state of a member or, with `None`, of a watcher.
    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou);

    fn answer(&self, asker: &Asker, question: Self::Question) -> Result<Answer, Refusal>;

    /// How much the current game needs this action, for a room that is short of space.
    fn priority(&self, player: PlayerId, action: &Self::Action) -> Priority;

    fn glance(&self) -> Self::Glance;

    /// The players whose turn it is.
    fn waiting_for(&self) -> Vec<PlayerId>;

    /// The title that a chat program shows for the room's link.
    fn invitation_title(glance: &Self::Glance) -> Option<String>;

    /// Counts a game in a player's statistics, oldest first. Returns false to leave it out of
    /// their list of recent games.
    fn add_to_stats(recap: &Self::Recap, stats: &mut PlayerStats) -> bool;

    /// For a game with a default that depends on another setting.
    fn read_settings(given: &Value) -> Result<Self::Settings, Refusal> {
        decode_settings(given)
    }

    /// Takes the place of `create` for a group's table. The creator starts, against the next to
    /// join or else against the computer.
    fn create_table(
        _settings: Self::Settings,
        _is_pair: bool,
        _context: &mut Context,
    ) -> Result<Self::Creation, Refusal> {
        Err(ErrorCode::BadSettings.because("game: a group cannot play that."))
    }

    /// What a table tells its group.
    fn progress(&self) -> Progress {
        Progress::default()
    }

    /// Whether `apply` announces all that these changes do to the view, and they leave the glance
    /// as it is. The room then skips comparing the views before and after, whose cost grows with
    /// the game. This is only an optimisation, for frequent changes such as moves.
    fn is_self_announcing(&self, _changes: &[Self::Change]) -> bool {
        false
    }

    /// `None` unless the job may take long enough to keep other rooms waiting.
    fn workload(&self, _job: Job<Self>) -> Option<Workload> {
        None
    }

    /// Whether an action agrees to what its sender saw, without naming all of that.
    fn is_agreement(_action: &Self::Action) -> bool {
        false
    }

    /// Called after loading a checkpoint, for whatever is left out of it because it is redundant.
    fn rebuild_indexes(&mut self) {}

    fn host(&self) -> Option<&Person> {
        None
    }

    /// The keys with which anyone can become the host or take a seat, for the operator.
    fn keys(&self) -> Vec<Key> {
        Vec::new()
    }

    /// Gives a player what a key belongs to. `name` is theirs if they are a member. Also returns
    /// the name that they go by.
    fn join_with_key(
        &self,
        _player: PlayerId,
        _name: Option<String>,
        _key: &str,
    ) -> Result<(String, Vec<Self::Change>), Refusal> {
        Err(ErrorCode::WrongKey.because("This room has no key."))
    }

    /// Takes the place of `join` for someone who shows an entry ticket.
    fn join_with_ticket(
        &self,
        _who: &Person,
        _ticket: &str,
        _context: &mut Context,
    ) -> Decision<Self> {
        Err(ErrorCode::WrongTicket.because("This room has no tickets."))
    }

    /// What follows from who is there. It is asked whenever someone comes or starts to look.
    fn follow_presence(&self, _presence: Presence) -> Vec<Self::Change> {
        Vec::new()
    }

    /// Whether a player who is not the host may mute or remove another.
    fn may_moderate(&self, _player: PlayerId, _other: PlayerId) -> bool {
        false
    }

    /// For a player who can be sent push notices: what they need besides the reason.
    fn notice_details(&self, _player: PlayerId) -> Option<NoticeDetails> {
        None
    }

    /// Whether the game is unfinished and may go on for weeks. Its players are then told when the
    /// server's address changes.
    fn is_long_running(&self) -> bool {
        false
    }

    /// A message for another room, to be sent whenever someone joins this one.
    fn message_on_join(&self, _player: PlayerId) -> Option<(RoomCode, Value)> {
        None
    }

    /// Decides another room's message, and may answer it. Null says that there is no such room.
    fn receive(&self, _from: RoomCode, _message: &Value) -> (Vec<Self::Change>, Option<Value>) {
        (Vec::new(), None)
    }

    /// The changes that take out players who have been removed.
    fn remove_players(
        &self,
        _players: &BTreeSet<PlayerId>,
        _context: &mut Context,
    ) -> Vec<Self::Change> {
        Vec::new()
    }

    /// Called as each chat line is applied, for a game whose record holds the chat.
    fn note_chat(&mut self, _line: &ChatLine) {}

    /// Called as the removal of these players is applied, which takes their lines out of the chat.
    fn forget_chat(&mut self, _players: &BTreeSet<PlayerId>) {}

    /// The change that follows when the host gives a member another name.
    fn rename(&self, _who: &Person) -> Option<Self::Change> {
        None
    }

    /// The number that tells a member from an earlier one of the same name.
    fn namesake(&self, _player: PlayerId) -> Option<u32> {
        None
    }

    fn picture(&self, _id: Digest) -> Option<&Picture> {
        None
    }

    /// What a refusal costs the player, where a house rule makes it cost something.
    fn penalty(
        &self,
        _player: PlayerId,
        _refusal: &mut Refusal,
        _at: Millis,
    ) -> Option<Self::Change> {
        None
    }

    /// What the game waits for from an outside program.
    fn task(&self) -> Option<Task> {
        None
    }

    /// Takes the result of the current task. The changes must end or alter the task, whatever the
    /// result, or it would be run for ever.
    fn finish_task(&self, _result: &TaskResult, _context: &mut Context) -> Vec<Self::Change> {
        Vec::new()
    }

    /// When the game next does something by itself.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// What it does then. The changes must move or clear the deadline.
    fn reach_deadline(&self, _context: &mut Context) -> Vec<Self::Change> {
        Vec::new()
    }

    /// The change that starts the timers again from `back_at`, because no server ran the room
    /// until then or the date was changed. `back_at` may be earlier than the entry before.
    fn credit_downtime(&self, _back_at: Millis) -> Option<Self::Change> {
        None
    }
}

/// The changes to make, or why there are none.
pub type Decision<G> = Result<Vec<<G as Game>::Change>, Refusal>;

/// A secret that gives a place in a room.
pub struct Key {
    pub key: String,
    /// Who has that place now, in words.
    pub holder: String,
}

pub struct NoticeDetails {
    /// It brings the player back to their place.
    pub key: String,
    pub opponent: Option<String>,
}

/// Something that a game is about to be asked to do.
pub enum Job<'a, G: Game> {
    Act(&'a G::Action),
    Ask(&'a G::Question),
    ReachDeadline,
    FinishTask,
}
