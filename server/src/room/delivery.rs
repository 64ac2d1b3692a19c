//! What a room says in one turn, ready for its sockets.

use std::collections::BTreeMap;

use parlor_protocol::Message;
use serde::{Deserialize, Serialize};

use crate::outlet::{Frames, VisitId};

#[derive(Default, Serialize, Deserialize)]
pub struct Delivery {
    /// For everyone, encoded once.
    pub(super) public: Frames,
    pub(super) notes: BTreeMap<VisitId, Notes>,
}

/// What one socket alone is sent.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Notes {
    frames: Frames,
    /// For each frame, how much of the public frames goes before it, and where it ends.
    places: Vec<(usize, usize)>,
    /// How much of the public frames the socket is not sent, since its `joined` holds that.
    public_skipped: usize,
    /// They begin with `joined`.
    pub are_first: bool,
    /// Nothing follows them: the socket is closed.
    pub are_last: bool,
}

impl Delivery {
    pub fn tell_all(&mut self, message: &Message) {
        self.public.push(message);
    }

    pub fn tell(&mut self, visit: VisitId, message: &Message) {
        let notes = self.notes.entry(visit).or_default();
        if !notes.are_last {
            notes.frames.push(message);
            notes.places.push((self.public.len(), notes.frames.len()));
        }
    }

    /// Starts a visit with its `joined`, which holds all that was said before.
    pub fn welcome(&mut self, visit: VisitId, joined: &Message) {
        self.notes.insert(
            visit,
            Notes {
                public_skipped: self.public.len(),
                are_first: true,
                ..Notes::default()
            },
        );
        self.tell(visit, joined);
    }

    pub fn dismiss(&mut self, visit: VisitId, farewell: &Message) {
        self.tell(visit, farewell);
        self.notes.entry(visit).or_default().are_last = true;
    }

    pub fn newcomers(&self) -> impl Iterator<Item = VisitId> {
        self.notes
            .iter()
            .filter(|(_, notes)| notes.are_first)
            .map(|(&visit, _)| visit)
    }

    /// For a turn that was not written. It says nothing, and only closes the sockets that the room has let go of.
    pub fn unsaid(self) -> Self {
        let dismissed = self.notes.into_iter().filter(|(_, notes)| notes.are_last);
        let notes = dismissed
            .map(|(visit, _)| {
                (
                    visit,
                    Notes {
                        are_last: true,
                        ..Notes::default()
                    },
                )
            })
            .collect();
        Self {
            public: Frames::default(),
            notes,
        }
    }

    /// The part that concerns some of the visits.
    pub fn share(&self, is_among: impl Fn(VisitId) -> bool) -> Self {
        let notes = self.notes.iter().filter(|&(&visit, _)| is_among(visit));
        Self {
            public: self.public.clone(),
            notes: notes
                .map(|(&visit, notes)| (visit, notes.clone()))
                .collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.public.len() == 0 && self.notes.is_empty()
    }
}

impl Notes {
    /// Replaces `all` with what the socket is sent: these frames, each in its place among the public ones.
    pub fn weave(&self, public: &Frames, all: &mut Frames) {
        all.clear();
        let mut done = (self.public_skipped, 0);
        for &place in &self.places {
            all.extend_from(public, done.0..place.0);
            all.extend_from(&self.frames, done.1..place.1);
            done = place;
        }
        if !self.are_last {
            all.extend_from(public, done.0..public.len());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pong(now: u64) -> Message {
        Message::Pong { now }
    }

    #[test]
    fn a_socket_gets_its_own_frames_in_their_places_from_its_welcome_to_its_farewell() {
        let ([stays, passes], mut delivery) =
            ([VisitId::next(), VisitId::next()], Delivery::default());
        delivery.tell_all(&pong(1));
        delivery.welcome(passes, &pong(2));
        delivery.tell(stays, &pong(3));
        delivery.tell_all(&pong(4));
        delivery.dismiss(passes, &pong(5));
        delivery.tell_all(&pong(6));
        for (visit, wanted) in [(stays, &[1, 3, 4, 6][..]), (passes, &[2, 4, 5])] {
            let (mut sent, mut expected) = <(Frames, Frames)>::default();
            delivery.notes[&visit].weave(&delivery.public, &mut sent);
            wanted.iter().for_each(|&now| expected.push(&pong(now)));
            assert!(sent == expected);
        }
    }
}
