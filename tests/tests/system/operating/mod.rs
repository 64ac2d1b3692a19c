//! Running a server: starting, stopping, monitoring, and the operator's commands.

pub mod commands;
mod expiry;
mod monitoring;
mod share;
#[cfg(unix)]
mod shutdown;
mod startup;
#[cfg(target_os = "linux")]
mod time;

use std::time::Duration;

use parlor_tests::{Server, Socket, soon};

/// Polls until a condition holds, for changes that the server sends no message about.
pub async fn poll(mut is_so: impl AsyncFnMut() -> bool) {
    soon(async {
        while !is_so().await {
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    })
    .await;
}

async fn metric(server: &Server, name: &str) -> f64 {
    let page = server.text_of("/metrics").await;
    let value = page
        .lines()
        .find_map(|line| line.strip_prefix(&format!("parlor_{name} ")));
    value
        .unwrap_or_else(|| panic!("no {name} in {page}"))
        .parse()
        .unwrap()
}

pub fn code(socket: &Socket) -> &str {
    socket.room.as_str().unwrap()
}
