//! Messages encoded as WebSocket frames. A server's frames are not masked, so the same bytes serve every socket.

use parlor_protocol::Message;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

/// Whole frames, one after another.
#[derive(Default)]
pub struct Frames(Vec<u8>);

impl Frames {
    pub fn of(message: &Message) -> Self {
        let mut frames = Self::default();
        frames.push(message);
        frames
    }

    pub fn push(&mut self, message: &Message) {
        let text = serde_json::to_vec(message).expect("the server builds no unknown message");
        self.push_frame(OpCode::Data(Data::Text), &text);
    }

    pub(super) fn push_frame(&mut self, opcode: OpCode, payload: &[u8]) {
        let header = FrameHeader { opcode, ..FrameHeader::default() };
        self.0.reserve(header.len(payload.len() as u64) + payload.len());
        header.format(payload.len() as u64, &mut self.0).expect("a vector takes any write");
        self.0.extend_from_slice(payload);
    }

    /// Adds the frames that `other` has gained since its length was `from`.
    pub fn extend_from(&mut self, other: &Self, from: usize) {
        self.0.extend_from_slice(&other.0[from..]);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.0
    }
}
