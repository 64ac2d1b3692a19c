//! The least of WebSocket framing that a client needs, so that the generator costs less than any
//! server.

use std::fmt::{Arguments, Write};
use std::net::SocketAddr;

use anyhow::{Result, ensure};

pub const TEXT: u8 = 1;
pub const BINARY: u8 = 2;
pub const PING: u8 = 9;
pub const PONG: u8 = 10;
pub const FINAL: u8 = 0x80;
const MASKED: u8 = 0x80;

/// Not zero, which a server could skip.
const MASK: [u8; 4] = [0x5a, 0x17, 0xc3, 0x8e];

/// The largest answer in any workload is a proof of about 4 MB.
const MAX_PAYLOAD: u64 = 16 << 20;

/// The HTTP request that opens a WebSocket.
pub fn upgrade_request(server: SocketAddr, path: &str) -> String {
    format!(
        "GET {path} HTTP/1.1\r\nHost: {server}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: cGFybG9yLWJlbmNobWFyaw==\r\n\r\n"
    )
}

/// What one socket is about to send, in a single write.
#[derive(Default)]
pub struct Outbox {
    pub(crate) bytes: Vec<u8>,
    draft: String,
}

impl Outbox {
    pub fn text(&mut self, text: Arguments) {
        let mut draft = std::mem::take(&mut self.draft);
        draft.clear();
        // Writing to a string cannot fail.
        let _ = draft.write_fmt(text);
        self.frame(TEXT, draft.as_bytes());
        self.draft = draft;
    }

    pub fn binary(&mut self, payload: &[u8]) {
        self.frame(BINARY, payload);
    }

    pub fn frame(&mut self, opcode: u8, payload: &[u8]) {
        self.bytes.push(FINAL | opcode);
        match u16::try_from(payload.len()) {
            Ok(length @ ..126) => self.bytes.push(MASKED | length as u8),
            Ok(length) => self
                .bytes
                .extend([MASKED | 126].into_iter().chain(length.to_be_bytes())),
            Err(_) => self.bytes.extend(
                [MASKED | 127]
                    .into_iter()
                    .chain((payload.len() as u64).to_be_bytes()),
            ),
        }
        self.bytes.extend(MASK);
        self.bytes.extend(
            payload
                .iter()
                .enumerate()
                .map(|(index, byte)| byte ^ MASK[index % 4]),
        );
    }
}

pub struct Frame<'a> {
    pub opcode: u8,
    pub payload: &'a [u8],
}

/// Takes a server's frame off the front of `bytes`, if all of it is there.
pub fn take<'a>(bytes: &mut &'a [u8]) -> Result<Option<Frame<'a>>> {
    let [first, second, rest @ ..] = *bytes else {
        return Ok(None);
    };
    ensure!(
        first & 0xf0 == FINAL && second & MASKED == 0,
        "A frame is split, compressed or masked."
    );
    let sized = match second {
        126 => rest
            .split_first_chunk()
            .map(|(length, rest)| (u64::from(u16::from_be_bytes(*length)), rest)),
        127 => rest
            .split_first_chunk()
            .map(|(length, rest)| (u64::from_be_bytes(*length), rest)),
        &length => Some((u64::from(length), rest)),
    };
    let Some((length, rest)) = sized else {
        return Ok(None);
    };
    ensure!(
        length <= MAX_PAYLOAD,
        "A frame of {length} bytes is too long."
    );
    let Some((payload, rest)) = rest.split_at_checked(length as usize) else {
        return Ok(None);
    };
    *bytes = rest;
    Ok(Some(Frame {
        opcode: first & 0x0f,
        payload,
    }))
}
