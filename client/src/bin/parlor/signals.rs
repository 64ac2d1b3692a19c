//! Being told to end.

use std::process::ExitCode;

use crate::failure::Failure;

/// What a shell reports after Ctrl+C.
pub const INTERRUPTED: u8 = 130;

/// Does the work, or drops it on a signal, so that the terminal is restored and an engine is ended.
pub async fn unless_ended(
    work: impl Future<Output = Result<ExitCode, Failure>>,
) -> Result<ExitCode, Failure> {
    tokio::select! {
        // The handlers must be there before the work first touches the terminal.
        biased;
        Ok(code) = ended() => Ok(code.into()),
        outcome = work => outcome,
    }
}

#[cfg(unix)]
async fn ended() -> std::io::Result<u8> {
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
async fn ended() -> std::io::Result<u8> {
    tokio::signal::ctrl_c().await.map(|()| INTERRUPTED)
}
