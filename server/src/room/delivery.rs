//! What a room says in one turn, ready for its sockets.

use std::collections::BTreeMap;

use parlor_protocol::Message;
use serde::{Deserialize, Serialize};

use super::VisitId;
use crate::net::Frames;

#[derive(Default, Serialize, Deserialize)]
pub struct Delivery {
    /// For everyone, encoded once.
    pub(super) public: Frames,
    pub(super) notes: BTreeMap<VisitId, Notes>,
}

/// What one socket alone is sent, already in its place among the public frames.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Notes {
    frames: Frames,
    /// How much of the public frames those hold, or need not hold.
    public_done: usize,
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
        self.notes.entry(visit).or_default().catch_up(&self.public).push(message);
    }

    /// Starts a visit with its `joined`, which holds all that was said before.
    pub fn welcome(&mut self, visit: VisitId, joined: &Message) {
        let (frames, public_done) = (Frames::of(joined), self.public.len());
        self.notes.insert(visit, Notes { frames, public_done, are_first: true, are_last: false });
    }

    pub fn dismiss(&mut self, visit: VisitId, farewell: &Message) {
        self.tell(visit, farewell);
        self.notes.entry(visit).or_default().are_last = true;
    }

    pub fn newcomers(&self) -> impl Iterator<Item = VisitId> {
        self.notes.iter().filter(|(_, notes)| notes.are_first).map(|(&visit, _)| visit)
    }

    /// For a turn that was not written. It says nothing, and only closes the sockets that the room has let go of.
    pub fn unsaid(self) -> Self {
        let dismissed = self.notes.into_iter().filter(|(_, notes)| notes.are_last);
        let notes = dismissed.map(|(visit, _)| (visit, Notes { are_last: true, ..Notes::default() })).collect();
        Self { public: Frames::default(), notes }
    }

    /// The part that concerns some of the visits.
    pub fn share(&self, is_among: impl Fn(VisitId) -> bool) -> Self {
        let notes = self.notes.iter().filter(|&(&visit, _)| is_among(visit));
        Self { public: self.public.clone(), notes: notes.map(|(&visit, notes)| (visit, notes.clone())).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.public.len() == 0 && self.notes.is_empty()
    }
}

impl Notes {
    /// Gives the frames, with all the public ones so far.
    pub fn catch_up(&mut self, public: &Frames) -> &mut Frames {
        if !self.are_last {
            self.frames.extend_from(public, self.public_done);
            self.public_done = public.len();
        }
        &mut self.frames
    }
}
