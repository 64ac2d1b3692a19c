//! The system under test: one server, or a cluster.

use std::net::SocketAddr;
use std::ops::Range;

use rand::rngs::StdRng;

pub trait Deployment {
    /// They stay the same for the whole run. A player picks one at random for each connection.
    fn addresses(&self) -> Vec<SocketAddr>;

    /// Injects the next fault, and names it for the report. Play must be able to go on afterwards.
    async fn inject_fault(&mut self, rng: &mut StdRng) -> &'static str;

    /// Undoes whatever the faults have left broken.
    async fn heal(&mut self) {}

    /// Times that no player may be charged for, by the server's date.
    fn outages(&self) -> Vec<Range<u64>> {
        Vec::new()
    }

    /// Starts every server afresh, so that all it knows comes from the store.
    async fn restart(&mut self);

    /// A room's stored lines in order, the opening one first.
    async fn log_of(&self, room: &str) -> Vec<String>;
}
