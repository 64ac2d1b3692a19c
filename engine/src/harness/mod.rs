//! A test harness for one room and four players, which checks the engine's invariants after every
//! request. The property tests and the fuzzer drive it with scripts.
//!
//! A line of a script is one of:
//! - a player's digit and the text of a message. In it, `$I` stands for a new id, `$K` for the
//!   room's first key, and `$0` to `$3` for the players' ids;
//! - `+` and the milliseconds that pass;
//! - `-` and the milliseconds by which the date is put back;
//! - `=` and the result of the room's task, as JSON;
//! - `!` for a restart.

mod observed;

use parlor_protocol::ErrorCode::{NoSuchRoom, NotAWin, WrongPhase};
use parlor_protocol::push::Notice;
use parlor_protocol::{Message, Millis, Person, PlayerId, Refusal, RoomCode, Token};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;
use serde_json::Value;

use self::observed::{Observed, Recorder};
use crate::room::{self, LogBatch, PresenceTracker};
use crate::time::Now;
use crate::work::{Programs, TaskResult};
use crate::{
    ClientMessage, Context, Create, Join, Limits, Outgoing, Reply, Request, Room, SubscriberId,
    Turn, parse,
};

const PLAYERS: usize = 4;
const PROGRAMS: Programs = Programs {
    go_engine: true,
    katago: true,
};

/// The same seed and script always give the same log.
pub struct Harness {
    limits: Limits,
    seed: u64,
    lines_run: u64,
    now: Millis,
    players: [PlayerId; PLAYERS],
    /// Each player's subscription. One that never joined is unknown to `presence`.
    subscribers: [SubscriberId; PLAYERS],
    presence: PresenceTracker,
    room: Option<Observed>,
    /// The stored batches.
    pub log: Vec<String>,
    /// Every message and refusal, as JSON.
    pub sent: Vec<String>,
    /// Every push notice.
    pub notices: Vec<Notice>,
}

