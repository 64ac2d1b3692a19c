//! Signal handling.

use std::process::ExitCode;

use crate::failure::Failure;

/// What a shell reports after Ctrl+C.
pub const INTERRUPTED: u8 = 130;

/// Runs `work`, and drops it on a signal, so that the terminal is restored and an engine is killed.
pub async fn until_signal(
    work: impl Future<Output = Result<ExitCode, Failure>>,
) -> Result<ExitCode, Failure> {
    tokio::select! {
        // Polled first, so that the handlers are installed before the work touches the terminal.
        biased;
        Ok(code) = wait_for_signal() => Ok(code.into()),
        outcome = work => outcome,
    }
}

#[cfg(unix)]
async fn wait_for_signal() -> std::io::Result<u8> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut waits = Vec::new();
    for kind in [
        SignalKind::hangup(),
        SignalKind::interrupt(),
        SignalKind::quit(),
        SignalKind::terminate(),
    ] {
        let mut signal = signal(kind)?;
        waits.push(Box::pin(async move {
            signal.recv().await;
            128 + kind.as_raw_value() as u8
        }));
    }
    Ok(futures::future::select_all(waits).await.0)
}

#[cfg(not(unix))]
async fn wait_for_signal() -> std::io::Result<u8> {
    tokio::signal::ctrl_c().await.map(|()| INTERRUPTED)
}
