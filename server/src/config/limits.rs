//! Every bound that an operator can set.

use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use crate::clock::millis;

#[derive(Clone, Debug, clap::Args)]
pub struct Limits {
    /// Lifts the rate limits and per-address caps, and no other limit. For load tests
    #[arg(long, env = "PARLOR_NO_RATE_LIMITS")]
    pub no_rate_limits: bool,

    /// The longest message from a client, in bytes. One with a game's settings may be 32 times
    /// as long. A longer one closes the socket
    #[arg(
        long,
        env = "PARLOR_MAX_MESSAGE",
        value_name = "BYTES",
        default_value = "65536"
    )]
    pub max_message: usize,

    /// The longest name, in characters
    #[arg(long, env = "PARLOR_MAX_NAME", value_name = "N", default_value = "40")]
    pub max_name: usize,

    /// The longest chat line, in characters
    #[arg(long, env = "PARLOR_MAX_CHAT", value_name = "N", default_value = "500")]
    pub max_chat: usize,

    /// The longest list for word bingo
    #[arg(
        long,
        env = "PARLOR_MAX_WORDS",
        value_name = "N",
        default_value = "500"
    )]
    pub max_words: u16,

    /// The most people who may give their name in one room
    #[arg(
        long,
        env = "PARLOR_MAX_PLAYERS",
        value_name = "N",
        default_value = "20000"
    )]
    pub max_players: usize,

    /// The most rooms in memory. Past it no room is created, but stored ones still open
    #[arg(
        long,
        env = "PARLOR_MAX_ROOMS",
        value_name = "N",
        default_value = "50000"
    )]
    pub max_rooms: usize,

    /// What one round may add to a room's log, for each 100 members. Past it, those who have added
    /// more than their share can only finish the game
    #[arg(long, env = "PARLOR_MAX_LOG")]
    #[arg(value_name = "SIZE", default_value = "16MiB", value_parser = size)]
    pub max_log: u64,

    /// The size of all stored data. Past it no room is created, and rooms take only what finishes
    /// their games
    #[arg(long, env = "PARLOR_MAX_STORAGE")]
    #[arg(value_name = "SIZE", default_value = "10GiB", value_parser = size)]
    pub max_storage: u64,

    /// The most connections, of HTTP and WebSockets together. The limit on open files may lower it
    #[arg(
        long,
        env = "PARLOR_MAX_SOCKETS",
        value_name = "N",
        default_value = "100000"
    )]
    pub max_sockets: NonZeroUsize,

    /// The most connections from one address. A browser opens several while it loads the page
    #[arg(
        long,
        env = "PARLOR_MAX_SOCKETS_PER_ADDRESS",
        value_name = "N",
        default_value = "4000"
    )]
    pub max_sockets_per_address: NonZeroUsize,

    /// How far a slow reader may fall behind before its socket is closed, in bytes
    #[arg(
        long,
        env = "PARLOR_MAX_BACKLOG",
        value_name = "BYTES",
        default_value = "262144"
    )]
    pub max_backlog: usize,

    /// Requests a second on one socket, and from one player in one room. Ten seconds' worth may
    /// come at once
    #[arg(
        long,
        env = "PARLOR_REQUEST_RATE",
        value_name = "N",
        default_value = "50"
    )]
    pub request_rate: NonZeroU32,

    /// New rooms a minute from one address. Ten minutes' worth may come at once
    #[arg(
        long,
        env = "PARLOR_CREATE_RATE",
        value_name = "N",
        default_value = "30"
    )]
    pub create_rate: NonZeroU32,

    /// Players a minute who join one room from one address, and games that they open in groups.
    /// Ten minutes' worth may come at once
    #[arg(
        long,
        env = "PARLOR_JOIN_RATE",
        value_name = "N",
        default_value = "200"
    )]
    pub join_rate: NonZeroU32,

    /// Chat lines a minute from one player. A minute's worth may come at once
    #[arg(long, env = "PARLOR_CHAT_RATE", value_name = "N", default_value = "30")]
    pub chat_rate: NonZeroU32,

    /// Word lists and Go records a minute from one address. Ten minutes' worth may come at once
    #[arg(
        long,
        env = "PARLOR_UPLOAD_RATE",
        value_name = "N",
        default_value = "60"
    )]
    pub upload_rate: NonZeroU32,

    /// Wrong room codes a minute from one address. Ten minutes' worth may come at once
    #[arg(
        long,
        env = "PARLOR_WRONG_CODE_RATE",
        value_name = "N",
        default_value = "30"
    )]
    pub wrong_code_rate: NonZeroU32,

    /// Wrong tries a minute at one passcode or key from one address. Ten minutes' worth may come at
    /// once
    #[arg(
        long,
        env = "PARLOR_WRONG_SECRET_RATE",
        value_name = "N",
        default_value = "20"
    )]
    pub wrong_secret_rate: NonZeroU32,

    /// The time in which an HTTP response must be taken
    #[arg(long, env = "PARLOR_RESPONSE_TIMEOUT")]
    #[arg(value_name = "TIME", default_value = "1m", value_parser = duration)]
    pub response_timeout: Duration,

    /// The time in which a new socket must say hello, and an HTTP request must arrive
    #[arg(long, env = "PARLOR_HELLO_TIMEOUT")]
    #[arg(value_name = "TIME", default_value = "10s", value_parser = duration)]
    pub hello_timeout: Duration,

    /// A socket is pinged after this much silence, and closed after three times as much
    #[arg(long, env = "PARLOR_HEARTBEAT")]
    #[arg(value_name = "TIME", default_value = "15s", value_parser = duration)]
    pub heartbeat: Duration,

    /// A room with nobody in it leaves memory after this time, and loads again on demand
    #[arg(long, env = "PARLOR_UNLOAD_AFTER")]
    #[arg(value_name = "TIME", default_value = "1m", value_parser = duration)]
    pub unload_after: Duration,

    /// How long a room is kept after its last action
    #[arg(long, env = "PARLOR_KEEP")]
    #[arg(value_name = "TIME", default_value = "90d", value_parser = duration)]
    pub keep: Duration,

    /// How long a room is kept if nobody ever acted in it
    #[arg(long, env = "PARLOR_KEEP_UNUSED")]
    #[arg(value_name = "TIME", default_value = "14d", value_parser = duration)]
    pub keep_unused: Duration,

    /// How long a game stays in its players' records after it began
    #[arg(long, env = "PARLOR_KEEP_RESULTS")]
    #[arg(value_name = "TIME", default_value = "3years", value_parser = duration)]
    pub keep_results: Duration,
}

impl Limits {
    /// Those that apply inside a room.
    pub fn for_engine(&self) -> parlor_engine::Limits {
        parlor_engine::Limits {
            max_name: self.max_name,
            max_chat: self.max_chat,
            max_words: self.max_words,
            max_players: self.max_players,
            max_log: self.max_log,
            keep_ms: millis(self.keep),
            keep_unused_ms: millis(self.keep_unused),
        }
    }
}

fn size(text: &str) -> Result<u64, &'static str> {
    text.parse()
        .map(|size: bytesize::ByteSize| size.0)
        .map_err(|_| "write a size, as in 4096, 64KiB, 500MB or 10GiB")
}

pub(super) fn duration(text: &str) -> Result<Duration, &'static str> {
    const CENTURY: Duration = Duration::from_secs(100 * 365 * 24 * 3600);
    let time = humantime::parse_duration(text)
        .ok()
        .filter(|time| (Duration::from_millis(1)..=CENTURY).contains(time));
    time.ok_or("write a time with its unit, as in 500ms, 10s or 30d, of at most 100 years")
}
