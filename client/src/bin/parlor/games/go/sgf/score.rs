//! What `parlor score` prints. The record's own result and territory marks play no part.

use parlor_rules::go::sgf::Record;
use parlor_rules::go::{Color, Point, Tally};
use serde_json::json;

use super::diagram;
use super::notes::Notes;
use super::show::{stone, terms};
use crate::output::json_line;

pub fn score(record: &Record, mut notes: Notes, as_json: bool) -> Vec<String> {
    let game = record.last_position();
    let dead = game.dead_stones();
    notes.counted(record);
    let score = game.score(&dead, notes.komi(record), record.handicap);
    if as_json {
        let count = json!({"dead": dead, "result": score.result});
        return vec![json_line(&notes.add_to(count))];
    }
    let sign = |at| match (game.board().get(at), score.territory.get(at)) {
        (Some(color), _) if dead.contains(&at) => stone(color).to_ascii_lowercase(),
        (Some(color), _) => stone(color),
        (None, Some(Color::Black)) => '+',
        (None, Some(Color::White)) => '-',
        (None, None) => '.',
    };
    let dead_list: Vec<String> = dead.iter().map(Point::to_string).collect();
    let mut lines = vec![terms(record), String::new()];
    lines.extend(diagram::draw(game.board(), None, sign));
    lines.extend([
        String::new(),
        "x and o are dead stones, + is Black's territory and - is White's.".to_owned(),
        format!(
            "Dead: {}",
            if dead.is_empty() {
                "none".to_owned()
            } else {
                dead_list.join(" ")
            }
        ),
        format!("Black: {}", sum(&score.black)),
        format!("White: {}", sum(&score.white)),
        format!("Result: {}", score.result),
    ]);
    lines.extend(notes.lines());
    lines
}

fn sum(tally: &Tally) -> String {
    let parts = [
        (tally.stones.into(), "stones"),
        (tally.prisoners.into(), "prisoners"),
        (tally.compensation.into(), "for the handicap"),
        (tally.komi, "komi"),
    ];
    let more = parts
        .into_iter()
        .filter(|&(points, _)| points != 0.0)
        .map(|(points, name)| format!(" + {points} {name}"));
    format!(
        "{} territory{} = {}",
        tally.territory,
        more.collect::<String>(),
        tally.total
    )
}
