//! From a code to its room's mailbox. A room that is not in memory gets a task, which loads it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use dashmap::DashMap;
use parlor_protocol::ErrorCode::ServerFull;
use parlor_protocol::{Answer, Millis, PlayerId, Refusal, RoomCode, Token};
use serde_json::Value;
use tokio::sync::{Semaphore, mpsc};

use super::entry::hash;
use super::keeper;
use super::mail::{Arrival, Create, Entrance, Mail, Mailbox, Purpose, Reply, Request, unavailable};
use super::placement::Placement;
use super::task::Task;
use super::visit::Visit;
use crate::clock;
use crate::games::require;
use crate::limits::Limits;
use crate::outlet::{Outlet, VisitId};
use crate::store::Store;

/// How often a request goes to a new task after it met one that was just ending, and how many codes a `create` tries.
const ATTEMPTS: u64 = 8;

pub struct Rooms {
    mailboxes: DashMap<RoomCode, Mailbox>,
    pub store: Arc<dyn Store>,
    pub limits: Limits,
    /// `None` on a server that runs alone.
    pub placement: Option<Arc<dyn Placement>>,
    /// The start, or the last moment at which rooms could not be run.
    outage_until: AtomicU64,
    /// Leaves a core to the rest of the server.
    pub(super) heavy_work: Semaphore,
    /// As the keeper last found it.
    pub(super) is_storage_full: AtomicBool,
}

/// Who is asking to enter, and the id of their request.
#[derive(Clone, Copy)]
pub struct Caller<'a> {
    pub id: &'a str,
    pub player: PlayerId,
    pub outlet: &'a Arc<Outlet>,
}

impl Rooms {
    pub fn start(
        store: Arc<dyn Store>,
        placement: Option<Arc<dyn Placement>>,
        limits: Limits,
    ) -> Arc<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let heavy_work = Semaphore::new((cores - 1).max(1));
        let (mailboxes, is_storage_full) = Default::default();
        let outage_until = clock::now().into();
        let rooms = Arc::new(Self {
            mailboxes,
            store,
            limits,
            placement,
            outage_until,
            heavy_work,
            is_storage_full,
        });
        tokio::spawn(keeper::run(Arc::downgrade(&rooms)));
        rooms
    }

    pub fn in_memory(&self) -> usize {
        self.mailboxes.len()
    }

    pub fn note_outage(&self) {
        self.outage_until.store(clock::now(), Ordering::Relaxed);
    }

    pub(super) fn outage_until(&self) -> Millis {
        self.outage_until.load(Ordering::Relaxed)
    }

    /// For a room that is about to be created, and already has its mailbox.
    pub(super) fn require_space(&self) -> Result<(), Refusal> {
        let has_space = !self.is_storage_full.load(Ordering::Relaxed)
            && self.in_memory() <= self.limits.max_rooms;
        require(
            has_space,
            ServerFull,
            "This server has no space for another room. Try again later.",
        )
    }

    pub async fn create(
        self: &Arc<Self>,
        caller: Caller<'_>,
        token: &Token,
        name: String,
        kind: String,
        settings: Value,
    ) -> Result<Visit, Refusal> {
        let key = hash(
            serde_json::json!([token, caller.id, kind, settings])
                .to_string()
                .as_bytes(),
        );
        let (how, create) = (
            Entrance {
                purpose: Purpose::TakePart { name: Some(name) },
                passcode: None,
            },
            Arc::new(Create {
                kind,
                settings,
                key,
            }),
        );
        for attempt in 0..ATTEMPTS {
            let code =
                RoomCode::from_number(hash(&[key.to_be_bytes(), attempt.to_be_bytes()].concat()));
            let request = |visit| caller.enter(visit, &how, Some(create.clone()));
            if let (visit, Reply::Done) = self.submit(code, request).await? {
                return Ok(visit);
            }
        }
        Err(unavailable())
    }

    pub async fn join(
        self: &Arc<Self>,
        caller: Caller<'_>,
        code: RoomCode,
        how: Entrance,
    ) -> Result<Visit, Refusal> {
        Ok(self
            .submit(code, |visit| caller.enter(visit, &how, None))
            .await?
            .0)
    }

    /// Asks as a stranger, without entering.
    pub async fn ask(
        self: &Arc<Self>,
        code: RoomCode,
        question: &Value,
    ) -> Result<Answer, Refusal> {
        self.submit(code, |_| Request::Ask(None, question.clone()))
            .await?
            .1
            .into_answer()
    }

    async fn submit(
        self: &Arc<Self>,
        code: RoomCode,
        request: impl Fn(VisitId) -> Request,
    ) -> Result<(Visit, Reply), Refusal> {
        for _ in 0..ATTEMPTS {
            let (mailbox, task) = self.mailbox(code);
            let visit = Visit::new(mailbox);
            let replied = visit.post(request(visit.id));
            // Only now, so that the task of a room that does not exist finds the request before it gives up.
            task.map(|task| tokio::spawn(task.run()));
            if let Ok(reply) = replied.await {
                return Ok((visit, reply?));
            }
        }
        Err(unavailable())
    }

    pub(super) fn wake(self: &Arc<Self>, code: RoomCode) {
        self.mailbox(code).1.map(|task| tokio::spawn(task.run()));
    }

    pub(super) fn end(&self, code: RoomCode) {
        if let Some(mailbox) = self.mailboxes.get(&code) {
            let _ = mailbox.send(Box::new(Mail::End));
        }
    }

    /// Every room leaves memory, and its sockets resume.
    pub fn end_all(&self) {
        self.mailboxes
            .iter()
            .for_each(|mailbox| drop(mailbox.send(Box::new(Mail::End))));
    }

    /// Only a room's own task calls this, as it ends. So there are never two tasks for one room.
    pub(super) fn forget(&self, code: RoomCode) {
        self.mailboxes.remove(&code);
    }

    /// The room's mailbox and, if that is new, the task that must be started for it.
    pub fn mailbox(self: &Arc<Self>, code: RoomCode) -> (Mailbox, Option<Task>) {
        let mut task = None;
        let mailbox = self.mailboxes.entry(code).or_insert_with(|| {
            let (mailbox, inbox) = mpsc::unbounded_channel();
            task = Some(Task::new(code, self.clone(), inbox));
            mailbox
        });
        (mailbox.clone(), task)
    }
}

impl Caller<'_> {
    fn enter(self, visit: VisitId, how: &Entrance, create: Option<Arc<Create>>) -> Request {
        let arrival = Arrival {
            id: self.id.to_owned(),
            visit,
            player: self.player,
            outlet: Some(self.outlet.clone()),
        };
        Request::Enter {
            arrival,
            how: how.clone(),
            create,
        }
    }
}
