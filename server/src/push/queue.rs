//! The notices that wait to be sent, for each endpoint.

use std::collections::{HashMap, VecDeque};

use parlor_protocol::push::{Notice, Subscription};
use tokio::sync::watch;

const MAX_ENDPOINTS: usize = 10_000;

/// For one endpoint. A player has no more games in their list.
const MAX_ROOMS: usize = 100;

/// An endpoint has an entry for as long as a task sends to it.
#[derive(Default)]
pub struct Queue(watch::Sender<HashMap<String, VecDeque<(Subscription, Notice)>>>);

impl Queue {
    /// Replaces a waiting notice of the same room. Returns the endpoint if it needs a task.
    pub fn add(&self, subscription: Subscription, notice: Notice) -> Option<String> {
        let endpoint = subscription.endpoint.clone();
        let mut is_new = false;
        self.0.send_modify(|all| {
            is_new = !all.contains_key(&endpoint);
            if is_new && all.len() >= MAX_ENDPOINTS {
                tracing::warn!("too many notices are waiting, so one is dropped");
                is_new = false;
                return;
            }
            let waiting = all.entry(endpoint.clone()).or_default();
            waiting.retain(|(_, old)| old.room != notice.room);
            waiting.push_back((subscription, notice));
            waiting.drain(..waiting.len().saturating_sub(MAX_ROOMS));
        });
        is_new.then_some(endpoint)
    }

    /// With `None` the endpoint's task must end.
    pub fn take(&self, endpoint: &str) -> Option<(Subscription, Notice)> {
        let mut next = None;
        self.0.send_modify(|all| {
            next = all.get_mut(endpoint).and_then(VecDeque::pop_front);
            if next.is_none() {
                all.remove(endpoint);
            }
        });
        next
    }

    /// For another attempt, unless a newer notice of its room has come.
    pub fn put_back(&self, subscription: Subscription, notice: Notice) {
        self.0.send_modify(|all| {
            if let Some(waiting) = all.get_mut(&subscription.endpoint)
                && waiting.iter().all(|(_, newer)| newer.room != notice.room)
            {
                waiting.push_front((subscription, notice));
            }
        });
    }

    pub async fn emptied(&self) {
        let _ = self.0.subscribe().wait_for(HashMap::is_empty).await;
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::RoomCode;
    use parlor_protocol::push::Reason;

    use super::*;

    fn add(queue: &Queue, endpoint: usize, room: usize, reason: Reason) -> bool {
        let subscription = Subscription {
            endpoint: endpoint.to_string(),
            p256dh: String::new(),
            auth: String::new(),
            address: None,
        };
        let notice = Notice {
            reason,
            room: RoomCode::from_number(room as u64),
            opponent: None,
            address: None,
            key: String::new(),
        };
        queue.add(subscription, notice).is_some()
    }

    #[test]
    fn only_the_latest_notice_of_a_room_waits() {
        let queue = Queue::default();
        assert!(add(&queue, 0, 1, Reason::SeatTaken));
        let (subscription, failed) = queue.take("0").unwrap();
        assert!(!add(&queue, 0, 1, Reason::UndoRequested));
        assert!(!add(&queue, 0, 1, Reason::YourMove));
        queue.put_back(subscription, failed);
        assert_eq!(queue.take("0").unwrap().1.reason, Reason::YourMove);
        assert!(queue.take("0").is_none());
        assert!(add(&queue, 0, 1, Reason::Count));
    }

    #[test]
    fn it_is_bounded() {
        let queue = Queue::default();
        assert!((0..MAX_ENDPOINTS).all(|endpoint| add(&queue, endpoint, 0, Reason::YourMove)));
        assert!(!add(&queue, MAX_ENDPOINTS, 0, Reason::YourMove));
        assert!(queue.take(&MAX_ENDPOINTS.to_string()).is_none());
        (0..2 * MAX_ROOMS).for_each(|room| assert!(!add(&queue, 0, room, Reason::YourMove)));
        assert_eq!(std::iter::from_fn(|| queue.take("0")).count(), MAX_ROOMS);
    }
}
