//! Getting what a room has said to its sockets, with one write for each.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlor_protocol::Message;

use super::VisitId;
use crate::net::{Close, Frames, Outlet};

/// A broadcast lets other tasks run this often. A move in another room then waits for this many writes at most.
const WRITES_PER_YIELD: usize = 64;

/// All that one turn of a room says.
#[derive(Default)]
pub struct Delivery {
    /// For everyone, encoded once.
    public: Frames,
    notes: BTreeMap<VisitId, Notes>,
}

/// What one socket alone is sent, already in its place among the public frames.
#[derive(Default)]
struct Notes {
    frames: Frames,
    /// How much of the public frames those hold, or need not hold.
    public_done: usize,
    /// Set when they begin with `joined`.
    newcomer: Option<Arc<Outlet>>,
    /// Nothing follows them: the socket is closed.
    are_last: bool,
}

impl Delivery {
    pub fn tell_all(&mut self, message: &Message) {
        self.public.push(message);
    }

    pub fn tell(&mut self, visit: VisitId, message: &Message) {
        let notes = self.notes.entry(visit).or_default();
        notes.catch_up(&self.public);
        notes.frames.push(message);
    }

    /// Starts a visit with its `joined`, which holds all that was said before.
    pub fn welcome(&mut self, visit: VisitId, outlet: Arc<Outlet>, joined: &Message) {
        let notes = Notes {
            frames: Frames::of(joined),
            public_done: self.public.len(),
            newcomer: Some(outlet),
            are_last: false,
        };
        self.notes.insert(visit, notes);
    }

    pub fn dismiss(&mut self, visit: VisitId, farewell: &Message) {
        self.tell(visit, farewell);
        self.notes.entry(visit).or_default().are_last = true;
    }

    pub fn dismissed(&self) -> impl Iterator<Item = VisitId> {
        self.notes.iter().filter(|(_, notes)| notes.are_last).map(|(&visit, _)| visit)
    }

    pub fn newcomers(&self) -> impl Iterator<Item = VisitId> {
        self.notes.iter().filter(|(_, notes)| notes.newcomer.is_some()).map(|(&visit, _)| visit)
    }
}

impl Notes {
    fn catch_up(&mut self, public: &Frames) {
        if !self.are_last {
            self.frames.extend_from(public, self.public_done);
            self.public_done = public.len();
        }
    }
}

/// The sockets in a room. When it is dropped they are closed, since they might miss something, and so they resume.
///
/// They are in the order of arrival, which is about their order in our memory and the kernel's.
#[derive(Default)]
pub struct Audience(BTreeMap<VisitId, Arc<Outlet>>);

impl Audience {
    pub fn remove(&mut self, visit: VisitId) {
        self.0.remove(&visit);
    }

    pub fn close(&mut self, visit: VisitId) {
        if let Some(outlet) = self.0.remove(&visit) {
            outlet.close_for(visit, Close::Resume);
        }
    }

    pub async fn deliver(&mut self, Delivery { public, mut notes }: Delivery) {
        let mut pace = Pace(0);
        for (&visit, notes) in &mut notes {
            if let Some(outlet) = notes.newcomer.take() {
                outlet.begin(visit);
                self.0.insert(visit, outlet);
            }
            if let Some(outlet) = self.0.get(&visit) {
                notes.catch_up(&public);
                outlet.send_for(visit, &notes.frames);
                pace.step().await;
            }
            if notes.are_last {
                self.close(visit);
            }
        }
        if public.len() > 0 {
            for (&visit, outlet) in self.0.iter().filter(|(visit, _)| !notes.contains_key(visit)) {
                outlet.send_for(visit, &public);
                pace.step().await;
            }
        }
    }
}

impl Drop for Audience {
    fn drop(&mut self) {
        self.0.iter().for_each(|(&visit, outlet)| outlet.close_for(visit, Close::Resume));
    }
}

struct Pace(usize);

impl Pace {
    async fn step(&mut self) {
        self.0 += 1;
        if self.0.is_multiple_of(WRITES_PER_YIELD) {
            tokio::task::yield_now().await;
        }
    }
}
