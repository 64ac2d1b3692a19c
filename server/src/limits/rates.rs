//! Rate limits on what is asked. Those on wrong answers are in `guesses`.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use dashmap::DashMap;
use parlor_protocol::{PlayerId, Refusal, RoomCode};
use tokio::time::{Sleep, sleep};

use super::bucket::{Rate, RateBucket, rate_limited};
use super::source::Source;
use crate::config::Limits;

const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_secs(60);

/// How many periods' worth may come at once.
pub const BURST: u32 = 10;

/// Reading one socket may take 1/100 of a core.
const READING_SHARE: u32 = 100;

/// A request may arrive in pieces, so a socket may wake its task this many times for each.
const WAKES_PER_REQUEST: u32 = 4;

/// All the players at one address may be this many times as fast as one. Each also has one part in
/// this many of a player's rate that nobody else can use up, which is plenty for a person.
const PLAYERS_PER_ADDRESS: u32 = 10;

const TOO_FAST: &str = "That was too fast.";

/// The limits shared by all sockets. Each is `None` when rate limits are lifted.
pub struct RateLimits {
    requests: Option<Rate>,
    players: Buckets<(PlayerId, RoomCode)>,
    own_shares: Buckets<(PlayerId, RoomCode)>,
    addresses: Buckets<Source>,
    joins: Buckets<(Source, RoomCode)>,
    /// Holds one token, so that a player who joins again and again counts once.
    first_joins: Buckets<(PlayerId, RoomCode)>,
    creates: Buckets<Source>,
    /// A class shares an address and opens its tables at once, so these go by the rate of joins.
    tables: Buckets<Source>,
    uploads: Buckets<Source>,
    /// By player, since a hall shares an address and a new socket costs nothing.
    chat: Buckets<PlayerId>,
}

/// An entry is dropped once its bucket is full again.
struct Buckets<K>(Option<Rate>, DashMap<K, RateBucket>);

/// What one socket has used.
#[derive(Default)]
pub struct SocketBuckets {
    requests: RateBucket,
    reading: RateBucket,
    /// Set while the socket is left unread.
    pause: Option<Pin<Box<Sleep>>>,
}

impl RateLimits {
    pub fn new(limits: &Limits) -> Self {
        let rate = |count, period, burst| {
            (!limits.no_rate_limits).then(|| Rate::new(count, period, burst))
        };
        let requests = rate(limits.request_rate, SECOND, BURST);
        let own_share = requests.map(|rate| rate.divided_by(PLAYERS_PER_ADDRESS));
        let address = requests.map(|rate| rate.times(PLAYERS_PER_ADDRESS));
        Self {
            requests,
            players: Buckets(requests, DashMap::new()),
            own_shares: Buckets(own_share, DashMap::new()),
            addresses: Buckets(address, DashMap::new()),
            joins: Buckets(rate(limits.join_rate, MINUTE, BURST), DashMap::new()),
            first_joins: Buckets(rate(NonZeroU32::MIN, BURST * MINUTE, 1), DashMap::new()),
            creates: Buckets(rate(limits.create_rate, MINUTE, BURST), DashMap::new()),
            tables: Buckets(rate(limits.join_rate, MINUTE, BURST), DashMap::new()),
            uploads: Buckets(rate(limits.upload_rate, MINUTE, BURST), DashMap::new()),
            chat: Buckets(rate(limits.chat_rate, MINUTE, 1), DashMap::new()),
        }
    }

    pub fn request(&self, buckets: &mut SocketBuckets) -> Result<(), Refusal> {
        self.requests
            .map_or(Ok(()), |rate| buckets.requests.take(rate, TOO_FAST))
    }

    /// For an action or a question. A new socket brings no new allowance, and a new identity brings
    /// only a small one.
    pub fn request_in_room(
        &self,
        from: Source,
        player: PlayerId,
        room: RoomCode,
    ) -> Result<(), Refusal> {
        self.players.take((player, room), TOO_FAST)?;
        (self.own_shares.take((player, room), TOO_FAST))
            .or_else(|refusal| self.addresses.take(from, TOO_FAST).map_err(|_| refusal))
    }

    /// Only joins that succeed count, with [`Self::count_join`].
    pub fn check_join(&self, from: Source, room: RoomCode) -> Result<(), Refusal> {
        let Buckets(rate, buckets) = &self.joins;
        let wait = rate.and_then(|rate| buckets.get(&(from, room))?.wait(rate, Instant::now()));
        let why = "Too many players have joined this room from your address.";
        wait.map_or(Ok(()), |wait| Err(rate_limited(wait, why)))
    }

    pub fn count_join(&self, from: Source, player: PlayerId, room: RoomCode) {
        if self.first_joins.take((player, room), TOO_FAST).is_ok() {
            // The join has been made, so an empty bucket just stays empty.
            let _ = self.joins.take((from, room), TOO_FAST);
        }
    }

    pub fn create(&self, from: Source) -> Result<(), Refusal> {
        self.creates
            .take(from, "Too many rooms have been made from your address.")
    }

    pub fn open_table(&self, from: Source) -> Result<(), Refusal> {
        self.tables
            .take(from, "Too many games have been opened from your address.")
    }

    pub fn upload(&self, from: Source) -> Result<(), Refusal> {
        self.uploads
            .take(from, "Too many files have been sent from your address.")
    }

    pub fn chat(&self, player: PlayerId) -> Result<(), Refusal> {
        self.chat.take(player, "That is too much chat at once.")
    }

    /// Limits the work of reading a socket. Pings, pongs and empty fragments never become requests,
    /// so each poll is charged. A socket that has used its share is left unread, and TCP holds its
    /// sender back.
    pub fn poll_throttled<T>(
        &self,
        buckets: &mut SocketBuckets,
        cx: &mut Context,
        poll_read: impl FnOnce(&mut Context) -> Poll<T>,
    ) -> Poll<T> {
        let Some(rate) = self.requests else {
            return poll_read(cx);
        };
        let began = Instant::now();
        if buckets.pause.is_none() {
            buckets.pause = buckets
                .reading
                .wait(rate, began)
                .map(|wait| Box::pin(sleep(wait)));
        }
        if let Some(pause) = &mut buckets.pause {
            ready!(pause.as_mut().poll(cx));
            buckets.pause = None;
        }
        let polled = poll_read(cx);
        // Capped, since on a busy machine the time may have gone to another process.
        let work = (began.elapsed() * READING_SHARE).clamp(rate.cost / WAKES_PER_REQUEST, SECOND);
        buckets.reading.charge(work, began);
        polled
    }

    /// Drops the buckets that are full again.
    pub fn forget_idle(&self) {
        self.players.forget_idle();
        self.own_shares.forget_idle();
        self.addresses.forget_idle();
        self.joins.forget_idle();
        self.first_joins.forget_idle();
        self.creates.forget_idle();
        self.tables.forget_idle();
        self.uploads.forget_idle();
        self.chat.forget_idle();
    }
}

impl<K: Eq + Hash> Buckets<K> {
    fn take(&self, key: K, why: &str) -> Result<(), Refusal> {
        self.0.map_or(Ok(()), |rate| {
            self.1.entry(key).or_default().take(rate, why)
        })
    }

    fn forget_idle(&self) {
        self.1.retain(|_, bucket| !bucket.is_full());
        self.1.shrink_to_fit();
    }
}
