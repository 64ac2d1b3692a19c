//! The two streams of envelopes between this node and one other, cut into numbered packets. NATS
//! may drop a packet, so an empty one is sent as a heartbeat: whatever is lost, a later number
//! shows it.

use bytes::{Buf, BufMut, Bytes, BytesMut};

/// Well under the 1 MiB that NATS allows by default.
const MAX_PACKET: usize = 256 << 10;

/// What may wait for NATS. Past that it is all dropped, as if NATS had lost it.
const MAX_UNSENT: usize = 64 << 20;

/// Where a node listens on the bus. It is drawn at each start.
pub type Address = u64;

pub struct Packet {
    pub from: Address,
    number: u64,
    /// It begins with the start of an envelope, so reading can take up again here after a gap.
    is_aligned: bool,
    body: Bytes,
}

impl Packet {
    pub fn read(mut bytes: Bytes) -> Option<Self> {
        let from = bytes.try_get_u64().ok()?;
        let number = bytes.try_get_u64().ok()?;
        Some(Self {
            from,
            number,
            is_aligned: bytes.try_get_u8().ok()? == 1,
            body: bytes,
        })
    }
}

#[derive(Default)]
pub struct Outgoing {
    unsent: BytesMut,
    last_number: u64,
}

impl Outgoing {
    pub fn push(&mut self, envelope: &[u8]) {
        if self.unsent.len() > MAX_UNSENT {
            self.unsent = BytesMut::new();
            self.last_number += 1;
        }
        self.unsent.put_u64(envelope.len() as u64);
        self.unsent.put_slice(envelope);
    }

    pub fn is_empty(&self) -> bool {
        self.unsent.is_empty()
    }

    /// All that is waiting, in one packet at least.
    pub fn take_packets(&mut self, from: Address) -> Vec<Bytes> {
        let mut unsent = std::mem::take(&mut self.unsent);
        let mut packets = Vec::new();
        while packets.is_empty() || !unsent.is_empty() {
            self.last_number += 1;
            let body = unsent.split_to(unsent.len().min(MAX_PACKET));
            let is_aligned = [u8::from(packets.is_empty())];
            packets.push(
                [
                    &from.to_be_bytes()[..],
                    &self.last_number.to_be_bytes(),
                    &is_aligned,
                    &body,
                ]
                .concat()
                .into(),
            );
        }
        packets
    }
}

#[derive(Default)]
pub struct Incoming {
    unread: BytesMut,
    last_number: u64,
    is_lost: bool,
}

impl Incoming {
    /// Returns false if something was lost before this packet.
    pub fn accept(&mut self, packet: &Packet) -> bool {
        let is_next = packet.number == self.last_number.wrapping_add(1);
        self.last_number = packet.number;
        if !is_next {
            self.unread.clear();
        }
        self.is_lost = (self.is_lost || !is_next) && !packet.is_aligned;
        if !self.is_lost {
            self.unread.put_slice(&packet.body);
        }
        is_next
    }

    pub fn next_envelope(&mut self) -> Option<Bytes> {
        let length = usize::try_from(u64::from_be_bytes(*self.unread.first_chunk()?)).ok()?;
        (self.unread.len() - 8 >= length).then(|| {
            self.unread.advance(8);
            self.unread.split_to(length).freeze()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packets(outgoing: &mut Outgoing, envelopes: &[&[u8]]) -> Vec<Packet> {
        envelopes
            .iter()
            .for_each(|envelope| outgoing.push(envelope));
        outgoing
            .take_packets(7)
            .into_iter()
            .map(|bytes| Packet::read(bytes).unwrap())
            .collect()
    }

    #[test]
    fn a_long_envelope_arrives_whole() {
        let mut incoming = Incoming::default();
        let long = vec![5; 3 * MAX_PACKET];
        let packets = packets(&mut Outgoing::default(), &[b"a", &long, b"b"]);
        assert!(packets.len() == 4 && packets.iter().all(|packet| incoming.accept(packet)));
        assert_eq!(
            Vec::from_iter(std::iter::from_fn(|| incoming.next_envelope())),
            [&b"a"[..], &long, b"b"]
        );
    }

    #[test]
    fn a_heartbeat_shows_that_the_last_envelope_was_lost() {
        let mut outgoing = Outgoing::default();
        packets(&mut outgoing, &[b"lost"]);
        assert!(!Incoming::default().accept(&packets(&mut outgoing, &[])[0]));
    }

    #[test]
    fn no_part_of_a_broken_envelope_is_read() {
        let (mut outgoing, mut incoming) = <(Outgoing, Incoming)>::default();
        let broken = packets(&mut outgoing, &[&vec![0; 3 * MAX_PACKET]]);
        assert_eq!(
            [0, 2, 3].map(|packet| incoming.accept(&broken[packet])),
            [true, false, true]
        );
        assert!(incoming.accept(&packets(&mut outgoing, &[b"next"])[0]));
        assert_eq!(
            [incoming.next_envelope(), incoming.next_envelope()],
            [Some("next".into()), None]
        );
    }

    #[test]
    fn too_long_a_queue_is_dropped_and_shows_as_a_gap() {
        let packets = packets(&mut Outgoing::default(), &[&vec![0; MAX_UNSENT], b"next"]);
        assert!(packets.len() == 1 && !Incoming::default().accept(&packets[0]));
    }
}
