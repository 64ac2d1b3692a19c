//! Parsing a client's text frame. Settings, actions and questions stay JSON here, since only a
//! room knows its game.

mod plain_act;

use compact_str::CompactString;
use parlor_protocol::ErrorCode::{
    BadRequest, BadSettings, BadToken, NoSuchRoom, UnsupportedProtocol,
};
use parlor_protocol::{MAX_ID_BYTES, PROTOCOL, Refusal, RoomCode, Token, player};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::decode::decode;
use crate::limits::Limits;
use crate::request::{Act, Intent, JoinOptions};

/// A well-formed message from a client.
pub enum ClientMessage {
    Hello {
        token: Option<Token>,
    },
    Ping,
    Create {
        id: String,
        name: String,
        kind: String,
        settings: Value,
        server_key: Option<String>,
    },
    Join {
        id: String,
        room: RoomCode,
        options: JoinOptions,
    },
    Act(Act),
    Ask {
        id: String,
        question: Value,
    },
    Background {
        id: String,
        background: bool,
    },
    /// A question about the player, which needs no room.
    AskPlayer {
        id: String,
        question: player::Question,
    },
}

/// Also returns the message's id if one can be read, whatever else is wrong.
pub fn parse(
    text: &str,
    limits: &Limits,
) -> (Option<CompactString>, Result<ClientMessage, Refusal>) {
    match plain_act::parse(text) {
        Some(act) => (Some(act.id.clone()), Ok(ClientMessage::Act(act))),
        None => parse_any(text, limits),
    }
}

fn parse_any(
    text: &str,
    limits: &Limits,
) -> (Option<CompactString>, Result<ClientMessage, Refusal>) {
    let mut fields = match serde_json::from_str(text) {
        Ok(Value::Object(fields)) => Fields(fields),
        Ok(_) => {
            return (
                None,
                Err(BadRequest.because("A message is one JSON object.")),
            );
        }
        Err(error) => {
            return (
                None,
                Err(BadRequest.because(format!("That is not JSON: {error}."))),
            );
        }
    };
    let id = fields
        .optional::<String>("id")
        .ok()
        .flatten()
        .filter(|id| id.len() <= MAX_ID_BYTES);
    let request = fields.request(id.clone(), limits);
    (id.map(Into::into), request)
}

struct Fields(Map<String, Value>);

impl Fields {
    fn request(&mut self, id: Option<String>, limits: &Limits) -> Result<ClientMessage, Refusal> {
        let id = id.ok_or_else(|| BadRequest.because("id: give a string of up to 64 bytes."));
        Ok(match self.required::<String>("type")?.as_str() {
            "hello" => self.hello()?,
            "ping" => ClientMessage::Ping,
            "create" => {
                let (id, name) = (id?, limits.check_name(&self.required::<String>("name")?)?);
                let mut settings: Map<String, Value> = self.required("game")?;
                let Some(Value::String(kind)) = settings.remove("kind") else {
                    return Err(BadSettings.because("kind: name the game to create."));
                };
                ClientMessage::Create {
                    id,
                    name,
                    kind,
                    settings: settings.into(),
                    server_key: self.optional("server_key")?,
                }
            }
            "join" => self.join(id?, limits)?,
            "act" => ClientMessage::Act(self.act(id?)?),
            "ask" => self.ask(id?)?,
            "background" => ClientMessage::Background {
                id: id?,
                background: self.required("background")?,
            },
            _ => {
                let why = "type: give hello, create, join, act, ask, background or ping.";
                return Err(BadRequest.because(why));
            }
        })
    }

    fn hello(&mut self) -> Result<ClientMessage, Refusal> {
        if self.required::<i64>("protocol")? != i64::from(PROTOCOL) {
            return Err(
                UnsupportedProtocol.because(format!("This server speaks protocol {PROTOCOL}."))
            );
        }
        let token = self
            .optional("token")
            .map_err(|_| BadToken.because(parlor_protocol::BadToken.to_string()))?;
        Ok(ClientMessage::Hello { token })
    }

    fn join(&mut self, id: String, limits: &Limits) -> Result<ClientMessage, Refusal> {
        let (room, name) = (
            self.required::<String>("room")?,
            self.optional::<String>("name")?,
        );
        let intent = match (
            self.optional("watch")?,
            self.optional("key")?,
            self.optional("resume")?,
        ) {
            (Some(true), ..) => Intent::Watch,
            (_, Some(key), _) => Intent::Key { key },
            (.., Some(true)) => Intent::Resume,
            _ => Intent::Play {
                name: name.map(|name| limits.check_name(&name)).transpose()?,
            },
        };
        let options = JoinOptions {
            intent,
            passcode: self.optional("passcode")?,
            is_background: self.optional("background")?.unwrap_or(false),
            ticket: self.optional("ticket")?,
            is_screen: self.optional("screen")?.unwrap_or(false),
        };
        let room = room
            .parse()
            .map_err(|bad| NoSuchRoom.because(format!("There is no such room: {bad}.")))?;
        Ok(ClientMessage::Join { id, room, options })
    }

    fn act(&mut self, id: String) -> Result<Act, Refusal> {
        let mut action = self.with_kind("action")?;
        action.sort_all_objects();
        Ok(Act {
            id: id.into(),
            kind: action["kind"].as_str().unwrap_or_default().into(),
            action: action.to_string(),
            seen: self.optional("seen")?,
        })
    }

    fn ask(&mut self, id: String) -> Result<ClientMessage, Refusal> {
        let question = self.with_kind("question")?;
        Ok(match decode(&question, BadRequest) {
            Ok(question) => ClientMessage::AskPlayer { id, question },
            Err(_) => ClientMessage::Ask { id, question },
        })
    }

    fn with_kind(&mut self, name: &str) -> Result<Value, Refusal> {
        let value = self
            .0
            .remove(name)
            .filter(|value| value["kind"].is_string());
        value.ok_or_else(|| BadRequest.because(format!("{name}: give an object with a kind.")))
    }

    fn required<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Refusal> {
        self.optional(name)?
            .ok_or_else(|| BadRequest.because(format!("{name}: this field is needed.")))
    }

    fn optional<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Refusal> {
        let read = self
            .0
            .get(name)
            .map_or(Ok(None), |value| decode(value, BadRequest));
        read.map_err(|_| BadRequest.because(format!("{name}: this field has the wrong type.")))
    }
}
