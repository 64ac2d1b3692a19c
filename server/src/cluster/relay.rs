//! Takes the place of a room's task when another node owns the room. It forwards the room's
//! messages to the owner, and writes what comes back to this node's sockets.

use std::collections::HashMap;

use parlor_engine::Request;

use super::bus::Channel;
use super::messages::{FromOwner, ToOwner};
use crate::rooms::{Inbox, RoomMessage, Subscribers, WriteLoop};

/// Ends when the channel does. The sockets may have missed something, so they are closed and
/// resume.
pub async fn run(mut channel: Channel, inbox: &mut Inbox) {
    let mut waiting = HashMap::new();
    // Dropped before `waiting`, so that a socket that has had its `joined` is closed before its
    // join is tried again.
    let mut subscribers = Subscribers::default();
    let mut last_tag = 0;
    loop {
        tokio::select! {
            message = inbox.recv() => match message.map(|message| *message) {
                Some(RoomMessage::Request { request, responder, writer }) => {
                    match (&request, writer) {
                        (Request::Join(join), Some(writer)) => {
                            subscribers.add_joining(join.subscriber, writer);
                        }
                        // From a node that takes this one for the owner. It gets no answer, and
                        // asks the store again.
                        (Request::Join(_), None) => continue,
                        _ => {}
                    }
                    last_tag += 1;
                    waiting.insert(last_tag, responder);
                    channel.send(&ToOwner::Request(last_tag, request));
                }
                Some(RoomMessage::Leave(id)) => {
                    subscribers.remove(id);
                    channel.send(&ToOwner::Leave(id));
                }
                Some(RoomMessage::AddNode(_) | RoomMessage::CommitFailed) => {}
                Some(RoomMessage::Stop) | None => return,
            },
            message = channel.receive() => match message {
                Some(FromOwner::Delivery(delivery)) => {
                    subscribers.deliver(delivery, &mut WriteLoop::default()).await;
                }
                Some(FromOwner::Reply(tag, outcome)) => {
                    if let Some(responder) = waiting.remove(&tag) {
                        responder.respond(outcome);
                    }
                }
                None => return,
            },
        }
    }
}
