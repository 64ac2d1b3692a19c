//! The background task of a client. It owns the socket, reconnects when it breaks, and keeps the
//! room up to date.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use parlor_protocol::{ErrorCode, Joined, Message, Refusal, Request};
use serde_json::Value;
use tokio::sync::{broadcast, mpsc, oneshot, watch};
use tokio::time::{Instant, sleep, sleep_until};

use crate::address::Address;
use crate::outbox::{Outbox, PendingRequest, Purpose, Reply, ResumeOptions};
use crate::room::ServerClock;
use crate::socket::{Disconnect, Socket, encode};
use crate::{Change, Error, Options, Room, Update};

/// A longer `retry_after_ms` is cut to this.
const MAX_RETRY_AFTER: Duration = Duration::from_secs(600);

/// The task's ends of its channels to the client.
pub(crate) struct Channels {
    pub requests: mpsc::Receiver<PendingRequest>,
    pub room: watch::Sender<Result<Arc<Room>, Error>>,
    pub updates: broadcast::Sender<Update>,
}

pub(crate) struct ConnectionTask {
    address: Address,
    options: Options,
    channels: Channels,
    outbox: Outbox,
    resume_options: ResumeOptions,
    /// Consecutive failures, which set the backoff.
    failures: u32,
    /// Nothing is sent until then, after `unavailable` or `rate_limited`.
    held_until: Option<Instant>,
}

impl ConnectionTask {
    pub fn new(address: Address, options: Options, channels: Channels) -> Self {
        Self {
            address,
            options,
            channels,
            outbox: Outbox::default(),
            resume_options: ResumeOptions::default(),
            failures: 0,
            held_until: None,
        }
    }

    /// Runs until the client is dropped, which closes `dropped`, or the server refuses it
    /// permanently.
    pub async fn run(mut self, mut socket: Socket, mut dropped: oneshot::Receiver<Infallible>) {
        loop {
            let Err(disconnect) = tokio::select! {
                ended = self.serve(&mut socket) => ended,
                _ = &mut dropped => return socket.close().await,
            };
            drop(socket);
            self.go_offline(disconnect);
            socket = tokio::select! {
                opened = self.reconnect() => match opened {
                    Ok(socket) => socket,
                    Err(refusal) => return self.leave(refusal.into()),
                },
                _ = &mut dropped => return,
            };
        }
    }

    async fn serve(&mut self, socket: &mut Socket) -> Result<Infallible, Disconnect> {
        let mut last_received = Instant::now();
        let mut pinged_at = None;
        loop {
            while self.held_until.is_none()
                && let Some(text) = self.outbox.next_to_send(self.room().map(|room| room.code))
            {
                socket.send(text).await?;
            }
            let deadline = pinged_at
                .map_or(last_received + self.options.ping_after, |at: Instant| {
                    at + self.options.patience
                });
            let held_until = self.held_until.unwrap_or(deadline);
            tokio::select! {
                // In this order, so that a socket whose pong is waiting to be read is not taken for
                // dead.
                biased;
                () = sleep_until(held_until), if self.held_until.is_some() => {
                    self.held_until = None;
                }
                Some(pending) = self.channels.requests.recv(), if self.outbox.has_space() => {
                    self.outbox.push(pending);
                }
                text = socket.receive() => {
                    last_received = Instant::now();
                    pinged_at = None;
                    self.read(&text?, &mut socket.clock)?;
                }
                () = sleep_until(deadline) => {
                    if pinged_at.replace(Instant::now()).is_some() {
                        return Err(Disconnect::Lost);
                    }
                    socket.send(encode(&Request::Ping)).await?;
                }
            }
        }
    }

    async fn reconnect(&mut self) -> Result<Socket, Refusal> {
        let mut asked = Duration::ZERO;
        loop {
            sleep(asked + self.back_off()).await;
            asked = match Socket::open(&self.address, &self.options).await {
                Ok((socket, _)) => return Ok(socket),
                // A newer server may have other reasons to say when to come back.
                Err(Error::Refused(Refusal {
                    code: ErrorCode::Unknown,
                    retry_after_ms: Some(ms),
                    ..
                })) => Duration::from_millis(ms).min(MAX_RETRY_AFTER),
                Err(Error::Refused(refusal)) => retry_after(&refusal).ok_or(refusal)?,
                Err(_) => Duration::ZERO,
            };
        }
    }

