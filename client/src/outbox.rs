//! Requests that await an answer, and which of them may be sent now.

use std::collections::VecDeque;
use std::sync::Arc;

use parlor_protocol::{Answer, Join, REMEMBERED_ACTIONS, Request, RoomCode, Seq};
use tokio::sync::oneshot;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::socket::encode;
use crate::{Error, Room};

pub(crate) enum Reply {
    Joined(Arc<Room>),
    Done(Seq),
    Answer(Answer),
}

/// The parts of a `join` that must be sent again after a reconnect.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct ResumeOptions {
    pub watch: bool,
    pub passcode: Option<String>,
}

impl ResumeOptions {
    /// The `join` that resumes. It has no name or key, so it never takes a seat, cards or the
    /// host's role that this player does not already hold.
    pub fn join_request(&self, room: RoomCode) -> Join {
        let mut join = if self.watch {
            Join::watching(room)
        } else {
            Join::resuming(room)
        };
        join.passcode.clone_from(&self.passcode);
        join
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Purpose {
    Enter(ResumeOptions),
    /// The automatic `join` after a reconnect.
    Resume,
    /// A request that is valid only in this room.
    Inside(RoomCode),
    /// A question about the player, which needs no room.
    Anywhere,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unsent,
    Sent,
    Answered,
}

pub(crate) struct PendingRequest {
    id: String,
    text: Utf8Bytes,
    purpose: Purpose,
    stage: Stage,
    reply: Option<oneshot::Sender<Result<Reply, Error>>>,
}

impl PendingRequest {
    /// Encodes a request under a new id. Every resend is these same bytes.
    pub fn new(
        purpose: Purpose,
        request: impl FnOnce(String) -> Request,
    ) -> (Self, oneshot::Receiver<Result<Reply, Error>>) {
        let id = format!("{:032x}", rand::random::<u128>());
        let (reply, answer) = oneshot::channel();
        (
            Self {
                text: encode(&request(id.clone())),
                id,
                purpose,
                stage: Stage::Unsent,
                reply: Some(reply),
            },
            answer,
        )
    }

    fn answer(&mut self, outcome: Result<Reply, Error>) {
        self.stage = Stage::Answered;
        if let Some(reply) = self.reply.take() {
            // The caller may have stopped waiting.
            let _ = reply.send(outcome);
        }
    }
}

/// The requests in order. An answered one keeps its place until all before it are answered.
/// Otherwise later actions could push an unanswered id out of those that the server remembers, and
/// its resend would be applied twice.
#[derive(Default)]
pub(crate) struct Outbox(VecDeque<PendingRequest>);

impl Outbox {
    pub fn has_space(&self) -> bool {
        self.0.len() < REMEMBERED_ACTIONS
    }

    pub fn push(&mut self, pending: PendingRequest) {
        self.0.push_back(pending);
    }

    /// The next frame to send. A request to enter a room is never in flight with another, so that
    /// no action goes to the wrong room.
    pub fn next_to_send(&mut self, room: Option<RoomCode>) -> Option<Utf8Bytes> {
        loop {
            let keeps_room = |pending: &PendingRequest| {
                matches!(pending.purpose, Purpose::Inside(_) | Purpose::Anywhere)
            };
            let sendable = self
                .0
                .iter()
                .take_while(|pending| keeps_room(pending))
                .count()
                .max(1);
            let pending = self
                .0
                .iter_mut()
                .take(sendable)
                .find(|pending| pending.stage == Stage::Unsent)?;
            if !matches!(pending.purpose, Purpose::Inside(code) if Some(code) != room) {
                pending.stage = Stage::Sent;
                return Some(pending.text.clone());
            }
            pending.answer(Err(Error::NotInRoom));
            self.drop_answered();
        }
    }

    pub fn purpose_of(&self, id: &str) -> Option<&Purpose> {
        self.0
            .iter()
            .find(|pending| pending.id == id && pending.stage == Stage::Sent)
            .map(|pending| &pending.purpose)
    }

    pub fn answer(&mut self, id: &str, outcome: Result<Reply, Error>) {
        if let Some(pending) = self.sent().find(|pending| pending.id == id) {
            pending.answer(outcome);
        }
        self.drop_answered();
    }

    pub fn send_again(&mut self, id: &str) {
        self.sent()
            .filter(|pending| pending.id == id)
            .for_each(|pending| pending.stage = Stage::Unsent);
    }

    /// Fails the request that was too large for the server. Resending it would close the next
    /// socket too.
    pub fn refuse_largest(&mut self) {
        if let Some(pending) = self.sent().max_by_key(|pending| pending.text.len()) {
            pending.answer(Err(Error::TooLarge));
        }
        self.drop_answered();
    }

    /// Prepares for a new socket: first the `join` that resumes, and then every unanswered request.
    pub fn reset_for_reconnect(&mut self, resume: Option<Join>) {
        self.0.retain(|pending| pending.purpose != Purpose::Resume);
        self.sent()
            .for_each(|pending| pending.stage = Stage::Unsent);
        if let Some(join) = resume {
            self.0
                .push_front(PendingRequest::new(Purpose::Resume, |id| Request::join(id, join)).0);
        }
    }

    fn sent(&mut self) -> impl Iterator<Item = &mut PendingRequest> {
        self.0
            .iter_mut()
            .filter(|pending| pending.stage == Stage::Sent)
    }

    fn drop_answered(&mut self) {
        while self
            .0
            .front()
            .is_some_and(|pending| pending.stage == Stage::Answered)
        {
            self.0.pop_front();
        }
    }
}
