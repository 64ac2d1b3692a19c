//! On a room's owner, stands in for all of that room's players on one other node.

use std::collections::HashMap;
use std::sync::Arc;

use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use parlor_protocol::RoomCode;
use tokio::sync::mpsc;

use super::bus::Channel;
use super::{Down, Up};
use crate::outlet::VisitId;
use crate::room::{Delivery, Mail, Request, Rooms, Visit};

/// Ends with the channel or with the room's task. Its visits then leave the room.
pub async fn run(rooms: Arc<Rooms>, code: RoomCode, mut channel: Channel) {
    // The task starts with the first request in its mailbox, so that a room that cannot be opened says why.
    let Some(first) = channel.receive().await else {
        return;
    };
    let (mailbox, task) = rooms.mailbox(code);
    // Drained without waiting for anything, so it holds a turn or two.
    let (branch, mut deliveries) = mpsc::unbounded_channel();
    let _ = mailbox.send(Box::new(Mail::Branch(branch)));

    let (mut visits, mut replies) = (HashMap::new(), FuturesUnordered::new());
    let post = |up, visits: &mut HashMap<VisitId, Visit>| match up {
        Up::Request(tag, request) => {
            if let Request::Enter { arrival, .. } = &request {
                visits.insert(
                    arrival.visit,
                    Visit::of_another_node(arrival.visit, mailbox.clone()),
                );
            }
            Some(
                Mail::post(&mailbox, request)
                    .map(move |reply| reply.map(|outcome| Down::Reply(tag, outcome))),
            )
        }
        Up::Leave(visit) => visits.remove(&visit).and(None),
    };
    replies.extend(post(first, &mut visits));
    task.map(|task| tokio::spawn(task.run()));

    loop {
        tokio::select! {
            biased;
            delivery = deliveries.recv() => match delivery {
                Some(delivery) => pass_on(&delivery, &visits, &channel),
                None => break,
            },
            Some(reply) = replies.next() => {
                // The room delivers before it replies, and may have done both since the look above.
                while let Ok(delivery) = deliveries.try_recv() {
                    pass_on(&delivery, &visits, &channel);
                }
                reply.iter().for_each(|reply| channel.send(reply));
            }
            up = channel.receive() => match up {
                Some(up) => replies.extend(post(up, &mut visits)),
                None => return,
            },
        }
    }
    while let Some(reply) = replies.next().await {
        reply.iter().for_each(|reply| channel.send(reply));
    }
}

/// The public frames cross once, whatever the number of players there.
fn pass_on(delivery: &Delivery, visits: &HashMap<VisitId, Visit>, channel: &Channel) {
    let share = delivery.share(|visit| visits.contains_key(&visit));
    if !visits.is_empty() && !share.is_empty() {
        channel.send(&Down::Delivery(share));
    }
}
