//! Requests that await an answer, and which of them may be sent now.

use std::collections::VecDeque;
use std::sync::Arc;

use parlor_protocol::{Answer, Join, REMEMBERED_ACTIONS, Request, RoomCode, Seq};
use tokio::sync::oneshot;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::link::encode;
use crate::{Error, Room};

pub(crate) enum Reply {
    Joined(Arc<Room>),
    Done(Seq),
    Answer(Answer),
}

/// What of a `join` must be said again on a new link.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct WayBack {
    pub watch: bool,
    pub passcode: Option<String>,
}

impl WayBack {
    /// It has no name or key, so resuming never takes a seat, cards or the hosting that this player does not hold.
    pub fn to(&self, room: RoomCode) -> Join {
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
    Enter(WayBack),
    /// The client's own `join`, on a new link.
    Resume,
    /// It means something in this room only.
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

pub(crate) struct Letter {
    id: String,
    text: Utf8Bytes,
    purpose: Purpose,
    stage: Stage,
    reply: Option<oneshot::Sender<Result<Reply, Error>>>,
}

impl Letter {
    /// Writes a request under a new id. Every resend is these same bytes.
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

/// An answered letter keeps its place until all before it are answered. Otherwise later actions could push an
/// unanswered one out of the server's memory, and its resend would be applied again.
#[derive(Default)]
pub(crate) struct Outbox(VecDeque<Letter>);

impl Outbox {
    pub fn has_space(&self) -> bool {
        self.0.len() < REMEMBERED_ACTIONS
    }

    pub fn push(&mut self, letter: Letter) {
        self.0.push_back(letter);
    }

    /// The next text to send. A request to enter a room travels alone, so that no action lands in the wrong one.
    pub fn next_to_send(&mut self, room: Option<RoomCode>) -> Option<Utf8Bytes> {
        loop {
            let stays =
                |letter: &Letter| matches!(letter.purpose, Purpose::Inside(_) | Purpose::Anywhere);
            let may_go = self
                .0
                .iter()
                .take_while(|letter| stays(letter))
                .count()
                .max(1);
            let letter = self
                .0
                .iter_mut()
                .take(may_go)
                .find(|letter| letter.stage == Stage::Unsent)?;
            if !matches!(letter.purpose, Purpose::Inside(code) if Some(code) != room) {
                letter.stage = Stage::Sent;
                return Some(letter.text.clone());
            }
            letter.answer(Err(Error::NotInRoom));
            self.drop_answered();
        }
    }

    pub fn purpose_of(&self, id: &str) -> Option<&Purpose> {
        self.0
            .iter()
            .find(|letter| letter.id == id && letter.stage == Stage::Sent)
            .map(|letter| &letter.purpose)
    }

    pub fn answer(&mut self, id: &str, outcome: Result<Reply, Error>) {
        if let Some(letter) = self.sent().find(|letter| letter.id == id) {
            letter.answer(outcome);
        }
        self.drop_answered();
    }

    pub fn send_again(&mut self, id: &str) {
        self.sent()
            .filter(|letter| letter.id == id)
            .for_each(|letter| letter.stage = Stage::Unsent);
    }

    /// Gives up the request that the server closed the link over, which would close the next one too.
    pub fn refuse_largest(&mut self) {
        if let Some(letter) = self.sent().max_by_key(|letter| letter.text.len()) {
            letter.answer(Err(Error::TooLarge));
        }
        self.drop_answered();
    }

    /// Gets ready for a new link: first the way back into the room, and then all that is unanswered.
    pub fn start_over(&mut self, resume: Option<Join>) {
        self.0.retain(|letter| letter.purpose != Purpose::Resume);
        self.sent().for_each(|letter| letter.stage = Stage::Unsent);
        if let Some(join) = resume {
            self.0
                .push_front(Letter::new(Purpose::Resume, |id| Request::join(id, join)).0);
        }
    }

    fn sent(&mut self) -> impl Iterator<Item = &mut Letter> {
        self.0
            .iter_mut()
            .filter(|letter| letter.stage == Stage::Sent)
    }

    fn drop_answered(&mut self) {
        while self
            .0
            .front()
            .is_some_and(|letter| letter.stage == Stage::Answered)
        {
            self.0.pop_front();
        }
    }
}
