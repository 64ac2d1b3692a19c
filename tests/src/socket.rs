//! A test client that uses none of Parlor's own types.

use std::sync::atomic::{AtomicU64, Ordering};

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::fold::fold;
use crate::schema::SCHEMA;
use crate::{Server, Stream, soon};

/// A socket that speaks plain JSON. Whatever it reads, it checks that nothing from a room comes
/// before `joined`, that `seq` has no gap, that an `ok` follows its events, and that an error has a
/// code and a sentence. Each message, each changed view and each request that is accepted must fit
/// the protocol's JSON Schema.
pub struct Socket {
    stream: WebSocketStream<Stream>,
    pub player: Value,
    pub token: Value,
    pub room: Value,
    pub seq: u64,
    /// The view of the last `joined`, with every later event folded in.
    pub view: Value,
    pub you: Value,
    pub presence: Value,
    /// Every text frame so far.
    pub frames: Vec<String>,
    checks_schema: bool,
}

impl Socket {
    /// A socket that has not said hello.
    pub async fn open(server: &Server) -> Self {
        Self {
            checks_schema: server.is_this_release,
            ..Self::over(server.connect().await).await
        }
    }

    pub async fn over(stream: Stream) -> Self {
        let (stream, _) = soon(client_async("ws://localhost/ws", stream))
            .await
            .unwrap();
        let [player, token, room, view, you, presence] = Default::default();
        Self {
            stream,
            player,
            token,
            room,
            seq: 0,
            view,
            you,
            presence,
            frames: Vec::new(),
            checks_schema: true,
        }
    }

    /// A new player, in no room.
    pub async fn hello(server: &Server) -> Self {
        Self::greet(server, json!({"type": "hello", "protocol": 1})).await
    }

    /// Another socket of this player, in no room.
    pub async fn twin(&self, server: &Server) -> Self {
        Self::greet(
            server,
            json!({"type": "hello", "protocol": 1, "token": self.token}),
        )
        .await
    }

    /// A new player called Aki, in a new room.
    pub async fn create(server: &Server, game: Value) -> Self {
        Self::hello(server)
            .await
            .entering(json!({"type": "create", "name": "Aki", "game": game}))
            .await
    }

    /// A new player in this socket's room.
    pub async fn guest(&self, server: &Server, name: &str) -> Self {
        Self::hello(server)
            .await
            .entering(json!({"type": "join", "room": self.room, "name": name}))
            .await
    }

    /// A stranger who only looks at this socket's room.
    pub async fn watcher(&self, server: &Server) -> Self {
        Self::hello(server)
            .await
            .entering(json!({"type": "join", "room": self.room, "watch": true}))
            .await
    }

    /// Another socket of this player, in the same room.
    pub async fn resumed(&self, server: &Server) -> Self {
        self.twin(server)
            .await
            .entering(json!({"type": "join", "room": self.room, "name": self.you["name"]}))
            .await
    }

    /// A new player who joins this socket's room with a key.
    pub async fn by_key(&self, server: &Server, key: &Value) -> Self {
        Self::hello(server)
            .await
            .entering(json!({"type": "join", "room": self.room, "key": key}))
            .await
    }

    /// Says whether this socket's page is out of sight.
    pub async fn set_background(&mut self, background: bool) {
        let request = json!({"type": "background", "background": background});
        assert_eq!(self.request(request).await["type"], "ok");
    }

    pub async fn entering(mut self, request: Value) -> Self {
        let answer = self.request(request).await;
        assert_eq!(answer["type"], "joined", "{answer}");
        self
    }

    pub async fn send(&mut self, message: Value) {
        self.send_frame(Message::text(message.to_string())).await;
    }

    /// A failure to write shows in the next read.
    pub async fn send_frame(&mut self, frame: Message) {
        let _ = soon(self.stream.send(frame)).await;
    }

    /// The next message that is not about presence.
    pub async fn next(&mut self) -> Value {
        loop {
            let message = soon(self.read()).await.expect("the socket is open");
            if message["type"] != "presence" {
                return message;
            }
        }
    }

    /// Sends a request, under a new id if it has none. Gives all that arrives up to its answer,
    /// which is last.
    pub async fn exchange(&mut self, mut request: Value) -> Vec<Value> {
        static IDS: AtomicU64 = AtomicU64::new(0);
        let new_id = json!(format!("request-{}", IDS.fetch_add(1, Ordering::Relaxed)));
        request
            .as_object_mut()
            .unwrap()
            .entry("id")
            .or_insert(new_id);
        self.send(request.clone()).await;
        let mut messages = Vec::new();
        loop {
            let message = self.next().await;
            let id = message.get("id").cloned();
            messages.push(message);
            if let Some(id) = id {
                assert_eq!(id, request["id"], "{messages:?} for {request}");
                if messages
                    .last()
                    .is_some_and(|answer| answer["type"] != "error")
                {
                    must_fit(SCHEMA.check_request(&request));
                }
                return messages;
            }
        }
    }

