//! What every socket shares.

use std::sync::Arc;

use tokio::sync::watch;

use crate::config::{Limits, ServerKey};
use crate::limits::{GuessLimits, RateLimits};
use crate::push::Push;
use crate::rooms::Rooms;

/// The rooms, and the checks that a client must pass to reach them.
pub struct Gateway {
    pub rooms: Rooms,
    pub push: Arc<Push>,
    pub limits: Limits,
    pub(super) engine_limits: parlor_engine::Limits,
    pub(super) server_key: Option<ServerKey>,
    pub rates: RateLimits,
    pub guesses: GuessLimits,
    /// Every socket holds a receiver, so the sender also learns when the last has closed.
    pub(super) stopping: watch::Sender<bool>,
}

impl Gateway {
    pub fn new(
        rooms: Rooms,
        push: Arc<Push>,
        limits: &Limits,
        server_key: Option<ServerKey>,
    ) -> Self {
        Self {
            rooms,
            push,
            limits: limits.clone(),
            engine_limits: limits.for_engine(),
            server_key,
            rates: RateLimits::new(limits),
            guesses: GuessLimits::new(limits),
            stopping: watch::Sender::new(false),
        }
    }

    /// Tells every socket to close once its request in flight is answered, and waits for them all.
    pub async fn close_sockets(&self) {
        self.stopping.send_replace(true);
        self.stopping.closed().await;
    }
}
