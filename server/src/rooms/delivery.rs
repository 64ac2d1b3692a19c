//! The messages of one turn of a room, encoded as frames and ready for its sockets.

use std::collections::BTreeMap;

use parlor_engine::SubscriberId;
use parlor_engine::room::Outbox;
use parlor_protocol::Message;
use serde::{Deserialize, Serialize};

use crate::socket_writer::Frames;

#[derive(Default, Serialize, Deserialize)]
pub struct Delivery {
    /// For everyone, encoded once.
    pub(super) public: Frames,
    pub(super) private: BTreeMap<SubscriberId, PrivateFrames>,
}

/// What one subscriber alone is sent.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct PrivateFrames {
    frames: Frames,
    /// For each frame: how many bytes of the public frames go before it, and where it ends.
    positions: Vec<(usize, usize)>,
    /// How many bytes of the public frames the subscriber is not sent, since `joined` covers them.
    public_skipped: usize,
    /// They begin with `joined`.
    pub are_first: bool,
    /// Nothing follows them, and the socket is closed.
    pub are_last: bool,
}

impl Outbox for Delivery {
    fn broadcast(&mut self, message: &Message) {
        self.public.push(message);
    }

    fn send(&mut self, to: SubscriberId, message: &Message) {
        let own = self.private.entry(to).or_default();
        if !own.are_last {
            own.frames.push(message);
            own.positions.push((self.public.len(), own.frames.len()));
        }
    }

    fn send_first(&mut self, to: SubscriberId, joined: &Message) {
        let own = PrivateFrames {
            public_skipped: self.public.len(),
            are_first: true,
            ..PrivateFrames::default()
        };
        self.private.insert(to, own);
        self.send(to, joined);
    }

    fn send_last(&mut self, to: SubscriberId, message: &Message) {
        self.send(to, message);
        self.private.entry(to).or_default().are_last = true;
    }
}

impl Delivery {
    /// The subscribers that joined in this turn.
    pub fn joined(&self) -> impl Iterator<Item = SubscriberId> {
        self.private
            .iter()
            .filter(|(_, own)| own.are_first)
            .map(|(&id, _)| id)
    }

    /// For a turn that was not stored. It sends no message, and only closes the sockets that the
    /// room no longer counts as present.
    pub fn without_messages(self) -> Self {
        let closed = self.private.into_iter().filter(|(_, own)| own.are_last);
        let closing = PrivateFrames {
            are_last: true,
            ..PrivateFrames::default()
        };
        Self {
            public: Frames::default(),
            private: closed.map(|(id, _)| (id, closing.clone())).collect(),
        }
    }

    /// A copy with the private frames of only some subscribers.
    pub fn filtered(&self, keep: impl Fn(SubscriberId) -> bool) -> Self {
        let kept = self.private.iter().filter(|&(&id, _)| keep(id));
        Self {
            public: self.public.clone(),
            private: kept.map(|(&id, own)| (id, own.clone())).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.public.len() == 0 && self.private.is_empty()
    }
}

impl PrivateFrames {
    /// All that the subscriber is sent: these frames, each in its place among the public ones.
    pub fn merge<'a>(&'a self, public: &Frames, buffer: &'a mut Frames) -> &'a Frames {
        if public.len() == self.public_skipped {
            return &self.frames;
        }
        buffer.clear();
        let mut public_done = self.public_skipped;
        let mut own_done = 0;
        for &(public_end, own_end) in &self.positions {
            buffer.extend_from(public, public_done..public_end);
            buffer.extend_from(&self.frames, own_done..own_end);
            public_done = public_end;
            own_done = own_end;
        }
        if !self.are_last {
            buffer.extend_from(public, public_done..public.len());
        }
        buffer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pong(now: u64) -> Message {
        Message::Pong { now }
    }

    #[test]
    fn a_socket_gets_its_own_frames_in_their_places_from_its_first_to_its_last() {
        let [stays, passes] = [1, 2].map(SubscriberId);
        let mut delivery = Delivery::default();
        delivery.broadcast(&pong(1));
        delivery.send_first(passes, &pong(2));
        delivery.send(stays, &pong(3));
        delivery.broadcast(&pong(4));
        delivery.send_last(passes, &pong(5));
        delivery.broadcast(&pong(6));
        for (id, wanted) in [(stays, &[1, 3, 4, 6][..]), (passes, &[2, 4, 5])] {
            let mut expected = Frames::default();
            wanted.iter().for_each(|&now| expected.push(&pong(now)));
            assert!(
                *delivery.private[&id].merge(&delivery.public, &mut Frames::default()) == expected
            );
        }
    }
}