    /// Handles one message. If the view may now be wrong, this disconnects, and resuming brings a
    /// fresh view.
    fn read(&mut self, text: &str, clock: &mut ServerClock) -> Result<(), Disconnect> {
        match serde_json::from_str(text) {
            Ok(Message::Joined(joined)) => self.enter(*joined, *clock),
            Ok(Message::Ok { id, seq, .. }) => {
                self.succeed(&id, Reply::Done(seq));
                if self.room().is_some_and(|room| room.seq < seq) {
                    return Err(Disconnect::Lost);
                }
            }
            Ok(Message::Answer { id, answer, .. }) => self.succeed(&id, Reply::Answer(answer)),
            Ok(Message::Error {
                id: Some(id),
                refusal,
                ..
            }) => match retry_after(&refusal) {
                Some(asked) => self.retry(&id, asked),
                None => self.fail(&id, refusal.into()),
            },
            Ok(Message::Error {
                id: None, refusal, ..
            }) if refusal.code == ErrorCode::Removed => self.leave(refusal.into()),
            Ok(Message::Event { seq, event, .. }) => {
                let Some(mut room) = self.room() else {
                    return Ok(());
                };
                if seq.checked_sub(1) != Some(room.seq)
                    || Arc::make_mut(&mut room).view.apply(&event).is_err()
                {
                    return Err(Disconnect::Lost);
                }
                Arc::make_mut(&mut room).seq = seq;
                self.publish(Change::Event(event), room);
            }
            Ok(Message::You { you, .. }) => self.update_room(Change::You, |room| room.you = you),
            Ok(Message::Presence(presence)) => {
                self.update_room(Change::Presence, |room| room.presence = Some(presence))
            }
            Ok(Message::Pong { now, .. }) => {
                self.failures = 0;
                *clock = ServerClock::starting_at(now);
                if let Some(mut room) = self.room() {
                    Arc::make_mut(&mut room).clock = *clock;
                    let _ = self.channels.room.send(Ok(room));
                }
            }
            Ok(_) => {}
            Err(error) => {
                let message: Value = serde_json::from_str(text).unwrap_or_default();
                if let Some(id) = message["id"].as_str() {
                    self.fail(id, Error::Unreadable(error.to_string()));
                }
                return Err(Disconnect::Lost);
            }
        }
        Ok(())
    }

    fn enter(
        &mut self,
        Joined {
            id,
            room: code,
            seq,
            view,
            you,
            ..
        }: Joined,
        clock: ServerClock,
    ) {
        if let Some(Purpose::Enter(resume_options)) = self.outbox.purpose_of(&id) {
            self.resume_options = resume_options.clone();
        }
        let room = Arc::new(Room {
            code,
            seq,
            view,
            you,
            presence: None,
            is_online: true,
            clock,
        });
        self.publish(Change::Joined, room.clone());
        self.succeed(&id, Reply::Joined(room));
    }

    fn succeed(&mut self, id: &str, reply: Reply) {
        self.failures = 0;
        self.outbox.answer(id, Ok(reply));
    }

    fn fail(&mut self, id: &str, error: Error) {
        if self.outbox.purpose_of(id) == Some(&Purpose::Resume) {
            self.leave(error.clone());
        }
        self.outbox.answer(id, Err(error));
    }

    fn retry(&mut self, id: &str, asked: Duration) {
        self.outbox.send_again(id);
        // Requests that are refused together count as one failure.
        let spread = if self.held_until.is_none() {
            self.back_off()
        } else {
            Duration::ZERO
        };
        self.held_until = self.held_until.max(Some(Instant::now() + asked + spread));
    }

    fn back_off(&mut self) -> Duration {
        self.failures = self.failures.saturating_add(1);
        self.options.back_off(self.failures - 1)
    }

    fn go_offline(&mut self, disconnect: Disconnect) {
        if disconnect == Disconnect::TooLarge {
            self.outbox.refuse_largest();
        }
        self.outbox.reset_for_reconnect(
            self.room()
                .map(|room| self.resume_options.join_request(room.code)),
        );
        if self.room().is_some_and(|room| room.is_online) {
            self.update_room(Change::Offline, |room| room.is_online = false);
        }
    }

    fn leave(&self, why: Error) {
        if let Ok(room) = self.channels.room.send_replace(Err(why.clone())) {
            let _ = self.channels.updates.send(Update {
                change: Change::Left(why),
                room,
            });
        }
    }

    fn room(&self) -> Option<Arc<Room>> {
        self.channels.room.borrow().as_ref().ok().cloned()
    }

    fn update_room(&self, change: Change, edit: impl FnOnce(&mut Room)) {
        if let Some(mut room) = self.room() {
            edit(Arc::make_mut(&mut room));
            self.publish(change, room);
        }
    }

    fn publish(&self, change: Change, room: Arc<Room>) {
        // Either fails only when nobody is listening.
        let _ = self.channels.room.send(Ok(room.clone()));
        let _ = self.channels.updates.send(Update { change, room });
    }
}

/// How long the server wants us to wait before trying again, or `None` if its refusal is final.
fn retry_after(refusal: &Refusal) -> Option<Duration> {
    let asked = Duration::from_millis(refusal.retry_after_ms.unwrap_or(0)).min(MAX_RETRY_AFTER);
    // A server that is short of sockets says when to come back. One that is short of space does
    // not.
    let is_crowded = refusal.code == ErrorCode::ServerFull && refusal.retry_after_ms.is_some();
    (is_crowded
        || matches!(
            refusal.code,
            ErrorCode::Unavailable | ErrorCode::RateLimited
        ))
    .then_some(asked)
}
