//! What tells one socket's stay in one room from any other.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct VisitId(u64);

impl VisitId {
    pub fn next() -> Self {
        // From a random start, so that the visits of two servers differ.
        static LAST: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(rand::random()));
        Self(LAST.fetch_add(1, Ordering::Relaxed))
    }
}
