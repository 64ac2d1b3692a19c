//! One player's requests, one at a time, and what the player knows of their room.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::socket::Socket;
use crate::drivers::after;

/// A reply's id is within this many bytes of its start.
const REPLY_HEAD: usize = 80;

pub struct Session {
    pub token: String,
    pub room: String,
    /// The view as joined, with the `changed` events applied. A game's own events are not applied.
    pub view: Value,
    pub you: Value,
    /// The game's own events since the latest request was sent.
    events: Vec<Value>,
    seq: u64,
    request_id: String,
    socket: Socket,
}

impl Session {
    /// Connects and says hello: as a new player, unless there is a token.
    pub fn connect(server: SocketAddr, token: Option<&str>) -> Result<Self> {
        let mut socket = Socket::connect(server)?;
        socket.send(&json!({"type": "hello", "protocol": 1, "token": token}).to_string())?;
        let welcome: Value = serde_json::from_slice(&socket.receive()?)?;
        let token = welcome["token"]
            .as_str()
            .with_context(|| format!("No welcome: {welcome}"))?;
        Ok(Self {
            token: token.to_owned(),
            room: String::new(),
            view: Value::Null,
            you: Value::Null,
            events: Vec::new(),
            seq: 0,
            request_id: String::new(),
            socket,
        })
    }

    /// A new player in a new room.
    pub fn create(server: SocketAddr, game: Value) -> Result<Self> {
        let mut session = Self::connect(server, None)?;
        session.send(json!({"type": "create", "name": "Host", "game": game}))?;
        session.wait_for("joined")?;
        Ok(session)
    }

    /// A new player in this room.
    pub fn join(server: SocketAddr, room: &str, name: &str) -> Result<Self> {
        let mut session = Self::connect(server, None)?;
        session.send(json!({"type": "join", "room": room, "name": name}))?;
        session.wait_for("joined")?;
        Ok(session)
    }

    /// Joins as a returning member, or else as a watcher. Returns false if there is no such room.
    pub fn resume(&mut self, room: &str) -> Result<bool> {
        self.send(json!({"type": "join", "room": room, "resume": true}))?;
        let reply = self.reply()?;
        let is_joined = reply["type"] == "joined";
        ensure!(
            is_joined || reply["code"] == "no_such_room",
            "Refused: {reply}"
        );
        Ok(is_joined)
    }

    pub fn act(&mut self, action: Value) -> Result<()> {
        self.send_action(action)?;
        self.wait_for_ok()
    }

    pub fn ask(&mut self, question: Value) -> Result<Value> {
        self.send_question(question)?;
        self.wait_for_answer()
    }

    pub fn send_action(&mut self, action: Value) -> Result<()> {
        self.send(json!({"type": "act", "action": action}))
    }

    pub fn send_question(&mut self, question: Value) -> Result<()> {
        self.send(json!({"type": "ask", "question": question}))
    }

    pub fn wait_for_ok(&mut self) -> Result<()> {
        self.wait_for("ok").map(drop)
    }

    pub fn wait_for_answer(&mut self) -> Result<Value> {
        Ok(self.wait_for("answer")?["answer"].take())
    }

    /// Follows the room until the player's private state is as wanted.
    pub fn wait_for_you(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Result<()> {
        while !is_wanted(&self.you) {
            let reply = self.receive()?;
            ensure!(reply.is_none(), "Unexpected: {reply:?}");
        }
        Ok(())
    }

    /// Whether the whole reply has come. It neither waits nor parses, so it is quick even when the
    /// reply has megabytes.
    pub fn has_reply(&mut self) -> Result<bool> {
        let id = self.request_id.as_bytes();
        let is_reply =
            |message: &Vec<u8>| after(&message[..message.len().min(REPLY_HEAD)], id).is_some();
        Ok(self.socket.peek()?.iter().any(is_reply))
    }

    /// The event of this kind that the latest action caused.
    pub fn event(&self, kind: &str) -> Result<&Value> {
        let event = self.events.iter().find(|event| event["kind"] == kind);
        event.with_context(|| format!("No `{kind}` event came."))
    }

    pub fn expect_phase(&self, phase: &str) -> Result<()> {
        let actual = &self.view["phase"];
        ensure!(actual == phase, "The phase is {actual}, and not {phase}.");
        Ok(())
    }

    fn send(&mut self, mut request: Value) -> Result<()> {
        self.events.clear();
        self.request_id = format!("{:016x}", rand::random::<u64>());
        request["id"] = self.request_id.as_str().into();
        self.socket.send(&request.to_string())
    }

    fn wait_for(&mut self, reply_type: &str) -> Result<Value> {
        let reply = self.reply()?;
        ensure!(reply["type"] == reply_type, "Refused: {reply}");
        Ok(reply)
    }

    /// Follows the room until the latest request has its reply.
    fn reply(&mut self) -> Result<Value> {
        loop {
            if let Some(reply) = self.receive()? {
                return Ok(reply);
            }
        }
    }

    /// Takes in one message, and returns it if it is the reply.
    fn receive(&mut self) -> Result<Option<Value>> {
        let mut message: Value = serde_json::from_slice(&self.socket.receive()?)?;
        match message["type"].as_str() {
            Some("event") => self.apply_event(message)?,
            Some("you") => self.you = message["you"].take(),
            Some("joined" | "ok" | "answer" | "error") => {
                ensure!(message["id"] == self.request_id, "Unexpected: {message}");
                if message["type"] == "joined" {
                    self.enter_room(&mut message)?;
                }
                return Ok(Some(message));
            }
            _ => {}
        }
        Ok(None)
    }

    fn enter_room(&mut self, joined: &mut Value) -> Result<()> {
        self.room = joined["room"]
            .as_str()
            .context("`joined` has no room.")?
            .to_owned();
        self.seq = joined["seq"].as_u64().context("`joined` has no seq.")?;
        self.view = joined["view"].take();
        self.you = joined["you"].take();
        Ok(())
    }

    fn apply_event(&mut self, mut message: Value) -> Result<()> {
        self.seq += 1;
        ensure!(message["seq"] == self.seq, "Event {} is missing.", self.seq);
        let mut event = message["event"].take();
        if event["kind"] != "changed" {
            self.events.push(event);
            return Ok(());
        }
        let fields = event["view"]
            .as_object_mut()
            .context("`changed` has no view.")?;
        let view = self
            .view
            .as_object_mut()
            .context("An event came outside a room.")?;
        view.extend(std::mem::take(fields));
        Ok(())
    }
}
