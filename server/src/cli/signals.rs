//! Signal handling.

/// A write past `ulimit -f` then fails as on a full disk. The handler outlives its listener.
#[cfg(unix)]
pub fn survive_file_size_limit() -> std::io::Result<()> {
    tokio::signal::unix::signal(libc::SIGXFSZ.into()).map(drop)
}

#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    let mut window_closed = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = window_closed.recv() => {}
        }
    })
}