impl Harness {
    pub fn new(seed: u64, limits: Limits) -> Self {
        Self {
            limits,
            seed,
            lines_run: 0,
            now: 1_800_000_000_000,
            players: std::array::from_fn(|index| Token::from_random([index as u8; 20]).player()),
            subscribers: [SubscriberId(0); PLAYERS],
            presence: PresenceTracker::default(),
            room: None,
            log: Vec::new(),
            sent: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// An independent copy.
    pub fn fork(&self) -> Self {
        let copy = |live: &Observed| Observed::load(live.room.kind(), Some(&live.checkpoint), &[]);
        Self {
            presence: self.presence.clone(),
            room: self.room.as_ref().map(copy),
            log: self.log.clone(),
            sent: Vec::new(),
            notices: Vec::new(),
            ..*self
        }
    }

    /// Runs one line of a script, and panics if that breaks an invariant.
    pub fn run(&mut self, line: &str) -> Result<(), Refusal> {
        self.lines_run += 1;
        let mut characters = line.chars();
        let outcome = match (characters.next(), characters.as_str()) {
            (Some('+'), time) => self.wait(time.parse::<u32>().unwrap_or(1).into()),
            (Some('-'), time) => self.put_date_back(time.parse::<u32>().unwrap_or(1).into()),
            (Some('='), result) => self.finish_task(result),
            (Some('!'), _) => self.restart(),
            (Some(digit), text) => self.receive(digit as usize % PLAYERS, &self.fill_in(text)),
            (None, _) => Ok(()),
        };
        outcome.inspect_err(|refusal| self.note_sent(refusal))
    }

    /// Checks that the log alone gives the live state, and that a checkpoint alone does.
    pub fn check_loading(&self) {
        let Some(live) = &self.room else { return };
        let kind = live.room.kind();
        let from_log = Observed::load(kind, None, &self.log);
        let from_checkpoint = Observed::load(kind, Some(&live.checkpoint), &[]);
        let as_json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        for loaded in [from_log, from_checkpoint] {
            assert_eq!(as_json(&loaded.checkpoint), as_json(&live.checkpoint));
            assert_eq!(loaded.client_view, live.client_view);
            assert_eq!(loaded.room.deadline(), live.room.deadline());
            for player in self.players {
                assert_eq!(loaded.room.you(Some(player)), live.room.you(Some(player)));
            }
        }
    }

    /// Drops the state, and replays the log as it now is.
    pub fn reload(&mut self) {
        let kind = self.room.take().map(|live| live.room.kind());
        self.room = kind.map(|kind| Observed::load(kind, None, &self.log));
    }

    /// Drops the state, and loads it from a checkpoint alone.
    pub fn reload_from_checkpoint(&mut self) {
        let load = |live: Observed| Observed::load(live.room.kind(), Some(&live.checkpoint), &[]);
        self.room = self.room.take().map(load);
    }

    /// Panics if none has been created.
    pub fn room(&self) -> &(dyn Room + 'static) {
        &*self.room.as_ref().expect("a room").room
    }

    /// Moves to a moment, and begins a turn as a server would.
    pub fn tick_at(&mut self, now: Now) {
        let turn = (self.room.as_ref()).map(|live| live.room.begin_turn(now, 0));
        let tick;
        (self.now, tick) = turn.unwrap_or((now.date, None));
        if let Some(tick) = tick {
            self.lines_run += 1;
            self.handle(&tick).expect("a tick is never refused");
        }
    }

    fn fill_in(&self, text: &str) -> String {
        let key = (self.room.as_ref()).and_then(|live| live.room.keys().into_iter().next());
        let key = key.map(|first| first.key).unwrap_or_default();
        let mut text = text
            .replace("$I", &self.lines_run.to_string())
            .replace("$K", &key);
        for (index, player) in self.players.iter().enumerate() {
            text = text.replace(&format!("${index}"), &player.to_string());
        }
        text
    }

    fn receive(&mut self, index: usize, text: &str) -> Result<(), Refusal> {
        let player = self.players[index];
        let from = self.subscribers[index];
        match parse(text, &self.limits).1? {
            ClientMessage::Create {
                name,
                kind,
                settings,
                ..
            } => {
                self.create(
                    Person { player, name },
                    &Create {
                        kind,
                        settings,
                        key: 0,
                    },
                )?;
                self.receive(index, r#"{"type":"join","id":"","room":"KXQ7PM"}"#)
            }
            ClientMessage::Join { id, options, .. } => {
                let subscriber = SubscriberId(self.lines_run);
                self.handle(&Request::Join(Box::new(Join {
                    id,
                    subscriber,
                    player,
                    options,
                    create: None,
                })))?;
                self.presence.remove(from);
                self.subscribers[index] = subscriber;
                Ok(())
            }
            ClientMessage::Act(act) => self.handle(&Request::Act(from, act)),
            ClientMessage::Ask { id, question } => {
                self.handle(&Request::Ask { from, id, question })
            }
            ClientMessage::Background { id, background } => self.handle(&Request::Background {
                from,
                id,
                background,
            }),
            _ => Ok(()),
        }
    }

    fn create(&mut self, creator: Person, create: &Create) -> Result<(), Refusal> {
        let rng = &mut self.rng();
        let context = Context {
            now: self.now,
            rng,
            limits: &self.limits,
            programs: PROGRAMS,
            is_storage_full: false,
        };
        let (room, batch) = room::create(creator, create, context)?;
        self.check_loading();
        self.room = Some(Observed::new(room));
        self.log = vec![String::from_utf8(batch.lines).unwrap()];
        self.presence = PresenceTracker::default();
        Ok(())
    }

    fn wait(&mut self, time: Millis) -> Result<(), Refusal> {
        self.now += time;
        let batches = self.log.len();
        let deadline = self.room.as_ref().and_then(|live| live.room.deadline());
        self.handle(&Request::Tick { downtime_until: 0 })?;
        let was_due = deadline.is_some_and(|deadline| deadline <= self.now);
        assert_eq!(
            self.log.len() > batches,
            was_due,
            "a deadline is stuck or early"
        );
        Ok(())
    }

    fn finish_task(&mut self, result: &str) -> Result<(), Refusal> {
        let task_id = |harness: &Self| Some(harness.room.as_ref()?.room.task()?.id());
        let id = task_id(self).ok_or_else(|| WrongPhase.because("The room has no task."))?;
        let result = serde_json::from_str(result).unwrap_or(TaskResult::Failed);
        self.handle(&Request::TaskDone { id, result })?;
        assert_ne!(task_id(self), Some(id), "a task is stuck");
        Ok(())
    }

    fn put_date_back(&mut self, time: Millis) -> Result<(), Refusal> {
        self.tick_at(Now {
            date: self.now.saturating_sub(time),
            uptime: 1,
            resumed_at: 1,
            date_changed_at: 1,
        });
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Refusal> {
        self.check_loading();
        self.reload();
        self.now += 1;
        self.handle(&Request::Tick {
            downtime_until: self.now,
        })
    }

    fn handle(&mut self, request: &Request) -> Result<(), Refusal> {
        let rng = &mut self.rng();
        let live = self
            .room
            .as_mut()
            .ok_or_else(|| NoSuchRoom.because("Create a room first."))?;
        let seq_before = live.room.metadata().seq;
        let glance_before = live.room.glance();
        let members = self
            .subscribers
            .map(|id| self.presence.member(id).ok().flatten());
        let yous_before = members.map(|member| live.room.you(member));

        let mut batch = LogBatch::default();
        let mut recorder = Recorder::default();
        let mut turn = Turn {
            code: RoomCode::from_number(0),
            context: Context {
                now: self.now,
                rng,
                limits: &self.limits,
                programs: PROGRAMS,
                is_storage_full: false,
            },
            may_block: false,
            presence: &mut self.presence,
            batch: &mut batch,
            outbox: &mut recorder,
        };
        let mut outcome = live.room.handle(request, &mut turn);
        if let Ok(Reply::WouldBlock(_)) = outcome {
            turn.may_block = true;
            outcome = live.room.handle(request, &mut turn);
        }
        let messages = recorder.0;

        let checkpoint_before = std::mem::replace(&mut live.checkpoint, live.room.checkpoint());
        let is_logged = !batch.lines.is_empty();
        assert!(
            is_logged || checkpoint_before == live.checkpoint,
            "the state changed, and the log did not"
        );
        assert!(batch.may_change_glance || glance_before == live.room.glance());
        if let Err(refusal) = &outcome {
            let is_penalty = refusal.code == NotAWin && refusal.retry_after_ms.is_some();
            let is_private = messages.iter().all(|(to, _)| to.is_some());
            assert!(
                is_private && (is_penalty || !is_logged && messages.is_empty()),
                "a refusal left a trace"
            );
        }
        live.check_messages(seq_before, &messages);
        for ((id, member), before) in self.subscribers.into_iter().zip(members).zip(yous_before) {
            let latest = messages
                .iter()
                .rev()
                .find_map(|(to, message)| match message {
                    Message::You { you } if *to == Some(id) => Some(you),
                    _ => None,
                });
            let is_removed = self.presence.member(id).is_err();
            assert!(
                is_removed || *latest.unwrap_or(&before) == live.room.you(member),
                "a player was not told of a change"
            );
        }

        let glance = live.room.glance();
        self.note_sent(&(messages, glance));
        for outgoing in batch.outgoing {
            if let Outgoing::Push(push) = outgoing {
                self.notices.push(push.1);
            }
        }
        if is_logged {
            self.log.push(String::from_utf8(batch.lines).unwrap());
        }
        outcome.map(drop)
    }

    fn rng(&self) -> StdRng {
        StdRng::seed_from_u64(self.seed << 32 | self.lines_run)
    }

    fn note_sent(&mut self, what: &impl Serialize) {
        self.sent.push(serde_json::to_string(what).unwrap());
    }
}
