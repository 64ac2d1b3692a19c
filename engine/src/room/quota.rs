//! How much each member may add to the log in one round.
//!
//! Whoever fills a room hurts only themself: the others keep a share of their own, the host has a
//! whole allowance apart, and a new round renews everything. A game can always be finished.

use parlor_protocol::ErrorCode::{LogFull, ServerFull};
use parlor_protocol::{PlayerId, Refusal};

use super::state::RoomState;
use crate::game::{Context, Game, Priority, require};

/// A round may add `max_log` for each this many members, since every one of them marks.
const MEMBERS_PER_QUOTA: u64 = 100;

pub fn check<G: Game>(
    room: &RoomState<G>,
    player: PlayerId,
    priority: Priority,
    context: &Context,
) -> Result<(), Refusal> {
    let allowance = match priority {
        Priority::Optional => context.limits.max_log,
        Priority::Play => context.limits.max_log.saturating_mul(2),
        Priority::NewRound | Priority::Finishing => u64::MAX,
    };
    let members = &room.members;
    let own = members.bytes_logged_by(player);
    let by_host = (room.game.host()).map_or(0, |host| members.bytes_logged_by(host.player));
    let shared = if room.is_host(Some(player)) {
        own
    } else {
        members.bytes_logged() - by_host
    };
    let quotas = (members.count() as u64).div_ceil(MEMBERS_PER_QUOTA);
    let fits = own < allowance / MEMBERS_PER_QUOTA || shared < allowance.saturating_mul(quotas);
    let why = "You have used up this room's space for this round. The game can still be finished.";
    require(fits, LogFull, why)?;
    let has_space = priority >= Priority::Play || !context.is_storage_full;
    let why = "This server's storage is full. Games that have begun can be finished.";
    require(has_space, ServerFull, why)
}
