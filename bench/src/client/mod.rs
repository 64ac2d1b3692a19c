//! A plain blocking client of Parlor, for the workloads that need only a few sockets.

mod bingo;
mod neighbour;
mod session;
mod socket;

pub use bingo::BingoHost;
pub use neighbour::Neighbour;
pub use session::Session;

/// Server flags for these clients. They answer pings only while they wait for an answer.
pub const SERVER_FLAGS: &[&str] = &["--heartbeat", "1h"];
