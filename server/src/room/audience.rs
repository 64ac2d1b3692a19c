//! Getting what a room has said to its sockets, with one write for each.

use std::collections::BTreeMap;
use std::sync::Arc;

use tokio::sync::mpsc::UnboundedSender;

use super::delivery::Delivery;
use super::mail::Request;
use crate::outlet::{Close, Frames, Outlet, VisitId};

/// A broadcast lets other tasks run this often. A move in another room then waits for this many writes at most.
const WRITES_PER_YIELD: usize = 64;

/// When it is dropped its sockets are closed, since they might miss something, and so they resume.
#[derive(Default)]
pub struct Audience {
    /// In the order of arrival, which is about their order in our memory and the kernel's.
    sockets: BTreeMap<VisitId, Arc<Outlet>>,
    /// Those that have asked to enter, and hear nothing until their `joined`.
    expected: BTreeMap<VisitId, Arc<Outlet>>,
    /// Other servers with sockets in the room.
    branches: Vec<UnboundedSender<Arc<Delivery>>>,
}

impl Audience {
    /// Takes the socket out of a request to enter.
    pub fn expect(&mut self, request: &mut Request) {
        if let Request::Enter { arrival, .. } = request {
            self.expected
                .extend(arrival.outlet.take().map(|outlet| (arrival.visit, outlet)));
        }
    }

    pub fn add_branch(&mut self, branch: UnboundedSender<Arc<Delivery>>) {
        self.branches.push(branch);
    }

    pub fn remove(&mut self, visit: VisitId) {
        self.sockets.remove(&visit);
        self.expected.remove(&visit);
    }

    pub async fn deliver(&mut self, delivery: Delivery) {
        if !self.branches.is_empty() && !delivery.is_empty() {
            let copy = Arc::new(delivery.share(|visit| !self.is_here(visit)));
            self.branches
                .retain(|branch| branch.send(copy.clone()).is_ok());
        }
        let (Delivery { public, notes }, mut pace, mut woven) =
            (delivery, Pace(0), Frames::default());
        for (&visit, notes) in &notes {
            if notes.are_first
                && let Some(outlet) = self.expected.remove(&visit)
            {
                outlet.begin(visit);
                self.sockets.insert(visit, outlet);
            }
            if let Some(outlet) = self.sockets.get(&visit) {
                notes.weave(&public, &mut woven);
                outlet.send_for(visit, &woven);
                pace.step().await;
            }
            if notes.are_last
                && let Some(outlet) = self.sockets.remove(&visit)
            {
                outlet.close_for(visit, Close::Resume);
            }
        }
        if public.len() > 0 {
            for (&visit, outlet) in self
                .sockets
                .iter()
                .filter(|(visit, _)| !notes.contains_key(visit))
            {
                outlet.send_for(visit, &public);
                pace.step().await;
            }
        }
    }

    fn is_here(&self, visit: VisitId) -> bool {
        self.sockets.contains_key(&visit) || self.expected.contains_key(&visit)
    }
}

impl Drop for Audience {
    fn drop(&mut self) {
        self.sockets
            .iter()
            .for_each(|(&visit, outlet)| outlet.close_for(visit, Close::Resume));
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
