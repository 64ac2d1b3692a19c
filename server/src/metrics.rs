//! Figures for Prometheus. Until `start` is called, each function here costs one load and reads no
//! clock.

use std::sync::OnceLock;
use std::time::Instant;

use parlor_protocol::Refusal;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// In seconds: from a fast disk's sync to the longest wait for a busy database.
const BUCKETS: [f64; 14] = [
    0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0,
];

static METRICS: OnceLock<Metrics> = OnceLock::new();

struct Metrics {
    registry: Registry,
    sockets: Gauge,
    rooms: Gauge,
    stored_bytes: Gauge,
    /// A label is `ok` or an error code, so no client can add to the table.
    actions: Family<[(&'static str, String); 1], Counter>,
    action_time: Histogram,
    commit_time: Histogram,
    faults: Counter,
}

pub fn start() {
    let mut metrics = Metrics {
        registry: Registry::with_prefix("parlor"),
        sockets: Gauge::default(),
        rooms: Gauge::default(),
        stored_bytes: Gauge::default(),
        actions: Family::default(),
        action_time: Histogram::new(BUCKETS),
        commit_time: Histogram::new(BUCKETS),
        faults: Counter::default(),
    };
    let registry = &mut metrics.registry;
    registry.register("sockets", "Open WebSockets", metrics.sockets.clone());
    registry.register(
        "rooms_in_memory",
        "Rooms that have a task",
        metrics.rooms.clone(),
    );
    registry.register(
        "stored_bytes",
        "The size of the stored data",
        metrics.stored_bytes.clone(),
    );
    registry.register(
        "actions",
        "Actions, by their answer",
        metrics.actions.clone(),
    );
    registry.register(
        "action_seconds",
        "From reading an action to answering it",
        metrics.action_time.clone(),
    );
    registry.register(
        "commit_seconds",
        "Writing and syncing a group of batches",
        metrics.commit_time.clone(),
    );
    registry.register(
        "faults",
        "Warnings and errors, with the repeats that the log omits",
        metrics.faults.clone(),
    );
    // Prometheus can compute a rate only if the counter was first seen at zero.
    drop(
        metrics
            .actions
            .get_or_create(&[("outcome", "ok".to_owned())]),
    );
    METRICS.get_or_init(|| metrics);
}

pub fn is_on() -> bool {
    METRICS.get().is_some()
}

/// Renders `/metrics`. If the stored size is not known, the last value is kept.
pub fn render(rooms: usize, stored_bytes: Option<u64>) -> Option<String> {
    let metrics = METRICS.get()?;
    metrics.rooms.set(rooms as i64);
    if let Some(bytes) = stored_bytes {
        metrics.stored_bytes.set(bytes as i64);
    }
    let mut page = String::new();
    encode(&mut page, &metrics.registry).ok().map(|()| page)
}

/// Counts as an open socket until it is dropped.
pub struct OpenSocket(());

impl OpenSocket {
    pub fn count() -> Self {
        METRICS.get().map(|metrics| metrics.sockets.inc());
        Self(())
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        METRICS.get().map(|metrics| metrics.sockets.dec());
    }
}

#[derive(Clone, Copy)]
pub struct Timer(Option<(&'static Metrics, Instant)>);

impl Timer {
    pub fn start() -> Self {
        Self(METRICS.get().map(|metrics| (metrics, Instant::now())))
    }

    pub fn end_action(self, refusal: Option<&Refusal>) {
        let Some((metrics, began)) = self.0 else {
            return;
        };
        metrics.action_time.observe(began.elapsed().as_secs_f64());
        let outcome = match refusal {
            None => "ok".to_owned(),
            Some(refusal) => serde_json::json!(refusal.code)
                .as_str()
                .unwrap_or_default()
                .to_owned(),
        };
        metrics.actions.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn end_commit(self) {
        if let Some((metrics, began)) = self.0 {
            metrics.commit_time.observe(began.elapsed().as_secs_f64());
        }
    }
}

pub fn count_fault() {
    METRICS.get().map(|metrics| metrics.faults.inc());
}
