//! How a bingo room appears outside itself: in a link's title and in a player's statistics.

use parlor_protocol::bingo::{Glance, Recap, Standing};

pub fn invitation_title(glance: &Glance) -> String {
    let event = glance.title.as_deref().unwrap_or("bingo");
    format!("{} invites you to {event}", glance.host.name)
}

/// Returns false for a round whose wins were all taken back.
pub fn add_to_stats(round: &Recap, stats: &mut Standing) -> bool {
    stats.wins += round.wins;
    round.wins > 0
}
