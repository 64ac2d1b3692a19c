//! All the players of one workload, on one thread. A player is known by their place in the order of
//! arrival.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use mio::{Events, Interest, Poll, Token};

use crate::connection::Connection;
use crate::drivers::{Driver, Game, Incoming, Outbox, Seat};
use crate::server::Server;

/// How many players are on their way in at once, for every server.
const JOINING_AT_ONCE: usize = 128;

/// The sockets read between two looks at the clock.
const BATCH: usize = 64;

/// After this much silence, an awaited message counts as missing.
const TIMEOUT: Duration = Duration::from_secs(30);

const READ_SIZE: usize = 64 * 1024;

pub struct Generator {
    pub driver: &'static dyn Driver,
    pub timeout: Duration,
    /// Read first whenever the generator is behind, so that its own queue is not taken for the
    /// server's.
    pub urgent: Range<usize>,
    server: SocketAddr,
    /// In a cluster, where guests connect.
    others: Vec<SocketAddr>,
    poll: Poll,
    events: Events,
    players: Vec<Connection>,
    buffer: Vec<u8>,
    out: Outbox,
    silent_since: Instant,
}

impl Generator {
    pub fn new(server: &Server) -> Result<Self> {
        Ok(Self {
            driver: server.program.driver(),
            timeout: TIMEOUT,
            urgent: 0..0,
            server: server.address,
            others: server.others.iter().map(|other| other.address).collect(),
            poll: Poll::new()?,
            events: Events::with_capacity(BATCH),
            players: Vec::new(),
            buffer: vec![0; READ_SIZE],
            out: Outbox::default(),
            silent_since: Instant::now(),
        })
    }

    pub fn count(&self) -> usize {
        self.players.len()
    }

    pub fn bytes_received(&self, players: Range<usize>) -> usize {
        self.players[players]
            .iter()
            .map(|player| player.bytes_received)
            .sum()
    }

    /// The room that a player is in.
    pub fn room(&self, who: usize) -> &str {
        &self.players[who].seat.room
    }

    /// Opens rooms, and returns their creators.
    pub fn create(&mut self, game: Game, rooms: usize) -> Result<Range<usize>> {
        let seats = (self.count()..self.count() + rooms).map(|index| Seat {
            game,
            creates: true,
            room: format!("room{index}"),
            name: format!("Host {index}"),
        });
        self.join(seats.collect(), |_, _| Ok(()))
    }

    /// Seats for newcomers, dealt in turn to the rooms of `creators`.
    pub fn seats_with(&self, creators: Range<usize>, count: usize) -> Vec<Seat> {
        let rooms = self.players[creators]
            .iter()
            .cycle()
            .zip(self.count()..self.count() + count);
        rooms
            .map(|(host, index)| Seat {
                creates: false,
                name: format!("Guest {index}"),
                ..host.seat.clone()
            })
            .collect()
    }

    pub fn join(
        &mut self,
        seats: Vec<Seat>,
        mut joined: impl FnMut(usize, &[u8]) -> Result<()>,
    ) -> Result<Range<usize>> {
        let newcomers = self.count()..self.count() + seats.len();
        let (mut seats, mut inside) = (seats.into_iter(), newcomers.start);
        self.silent_since = Instant::now();
        while inside < newcomers.end {
            for seat in seats
                .by_ref()
                .take(JOINING_AT_ONCE - (self.count() - inside))
            {
                let index = self.count();
                let is_elsewhere = !seat.creates && !self.others.is_empty();
                let server = if is_elsewhere {
                    self.others[index % self.others.len()]
                } else {
                    self.server
                };
                let mut player = Connection::open(self.driver, server, seat, index)
                    .with_context(|| format!("Cannot open socket {index}"))?;
                let interest = Interest::READABLE | Interest::WRITABLE;
                self.poll
                    .registry()
                    .register(&mut player.stream, Token(index), interest)?;
                self.players.push(player);
            }
            self.poll(None, |who, message, frame, _| {
                ensure!(
                    matches!(message, Incoming::Joined(_)),
                    "Unexpected: {}",
                    frame.escape_ascii()
                );
                inside += 1;
                joined(who, frame)
            })?;
        }
        Ok(newcomers)
    }

    /// Closes the sockets of all later players.
    pub fn keep_first(&mut self, count: usize) {
        self.players.truncate(count);
    }

    pub fn send(&mut self, who: usize, write: impl FnOnce(&dyn Driver, &mut Outbox)) -> Result<()> {
        self.silent_since = Instant::now();
        write(self.driver, &mut self.out);
        self.players[who].send(&mut self.out)
    }

    /// Only answers pings, until `end`.
    pub fn idle_until(&mut self, end: Instant) -> Result<()> {
        while Instant::now() < end {
            self.poll(Some(end), |_, _, frame, _| {
                bail!("Unexpected: {}", frame.escape_ascii())
            })?;
        }
        Ok(())
    }

    /// Reads one batch of sockets, waiting no longer than `until`. Without it, a long silence is a
    /// failure.
    pub fn poll(
        &mut self,
        until: Option<Instant>,
        mut on_message: impl FnMut(usize, Incoming, &[u8], &mut Outbox) -> Result<()>,
    ) -> Result<()> {
        let now = Instant::now();
        let wait = match until {
            // Waits are rounded up to a millisecond, so the last one is spent polling.
            Some(until) => until
                .saturating_duration_since(now)
                .saturating_sub(Duration::from_millis(1)),
            None => self
                .timeout
                .checked_sub(now - self.silent_since)
                .context("A message never arrived.")?,
        };
        match self.poll.poll(&mut self.events, Some(wait)) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            outcome => outcome?,
        }
        let urgent = if self.events.iter().count() == BATCH {
            self.urgent.clone()
        } else {
            0..0
        };
        let ready = self
            .events
            .iter()
            .map(|event| (event.token().0, event.is_readable()));
        for (who, is_readable) in urgent.map(|who| (who, true)).chain(ready) {
            let player = &mut self.players[who];
            let outcome = if is_readable {
                player.receive(&mut self.buffer, &mut self.out, |message, frame, out| {
                    self.silent_since = now;
                    on_message(who, message, frame, out)
                })
            } else {
                player.send(&mut self.out)
            };
            // What a failed socket had yet to send must not go out on the next one.
            self.out.bytes.clear();
            outcome.with_context(|| format!("On socket {who}"))?;
        }
        Ok(())
    }
}