    pub async fn request(&mut self, request: Value) -> Value {
        self.exchange(request).await.pop().unwrap()
    }

    /// Does an action that must succeed, and gives the `seq` of its `ok`.
    pub async fn act(&mut self, action: Value) -> u64 {
        let answer = self.request(json!({"type": "act", "action": action})).await;
        assert_eq!(answer["type"], "ok", "{answer} for {action}");
        answer["seq"].as_u64().unwrap()
    }

    /// Tries an action that must be refused with this code, and gives the error.
    pub async fn refused(&mut self, code: &str, action: Value) -> Value {
        let answer = self.request(json!({"type": "act", "action": action})).await;
        assert_eq!(answer["code"], code, "{answer} for {action}");
        answer
    }

    /// Asks a question that must be answered.
    pub async fn ask(&mut self, question: Value) -> Value {
        let mut reply = self
            .request(json!({"type": "ask", "question": question}))
            .await;
        assert_eq!(reply["type"], "answer", "{reply} for {question}");
        reply["answer"].take()
    }

    /// Asks a question that must be refused with this code.
    pub async fn ask_refused(&mut self, code: &str, question: Value) {
        let reply = self
            .request(json!({"type": "ask", "question": question}))
            .await;
        assert_eq!(reply["code"], code, "{reply} for {question}");
    }

    /// Reads all that the room has sent so far.
    pub async fn catch_up(&mut self) {
        self.ask(json!({"kind": "expiry"})).await;
    }

    /// Reads until the condition holds.
    pub async fn until(&mut self, is_wanted: impl Fn(&Self) -> bool) {
        soon(async {
            while !is_wanted(self) {
                self.read().await.expect("the socket is open");
            }
        })
        .await;
    }

    pub async fn until_closed(&mut self) {
        soon(async { while self.read().await.is_some() {} }).await;
    }

    /// Reads any pending messages, and checks that the first view plus the events equals a
    /// newcomer's view.
    pub async fn assert_current(&mut self, server: &Server) {
        let mut newcomer = self.watcher(server).await;
        self.until(|socket| socket.seq >= newcomer.seq).await;
        newcomer.until(|socket| socket.seq == self.seq).await;
        assert_eq!(self.view, newcomer.view);
    }

    async fn greet(server: &Server, hello: Value) -> Self {
        let mut socket = Self::open(server).await;
        must_fit(SCHEMA.check_request(&hello));
        socket.send(hello).await;
        assert_eq!(socket.next().await["type"], "welcome");
        socket
    }

    /// The next message of any kind, or nothing once the socket is closed.
    pub async fn read(&mut self) -> Option<Value> {
        let text = loop {
            match self.stream.next().await?.ok()? {
                Message::Text(text) => break text,
                Message::Close(_) => return None,
                frame => assert!(!frame.is_binary()),
            }
        };
        self.frames.push(text.to_string());
        let message: Value = serde_json::from_str(&text).unwrap();
        if self.checks_schema {
            must_fit(SCHEMA.check_message(&message));
        }
        let field = |name: &str| {
            message
                .get(name)
                .unwrap_or_else(|| panic!("no {name} in {message}"))
                .clone()
        };
        match message["type"].as_str().unwrap() {
            "welcome" => (self.player, self.token) = (field("player"), field("token")),
            "joined" => {
                (self.room, self.view, self.you) = (field("room"), field("view"), field("you"));
                self.seq = field("seq").as_u64().unwrap();
            }
            "event" | "you" | "presence" | "ok" if self.room.is_null() => {
                panic!("{message} came before joined")
            }
            "event" => {
                self.seq += 1;
                assert_eq!(field("seq"), self.seq, "{message}");
                fold(&mut self.view, &field("event"));
                // The schema lets a `changed` hold any fields. They are judged in the view that
                // they make.
                if self.checks_schema && message["event"]["kind"] == "changed" {
                    must_fit(SCHEMA.check_view(&self.view));
                }
            }
            "you" => self.you = field("you"),
            "presence" => self.presence = message.clone(),
            "ok" => assert!(
                field("seq").as_u64().unwrap() <= self.seq,
                "{message} came before its events"
            ),
            "error" => {
                assert!(
                    field("code").is_string() && !field("id").is_number(),
                    "{message}"
                );
                assert!(
                    field("message").as_str().unwrap().contains(' '),
                    "{message}"
                );
            }
            _ => {}
        }
        Some(message)
    }
}

/// An action or a question that has nothing but its kind.
pub fn bare(kind: &str) -> Value {
    json!({"kind": kind})
}

/// The code of a socket's room.
pub fn code(socket: &Socket) -> &str {
    socket.room.as_str().unwrap()
}

#[track_caller]
fn must_fit(checked: Result<(), String>) {
    if let Err(reasons) = checked {
        panic!("{reasons}");
    }
}
