//! What `parlor sgf` prints.

use parlor_rules::go::Color;
use parlor_rules::go::sgf::{Record, Summary};
use serde_json::json;

use super::diagram;
use super::notes::Notes;
use crate::output::json_line;

/// The most games of a collection that are listed.
const MAX_LISTED: usize = 20;

pub fn show(record: &Record, mut notes: Notes, as_json: bool) -> Vec<String> {
    let game = record.last_position();
    let names = &record.names;
    let board = game.board();
    if as_json {
        let position = json!({
            "size": record.size, "komi": notes.komi(record), "black": names.black,
            "white": names.white,
            "moves": record.moves(), "board": board,
        });
        return vec![json_line(&notes.add_to(position))];
    }
    let mut lines = Vec::from(Color::BOTH.map(|color| {
        let rank = record.ranks[color]
            .as_ref()
            .map(|rank| format!(" ({rank})"))
            .unwrap_or_default();
        let name = names[color].as_deref().unwrap_or("unnamed");
        format!(
            "{color:?} ({}): {name}{rank}, captured {}",
            stone(color),
            game.captures()[color]
        )
    }));
    let facts = [
        ("Event", &record.event),
        ("Date", &record.date),
        ("Result", &record.result),
    ];
    lines.extend(
        facts
            .into_iter()
            .filter_map(|(name, fact)| Some(format!("{name}: {}", fact.as_ref()?))),
    );
    lines.extend([terms(record), String::new()]);
    let last = game.played().last().and_then(|last| last.at);
    lines.extend(diagram::draw(board, last, |at| {
        board.get(at).map_or('.', stone)
    }));
    lines.extend([
        String::new(),
        format!("Moves: {}. {:?} is next.", record.moves(), game.to_play()),
    ]);
    lines.extend(notes.lines());
    lines
}

pub fn stone(color: Color) -> char {
    match color {
        Color::Black => 'X',
        Color::White => 'O',
    }
}

pub fn terms(record: &Record) -> String {
    let rules = record.rules.map_or("unknown", |rules| rules.name());
    let komi = record
        .komi
        .map_or("no komi given".to_owned(), |komi| format!("komi {komi}"));
    let handicap = if record.handicap > 1 {
        format!(", handicap {}", record.handicap)
    } else {
        String::new()
    };
    format!("{0}x{0}, {rules} rules, {komi}{handicap}", record.size)
}

/// Lists a collection's games. It is empty for a file with one game.
pub fn choices(games: &[Summary]) -> Vec<String> {
    if games.len() < 2 {
        return Vec::new();
    }
    let listed = games.iter().zip(1..=MAX_LISTED).map(|(game, number)| {
        let [black, white] =
            Color::BOTH.map(|color| game.names[color].as_deref().unwrap_or("unnamed"));
        let more: String = [&game.date, &game.result]
            .into_iter()
            .flatten()
            .map(|fact| format!(", {fact}"))
            .collect();
        format!(
            "{number:>4}. {black} vs {white}, {} moves{more}",
            game.moves
        )
    });
    let heading = format!(
        "The file has {} games. Pick another than the first with --game N.",
        games.len()
    );
    let rest =
        (games.len() > MAX_LISTED).then(|| format!("      and {} more", games.len() - MAX_LISTED));
    [heading].into_iter().chain(listed).chain(rest).collect()
}
