//! A room's sockets, and writing a delivery to them with one write for each.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::{Arc, LazyLock};

use futures::future::join_all;
use parlor_engine::SubscriberId;
use tokio::sync::mpsc::UnboundedSender;

use super::delivery::{Delivery, Position};
use crate::socket_writer::{Close, Frames, SocketWriter};

/// Other tasks get to run after this many writes, which bounds how long a move waits for them.
const WRITES_PER_YIELD: usize = 64;

/// A broadcast is split between cores only if each gets at least this many sockets.
const MIN_SOCKETS_PER_CORE: usize = 128;

/// In the order of arrival, which is about their order in our memory and the kernel's.
type Sockets = BTreeMap<SubscriberId, Arc<SocketWriter>>;

/// Dropping this closes the sockets, since they could miss something. Their clients then resume.
#[derive(Default)]
pub struct Subscribers {
    /// Shared only for the length of a broadcast, so `Arc::make_mut` does not copy it.
    sockets: Arc<Sockets>,
    /// Those that have asked to join. They are sent nothing before their `joined`.
    joining: Sockets,
    /// Other nodes with sockets in the room.
    nodes: Vec<UnboundedSender<Arc<Delivery>>>,
}

impl Subscribers {
    pub fn add_joining(&mut self, id: SubscriberId, writer: Arc<SocketWriter>) {
        self.joining.insert(id, writer);
    }

    pub fn add_node(&mut self, node: UnboundedSender<Arc<Delivery>>) {
        self.nodes.push(node);
    }

    pub fn remove(&mut self, id: SubscriberId) {
        Arc::make_mut(&mut self.sockets).remove(&id);
        self.joining.remove(&id);
    }

    /// Whether a delivery may take long enough to hold up those of other rooms.
    pub fn is_crowd(&self) -> bool {
        self.sockets.len() + self.joining.len() > WRITES_PER_YIELD
    }

    pub async fn deliver(&mut self, mut delivery: Delivery, write_loop: &mut WriteLoop) {
        if !self.nodes.is_empty() && !delivery.is_empty() {
            let is_remote = |id| !self.sockets.contains_key(&id) && !self.joining.contains_key(&id);
            let copy = Arc::new(delivery.filtered(is_remote));
            self.nodes.retain(|node| node.send(copy.clone()).is_ok());
        }
        delivery.sort();
        self.send_private(&delivery, write_loop).await;
        if delivery.public.len() == 0 {
            return;
        }
        if self.is_crowd() {
            Box::pin(self.broadcast_to_crowd(delivery)).await;
        } else {
            let sockets = self.sockets.iter();
            send_public(sockets, &delivery, write_loop).await;
        }
    }

    /// Writes to the subscribers that have frames of their own, with the public ones merged in.
    async fn send_private(&mut self, delivery: &Delivery, write_loop: &mut WriteLoop) {
        for own in delivery.by_subscriber() {
            let id = own[0].to;
            let has = |position| own.iter().any(|address| address.position == position);
            if has(Position::First)
                && let Some(writer) = self.joining.remove(&id)
            {
                writer.subscribe(id);
                Arc::make_mut(&mut self.sockets).insert(id, writer);
            }
            if let Some(writer) = self.sockets.get(&id) {
                writer.send_if_subscribed(id, delivery.merge(own, &mut write_loop.buffer));
                write_loop.count_write().await;
            }
            if has(Position::Last)
                && let Some(writer) = Arc::make_mut(&mut self.sockets).remove(&id)
            {
                writer.close_if_subscribed(id, Close::Resume);
            }
        }
    }

    /// Writes on every core. It starts from a random socket, because the first claim wins a prize
    /// and the last of 10,000 sockets hears a call about 100 ms after the first.
    async fn broadcast_to_crowd(&self, delivery: Delivery) {
        let delivery = Arc::new(delivery);
        let count = self.sockets.len();
        let parts = split(count, cores(), rand::random_range(0..count.max(1)));
        let tasks = parts.map(|(first, length)| {
            let sockets = self.sockets.clone();
            let delivery = delivery.clone();
            tokio::spawn(async move {
                let part = sockets.iter().cycle().skip(first).take(length);
                send_public(part, &delivery, &mut WriteLoop::default()).await;
            })
        });
        join_all(tasks).await;
    }
}

impl Drop for Subscribers {
    fn drop(&mut self) {
        for (&id, writer) in self.sockets.iter() {
            writer.close_if_subscribed(id, Close::Resume);
        }
    }
}

async fn send_public<'a>(
    sockets: impl Iterator<Item = (&'a SubscriberId, &'a Arc<SocketWriter>)>,
    delivery: &Delivery,
    write_loop: &mut WriteLoop,
) {
    for (&id, writer) in sockets {
        if !delivery.has_private_frames(id) {
            writer.send_if_subscribed(id, delivery.public.bytes());
            write_loop.count_write().await;
        }
    }
}

/// Splits a ring of `count` sockets, from `start` on. Gives each part's first index and length.
fn split(count: usize, cores: usize, start: usize) -> impl Iterator<Item = (usize, usize)> {
    let parts = (count / MIN_SOCKETS_PER_CORE).clamp(1, cores);
    let boundary = move |part| part * count / parts;
    (0..parts).map(move |part| (start + boundary(part), boundary(part + 1) - boundary(part)))
}

/// How many cores this process may use.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// The state of a run of writes, which may span the deliveries of many rooms.
#[derive(Default)]
pub struct WriteLoop {
    writes: usize,
    /// For merging a subscriber's frames.
    buffer: Frames,
}

impl WriteLoop {
    /// Yields to other tasks now and then.
    async fn count_write(&mut self) {
        self.writes += 1;
        if self.writes.is_multiple_of(WRITES_PER_YIELD) {
            tokio::task::yield_now().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broadcast_reaches_each_socket_once_in_even_parts_for_each_core() {
        for (count, cores, parts) in [(65, 8, 1), (300, 8, 2), (10_001, 1, 1), (10_001, 7, 7)] {
            for start in [0, 1, count - 1] {
                let split: Vec<_> = split(count, cores, start).collect();
                assert_eq!(split.len(), parts);
                assert!(
                    split
                        .iter()
                        .all(|&(_, length)| length.abs_diff(count / parts) <= 1)
                );
                let indexes = split
                    .iter()
                    .flat_map(|&(first, length)| first..first + length);
                assert!(indexes.eq(start..start + count));
            }
        }
    }
}
