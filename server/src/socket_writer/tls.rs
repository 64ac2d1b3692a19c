//! A socket's TLS. Its state is under the writer's lock, so that any task can still send without
//! waiting, and records reach the kernel in the order of their sequence numbers.

use std::io::{self, ErrorKind, Read, Write};

use rustls::ServerConnection;

use super::{SocketWriter, State};

impl SocketWriter {
    /// Reads from the socket's other half, and decrypts if need be. `WouldBlock` comes only from
    /// `source`, so nothing that could be read is then left in a buffer here.
    pub fn read_from(&self, source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.is_encrypted {
            return source.read(buffer);
        }
        loop {
            let mut state = self.state();
            let tls = state.tls.as_mut().ok_or(ErrorKind::NotConnected)?;
            match tls.reader().read(buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                outcome => return outcome,
            }
            tls.read_tls(source)?;
            let processed = tls.process_new_packets();
            // An alert, or the answer to a key update.
            if tls.wants_write() {
                self.write(&mut state, &[]);
            }
            processed.map_err(io::Error::other)?;
        }
    }
}

impl State {
    pub(super) fn queue_close_notify(&mut self) {
        if let Some(tls) = &mut self.tls {
            tls.send_close_notify();
            self.backlog.extend(encrypt(tls, &[]).unwrap_or_default());
        }
    }
}

/// Returns every record that is waiting, those of `bytes` last.
pub(super) fn encrypt(tls: &mut ServerConnection, bytes: &[u8]) -> io::Result<Vec<u8>> {
    tls.writer().write_all(bytes)?;
    let mut records = Vec::new();
    while tls.wants_write() {
        tls.write_tls(&mut records)?;
    }
    Ok(records)
}
