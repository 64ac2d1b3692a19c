//! Channels between nodes, over NATS. A channel delivers everything in order, or it ends at both
//! ends.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bytes::Bytes;
use futures::StreamExt;
use parlor_protocol::RoomCode;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, MissedTickBehavior};

use super::peer::{Address, Incoming, Outgoing, Packet};

pub const HEARTBEAT: Duration = Duration::from_millis(250);

/// A node that has been silent this long is taken to be gone. If that node is this one, NATS is
/// down.
const PEER_TIMEOUT: Duration = Duration::from_secs(2);

/// Drawn at random by whoever opens the channel.
type ChannelId = u64;

#[derive(Serialize, Deserialize)]
enum Envelope {
    Open(ChannelId, RoomCode),
    Data(ChannelId, Bytes),
    Close(ChannelId),
    /// Some of your envelopes were lost, so end every channel with me.
    Reset,
}

pub struct Bus {
    address: Address,
    peers: Mutex<HashMap<Address, Peer>>,
    has_unsent: Notify,
    opened: tokio::sync::Mutex<mpsc::UnboundedReceiver<(RoomCode, Channel)>>,
}

#[derive(Default)]
struct Peer {
    outgoing: Outgoing,
    incoming: Incoming,
    heard_at: Option<Instant>,
    /// Each socket has one request under way, and a room sends only for a request or a deadline,
    /// which bounds these.
    channels: HashMap<ChannelId, mpsc::UnboundedSender<Bytes>>,
}

pub struct Channel {
    bus: Arc<Bus>,
    peer: Address,
    id: ChannelId,
    incoming: mpsc::UnboundedReceiver<Bytes>,
}

impl Bus {
    /// `cluster` keeps apart two clusters that share one NATS.
    pub async fn start(nats: async_nats::Client, cluster: &str) -> anyhow::Result<Arc<Self>> {
        let (address, (open, opened)) = (rand::random::<Address>() >> 1, mpsc::unbounded_channel());
        let own = Peer {
            heard_at: Some(Instant::now()),
            ..Peer::default()
        };
        let peers = Mutex::new(HashMap::from([(address, own)]));
        let bus = Arc::new(Self {
            address,
            peers,
            has_unsent: Notify::new(),
            opened: opened.into(),
        });
        // Operators name this prefix in their NATS permissions, so it must stay as it is.
        let prefix = format!("parlor1.{cluster}");
        let mut packets = nats.subscribe(format!("{prefix}.{address}")).await?;
        tokio::spawn(bus.clone().publish(nats, prefix));
        let listener = bus.clone();
        tokio::spawn(async move {
            while let Some(message) = packets.next().await {
                Packet::read(message.payload)
                    .inspect(|packet| listener.receive_packet(packet, &open));
            }
        });
        Ok(bus)
    }

    pub fn address(&self) -> Address {
        self.address
    }

    /// Whether this node's heartbeats to itself come back.
    pub fn is_up(&self) -> bool {
        self.hears(self.address)
    }

    pub fn hears(&self, address: Address) -> bool {
        self.peers().get(&address).is_some_and(Peer::is_alive)
    }

    /// The nodes that hold a lease.
    pub fn set_peers(&self, addresses: &[Address]) {
        let mut peers = self.peers();
        peers.retain(|address, peer| {
            *address == self.address || addresses.contains(address) || peer.is_alive()
        });
        for &address in addresses {
            peers.entry(address).or_default();
        }
        for (_, peer) in peers
            .iter_mut()
            .filter(|(address, _)| !addresses.contains(address))
        {
            peer.channels.clear();
        }
    }

    /// `None` while that node is silent.
    pub fn open(self: &Arc<Self>, to: Address, room: RoomCode) -> Option<Channel> {
        let id = rand::random();
        let mut peers = self.peers();
        let peer = peers
            .get_mut(&to)
            .filter(|peer| to != self.address && peer.is_alive())?;
        peer.send(&Envelope::Open(id, room));
        Some(self.channel(peer, to, id))
    }

    /// The next channel that another node opens.
    pub async fn accept(&self) -> (RoomCode, Channel) {
        match self.opened.lock().await.recv().await {
            Some(opened) => opened,
            None => std::future::pending().await,
        }
    }

