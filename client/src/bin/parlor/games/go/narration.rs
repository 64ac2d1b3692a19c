//! Sentences for what changed between two states of a game. Comparing states also covers what was
//! missed while offline.

use parlor_client::Room;
use parlor_client::protocol::Seq;
use parlor_client::protocol::go::{Color, Phase, Point, View};

use super::viewer::Viewer;
use super::wording;
use crate::output::plural;

/// After a longer absence only the latest moves are told.
const MAX_MOVES_NARRATED: usize = 10;

pub fn narrate(before: &Room, after: &Room) -> Vec<String> {
    let (Some(old), Some(new)) = (before.go(), after.go()) else {
        return Vec::new();
    };
    let mut lines = seats(old, new);
    lines.extend(moves(old, new));
    if new.engine_failed && !old.engine_failed {
        lines.push("The server's engine has failed, so the computer plays simple moves.".into());
    }
    lines.extend(requests(old, new));
    lines.extend(counting(old, new));
    lines.extend(
        new.result
            .filter(|_| old.result.is_none())
            .map(|result| match new.cancelled {
                true => wording::CANCELLED.to_owned(),
                false => format!("Game over. {}", wording::result(result)),
            }),
    );
    if old.rematch != new.rematch {
        let ended = || "The rematch is no longer on offer.".to_owned();
        lines.push(new.rematch.as_ref().map_or_else(ended, wording::rematch));
    }
    lines
}

/// Status lines for plain mode. The full screen shows the same in its panel.
pub fn plain_status(before: Viewer, viewer: Viewer, closing_pass: Option<Seq>) -> Vec<String> {
    let (old, new) = (before.game, viewer.game);
    let mut lines = if old.score == new.score {
        Vec::new()
    } else {
        wording::count(new)
    };
    let status = wording::status(viewer);
    let has_moved_on = status != wording::status(before) || old.moves != new.moves;
    if !has_moved_on || closing_pass == Some(viewer.room.seq) {
        return lines;
    }
    match new.phase {
        Phase::Playing
            if viewer.is_asked(new.undo_request) || viewer.is_asked(new.pause_request) =>
        {
            lines.extend((old.moves == new.moves).then(|| "Type accept or decline.".to_owned()));
        }
        Phase::Playing if viewer.is_awaited() => {
            let time = viewer
                .clock(new.to_play)
                .map(|clock| format!(" Time: {}.", clock.text()));
            lines.push(status + &time.unwrap_or_default());
        }
        Phase::Scoring => lines.push(status),
        Phase::Finished if old.phase == Phase::Finished => lines.push(status),
        _ => {}
    }
    lines
}

fn seats(old: &View, new: &View) -> Vec<String> {
    let changed = Color::BOTH
        .into_iter()
        .filter(|&color| old.players[color] != new.players[color]);
    let tell = |color: Color| match &new.players[color] {
        Some(_) if old.players[color].is_some() && old.granted_at == new.granted_at => {
            format!("{color:?} goes on from another device.")
        }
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
            plural(old.moves.len() - kept, "move")
        ));
    }
    let is_one_move = old.moves.len() == kept && new.moves.len() == kept + 1;
    for (index, &played) in new
        .moves
        .iter()
        .enumerate()
        .skip(kept.max(new.moves.len().saturating_sub(MAX_MOVES_NARRATED)))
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
                wording::points(gone())
            ),
            false => String::new(),
        };
        lines.push(format!(
            "{}. {}{taken}.",
            index + 1,
            wording::played(played)
        ));
    }
    lines
}

/// The protocol does not say whether a request was declined, withdrawn or has lapsed.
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
            let added = |has: &[Point], lacks: &[Point], state| {
                let points = Vec::from_iter(has.iter().copied().filter(|at| !lacks.contains(at)));
                (!points.is_empty())
                    .then(|| format!("Marked {state}: {}.", wording::points(points)))
            };
            let (before, after) = (&old.corrections, &new.corrections);
            let marked = [
                added(&new.dead, &old.dead, "dead"),
                added(&old.dead, &new.dead, "alive"),
                added(&after.neutral, &before.neutral, "nobody's"),
                added(&before.counted, &after.counted, "nobody's"),
                added(&after.counted, &before.counted, "territory"),
                added(&before.neutral, &after.neutral, "territory"),
            ];
            let accepted = Color::BOTH
                .into_iter()
                .filter(|&color| new.accepted[color] && !old.accepted[color]);
            (marked.into_iter().flatten())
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
