//! The task behind a client. It owns the link, replaces it when it breaks, and keeps the room up to date.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use parlor_protocol::{ErrorCode, Joined, Message, Refusal, Request};
use serde_json::Value;
use tokio::sync::{broadcast, mpsc, oneshot, watch};
use tokio::time::{Instant, sleep, sleep_until};

use crate::address::Address;
use crate::link::{Broken, Link, encode};
use crate::outbox::{Letter, Outbox, Purpose, Reply, WayBack};
use crate::room::ServerClock;
use crate::{Change, Error, Options, Room, Update};

/// The longest `retry_after_ms` that is taken at its word.
const LONGEST_HOLD: Duration = Duration::from_secs(600);

/// The driver's ends of its channels to the client.
pub(crate) struct Channels {
    pub letters: mpsc::Receiver<Letter>,
    pub room: watch::Sender<Result<Arc<Room>, Error>>,
    pub updates: broadcast::Sender<Update>,
}

pub(crate) struct Driver {
    address: Address,
    options: Options,
    channels: Channels,
    outbox: Outbox,
    way_back: WayBack,
    /// Failures since the server last did something for us.
    failures: u32,
    /// Nothing is sent until then, after `unavailable` or `rate_limited`.
    held_until: Option<Instant>,
}

impl Driver {
    pub fn new(address: Address, options: Options, channels: Channels) -> Self {
        Self {
            address,
            options,
            channels,
            outbox: Outbox::default(),
            way_back: WayBack::default(),
            failures: 0,
            held_until: None,
        }
    }

    /// Runs until the client is dropped, which closes `dropped`, or the server turns it away for good.
    pub async fn run(mut self, mut link: Link, mut dropped: oneshot::Receiver<Infallible>) {
        loop {
            let Err(broken) = tokio::select! {
                ended = self.serve(&mut link) => ended,
                _ = &mut dropped => return link.close().await,
            };
            drop(link);
            self.go_offline(broken);
            link = tokio::select! {
                opened = self.reconnect() => match opened {
                    Ok(link) => link,
                    Err(refusal) => return self.leave(refusal.into()),
                },
                _ = &mut dropped => return,
            };
        }
    }

    async fn serve(&mut self, link: &mut Link) -> Result<Infallible, Broken> {
        let (mut heard, mut pinged) = (Instant::now(), None);
        loop {
            while self.held_until.is_none()
                && let Some(text) = self.outbox.next_to_send(self.room().map(|room| room.code))
            {
                link.send(text).await?;
            }
            let alarm = pinged.map_or(heard + self.options.ping_after, |at: Instant| {
                at + self.options.patience
            });
            tokio::select! {
                // In this order, so that a link whose pong is waiting to be read is not taken for dead.
                biased;
                () = sleep_until(self.held_until.unwrap_or(alarm)), if self.held_until.is_some() => self.held_until = None,
                Some(letter) = self.channels.letters.recv(), if self.outbox.has_space() => self.outbox.push(letter),
                text = link.receive() => {
                    (heard, pinged) = (Instant::now(), None);
                    self.read(&text?, link.clock)?;
                }
                () = sleep_until(alarm) => {
                    if pinged.replace(Instant::now()).is_some() {
                        return Err(Broken::Lost);
                    }
                    link.send(encode(&Request::Ping)).await?;
                }
            }
        }
    }

    async fn reconnect(&mut self) -> Result<Link, Refusal> {
        let mut asked = Duration::ZERO;
        loop {
            sleep(asked + self.back_off()).await;
            asked = match Link::open(&self.address, &self.options).await {
                Ok((link, _)) => return Ok(link),
                // A newer server may have other reasons to say when to come back.
                Err(Error::Refused(Refusal {
                    code: ErrorCode::Unknown,
                    retry_after_ms: Some(ms),
                    ..
                })) => Duration::from_millis(ms).min(LONGEST_HOLD),
                Err(Error::Refused(refusal)) => wait_asked_by(&refusal).ok_or(refusal)?,
                Err(_) => Duration::ZERO,
            };
        }
    }

    /// Takes in one message. Whatever leaves the view in doubt breaks the link, and resuming gives a fresh one.
    fn read(&mut self, text: &str, clock: ServerClock) -> Result<(), Broken> {
        match serde_json::from_str(text) {
            Ok(Message::Joined(joined)) => self.enter(*joined, clock),
            Ok(Message::Ok { id, seq, .. }) => {
                self.succeed(&id, Reply::Done(seq));
                if self.room().is_some_and(|room| room.seq < seq) {
                    return Err(Broken::Lost);
                }
            }
            Ok(Message::Answer { id, answer, .. }) => self.succeed(&id, Reply::Answer(answer)),
            Ok(Message::Error {
                id: Some(id),
                refusal,
                ..
            }) => match wait_asked_by(&refusal) {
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
                    return Err(Broken::Lost);
                }
                Arc::make_mut(&mut room).seq = seq;
                self.publish(Change::Event(event), room);
            }
            Ok(Message::You { you, .. }) => self.amend(Change::You, |room| room.you = you),
            Ok(Message::Presence(presence)) => {
                self.amend(Change::Presence, |room| room.presence = Some(presence))
            }
            Ok(Message::Pong { .. }) => self.failures = 0,
            Ok(_) => {}
            Err(error) => {
                let message: Value = serde_json::from_str(text).unwrap_or_default();
                if let Some(id) = message["id"].as_str() {
                    self.fail(id, Error::Unreadable(error.to_string()));
                }
                return Err(Broken::Lost);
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
        if let Some(Purpose::Enter(way_back)) = self.outbox.purpose_of(&id) {
            self.way_back = way_back.clone();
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
        // A whole window of requests refused together is one failure.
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

    fn go_offline(&mut self, broken: Broken) {
        if broken == Broken::TooLarge {
            self.outbox.refuse_largest();
        }
        self.outbox
            .start_over(self.room().map(|room| self.way_back.to(room.code)));
        if self.room().is_some_and(|room| room.is_online) {
            self.amend(Change::Offline, |room| room.is_online = false);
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

    fn amend(&self, change: Change, edit: impl FnOnce(&mut Room)) {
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
fn wait_asked_by(refusal: &Refusal) -> Option<Duration> {
    let asked = Duration::from_millis(refusal.retry_after_ms.unwrap_or(0)).min(LONGEST_HOLD);
    // A server that is short of sockets says when to come back. One that is short of space does not.
    let is_crowded = refusal.code == ErrorCode::ServerFull && refusal.retry_after_ms.is_some();
    (is_crowded
        || matches!(
            refusal.code,
            ErrorCode::Unavailable | ErrorCode::RateLimited
        ))
    .then_some(asked)
}