    fn channel(self: &Arc<Self>, peer: &mut Peer, address: Address, id: ChannelId) -> Channel {
        let (sender, incoming) = mpsc::unbounded_channel();
        peer.channels.insert(id, sender);
        Channel {
            bus: self.clone(),
            peer: address,
            id,
            incoming,
        }
    }

    fn receive_packet(
        self: &Arc<Self>,
        packet: &Packet,
        open: &mpsc::UnboundedSender<(RoomCode, Channel)>,
    ) {
        let mut peers = self.peers();
        let mut opened = Vec::new();
        let peer = peers.entry(packet.from).or_default();
        peer.heard_at = Some(Instant::now());
        if !peer.incoming.accept(packet) {
            tracing::warn!(
                "messages from another node were lost, so the players behind them resume"
            );
            peer.channels.clear();
            peer.send(&Envelope::Reset);
            self.has_unsent.notify_one();
        }
        while let Some(envelope) = peer.incoming.next_envelope() {
            match rmp_serde::from_slice(&envelope) {
                Ok(Envelope::Open(id, room)) => {
                    opened.push((room, self.channel(peer, packet.from, id)))
                }
                Ok(Envelope::Data(id, data)) => {
                    drop(peer.channels.get(&id).map(|channel| channel.send(data)))
                }
                Ok(Envelope::Close(id)) => drop(peer.channels.remove(&id)),
                Ok(Envelope::Reset) | Err(_) => peer.channels.clear(),
            }
        }
        // Dropping a channel takes the lock.
        drop(peers);
        opened
            .into_iter()
            .for_each(|channel| drop(open.send(channel)));
    }

    /// What gathers while one packet goes out shares the next.
    async fn publish(self: Arc<Self>, nats: async_nats::Client, prefix: String) {
        let mut heartbeat = tokio::time::interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let is_heartbeat = tokio::select! {
                _ = heartbeat.tick() => true,
                () = self.has_unsent.notified() => false,
            };
            // The NATS client would buffer packets while it is disconnected. They are dropped
            // instead, which the peer sees as a gap.
            let is_connected = nats.connection_state() == async_nats::connection::State::Connected;
            for (to, packet) in self
                .take_packets(is_heartbeat)
                .into_iter()
                .filter(|_| is_connected)
            {
                let _ =
                    tokio::time::timeout(HEARTBEAT, nats.publish(format!("{prefix}.{to}"), packet))
                        .await;
            }
        }
    }

    fn take_packets(&self, is_heartbeat: bool) -> Vec<(Address, Bytes)> {
        let mut packets = Vec::new();
        for (&to, peer) in self
            .peers()
            .iter_mut()
            .filter(|(_, peer)| is_heartbeat || !peer.outgoing.is_empty())
        {
            if !peer.is_alive() {
                peer.channels.clear();
            }
            packets.extend(
                peer.outgoing
                    .take_packets(self.address)
                    .into_iter()
                    .map(|packet| (to, packet)),
            );
        }
        packets
    }

    fn peers(&self) -> MutexGuard<'_, HashMap<Address, Peer>> {
        self.peers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Peer {
    fn is_alive(&self) -> bool {
        self.heard_at.is_some_and(|at| at.elapsed() < PEER_TIMEOUT)
    }

    fn send(&mut self, envelope: &Envelope) {
        self.outgoing
            .push(&rmp_serde::to_vec(envelope).expect("an envelope is plain data"));
    }
}

impl Channel {
    pub fn send(&self, message: &impl Serialize) {
        let data = rmp_serde::to_vec_named(message).expect("a message is plain data");
        if let Some(peer) = self
            .bus
            .peers()
            .get_mut(&self.peer)
            .filter(|peer| peer.channels.contains_key(&self.id))
        {
            peer.send(&Envelope::Data(self.id, data.into()));
        }
        self.bus.has_unsent.notify_one();
    }

    /// `None` once the channel has ended.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> Option<T> {
        let message = rmp_serde::from_slice(&self.incoming.recv().await?);
        // The error is not logged: it may quote a passcode.
        message
            .inspect_err(|_| tracing::error!("a message from another node cannot be read"))
            .ok()
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        if let Some(peer) = self.bus.peers().get_mut(&self.peer) {
            peer.channels.remove(&self.id);
            peer.send(&Envelope::Close(self.id));
        }
        self.bus.has_unsent.notify_one();
    }
}
