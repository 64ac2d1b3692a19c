//! The state of a game in sentences, for the screen and for reading aloud.

use parlor_client::Room;
use parlor_client::protocol::go::{
    Color, Glance, Margin, Move, Outcome, Phase, Point, Rematch, Rules, Tally, View,
};

use super::viewer::Viewer;
use super::{clock, people};
use crate::output::plural;

pub const CANCELLED: &str = "The invitation was cancelled.";

pub fn points(points: impl IntoIterator<Item = Point>) -> String {
    let mut points = Vec::from_iter(points);
    points.sort_unstable();
    let names: Vec<String> = points.iter().map(Point::to_string).collect();
    if names.is_empty() {
        "none".to_owned()
    } else {
        names.join(" ")
    }
}

pub fn played(Move { color, at }: Move) -> String {
    at.map_or(format!("{color:?} passes"), |at| {
        format!("{color:?} plays {at}")
    })
}

pub fn terms(game: &View) -> String {
    let rules = match game.rules {
        Rules::Aga => "AGA".to_owned(),
        Rules::NewZealand => "New Zealand".to_owned(),
        Rules::TrompTaylor => "Tromp-Taylor".to_owned(),
        rules => format!("{rules:?}"),
    };
    let handicap = if game.handicap > 1 {
        format!(", handicap {}", game.handicap)
    } else {
        String::new()
    };
    let clock = game
        .clock
        .map(|clock| format!(", clock {}", clock::terms(clock)))
        .unwrap_or_default();
    format!("{rules} rules, komi {}{handicap}{clock}", game.komi)
}

pub fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(color, Margin::Points(lead)) => {
            format!("{color:?} wins by {}.", plural(lead, "point"))
        }
        Outcome::Win(color, Margin::Resignation) => format!("{color:?} wins by resignation."),
        Outcome::Win(color, Margin::Time) => format!("{color:?} wins on time."),
        Outcome::Draw => "The game is a draw.".to_owned(),
        Outcome::Void => "No result: the position repeated.".to_owned(),
        _ => format!("The result is {outcome}."),
    }
}

pub fn rematch(offer: &Rematch) -> String {
    if offer.accepted {
        format!("The rematch is being played in room {}.", offer.room)
    } else {
        format!("{:?} offers a rematch in room {}.", offer.by, offer.room)
    }
}

