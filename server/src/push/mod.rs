//! Web Push (RFC 8030): telling a player of their game while its page is closed.
//!
//! A room decides whom to tell, and hands the notice over once its turn is stored. From there on
//! nothing waits for it. `queue` holds it, `message` encrypts and signs it, and `post` sends it.

mod address;
mod message;
mod post;
mod queue;

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::{Act, Request};
use parlor_protocol::ErrorCode::{BadRequest, NotAllowed};
use parlor_protocol::push::{Notice, Subscription};
use parlor_protocol::{Refusal, room};
use tokio::sync::{OnceCell, Semaphore};

pub use self::address::announce_addresses;
use self::message::{Recipient, ServerKey};
use self::post::{Outcome, Poster};
use self::queue::Queue;
use crate::config::PushOptions;
use crate::rooms::{Rooms, unavailable};

/// Each service has its own permits, so a slow one holds up no other.
const MAX_POSTS_PER_SERVICE: usize = 32;

/// The waits before the later attempts, unless the service names one.
const RETRY_WAITS: [u64; 9] = [2, 8, 30, 120, 600, 1800, 3600, 7200, 14_400];

/// How long a stopping server waits for notices that are on their way.
const FINISH_TIME: Duration = Duration::from_secs(2);

pub struct Push {
    options: PushOptions,
    rooms: Rooms,
    /// Made when a page first asks for it.
    key: OnceCell<ServerKey>,
    poster: Poster,
    permits: Vec<Semaphore>,
    queue: Queue,
}

impl Push {
    pub fn new(options: PushOptions, rooms: Rooms) -> Arc<Self> {
        let permits = (0..options.service_count()).map(|_| Semaphore::new(MAX_POSTS_PER_SERVICE));
        Arc::new(Self {
            permits: permits.collect(),
            options,
            rooms,
            key: OnceCell::new(),
            poster: Poster::default(),
            queue: Queue::default(),
        })
    }

    /// The key that a browser subscribes with, or `None` if the operator allows no service.
    pub async fn public_key(&self) -> Result<Option<String>, Refusal> {
        if self.permits.is_empty() {
            return Ok(None);
        }
        Ok(Some(self.key().await?.public()))
    }

    /// Refuses a `subscribe_push` to which nothing could be sent. The room refuses a malformed one.
    pub fn check(&self, act: &Act) -> Result<(), Refusal> {
        match serde_json::from_str(&act.action) {
            Ok(room::Action::SubscribePush { subscription }) => {
                self.recipient(&subscription).map(drop)
            }
            _ => Ok(()),
        }
    }

    /// Returns at once.
    pub fn send(self: &Arc<Self>, subscription: Subscription, notice: Notice) {
        if let Some(endpoint) = self.queue.add(subscription, notice) {
            tokio::spawn(self.clone().send_all_to(endpoint));
        }
    }

    pub async fn finish(&self) {
        let _ = tokio::time::timeout(FINISH_TIME, self.queue.emptied()).await;
    }

    async fn key(&self) -> Result<&ServerKey, Refusal> {
        let load = async || {
            let stored = self.rooms.init_state("push_key", ServerKey::draw()).await?;
            ServerKey::read(&stored).ok_or_else(unavailable)
        };
        self.key.get_or_try_init(load).await
    }

    /// Also returns the index of its service.
    fn recipient(&self, subscription: &Subscription) -> Result<(Recipient, usize), Refusal> {
        let recipient = Recipient::read(subscription).ok_or_else(|| {
            BadRequest.because("subscription: its endpoint or a key is malformed.")
        })?;
        let service = (self.options.service_of(&recipient.endpoint)).ok_or_else(|| {
            NotAllowed.because("This server does not send to that browser's push service.")
        })?;
        Ok((recipient, service))
    }

    /// One at a time, so that they arrive in order and a wait that is asked for holds for them all.
    async fn send_all_to(self: Arc<Self>, endpoint: String) {
        let mut waits = RETRY_WAITS.into_iter();
        while let Some((subscription, notice)) = self.queue.take(&endpoint) {
            let outcome = self.attempt(&subscription, &notice).await;
            match (outcome, waits.next()) {
                (Outcome::Later(asked), Some(usual)) => {
                    self.queue.put_back(subscription, notice);
                    tokio::time::sleep(asked.unwrap_or(Duration::from_secs(usual))).await;
                    continue;
                }
                (Outcome::Expired, _) => {
                    let request = || Request::PushExpired(endpoint.clone());
                    let _ = self.rooms.tell(notice.room, request).await;
                }
                (Outcome::Sent, _) => {}
                (outcome, _) => {
                    tracing::warn!("a notice to a player was given up");
                    if let Outcome::Later(Some(asked)) = outcome {
                        tokio::time::sleep(asked).await;
                    }
                }
            }
            waits = RETRY_WAITS.into_iter();
        }
    }

    async fn attempt(&self, subscription: &Subscription, notice: &Notice) -> Outcome {
        // The list of services may have changed since the player subscribed.
        let Ok((recipient, service)) = self.recipient(subscription) else {
            return Outcome::GiveUp;
        };
        let Ok(key) = self.key().await else {
            return Outcome::Later(None);
        };
        let _permit = self.permits[service].acquire().await;
        let contact = self.options.push_contact.as_deref();
        // A push with no content still makes the browser say that a game is waiting.
        for has_content in [true, false] {
            let request = || recipient.request(key, contact, notice, has_content);
            let Some(request) = tokio::task::block_in_place(request) else {
                break;
            };
            match self.poster.post(request).await {
                Outcome::TooLarge => {}
                outcome => return outcome,
            }
        }
        Outcome::GiveUp
    }
}
