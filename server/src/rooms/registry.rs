//! Finding a room by its code. A room that is not in memory gets a task, which loads it.

use std::sync::Arc;

use parlor_engine::room::{hash, push_index};
use parlor_engine::work::Programs;
use parlor_engine::{Create, Intent, Join, JoinOptions, Opening, Reply, Request, SubscriberId};
use parlor_protocol::ErrorCode::NoSuchRoom;
use parlor_protocol::{Answer, PlayerId, Refusal, RoomCode, Token, player};
use serde_json::Value;

use super::handle::{RoomHandle, call};
use super::mailbox::{Mailbox, unavailable};
use super::outgoing::{self, OutgoingReceiver};
use super::placement::Placement;
use super::shared::Shared;
use super::task::RoomTask;
use super::worker::Worker;
use crate::config::Limits;
use crate::socket_writer::SocketWriter;
use crate::store::Store;
use crate::{clock, logging};

/// How often a request is retried after meeting a task that was just ending, and how many codes a
/// `create` tries.
const ATTEMPTS: u64 = 8;

/// The most games in an answer to `my_games`.
const MAX_LISTED_GAMES: u32 = 100;

/// A player's statistics are added up from at most this many of their latest games.
const MAX_COUNTED_GAMES: u32 = 20_000;

/// How many of a player's latest rooms `is_member` searches.
const MAX_SEARCHED_ROOMS: u32 = 1000;

/// All the rooms, in memory or stored. The rest of the server reaches the store only through this.
#[derive(Clone)]
pub struct Rooms(pub(super) Arc<Shared>);

/// Who is asking to join, and the id of their request.
#[derive(Clone, Copy)]
pub struct Caller<'a> {
    pub id: &'a str,
    pub player: PlayerId,
    pub writer: &'a Arc<SocketWriter>,
}

impl Rooms {
    /// Also returns what the rooms will send to others than their sockets.
    pub fn new(
        store: Arc<dyn Store>,
        placement: Option<Arc<dyn Placement>>,
        worker: Arc<dyn Worker>,
        limits: Limits,
    ) -> (Self, OutgoingReceiver) {
        let (sender, receiver) = outgoing::channel();
        let shared = Shared::new(store, placement, worker, limits, sender);
        (Self(Arc::new(shared)), receiver)
    }

    pub async fn create(
        &self,
        caller: Caller<'_>,
        token: &Token,
        name: String,
        kind: String,
        settings: Value,
    ) -> Result<(RoomCode, RoomHandle), Refusal> {
        let request = serde_json::json!([token, caller.id, kind, settings]);
        let key = hash(request.to_string().as_bytes());
        let create = Arc::new(Create {
            kind,
            settings,
            key,
        });
        let options = JoinOptions {
            intent: Intent::Play { name: Some(name) },
            passcode: None,
            is_background: false,
            ticket: None,
            is_screen: false,
        };
        for code in codes_for(key) {
            let request = |id| caller.join(id, &options, Some(create.clone()));
            if let (room, Reply::Done) = self.submit(code, request, Some(caller.writer)).await? {
                return Ok((code, room));
            }
        }
        Err(unavailable())
    }

    /// The table itself tells its group where it is. After a failure, its players ask again.
    pub async fn open_table(&self, group: RoomCode, opening: Box<Opening>) {
        for code in codes_for(opening.key) {
            let request = |_| Request::OpenTable {
                group,
                opening: opening.clone(),
            };
            match self.submit(code, request, None).await {
                Ok((_, Reply::CodeTaken)) => {}
                // A deleted room's code is not used again.
                Err(refusal) if refusal.code == NoSuchRoom => {}
                _ => return,
            }
        }
    }

    pub async fn join(
        &self,
        caller: Caller<'_>,
        code: RoomCode,
        options: JoinOptions,
    ) -> Result<RoomHandle, Refusal> {
        let request = |id| caller.join(id, &options, None);
        Ok(self.submit(code, request, Some(caller.writer)).await?.0)
    }

    /// Asks a room without joining it, with no identity and no passcode.
    pub async fn ask_anonymously(
        &self,
        code: RoomCode,
        question: &Value,
    ) -> Result<Answer, Refusal> {
        let request = |_| Request::AskAnonymously(question.clone());
        match self.submit(code, request, None).await?.1 {
            Reply::Answer(answer) => Ok(*answer),
            _ => Err(unavailable()),
        }
    }

    /// Gives a room a request of the server's own, and waits until that is stored.
    pub async fn tell(&self, code: RoomCode, request: impl Fn() -> Request) -> Result<(), Refusal> {
        self.submit(code, |_| request(), None).await.map(drop)
    }

    /// Maintenance then stops the room's task, on whichever node has it.
    pub async fn delete(&self, code: RoomCode) {
        let room = logging::room(code);
        match self.0.store.delete(code, clock::now()).await {
            Ok(_) => tracing::info!(%room, "room deleted by its host"),
            Err(error) => tracing::error!(%room, %error, "cannot delete the room"),
        }
    }

