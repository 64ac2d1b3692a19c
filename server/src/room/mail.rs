//! What the outside may put in a room's mailbox.

use std::sync::Arc;

use parlor_protocol::{Answer, ErrorCode, PlayerId, Refusal, Seq};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::{mpsc, oneshot};

use super::delivery::Delivery;
use crate::outlet::{Outlet, VisitId};

/// A socket waits for each answer before it sends more, so the number of sockets bounds a mailbox.
pub type Mailbox = mpsc::UnboundedSender<Box<Mail>>;
pub type Inbox = mpsc::UnboundedReceiver<Box<Mail>>;

pub enum Mail {
    Request(Request, oneshot::Sender<Result<Reply, Refusal>>),
    Leave(VisitId),
    /// Another server has players in this room, and wants all that it says.
    Branch(mpsc::UnboundedSender<Arc<Delivery>>),
    /// The room has been deleted, or may be another server's by now.
    End,
}

impl Mail {
    /// The reply fails if the room's task ends without giving one.
    pub fn post(mailbox: &Mailbox, request: Request) -> oneshot::Receiver<Result<Reply, Refusal>> {
        let (reply, replied) = oneshot::channel();
        let _ = mailbox.send(Box::new(Self::Request(request, reply)));
        replied
    }
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    Enter {
        arrival: Arrival,
        how: Entrance,
        create: Option<Arc<Create>>,
    },
    Act(VisitId, Act),
    /// With no visit, it is asked as by a stranger.
    Ask(Option<VisitId>, Value),
}

/// `joined` and `ok` are not here: they reach the socket in their place among the events.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Done,
    Answer(Answer),
    /// Another room has the code that this `create` drew.
    CodeTaken,
}

#[derive(Serialize, Deserialize)]
pub struct Arrival {
    pub id: String,
    pub visit: VisitId,
    pub player: PlayerId,
    /// `None` if the socket is on another server.
    #[serde(skip)]
    pub outlet: Option<Arc<Outlet>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entrance {
    pub purpose: Purpose,
    pub passcode: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Purpose {
    /// A member needs no name.
    TakePart {
        name: Option<String>,
    },
    /// As a member if the player is one, and otherwise only to look.
    Resume,
    Watch,
    /// To become the host.
    Host {
        key: String,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Create {
    pub kind: String,
    pub settings: Value,
    /// A hash of the token and the whole request. The code follows from it, so a repeat finds the same room.
    pub key: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Act {
    pub id: String,
    pub action: Value,
    pub seen: Option<Seq>,
}

impl Reply {
    pub(super) fn into_answer(self) -> Result<Answer, Refusal> {
        match self {
            Self::Answer(answer) => Ok(answer),
            Self::Done | Self::CodeTaken => Err(unavailable()),
        }
    }
}

pub fn unavailable() -> Refusal {
    ErrorCode::Unavailable
        .because("The server cannot reach this room's record just now. Try again in a moment.")
}
