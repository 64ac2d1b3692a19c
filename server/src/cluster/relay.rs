//! Stands in for a room that another node owns: its mail goes there, and what the room says comes back.

use std::collections::HashMap;

use super::bus::Channel;
use super::{Down, Up};
use crate::room::{Arrival, Audience, Inbox, Mail, Request};

/// Ends when the channel does. The sockets are then closed, since they may have missed something, and they resume.
pub async fn run(mut channel: Channel, inbox: &mut Inbox) {
    let (mut audience, mut waiting, mut last_tag) = (Audience::default(), HashMap::new(), 0);
    loop {
        tokio::select! {
            mail = inbox.recv() => match mail.map(|mail| *mail) {
                // A node that takes this one for the owner gets no answer, and asks the store again.
                Some(Mail::Branch(_) | Mail::Request(Request::Enter { arrival: Arrival { outlet: None, .. }, .. }, _)) => {}
                Some(Mail::Request(mut request, reply)) => {
                    audience.expect(&mut request);
                    last_tag += 1;
                    waiting.insert(last_tag, reply);
                    channel.send(&Up::Request(last_tag, request));
                }
                Some(Mail::Leave(visit)) => {
                    audience.remove(visit);
                    channel.send(&Up::Leave(visit));
                }
                Some(Mail::End) | None => return,
            },
            down = channel.receive() => match down {
                Some(Down::Delivery(delivery)) => audience.deliver(delivery).await,
                Some(Down::Reply(tag, outcome)) => {
                    if let Some(reply) = waiting.remove(&tag) {
                        let _ = reply.send(outcome);
                    }
                }
                None => return,
            },
        }
    }
}
