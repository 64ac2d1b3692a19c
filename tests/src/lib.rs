//! What whole-system tests are made of: the real server as a process, and a socket that speaks plain JSON to it.
//!
//! `PARLOR_SERVER` names the binary to test. Without it, cargo builds this workspace's.

mod binary;
mod fold;
mod server;
mod socket;

use std::panic::Location;
use std::time::Duration;

pub use server::{Server, server_command};
pub use socket::Socket;

/// Only a broken test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Fails a wait that would never end.
#[track_caller]
pub fn soon<T>(future: impl Future<Output = T>) -> impl Future<Output = T> {
    let place = Location::caller();
    async move { tokio::time::timeout(PATIENCE, future).await.unwrap_or_else(|_| panic!("waited in vain at {place}")) }
}
