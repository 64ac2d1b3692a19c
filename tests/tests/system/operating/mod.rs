//! Running a server: starting, stopping, monitoring, and the operator's commands.

pub mod commands;
mod expiry;
mod monitoring;
#[cfg(unix)]
mod share;
#[cfg(unix)]
mod shared_server;
#[cfg(unix)]
mod shutdown;
mod startup;
#[cfg(target_os = "linux")]
mod time;

use parlor_tests::Server;
pub use parlor_tests::{code, poll};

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
