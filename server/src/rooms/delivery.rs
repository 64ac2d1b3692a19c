//! The messages of one turn of a room, encoded as frames and ready for its sockets.

use std::ops::Range;

use parlor_engine::SubscriberId;
use parlor_engine::room::{JoinedMessage, Outbox};
use parlor_protocol::Message;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::socket_writer::Frames;

#[derive(Default, Serialize, Deserialize)]
pub struct Delivery {
    /// For everyone, encoded once.
    pub(super) public: Frames,
    /// Each of these frames is for one subscriber.
    private: Frames,
    /// One for each private frame. A move has just one, for its `ok`.
    addresses: SmallVec<[Address; 1]>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Address {
    pub to: SubscriberId,
    pub position: Position,
    /// Where the frame is in `private`.
    bytes: Range<usize>,
    /// How many bytes of the public frames go before it.
    public_before: usize,
}

/// Where a frame is among all that its subscriber is ever sent.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Position {
    First,
    Middle,
    /// Nothing follows it, and the socket is closed.
    Last,
}

impl Outbox for Delivery {
    fn broadcast(&mut self, message: &Message) {
        self.public.push(message);
    }

    fn send(&mut self, to: SubscriberId, message: &Message) {
        self.push_private(to, Position::Middle, message);
    }

    fn send_first(&mut self, to: SubscriberId, joined: &JoinedMessage) {
        self.push_private(to, Position::First, joined);
    }

    fn send_last(&mut self, to: SubscriberId, message: &Message) {
        self.push_private(to, Position::Last, message);
    }
}

impl Delivery {
    fn push_private(&mut self, to: SubscriberId, position: Position, message: &impl Serialize) {
        let start = self.private.len();
        self.private.push(message);
        self.addresses.push(Address {
            to,
            position,
            bytes: start..self.private.len(),
            public_before: self.public.len(),
        });
    }

    pub fn is_empty(&self) -> bool {
        self.public.len() == 0 && self.addresses.is_empty()
    }

    /// The subscribers that joined in this turn.
    pub fn joined(&self) -> impl Iterator<Item = SubscriberId> {
        let first = self
            .addresses
            .iter()
            .filter(|address| address.position == Position::First);
        first.map(|address| address.to)
    }

    /// For a turn that was not stored. It sends no message, and only closes the sockets that the
    /// room no longer counts as present.
    pub fn without_messages(self) -> Self {
        let last = self
            .addresses
            .into_iter()
            .filter(|address| address.position == Position::Last);
        let addresses = last.map(|address| Address {
            bytes: 0..0,
            public_before: 0,
            ..address
        });
        Self {
            addresses: addresses.collect(),
            ..Self::default()
        }
    }

    /// A copy with the private frames of only some subscribers.
    pub fn filtered(&self, keep: impl Fn(SubscriberId) -> bool) -> Self {
        let mut copy = Self {
            public: self.public.clone(),
            ..Self::default()
        };
        for address in self.addresses.iter().filter(|address| keep(address.to)) {
            let start = copy.private.len();
            copy.private
                .extend_from(&self.private, address.bytes.clone());
            copy.addresses.push(Address {
                bytes: start..copy.private.len(),
                ..*address
            });
        }
        copy
    }

    /// Puts each subscriber's addresses together, which the next two methods need.
    pub(super) fn sort(&mut self) {
        self.addresses.sort_by_key(|address| address.to);
    }

    pub(super) fn by_subscriber(&self) -> impl Iterator<Item = &[Address]> {
        self.addresses.chunk_by(|one, next| one.to == next.to)
    }

    pub(super) fn has_private_frames(&self, id: SubscriberId) -> bool {
        self.addresses
            .binary_search_by_key(&id, |address| address.to)
            .is_ok()
    }

    /// All that one subscriber is sent: its own frames, each in its place among the public ones.
    pub(super) fn merge<'a>(&'a self, own: &[Address], buffer: &'a mut Frames) -> &'a [u8] {
        // An answer can be megabytes long, so a frame that goes out alone is not copied.
        if let ([only], 0) = (own, self.public.len()) {
            return &self.private.bytes()[only.bytes.clone()];
        }
        buffer.clear();
        let mut public_done = 0;
        for address in own {
            // `joined` already holds what was broadcast before it.
            if address.position != Position::First {
                buffer.extend_from(&self.public, public_done..address.public_before);
            }
            public_done = address.public_before;
            buffer.extend_from(&self.private, address.bytes.clone());
            if address.position == Position::Last {
                return buffer.bytes();
            }
        }
        buffer.extend_from(&self.public, public_done..self.public.len());
        buffer.bytes()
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
        delivery.push_private(passes, Position::First, &pong(2));
        delivery.send(stays, &pong(3));
        delivery.broadcast(&pong(4));
        delivery.send_last(passes, &pong(5));
        delivery.broadcast(&pong(6));
        delivery.send(passes, &pong(7));
        for mut delivery in [delivery.filtered(|_| true), delivery] {
            delivery.sort();
            assert_eq!(delivery.by_subscriber().count(), 2);
            for (own, wanted) in delivery
                .by_subscriber()
                .zip([&[1, 3, 4, 6][..], &[2, 4, 5]])
            {
                let mut expected = Frames::default();
                wanted.iter().for_each(|&now| expected.push(&pong(now)));
                assert_eq!(
                    delivery.merge(own, &mut Frames::default()),
                    expected.bytes()
                );
            }
        }
    }
}
