//! What a room still takes when its log or the store is full. A game can always be finished.

use parlor_protocol::ErrorCode::{LogFull, ServerFull};
use parlor_protocol::Refusal;

use super::state::RoomState;
use crate::game::{Context, Priority, require};

/// A room's log may be `max_log` long for each this many members, since every one of them marks.
const MEMBERS_PER_QUOTA: usize = 100;

pub fn check<G>(room: &RoomState<G>, priority: Priority, context: &Context) -> Result<(), Refusal> {
    let quotas = room.members.count().div_ceil(MEMBERS_PER_QUOTA);
    let limit = context.limits.max_log.saturating_mul(quotas as u64);
    let fits = match priority {
        Priority::Optional => room.metadata.log_bytes < limit,
        Priority::Play => room.metadata.log_bytes / 2 < limit,
        Priority::Finishing => true,
    };
    let why = "This room's log is full. Finish this game, then open a new room.";
    require(fits, LogFull, why)?;
    let has_space = priority > Priority::Optional || !context.is_storage_full;
    let why = "This server's storage is full. Games that have begun can be finished.";
    require(has_space, ServerFull, why)
}