pub fn parts(tally: &Tally) -> [(&'static str, f64); 5] {
    [
        ("territory", tally.territory.into()),
        ("stones", tally.stones.into()),
        ("prisoners", tally.prisoners.into()),
        ("handicap", tally.compensation.into()),
        ("komi", tally.komi),
    ]
}

/// The count in sentences. It is empty if there is no count.
pub fn count(game: &View) -> Vec<String> {
    let Some(score) = &game.score else {
        return Vec::new();
    };
    let sum = |color: Color, tally: &Tally| {
        let parts = parts(tally)
            .into_iter()
            .filter(|&(name, points)| points != 0.0 || name == "territory");
        let parts: Vec<String> = parts
            .map(|(name, points)| format!("{name} {points}"))
            .collect();
        format!(
            "{color:?} has {}: {}.",
            plural(tally.total, "point"),
            parts.join(", ")
        )
    };
    let dead = format!("Dead stones: {}.", points(game.dead.iter().copied()));
    let mut lines = vec![dead];
    let corrections = &game.corrections;
    for (marked, state) in [
        (&corrections.neutral, "nobody's"),
        (&corrections.counted, "territory"),
    ] {
        if !marked.is_empty() {
            lines.push(format!(
                "Marked {state}: {}.",
                points(marked.iter().copied())
            ));
        }
    }
    lines.extend([
        sum(Color::Black, &score.black),
        sum(Color::White, &score.white),
    ]);
    lines
}

/// What the game is waiting for, or how it ended.
pub fn status(viewer: Viewer) -> String {
    let game = viewer.game;
    let mover = game.to_play;
    let is_mine = viewer.room.color() == Some(mover);
    match (game.phase, game.undo_request, game.pause_request) {
        (Phase::Waiting, ..) if viewer.is_player() => {
            format!(
                "Waiting for an opponent. Send them the link above, or the code {}.",
                viewer.room.code
            )
        }
        (Phase::Waiting, ..) => "Waiting for a second player.".to_owned(),
        (Phase::Playing, Some(by), _) => format!("{by:?} asks to undo."),
        (Phase::Playing, _, Some(by)) => format!("{by:?} asks to pause."),
        (Phase::Playing, ..) if game.paused => "The game is paused.".to_owned(),
        (Phase::Playing, ..) if game.to_place > 0 => {
            format!(
                "{} {} to place.",
                if is_mine { "You have" } else { "Black has" },
                plural(game.to_place, "handicap stone")
            )
        }
        (Phase::Playing, ..) if is_mine => "Your turn.".to_owned(),
        (Phase::Playing, ..) if is_clock_waiting(game) => {
            format!("{mover:?} to play. Their clock starts when they come to the board.")
        }
        (Phase::Playing, ..) => format!("{mover:?} to play."),
        (Phase::Finished, ..) if game.cancelled => CANCELLED.to_owned(),
        (Phase::Scoring, ..) => {
            let lead = match game.score.as_ref().map(|score| score.result) {
                Some(Outcome::Win(color, Margin::Points(lead))) => {
                    format!("{color:?} leads by {lead}")
                }
                _ => "the score is level".to_owned(),
            };
            format!("Counting: {lead}.")
        }
        (Phase::Finished, ..) => match &game.review {
            Some(review) => {
                let tried = if review.line.is_empty() {
                    String::new()
                } else {
                    format!(", and {} tried", review.line.len())
                };
                format!(
                    "Review: move {} of {}{tried}.",
                    review.from,
                    game.moves.len()
                )
            }
            None => game.result.map(result).unwrap_or_default(),
        },
        _ => "This part of the game needs a newer version of this program.".to_owned(),
    }
}

fn is_clock_waiting(game: &View) -> bool {
    game.computer.is_none()
        && game.moves.len() > game.given_moves
        && game.time.is_some_and(|time| time.running.is_none())
}

pub fn name(viewer: Viewer<'_>, color: Color) -> (&str, &'static str) {
    if let Some(name) = (viewer.game.record.as_ref()).and_then(|it| it.names[color].as_ref()) {
        return (name, "");
    }
    match &viewer.game.players[color] {
        _ if viewer.game.shared_screen => (
            if color == Color::Black {
                "Black"
            } else {
                "White"
            },
            "",
        ),
        None => ("an empty seat", ""),
        Some(person) if viewer.plays(color) => (&person.name, " (you)"),
        Some(person) => (
            &person.name,
            if viewer.is_away(color) { " (away)" } else { "" },
        ),
    }
}

pub fn player(viewer: Viewer, color: Color) -> String {
    let (name, note) = name(viewer, color);
    let name = if viewer.game.shared_screen && viewer.game.record.is_none() {
        String::new()
    } else {
        format!(" {name}{note},")
    };
    let time = viewer
        .clock(color)
        .map(|clock| format!(", time {}", clock.text()))
        .unwrap_or_default();
    format!(
        "{color:?}:{name} captured {}{time}.",
        viewer.game.captures[color]
    )
}

pub fn describe(room: &Room) -> Vec<String> {
    let Some(viewer @ Viewer { game, .. }) = Viewer::of(room) else {
        return Vec::new();
    };
    let board = viewer.board();
    let stones = |color| {
        format!(
            "{color:?} stones: {}.",
            points(board.points().filter(|&at| board.get(at) == Some(color)))
        )
    };
    let mut lines = vec![format!("Go, {0} by {0}, {1}.", game.size, terms(game))];
    lines.extend(Color::BOTH.map(|color| player(viewer, color)));
    lines.extend(Color::BOTH.map(stones));
    lines.extend(
        game.moves
            .last()
            .map(|&last| format!("Move {}: {}.", game.moves.len(), played(last))),
    );
    lines.extend(count(game));
    lines.extend(game.rematch.as_ref().map(rematch));
    lines.extend(people::notes(viewer));
    lines.push(status(viewer));
    lines
}

/// The room's line in `parlor games`.
pub fn summary(glance: &Glance) -> String {
    if glance.record.is_some() {
        return format!("Go     {0}x{0}, a record to study", glance.size);
    }
    let [black, white] = Color::BOTH.map(|color| {
        glance.players[color]
            .as_ref()
            .map_or("an empty seat", |person| &person.name)
    });
    let result = glance
        .result
        .map(|result| match glance.cancelled {
            true => ", cancelled".to_owned(),
            false => format!(", {result}"),
        })
        .unwrap_or_default();
    let size = glance.size;
    format!("Go     {size}x{size}, {black} against {white}{result}")
}
