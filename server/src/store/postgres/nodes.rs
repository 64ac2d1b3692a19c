//! Which nodes are alive, and which of them owns a room.

use std::sync::atomic::Ordering;
use std::time::Duration;

use parlor_protocol::RoomCode;

use super::{Postgres, signed, unsigned};
use crate::clock::millis;
use crate::store::StoreError;

pub struct Lease {
    /// The node had no lease. It now has a new identity, which owns no room.
    pub is_new: bool,
    /// Of all the live nodes, on the bus.
    pub addresses: Vec<u64>,
}

/// A node whose lease has not lapsed.
pub struct LeaseHolder {
    pub address: u64,
    /// In microseconds by the database's clock. It changes with each renewal.
    pub lapses_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Missing,
    /// It was this node's already.
    Kept,
    /// It had no live owner, and is now this node's.
    TakenOver,
    /// With the owner's address on the bus.
    HeldBy(u64),
}

impl Postgres {
    /// Extends this node's lease, and ends those that have lapsed. Only the database's clock
    /// counts.
    pub async fn renew(&self, address: u64, lease: Duration) -> Result<Lease, StoreError> {
        let me = self.identity.node();
        let address = signed(address);
        let lease = signed(millis(lease));
        let row = self
            .lease
            .row(
                "SELECT * FROM parlor.renew($1, $2, $3)",
                &[&me, &address, &lease],
            )
            .await?;
        let (id, addresses): (i64, Vec<i64>) = (row.get(0), row.get(1));
        let is_new = self.identity.id.swap(id, Ordering::SeqCst) != id;
        Ok(Lease {
            is_new,
            addresses: addresses.into_iter().map(unsigned).collect(),
        })
    }

    /// The oldest lease first. A node has two rows for a moment if a renewal went unanswered.
    pub async fn lease_holders(&self) -> Result<Vec<LeaseHolder>, StoreError> {
        let query = "SELECT address, (extract(epoch FROM max(lapses_at)) * 1e6)::bigint
                     FROM parlor.nodes WHERE lapses_at > clock_timestamp()
                     GROUP BY address ORDER BY min(id)";
        let rows = self.lease.query(query, &[]).await?;
        let holders = rows.iter().map(|row| LeaseHolder {
            address: unsigned(row.get(0)),
            lapses_at: row.get(1),
        });
        Ok(holders.collect())
    }

    /// Gives up the lease at once. If that fails, the lease lapses by itself.
    pub async fn resign(&self) {
        let _ = self
            .lease
            .query(
                "DELETE FROM parlor.nodes WHERE id = $1",
                &[&self.identity.node()],
            )
            .await;
    }

    pub async fn claim(&self, room: RoomCode) -> Result<Claim, StoreError> {
        let me = self.identity.node();
        let row = self
            .queries
            .row("SELECT * FROM parlor.claim($1, $2)", &[&me, &room.as_str()])
            .await?;
        match row.get(0) {
            "missing" => Ok(Claim::Missing),
            "kept" => Ok(Claim::Kept),
            "taken over" => Ok(Claim::TakenOver),
            "held" => Ok(Claim::HeldBy(unsigned(row.get(1)))),
            _ => Err(StoreError::unknown(
                "this node holds no lease in PostgreSQL",
            )),
        }
    }
}
