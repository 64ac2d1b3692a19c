//! Helpers for whole-system tests: the real server as a process, and a socket that speaks plain
//! JSON to it.
//!
//! `PARLOR_SERVER` and `PARLOR_CLIENT` name the binaries to test. Without them, cargo builds this
//! workspace's.

mod binary;
mod cluster;
mod covers;
mod database;
pub mod date;
mod fake_engine;
mod fake_katago;
mod fold;
mod group;
mod pebble;
pub mod pictures;
mod proxy;
mod push;
mod schema;
mod server;
pub mod services;
mod socket;
pub mod stored;
mod stream;
mod terminal;
pub mod tls;
mod tool;
mod user;

use std::panic::Location;
use std::time::Duration;

pub use cluster::Cluster;
pub use covers::assert_covers;
pub use database::Database;
pub use fake_engine::FakeEngine;
pub use fake_katago::FakeKataGo;
pub use fold::fold;
pub use pebble::Pebble;
pub use proxy::{Counts, Lifetime, Proxy};
pub use push::PushService;
pub use schema::Schema;
pub use server::{Server, server_command, server_program};
pub use socket::Socket;
pub use stream::{Stream, request};
pub use terminal::Terminal;
pub use tool::{program, tool};
pub use user::{Lines, RunOutput, User};

/// Only a broken test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Awaits a future, and fails the test if it takes longer than `TIMEOUT`.
#[track_caller]
pub fn soon<T>(future: impl Future<Output = T>) -> impl Future<Output = T> {
    let place = Location::caller();
    async move {
        tokio::time::timeout(TIMEOUT, future)
            .await
            .unwrap_or_else(|_| panic!("waited in vain at {place}"))
    }
}

/// The manual's bot must compile.
#[cfg(doctest)]
#[doc = include_str!("../../docs/bots.md")]
struct Manual;
