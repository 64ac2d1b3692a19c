//! Signals to a process that a test started.

use std::fmt::Display;

use tokio::process::Command;

/// Sends a signal such as `TERM`, and says whether the process was there to get it.
pub async fn send_signal(name: &str, process: impl Display) -> bool {
    let mut kill = Command::new("sh");
    kill.args(["-c", r#"kill -s "$0" "$1""#, name, &process.to_string()]);
    kill.output().await.unwrap().status.success()
}
