//! Messages encoded as WebSocket frames. A server's frames are not masked, so the same bytes serve
//! every socket.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

/// Enough for a move or a call.
const USUAL_BYTES: usize = 192;

/// Whole frames, one after another.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Frames(#[serde(with = "serde_bytes")] Vec<u8>);

impl Frames {
    pub fn push(&mut self, message: &impl Serialize) {
        // The header holds the length, so it is written after the text and rotated to the front.
        let start = self.0.len();
        self.0.reserve(USUAL_BYTES);
        serde_json::to_writer(&mut self.0, message).expect("the server builds no unknown message");
        let length = self.0.len() - start;
        self.push_header(OpCode::Data(Data::Text), length);
        self.0[start..].rotate_left(length);
    }

    pub fn push_frame(&mut self, opcode: OpCode, payload: &[u8]) {
        self.push_header(opcode, payload.len());
        self.0.extend_from_slice(payload);
    }

    fn push_header(&mut self, opcode: OpCode, length: usize) {
        let header = FrameHeader {
            opcode,
            ..FrameHeader::default()
        };
        header
            .format(length as u64, &mut self.0)
            .expect("a vector takes any write");
    }

    /// Adds the frames that `other` gained between two of its lengths.
    pub fn extend_from(&mut self, other: &Self, lengths: Range<usize>) {
        self.0.extend_from_slice(&other.0[lengths]);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}
