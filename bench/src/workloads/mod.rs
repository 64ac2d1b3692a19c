//! What is measured. Each workload fails unless every message arrives, once and in order.

pub mod crowd;
pub mod moves;
pub mod restart;
pub mod round;
pub mod sockets;
