//! A room as a client sees it, and the messages that it sends.

use parlor_protocol::{Answer, Event, Message, View, bingo, room as wire};

use crate::room::{self, JoinedMessage, Outbox};
use crate::{Room, SubscriberId};

pub struct Observed {
    pub room: Box<dyn Room>,
    /// The first view, with every later event applied as a client would.
    pub client_view: View,
    /// The checkpoint after the last request.
    pub checkpoint: String,
}

/// Each message with its recipient, or `None` for a broadcast.
#[derive(Default)]
pub struct Recorder(pub Vec<(Option<SubscriberId>, Message)>);

impl Observed {
    pub fn new(room: Box<dyn Room>) -> Self {
        Self {
            client_view: room.view(),
            checkpoint: room.checkpoint(),
            room,
        }
    }

    pub fn load(kind: &str, checkpoint: Option<&str>, log: &[String]) -> Self {
        Self::new(room::load(kind, checkpoint, log).unwrap())
    }

    /// The events must lead to the true view, a `changed` must hold just what differs, and a proof
    /// must pass the protocol's own check, which hashes it by another method.
    pub fn check_messages(
        &mut self,
        mut last_seq: u64,
        messages: &[(Option<SubscriberId>, Message)],
    ) {
        for (_, message) in messages {
            match message {
                Message::Event { seq, event } => {
                    last_seq += 1;
                    assert_eq!(*seq, last_seq);
                    let before = self.client_view.clone();
                    self.client_view.apply(event).unwrap();
                    if let Event::Room(wire::Event::Changed { .. }) = event {
                        assert_eq!(before.change_to(&self.client_view).as_ref(), Some(event));
                    }
                }
                Message::Joined(joined) => assert_eq!(joined.view, self.client_view),
                Message::Answer {
                    answer: Answer::Bingo(bingo::Answer::Proof { proof }),
                    ..
                } => assert_eq!(proof.check(), Ok(())),
                _ => {}
            }
        }
        assert_eq!(self.client_view, self.room.view());
        assert_eq!(last_seq, self.room.metadata().seq);
    }
}

impl Outbox for Recorder {
    fn broadcast(&mut self, message: &Message) {
        self.0.push((None, message.clone()));
    }

    fn send(&mut self, to: SubscriberId, message: &Message) {
        self.0.push((Some(to), message.clone()));
    }

    fn send_first(&mut self, to: SubscriberId, joined: &JoinedMessage) {
        let text = serde_json::to_string(joined).unwrap();
        self.send(to, &serde_json::from_str(&text).unwrap());
    }

    fn send_last(&mut self, to: SubscriberId, message: &Message) {
        self.send(to, message);
    }
}
