//! On a room's owner: serves the relay of one other node, for all that node's sockets in the room.

use std::collections::HashMap;

use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use parlor_engine::{Request, SubscriberId};
use parlor_protocol::RoomCode;
use tokio::sync::mpsc;

use super::bus::Channel;
use super::messages::{FromOwner, ToOwner};
use crate::rooms::{Delivery, RoomHandle, RoomMessage, Rooms, call};

type Handles = HashMap<SubscriberId, RoomHandle>;

/// Ends with the channel or with the room's task. Its subscribers then leave the room.
pub async fn run(rooms: Rooms, code: RoomCode, mut channel: Channel) {
    let Some(first) = channel.receive().await else {
        return;
    };
    // This is drained without waiting for anything, so it holds a turn or two.
    let (node, mut deliveries) = mpsc::unbounded_channel();
    let mut handles = Handles::new();
    let mut replies = FuturesUnordered::new();
    let post = rooms.with_mailbox(code, |mailbox| {
        let _ = mailbox.send(Box::new(RoomMessage::AddNode(node)));
        let post = move |message, handles: &mut Handles| match message {
            ToOwner::Request(tag, request) => {
                if let Request::Join(join) = &request {
                    let id = join.subscriber;
                    handles.insert(id, RoomHandle::with_id(id, mailbox.clone()));
                }
                let outcome = call(&mailbox, request, None);
                Some(
                    outcome
                        .map(move |outcome| outcome.map(|outcome| FromOwner::Reply(tag, outcome))),
                )
            }
            ToOwner::Leave(id) => handles.remove(&id).and(None),
        };
        replies.extend(post(first, &mut handles));
        post
    });

    loop {
        tokio::select! {
            biased;
            delivery = deliveries.recv() => match delivery {
                Some(delivery) => forward(&delivery, &handles, &channel),
                None => break,
            },
            Some(reply) = replies.next() => {
                // A delivery comes before its replies, and both may have come since the poll above.
                while let Ok(delivery) = deliveries.try_recv() {
                    forward(&delivery, &handles, &channel);
                }
                reply.iter().for_each(|reply| channel.send(reply));
            }
            message = channel.receive() => match message {
                Some(message) => replies.extend(post(message, &mut handles)),
                None => return,
            },
        }
    }
    while let Some(reply) = replies.next().await {
        reply.iter().for_each(|reply| channel.send(reply));
    }
}

/// The public frames cross once, whatever the number of sockets there.
fn forward(delivery: &Delivery, handles: &Handles, channel: &Channel) {
    let part = delivery.filtered(|id| handles.contains_key(&id));
    if !handles.is_empty() && !part.is_empty() {
        channel.send(&FromOwner::Delivery(part));
    }
}
