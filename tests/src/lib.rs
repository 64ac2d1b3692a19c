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
mod signal;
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
pub use server::{Server, command, server_command, server_program};
pub use signal::send_signal;
pub use socket::{Socket, bare, code};
pub use stream::{Stream, request};
pub use terminal::Terminal;
pub use tool::{program, python, report_skip, tool};
pub use user::{Lines, RunOutput, User};

/// Only a broken test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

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

/// Polls until a condition holds, for changes that come with no message.
#[track_caller]
pub fn poll(mut is_so: impl AsyncFnMut() -> bool) -> impl Future<Output = ()> {
    soon(async move {
        while !is_so().await {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    })
}

/// The manual's bot must compile.
#[cfg(doctest)]
#[doc = include_str!("../../docs/bots.md")]
struct Manual;
