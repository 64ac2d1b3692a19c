//! How a game of Nim appears outside its room: in a link's title and in a player's statistics.

use parlor_protocol::nim::{Glance, Recap, Side, Standing};
use parlor_protocol::player::Record as PlayerStats;

pub fn invitation_title(glance: &Glance) -> String {
    let name = &glance.player.name;
    match &glance.opponent {
        Some(opponent) => format!("{name} and {} play Nim", opponent.name),
        None if glance.players == 2 && !glance.shared_screen => {
            format!("{name} invites you to a game of Nim")
        }
        None => format!("Watch {name} play Nim"),
    }
}

pub fn add_to_stats(played: &Recap, stats: &mut PlayerStats) {
    let has_won = played.winner == Some(Side::Player);
    if played.opponent.is_some() {
        let score = stats.nim_for_two.get_or_insert_default();
        score.wins += u32::from(has_won);
        score.losses += u32::from(!has_won);
    } else if let Some(step) = played.challenge {
        let passed = &mut stats.nim_challenges;
        if let (true, Err(place)) = (has_won && !played.hinted, passed.binary_search(&step)) {
            passed.insert(place, step);
        }
    } else {
        add_to_standings(played, &mut stats.nim);
    }
}

/// There is one entry for each kind of game and level, the latest first.
///
/// A game left unfinished ends a streak as a loss does, until it is won after all. A hinted win
/// neither ends nor extends one.
fn add_to_standings(played: &Recap, all: &mut Vec<Standing>) {
    let index = all
        .iter()
        .position(|stats| stats.terms == played.terms && stats.level == played.level);
    let mut stats = index
        .map(|index| all.remove(index))
        .unwrap_or_else(|| Standing {
            terms: played.terms.clone(),
            level: played.level,
            wins: 0,
            hinted_wins: 0,
            losses: 0,
            unfinished: 0,
            streak: 0,
            best_streak: 0,
        });
    match played.winner {
        Some(Side::Player) if played.hinted => {
            stats.wins += 1;
            stats.hinted_wins += 1;
        }
        Some(Side::Player) => {
            stats.wins += 1;
            stats.streak += 1;
        }
        Some(Side::Computer) => {
            stats.losses += 1;
            stats.streak = 0;
        }
        None => {
            stats.unfinished += 1;
            stats.streak = 0;
        }
    }
    stats.best_streak = stats.best_streak.max(stats.streak);
    all.insert(0, stats);
}
