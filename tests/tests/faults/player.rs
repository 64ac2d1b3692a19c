//! A client that resumes and resends as the protocol asks, and notes everything. It shares no code
//! with Parlor's own.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures::{SinkExt, StreamExt};
use parlor_tests::{fold, soon};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::history::{Act, History, Session, number, text};

/// A socket whose request has had no answer for this long is replaced.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);

/// The server remembers this many accepted actions of each player.
const REMEMBERED: usize = 32;

/// What all the players share.
#[derive(Default)]
pub struct Shared {
    pub addresses: Vec<SocketAddr>,
    pub accepted: watch::Sender<usize>,
    /// Actions that are on a socket and not yet answered.
    pub in_flight: AtomicUsize,
}

pub struct Player {
    pub rng: StdRng,
    pub view: Value,
    pub you: Value,
    pub presence: Value,
    pub history: History,
    shared: Arc<Shared>,
    socket: Option<WebSocketStream<TcpStream>>,
    address_index: usize,
    welcome: Value,
    /// The `join` that resumes, while in a room.
    resume: Option<Value>,
    room: String,
    seq: u64,
}

impl Player {
    pub fn new(shared: Arc<Shared>, seed: u64) -> Self {
        let [view, you, presence, welcome] = Default::default();
        let (rng, history, room) = (StdRng::seed_from_u64(seed), History::new(), String::new());
        Self {
            rng,
            view,
            you,
            presence,
            history,
            shared,
            socket: None,
            address_index: 0,
            welcome,
            resume: None,
            room,
            seq: 0,
        }
    }

    /// Sends a `create` or a `join`, and gives the `joined`.
    pub async fn enter(&mut self, mut request: Value) -> Value {
        (self.resume, request["id"]) = (None, self.new_id());
        let (joined, ..) = self.send_until_answered(&request).await;
        assert_eq!(joined["type"], "joined", "{joined} for {request}");
        let watch = request["watch"] == true;
        self.resume = Some(
            json!({"type": "join", "room": self.room, "name": request["name"], "watch": watch}),
        );
        joined
    }

    pub async fn act(&mut self, action: Value) {
        let request =
            json!({"type": "act", "id": self.new_id(), "seen": self.seq, "action": action});
        let (answer, unanswered, sent_at) = self.send_until_answered(&request).await;
        self.shared
            .accepted
            .send_modify(|count| *count += usize::from(answer["type"] == "ok"));
        let (player, room) = (
            text(&self.welcome["player"]).into(),
            self.history.get_mut(&self.room).unwrap(),
        );
        room.acts.push(Act {
            player,
            request,
            answer,
            repeat_answers: Vec::new(),
            unanswered,
            sent_at,
            sessions: room.sessions.len(),
        });
    }

    /// Sends an action again that has had its `ok`.
    pub async fn repeat(&mut self) {
        let acts = &self.history[&self.room].acts;
        // A stray copy of a refused action may yet have been accepted, so it counts among those
        // remembered.
        let latest = (0..acts.len())
            .rev()
            .filter(|&index| acts[index].is_ok() || acts[index].unanswered > 0);
        let known: Vec<_> = latest
            .take(REMEMBERED)
            .filter(|&index| acts[index].is_ok())
            .collect();
        let Some(&index) = known.choose(&mut self.rng) else {
            return;
        };
        let request = acts[index].request.clone();
        let (echo, ..) = self.send_until_answered(&request).await;
        self.history.get_mut(&self.room).unwrap().acts[index]
            .repeat_answers
            .push(echo);
    }

    /// Listens for a moment.
    pub async fn think(&mut self) {
        soon(self.connect()).await;
        let time = Duration::from_millis(self.rng.random_range(1..40));
        let _ = timeout(time, async { while self.read().await.is_some() {} }).await;
    }

