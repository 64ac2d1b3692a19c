//! What happened between two states of a game. Comparing them also covers what was missed while offline.

use parlor_client::Room;
use parlor_client::protocol::go::{Color, Phase, View};

use super::words::{self, several};

/// After a longer absence only the latest moves are told.
const MAX_MOVES_TOLD: usize = 10;

pub fn narrate(before: &Room, after: &Room) -> Vec<String> {
    let (Some(old), Some(new)) = (before.go(), after.go()) else {
        return Vec::new();
    };
    let mut lines = seats(old, new);
    lines.extend(moves(old, new));
    lines.extend(requests(old, new));
    lines.extend(counting(old, new));
    lines.extend(
        new.result
            .filter(|_| old.result.is_none())
            .map(|result| format!("Game over. {}", words::result(result))),
    );
    if let Some(offer) = new.rematch.as_ref().filter(|_| old.rematch != new.rematch) {
        lines.push(format!(
            "{:?} offers a rematch in room {}.",
            offer.by, offer.room
        ));
    }
    lines
}

fn seats(old: &View, new: &View) -> Vec<String> {
    let changed = Color::BOTH
        .into_iter()
        .filter(|&color| old.players[color] != new.players[color]);
    let tell = |color: Color| match &new.players[color] {
        Some(person) => format!("{} takes {color:?}.", person.name),
        None => format!("{color:?}'s seat is free again."),
    };
    changed.map(tell).collect()
}

fn moves(old: &View, new: &View) -> Vec<String> {
    let mut lines = Vec::new();
    for at in new
        .first_board
        .points()
        .filter(|&at| old.first_board.get(at) != new.first_board.get(at))
    {
        let verb = if new.first_board.get(at).is_some() {
            "places a"
        } else {
            "takes back the"
        };
        lines.push(format!("Black {verb} handicap stone at {at}."));
    }
    let kept = old
        .moves
        .iter()
        .zip(&new.moves)
        .take_while(|(old, new)| old == new)
        .count();
    if old.moves.len() > kept {
        lines.push(format!(
            "{} taken back.",
            several((old.moves.len() - kept) as f64, "move")
        ));
    }
    let is_one_move = old.moves.len() == kept && new.moves.len() == kept + 1;
    for (index, &played) in new
        .moves
        .iter()
        .enumerate()
        .skip(kept.max(new.moves.len().saturating_sub(MAX_MOVES_TOLD)))
    {
        let gone = || {
            old.board
                .points()
                .filter(|&at| old.board.get(at).is_some() && new.board.get(at).is_none())
        };
        let is_suicide = played.at.is_some_and(|at| new.board.get(at).is_none());
        let taken = match is_one_move && gone().next().is_some() {
            true => format!(
                " and {} {}",
                if is_suicide { "gives up" } else { "captures" },
                words::points(gone())
            ),
            false => String::new(),
        };
        lines.push(format!("{}. {}{taken}.", index + 1, words::played(played)));
    }
    lines
}

/// The wire does not tell a request that was declined from one that was withdrawn or has lapsed.
fn requests(old: &View, new: &View) -> Vec<String> {
    let mut lines = Vec::new();
    let goes_on = new.phase == Phase::Playing;
    match (old.undo_request, new.undo_request) {
        (was, Some(by)) if was != Some(by) => lines.push(format!("{by:?} asks to undo.")),
        (Some(_), None) if goes_on && old.moves == new.moves && old.board == new.board => {
            lines.push("The request to undo is dropped.".to_owned());
        }
        _ => {}
    }
    match (old.pause_request, new.pause_request) {
        _ if new.paused && !old.paused => lines.push("The game is paused.".to_owned()),
        _ if old.paused && !new.paused && goes_on => lines.push("The pause is over.".to_owned()),
        (was, Some(by)) if was != Some(by) => lines.push(format!("{by:?} asks to pause.")),
        (Some(_), None) if goes_on => lines.push("The request to pause is dropped.".to_owned()),
        _ => {}
    }
    lines
}

fn counting(old: &View, new: &View) -> Vec<String> {
    match (old.phase, new.phase) {
        (Phase::Scoring, Phase::Playing) => vec!["Play resumes.".to_owned()],
        (Phase::Scoring, Phase::Scoring) => {
            let marked = [(new, old, "dead"), (old, new, "alive")]
                .into_iter()
                .filter_map(|(has, lacks, state)| {
                    let stones: Vec<_> = has
                        .dead
                        .iter()
                        .copied()
                        .filter(|at| !lacks.dead.contains(at))
                        .collect();
                    (!stones.is_empty())
                        .then(|| format!("Marked {state}: {}.", words::points(stones)))
                });
            let accepted = Color::BOTH
                .into_iter()
                .filter(|&color| new.accepted[color] && !old.accepted[color]);
            marked
                .chain(accepted.map(|color| format!("{color:?} accepts the score.")))
                .collect()
        }
        (_, Phase::Scoring) if new.rules.removes_dead_stones() => {
            vec!["Check the dead stones, then accept.".to_owned()]
        }
        (_, Phase::Scoring) => vec!["Every stone counts as alive.".to_owned()],
        _ => Vec::new(),
    }
}