    /// The latest first.
    pub async fn with_push_subscribers(&self) -> Result<Vec<RoomCode>, Refusal> {
        let games = self.0.store.games_of(push_index(), u32::MAX).await;
        let games = games.map_err(|_| unavailable())?;
        Ok(games.into_iter().map(|game| game.room).collect())
    }

    /// This and the next two are for values that the server keeps for itself.
    pub async fn load_state(&self, name: &'static str) -> Result<Option<String>, Refusal> {
        (self.0.store.load_state(name).await).map_err(|_| unavailable())
    }

    pub async fn save_state(&self, name: &'static str, value: String) -> Result<(), Refusal> {
        (self.0.store.save_state(name, value).await).map_err(|_| unavailable())
    }

    pub async fn init_state(&self, name: &'static str, value: String) -> Result<String, Refusal> {
        (self.0.store.init_state(name, value).await).map_err(|_| unavailable())
    }

    /// Answers a question about a player's games across rooms.
    pub async fn ask_about_player(
        &self,
        player: PlayerId,
        question: player::Question,
    ) -> Result<player::Answer, Refusal> {
        let store = &self.0.store;
        let answer = match question {
            player::Question::MyGames => {
                let games = store.games_of(player, MAX_LISTED_GAMES).await;
                games.map(|games| player::Answer::MyGames { games })
            }
            player::Question::MyRecord => {
                let games = store.past_games_of(player, MAX_COUNTED_GAMES).await;
                games.map(|games| player::Answer::MyRecord(parlor_engine::player_stats(games)))
            }
        };
        answer.map_err(|_| unavailable())
    }

    /// Reads the player's own list and not the room, so not even the time that it takes shows
    /// whether the room exists.
    pub async fn is_member(&self, player: PlayerId, code: RoomCode) -> Result<bool, Refusal> {
        let games = self.0.store.games_of(player, MAX_SEARCHED_ROOMS).await;
        Ok(games
            .map_err(|_| unavailable())?
            .iter()
            .any(|game| game.room == code))
    }

    pub fn programs(&self) -> Programs {
        self.0.worker.programs()
    }

    pub fn in_memory(&self) -> usize {
        self.0.mailboxes.len()
    }

    pub async fn stored_bytes(&self) -> Option<u64> {
        self.0.store.size().await.ok()
    }

    /// Tries each thing that a move depends on. The error is a reason that anyone may read.
    pub async fn check_health(&self) -> Result<(), String> {
        self.0.store.probe().await.map_err(|error| {
            tracing::error!(%error, "the store cannot be written");
            format!("the store cannot be written: {error}")
        })?;
        let placement = self.0.placement.as_ref();
        Ok(placement.map_or(Ok(()), |placement| placement.health())?)
    }

    /// Unloads every room, for a node that may no longer run them. Their sockets resume.
    pub fn stop_all(&self) {
        self.0.note_downtime();
        self.0.mailboxes.stop_all();
    }

    /// Lets `post` put messages in a room's mailbox, and starts the room's task if it has none.
    ///
    /// The task starts afterwards. Otherwise that of a missing room could end before it has seen
    /// the request that it should refuse, or the `create` that should make the room.
    pub fn with_mailbox<T>(&self, code: RoomCode, post: impl FnOnce(Mailbox) -> T) -> T {
        let (mailbox, new_inbox) = self.0.mailboxes.get_or_create(code);
        let posted = post(mailbox);
        if let Some(inbox) = new_inbox {
            tokio::spawn(RoomTask::new(code, self.0.clone(), inbox).run());
        }
        posted
    }

    async fn submit(
        &self,
        code: RoomCode,
        request: impl Fn(SubscriberId) -> Request,
        writer: Option<&Arc<SocketWriter>>,
    ) -> Result<(RoomHandle, Reply), Refusal> {
        for _ in 0..ATTEMPTS {
            let (room, outcome) = self.with_mailbox(code, |mailbox| {
                let room = RoomHandle::new(mailbox.clone());
                let outcome = call(&mailbox, request(room.id), writer.cloned());
                (room, outcome)
            });
            if let Ok(outcome) = outcome.await {
                return Ok((room, outcome?));
            }
        }
        Err(unavailable())
    }
}

/// The codes that a new room tries, in order.
fn codes_for(key: u64) -> impl Iterator<Item = RoomCode> {
    let code = move |attempt: u64| hash(&[key.to_be_bytes(), attempt.to_be_bytes()].concat());
    (0..ATTEMPTS).map(code).map(RoomCode::from_number)
}

impl Caller<'_> {
    fn join(
        self,
        subscriber: SubscriberId,
        options: &JoinOptions,
        create: Option<Arc<Create>>,
    ) -> Request {
        Request::Join(Box::new(Join {
            id: self.id.to_owned(),
            subscriber,
            player: self.player,
            options: options.clone(),
            create,
        }))
    }
}