    /// Gives the answer, the number of copies that had none, and the `seq` at which the last copy
    /// went out.
    async fn send_until_answered(&mut self, request: &Value) -> (Value, usize, u64) {
        let is_act = usize::from(request["type"] == "act");
        soon(async {
            for unanswered in 0.. {
                self.connect().await;
                let sent_at = self.seq;
                self.shared.in_flight.fetch_add(is_act, Relaxed);
                let answer = self.exchange(request).await;
                self.shared.in_flight.fetch_sub(is_act, Relaxed);
                match answer {
                    Some(answer) if answer["code"] != "unavailable" => {
                        return (answer, unanswered, sent_at);
                    }
                    _ => self.back_off().await,
                }
            }
            unreachable!()
        })
        .await
    }

    async fn connect(&mut self) {
        while self.socket.is_none() {
            if self.dial().await.is_none() {
                self.socket = None;
                self.back_off().await;
            }
        }
    }

    async fn dial(&mut self) -> Option<()> {
        self.address_index = self.rng.random_range(0..self.shared.addresses.len());
        let address = self.shared.addresses[self.address_index];
        let stream = TcpStream::connect(address).await.ok()?;
        stream.set_nodelay(true).ok()?;
        self.socket = Some(
            timeout(
                ANSWER_TIMEOUT,
                client_async(format!("ws://{address}/ws"), stream),
            )
            .await
            .ok()?
            .ok()?
            .0,
        );
        let welcome = self
            .exchange(&json!({"type": "hello", "protocol": 1, "token": self.welcome["token"]}))
            .await?;
        assert_eq!(welcome["type"], "welcome", "{welcome}");
        assert!(
            self.welcome.is_null() || self.welcome["player"] == welcome["player"],
            "a token changed its player"
        );
        self.welcome = welcome;
        if let Some(mut join) = self.resume.clone() {
            join["id"] = self.new_id();
            let joined = self
                .exchange(&join)
                .await
                .filter(|answer| answer["code"] != "unavailable")?;
            assert_eq!(joined["type"], "joined", "{joined} for {join}");
        }
        Some(())
    }

    /// With no answer, the socket is gone.
    async fn exchange(&mut self, request: &Value) -> Option<Value> {
        let answer = async {
            self.socket
                .as_mut()?
                .send(Message::text(request.to_string()))
                .await
                .ok()?;
            loop {
                let message = self.read().await?;
                if message["type"] == "welcome" || message.get("id").is_some() {
                    assert_eq!(message["id"], request["id"], "{message} for {request}");
                    return Some(message);
                }
            }
        };
        let answer = timeout(ANSWER_TIMEOUT, answer).await.ok().flatten();
        self.socket.take_if(|_| answer.is_none());
        answer
    }

    async fn read(&mut self) -> Option<Value> {
        let frame = loop {
            match self.socket.as_mut()?.next().await {
                Some(Ok(Message::Text(frame))) => break frame,
                Some(Ok(Message::Close(_)) | Err(_)) | None => self.socket = None,
                Some(Ok(_)) => {}
            }
        };
        let message: Value = serde_json::from_str(&frame).unwrap();
        match text(&message["type"]) {
            "joined" => {
                (self.room, self.seq) = (text(&message["room"]).into(), number(&message["seq"]));
                (self.view, self.you, self.presence) =
                    (message["view"].clone(), message["you"].clone(), Value::Null);
                let player = text(&self.welcome["player"]).into();
                let session = Session {
                    player,
                    address_index: self.address_index,
                    joined: message.clone(),
                    events: Vec::new(),
                };
                self.history
                    .entry(self.room.clone())
                    .or_default()
                    .sessions
                    .push(session);
            }
            "event" => {
                self.seq = number(&message["seq"]);
                fold(&mut self.view, &message["event"]);
                self.history
                    .get_mut(&self.room)
                    .unwrap()
                    .sessions
                    .last_mut()
                    .unwrap()
                    .events
                    .push(frame.to_string());
            }
            "you" => self.you = message["you"].clone(),
            "presence" => self.presence = message.clone(),
            "ok" => assert!(
                number(&message["seq"]) <= self.seq,
                "{message} came before its events"
            ),
            _ => {}
        }
        Some(message)
    }

    async fn back_off(&mut self) {
        sleep(Duration::from_millis(self.rng.random_range(10..80))).await;
    }

    fn new_id(&mut self) -> Value {
        json!(format!("{:016x}", self.rng.random::<u64>()))
    }
}
