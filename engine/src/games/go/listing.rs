//! How a game of Go appears outside its room: in a link's title and in a player's statistics.

use parlor_protocol::go::{ByColor, Glance, Recap, Standing};

pub fn invitation_title(glance @ Glance { players, size, .. }: &Glance) -> Option<String> {
    Some(match players {
        _ if glance.cancelled => "This invitation was cancelled".to_owned(),
        _ if glance.record.is_some() => format!("A game of Go to study together ({size}×{size})"),
        ByColor {
            black: Some(black),
            white: Some(white),
        } => {
            format!("{} and {} play Go ({size}×{size})", black.name, white.name)
        }
        ByColor { black, white } => {
            let name = &black.as_ref().or(white.as_ref())?.name;
            format!("{name} invites you to a game of Go ({size}×{size})")
        }
    })
}

pub fn add_to_stats(played: &Recap, stats: &mut Standing) {
    let has_won = played.result.winner().map(|winner| winner == played.color);
    match (has_won, played.computer) {
        (Some(true), None) => stats.wins += 1,
        (Some(false), None) => stats.losses += 1,
        (None, None) => stats.draws += 1,
        (Some(true), Some(_)) => stats.computer_wins += 1,
        (Some(false), Some(_)) => stats.computer_losses += 1,
        (None, Some(_)) => {}
    }
}
