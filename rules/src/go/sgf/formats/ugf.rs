//! Pandanet's UGF, also named UGI: `key=value` under `[Header]`, moves like `QP,B1,1,0` under
//! `[Data]`, and comments under `[Figure]`.
//!
//! A move is its column and row from `A`, the colour with the player's number in a team, the move's
//! number and its seconds. Stones with the number 0 are set up.

use super::game::{self, Game};
use super::lines::Line;
use crate::go::Color;
use crate::go::sgf::terms::Source;
use crate::go::sgf::{BadSgf, values};

pub fn is_start(line: &Line) -> bool {
    line.text.eq_ignore_ascii_case("[Header]")
}

pub fn read<'a>(game: &mut Game<'a>, lines: &[Line<'a>]) -> Result<(), BadSgf> {
    if let Some(&line) = lines.iter().filter(|line| is_start(line)).nth(1) {
        return Err(game.second_game(line));
    }
    let header = section(lines, "[Header]").unwrap_or_default();
    let get = |key: &str| {
        let value = header.iter().find_map(|line| line.value_of(key));
        value.filter(|value| !value.text.is_empty())
    };
    let data = section(lines, "[Data]");
    // Files of settings have a [Header] too.
    if ["Hdcp", "PlayerB", "PlayerW", "CoordinateType"]
        .into_iter()
        .all(|key| get(key).is_none())
        && !data
            .unwrap_or_default()
            .iter()
            .any(|line| entry(line).is_some())
    {
        return Err(BadSgf::UnknownFormat);
    }
    read_header(game, get)?;

    let counts_upward =
        get("CoordinateType").is_some_and(|kind| kind.text.eq_ignore_ascii_case("IGS"));
    for &line in data.unwrap_or_default() {
        if !line.text.is_empty() && !line.text.starts_with(['.', '#']) {
            read_entry(game, line, counts_upward)?;
        }
    }
    let stated = get("Moves").and_then(|moves| moves.text.parse().ok());
    game.is_cut_short |= data.is_none() || stated.is_some_and(|moves: usize| game.moves() < moves);
    read_comments(game, section(lines, "[Figure]").unwrap_or_default());
    Ok(())
}

/// The lines after a heading, up to the next one.
fn section<'a, 'b>(lines: &'b [Line<'a>], heading: &str) -> Option<&'b [Line<'a>]> {
    let is_heading = |line: &Line| {
        let name = line
            .text
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        name.is_some_and(|name| name.bytes().all(|letter| letter.is_ascii_alphabetic()))
    };
    let start = lines
        .iter()
        .position(|line| line.text.eq_ignore_ascii_case(heading))?;
    lines[start + 1..].split(is_heading).next()
}

fn read_header<'a>(game: &mut Game, get: impl Fn(&str) -> Option<Line<'a>>) -> Result<(), BadSgf> {
    let text = |key| get(key).map_or("", |value| value.text);
    game.terms.source = Source::Pandanet;
    game.terms.rules = values::plain_label(text("Rule")).or(values::plain_label(text("Rules")));
    if let Some(size) = get("Size") {
        game.set_size(size)?;
    }
    if let Some(field) = get("Hdcp") {
        let (stones, komi) = field.text.split_once(',').unwrap_or((field.text, ""));
        game.set_handicap(field.part(stones))?;
        game.terms.komi = game.komi(field.part(komi.trim_end_matches(',')))?;
    }
    for (color, keys) in [
        (Color::Black, ["PlayerB", "BMemb1"]),
        (Color::White, ["PlayerW", "WMemb1"]),
    ] {
        let player = keys.into_iter().find_map(&get);
        let mut fields = player.map_or("", |player| player.text).split(',');
        game.record.names[color] = fields.next().and_then(values::plain_label);
        game.record.ranks[color] = fields.next().and_then(values::plain_label);
    }
    let title = text("Title")
        .split(',')
        .take(3)
        .filter_map(values::plain_label);
    game.record.event = values::plain_label(&title.collect::<Vec<_>>().join(", "));
    game.record.date = game::date(text("Date"));
    game.record.result = result(text("Winner"));
    Ok(())
}

/// From `B,7.50`, `W,C` and the like. A game that is adjourned or in progress has no result.
fn result(field: &str) -> Option<String> {
    let (winner, margin) = field.split_once(',').unwrap_or((field, ""));
    let margin = match margin.trim().chars().next() {
        Some('C' | 'c' | 'R') => "R".to_owned(),
        Some('T') => "T".to_owned(),
        Some('F') => "F".to_owned(),
        _ => values::number(margin)
            .filter(|&points| points > 0.0)
            .map_or(String::new(), |points| points.to_string()),
    };
    match winner.trim() {
        color @ ("B" | "W") => Some(format!("{color}+{margin}")),
        "D" => Some("0".to_owned()),
        "N" | "N1" => Some("Void".to_owned()),
        _ => None,
    }
}

/// A line of `[Data]`.
struct Entry {
    column: i32,
    row: i32,
    /// A pass may have none.
    color: Option<Color>,
    is_setup: bool,
}

fn entry(line: &Line) -> Option<Entry> {
    let mut fields = line.text.split(',').map(str::trim);
    let point = fields.next()?.to_ascii_uppercase();
    let &[column @ b'A'..=b'Z', row @ b'A'..=b'Z'] = point.as_bytes() else {
        return None;
    };
    let player = fields.next()?;
    let number: u32 = fields.next()?.parse().ok()?;
    Some(Entry {
        column: (column - b'A').into(),
        row: (row - b'A').into(),
        color: values::color(player),
        is_setup: number == 0,
    })
}

fn read_entry(game: &mut Game, line: Line, counts_upward: bool) -> Result<(), BadSgf> {
    const EXAMPLE: &str = "QP,B1,1,0";
    let Some(entry) = entry(&line) else {
        return game.unreadable_move(line, EXAMPLE);
    };
    let size = i32::from(game.record.size);
    // A pass is in column Y or Z, as in `YA`.
    if entry.column >= size.max((b'Y' - b'A').into()) {
        return game.pass(line, entry.color.unwrap_or(game.to_play()));
    }
    let Some(color) = entry.color else {
        return game.unreadable_move(line, EXAMPLE);
    };
    let row = if counts_upward {
        size - 1 - entry.row
    } else {
        entry.row
    };
    if entry.is_setup && game.moves() == 0 {
        game.set_up(color, game.point(line, entry.column, row)?);
        return Ok(());
    }
    game.play(line, color, entry.column, row)
}

/// `.Text,7` up to `.EndText` is a comment on move 7. Diagrams, which have a bare `.Text` of their
/// own, and labels, which start with `.#`, are skipped.
fn read_comments(game: &mut Game, lines: &[Line]) {
    for block in lines.split(|line| line.text == ".EndText") {
        let mut lines = block.iter().map(|line| line.text);
        let opening = lines.find_map(|line| line.strip_prefix(".Text,"));
        let number = opening.and_then(|fields| fields.split(',').next()?.trim().parse().ok());
        if let Some(number) = number {
            let prose: Vec<&str> = lines.filter(|line| !line.starts_with(".#")).collect();
            game.comment(number, &prose.join("\n"));
        }
    }
}
