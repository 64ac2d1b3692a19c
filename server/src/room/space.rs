//! What a room still takes when its log or the store is at its limit. Nothing here keeps a game from being finished.

use parlor_protocol::ErrorCode::{LogFull, ServerFull};
use parlor_protocol::Refusal;

use crate::games::{Need, Now, require};

/// A room's log may be `--max-log` long for each this many members, since every one of them marks.
const MEMBERS_PER_SHARE: usize = 100;

pub fn check(need: Need, log_bytes: u64, members: usize, now: &Now) -> Result<(), Refusal> {
    let limit = now
        .limits
        .max_log
        .saturating_mul(members.div_ceil(MEMBERS_PER_SHARE) as u64);
    let fits = match need {
        Need::Extra => log_bytes < limit,
        Need::Play => log_bytes / 2 < limit,
        Need::End => true,
    };
    require(
        fits,
        LogFull,
        "This room's log is full. Finish this game, then open a new room.",
    )?;
    let has_space = need > Need::Extra || !now.is_storage_full;
    require(
        has_space,
        ServerFull,
        "This server's storage is full. Games that have begun can be finished.",
    )
}
