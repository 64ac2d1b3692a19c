//! Which nodes give up their leases when NATS is split, so that the rest all hear each other.
//!
//! PostgreSQL is the arbiter: a node that is not heard and yet renews its lease is alive on the
//! other side. Time is counted in those renewals, so a node that is dead or frozen never counts.

use std::collections::HashMap;

use super::peer::Address;
use crate::store::LeaseHolder;

/// The renewals in one turn, which is about 2 s. That is long enough for a node that has lost NATS
/// altogether, or whose turn came first, to give up its lease.
const TURN: u32 = 8;

#[derive(Default)]
pub struct SplitDetector {
    /// The lease holders that are not heard, which bounds this.
    unheard: HashMap<Address, Unheard>,
}

struct Unheard {
    lapses_at: i64,
    renewals: u32,
}

impl SplitDetector {
    /// Takes one reading of the leases, the oldest first. Returns whether this node must yield.
    pub fn observe(
        &mut self,
        me: Address,
        holders: &[LeaseHolder],
        is_heard: impl Fn(Address) -> bool,
    ) -> bool {
        let before = std::mem::take(&mut self.unheard);
        for holder in holders.iter().filter(|holder| !is_heard(holder.address)) {
            let renewals = before.get(&holder.address).map_or(0, |earlier| {
                earlier.renewals + u32::from(earlier.lapses_at != holder.lapses_at)
            });
            let unheard = Unheard {
                lapses_at: holder.lapses_at,
                renewals,
            };
            self.unheard.insert(holder.address, unheard);
        }
        let longest = self.unheard.values().map(|unheard| unheard.renewals).max();
        longest.is_some_and(|renewals| renewals >= TURN * self.turn(me, holders))
    }

    /// Nodes yield in turns, so that some always stay, whatever the shape of the split.
    fn turn(&self, me: Address, holders: &[LeaseHolder]) -> u32 {
        let is_across = |address: &Address| {
            let unheard = self.unheard.get(address);
            unheard.is_some_and(|unheard| unheard.renewals >= TURN / 2)
        };
        let addresses = || holders.iter().map(|holder| holder.address);
        let across = addresses().filter(is_across).count();
        let here = holders.len() - self.unheard.len();
        let oldest = addresses().next().unwrap_or(me);
        let is_smaller = here < across || here == across && is_across(&oldest);
        let mut older = addresses().take_while(|&address| address != me);

        if is_smaller && oldest != me {
            1
        } else if is_smaller {
            // Of three sides, each may be smaller than the other two together.
            2
        } else if older.any(|address| is_across(&address)) {
            // Two nodes that both hear a third can each take their own side for the larger.
            3
        } else {
            // The other has had its turns, so it must be hearing this node.
            4
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The nodes that hold a lease in the end. Node 0 is the oldest.
    fn survivors(count: u64, hears: impl Fn(u64, u64) -> bool, frozen: &[u64]) -> Vec<u64> {
        let mut nodes = Vec::from_iter((0..count).map(|me| (me, SplitDetector::default())));
        for tick in 0..i64::from(10 * TURN) {
            let holders = Vec::from_iter(nodes.iter().map(|&(address, _)| LeaseHolder {
                address,
                lapses_at: if frozen.contains(&address) { 0 } else { tick },
            }));
            nodes.retain_mut(|(me, detector)| {
                let is_heard = |other| other == *me || hears(*me, other);
                frozen.contains(me) || !detector.observe(*me, &holders, is_heard)
            });
        }
        nodes.into_iter().map(|(me, _)| me).collect()
    }

    fn split(sides: &str) -> Vec<u64> {
        let side = |node| sides.as_bytes()[node as usize];
        survivors(sides.len() as u64, |me, other| side(me) == side(other), &[])
    }

    #[test]
    fn the_larger_side_stays_and_of_equal_sides_that_of_the_oldest_node() {
        assert_eq!(split("aab"), [0, 1]);
        assert_eq!(split("abb"), [1, 2]);
        assert_eq!(split("ababb"), [1, 3, 4]);
        assert_eq!(split("ab"), [0]);
        assert_eq!(split("abba"), [0, 3]);
        assert_eq!(split("abc"), [0]);
    }

    #[test]
    fn nodes_that_do_not_renew_their_leases_make_nobody_yield() {
        assert_eq!(survivors(3, |_, _| false, &[0, 1]), [0, 1, 2]);
    }

    #[test]
    fn whichever_links_fail_some_nodes_stay_and_they_all_hear_each_other() {
        let pairs = [
            (0, 1),
            (0, 2),
            (0, 3),
            (0, 4),
            (1, 2),
            (1, 3),
            (1, 4),
            (2, 3),
            (2, 4),
            (3, 4),
        ];
        for links in 0..1_u32 << pairs.len() {
            let is_up = |a: u64, b: u64| {
                let link = pairs.iter().position(|&pair| pair == (a.min(b), a.max(b)));
                link.is_none_or(|link| links >> link & 1 == 1)
            };
            let left = survivors(5, is_up, &[]);
            let is_whole = left.iter().all(|&a| left.iter().all(|&b| is_up(a, b)));
            assert!(!left.is_empty() && is_whole, "{links:010b}: {left:?}");
        }
    }

    #[test]
    fn a_node_that_is_heard_but_hears_nobody_yields_even_if_it_is_the_oldest() {
        assert_eq!(survivors(2, |me, _| me == 1, &[]), [1]);
    }
}
