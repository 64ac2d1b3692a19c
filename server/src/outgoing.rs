//! Passing on what rooms send to others than their sockets: push notices, messages to each
//! other, a group's request for a table, and a host's deletion.

use std::sync::Arc;

use parlor_engine::{Outgoing, Request};
use parlor_protocol::ErrorCode::NoSuchRoom;
use parlor_protocol::RoomCode;
use serde_json::Value;
use tokio::sync::Semaphore;

use crate::push::Push;
use crate::rooms::{OutgoingReceiver, Rooms};

/// Past this many messages between rooms, another is dropped. Its room asks again later. The
/// largest group has 1,000 tables, each of which answers it.
const MAX_IN_FLIGHT: usize = 4096;

pub async fn run(mut receiver: OutgoingReceiver, rooms: Rooms, push: Arc<Push>) {
    let permits = Arc::new(Semaphore::new(MAX_IN_FLIGHT));
    while let Some((from, outgoing)) = receiver.recv().await {
        match outgoing {
            Outgoing::Push(message) => push.send(message.0, message.1),
            Outgoing::ToRoom(to, message) => {
                spawn_if_permitted(&permits, deliver(rooms.clone(), from, to, message));
            }
            Outgoing::OpenTable(opening) => {
                let rooms = rooms.clone();
                spawn_if_permitted(
                    &permits,
                    async move { rooms.open_table(from, opening).await },
                );
            }
            Outgoing::DeleteRoom => {
                let rooms = rooms.clone();
                spawn_if_permitted(&permits, async move { rooms.delete(from).await });
            }
        }
    }
}

fn spawn_if_permitted(permits: &Arc<Semaphore>, work: impl Future<Output = ()> + Send + 'static) {
    if let Ok(permit) = permits.clone().try_acquire_owned() {
        tokio::spawn(async move {
            work.await;
            drop(permit);
        });
    }
}

async fn deliver(rooms: Rooms, from: RoomCode, to: RoomCode, message: Value) {
    let request = || Request::FromRoom {
        from,
        message: message.clone(),
    };
    if (rooms.tell(to, request).await).is_err_and(|refusal| refusal.code == NoSuchRoom) {
        let missing = || Request::FromRoom {
            from: to,
            message: Value::Null,
        };
        let _ = rooms.tell(from, missing).await;
    }
}
