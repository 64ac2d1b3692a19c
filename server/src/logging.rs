//! The log on standard error. It never holds a token, passcode, key, name or whole room code.

use std::collections::HashMap;
use std::io::{self, IsTerminal};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use parlor_protocol::RoomCode;
use tracing::callsite::Identifier;
use tracing::{Event, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use crate::metrics;

/// A failing disk fails for every room, every second. One line in this time says as much.
const QUIET_TIME: Duration = Duration::from_secs(60);

/// Enough of a code to find its room in a list, and too little to enter it.
const CODE_SHOWN: usize = 3;

#[derive(clap::Args)]
pub struct Logging {
    /// The shape of the lines on standard error
    #[arg(
        long,
        env = "PARLOR_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text"
    )]
    log_format: Format,

    /// The least that is worth a line
    #[arg(
        long,
        env = "PARLOR_LOG_LEVEL",
        value_name = "LEVEL",
        default_value = "info"
    )]
    log_level: Level,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Error,
    Warn,
    Info,
    Debug,
}

impl Logging {
    pub fn start(&self) {
        let level = match self.log_level {
            Level::Error => tracing::Level::ERROR,
            Level::Warn => tracing::Level::WARN,
            Level::Info => tracing::Level::INFO,
            Level::Debug => tracing::Level::DEBUG,
        };
        // A line that cannot be written is dropped: complaining of it on the same stream would
        // panic.
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(anstream::stderr)
            .log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines
                .with_target(false)
                .with_ansi(io::stderr().is_terminal())
                .boxed(),
            Format::Json => lines.with_target(false).json().flatten_event(true).boxed(),
        };
        // Only our own lines, since a library's may quote a client's message.
        let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
        tracing_subscriber::registry()
            .with(lines)
            .with(Repeats::default())
            .with(ours)
            .init();

        // A panic's own words may quote a record, so they are shown only to someone who is
        // debugging.
        if std::env::var_os("RUST_BACKTRACE").is_none_or(|value| value == "0") {
            std::panic::set_hook(Box::new(|panic| {
                tracing::error!(
                    at = panic.location().map(tracing::field::display),
                    "a task panicked"
                );
            }));
        }
    }

    /// Says why the program is giving up.
    pub fn report(&self, error: &anyhow::Error) {
        match self.log_format {
            Format::Text => eprintln!("parlor-server: {error:#}"),
            Format::Json => tracing::error!(error = format!("{error:#}"), "cannot go on"),
        }
    }
}

/// How the log names a room.
pub fn room(code: RoomCode) -> String {
    code.as_str().chars().take(CODE_SHOWN).collect()
}

/// When each warning or error was last let through. The places in the source that log one bound the
/// table.
#[derive(Default)]
struct Repeats(Mutex<HashMap<Identifier, Instant>>);

impl Repeats {
    fn is_due(&self, place: Identifier, now: Instant) -> bool {
        let mut said = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_due = said
            .get(&place)
            .is_none_or(|&at| now.duration_since(at) >= QUIET_TIME);
        if is_due {
            said.insert(place, now);
        }
        is_due
    }
}

impl<S: Subscriber> Layer<S> for Repeats {
    fn event_enabled(&self, event: &Event, _: Context<S>) -> bool {
        if *event.metadata().level() > tracing::Level::WARN {
            return true;
        }
        metrics::count_fault();
        self.is_due(event.metadata().callsite(), Instant::now())
    }
}
