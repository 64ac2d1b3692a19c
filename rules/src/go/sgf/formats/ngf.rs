//! WBaduk's NGF: twelve lines of header, known only by their order, then moves like `PMABBQEEQ`.
//!
//! A move is `PM`, its number in two letters, the colour, the column from the left and the row from
//! the top. Lines count from `B`. The last two letters repeat the point.

use super::game::{self, Game};
use super::lines::Line;
use super::result;
use crate::go::sgf::terms::WrittenKomi;
use crate::go::sgf::{BadSgf, values};
use crate::go::{Color, Margin, Outcome};

// The header's lines, counted from the board's size. The title before it may be blank or lost.
const WHITE: usize = 1;
const BLACK: usize = 2;
const HANDICAP: usize = 4;
const KOMI: usize = 6;
const DATE: usize = 7;
const RESULT: usize = 9;
const MOVES: usize = 10;

/// The index of the line with the board's size, if the lines are NGF. The format has no signature,
/// so a move must follow the header or, in a game with none, the header must be whole.
pub fn size_line(lines: &[Line]) -> Option<usize> {
    let is_count = |line: &Line| line.text.parse::<u8>().is_ok();
    (0..lines.len()).find(|&index| {
        let rest = &lines[index..];
        let is_whole = || {
            rest.len() > MOVES
                && [HANDICAP, MOVES]
                    .iter()
                    .all(|&at| rest[at].text.parse::<u16>().is_ok())
                && game::date(rest[DATE].text).is_some()
        };
        let has_move = || {
            rest.iter()
                .take(MOVES + 3)
                .any(|line| stone(line).is_some())
        };
        let has_players = || rest.get(WHITE).is_some_and(|line| !is_count(line));
        is_count(&rest[0]) && (is_whole() || index <= 1 && has_players() && has_move())
    })
}

pub fn read<'a>(game: &mut Game<'a>, lines: &[Line<'a>]) -> Result<(), BadSgf> {
    let start = size_line(lines).ok_or(BadSgf::UnknownFormat)?;
    let rest = &lines[start..];
    // Older files have a shorter header. A player's name may look like a move.
    let is_move = |index: usize| index > BLACK && stone(&rest[index]).is_some();
    let length = (0..=MOVES)
        .take(rest.len())
        .take_while(|&index| !is_move(index))
        .count();
    let (header, moves) = rest.split_at(length);
    let title = start.checked_sub(1).map(|index| lines[index].text);
    game.record.event = title.and_then(values::plain_label);
    read_header(game, header)?;

    for &line in moves {
        match stone(&line) {
            Some((color, column, row)) => game.play(line, color, column, row)?,
            None if line.text.starts_with("PM") => game.unreadable_move(line, "PMABBQEEQ")?,
            None => {}
        }
    }
    let stated = header.get(MOVES).and_then(|line| line.text.parse().ok());
    game.is_cut_short |= stated.is_some_and(|moves: usize| game.moves() < moves);
    Ok(())
}

fn read_header(game: &mut Game, header: &[Line]) -> Result<(), BadSgf> {
    let text = |index: usize| header.get(index).map_or("", |line| line.text);
    game.set_size(header[0])?;
    for (color, index) in [(Color::Black, BLACK), (Color::White, WHITE)] {
        let (name, rank) = split_rank(text(index));
        game.record.names[color] = values::plain_label(name);
        game.record.ranks[color] = values::plain_label(rank);
    }
    game.record.date = game::date(text(DATE));
    game.record.result = result::from_sentence(text(RESULT));
    if let Some(&line) = header.get(HANDICAP) {
        game.set_handicap(line)?;
    }
    if let Some(&line) = header.get(KOMI) {
        game.terms.komi = game.komi(line)?.map(|komi| with_half_point(komi, game));
    }
    Ok(())
}

/// The format drops the half point of a komi. A counted result shows whether there was one.
/// Otherwise an even game is taken to have had it.
fn with_half_point(komi: WrittenKomi, game: &Game) -> WrittenKomi {
    let whole = komi.number();
    if whole.fract() != 0.0 {
        return komi;
    }
    let result = game
        .record
        .result
        .as_ref()
        .and_then(|result| result.parse().ok());
    let shown = match result {
        Some(Outcome::Win(_, Margin::Points(points))) => Some(points.fract() != 0.0),
        Some(Outcome::Draw) => Some(false),
        _ => None,
    };
    if shown.unwrap_or(game.record.handicap == 0) {
        WrittenKomi::in_points(komi.text, whole + 0.5_f64.copysign(whole), shown.is_none())
    } else {
        komi
    }
}

fn stone(line: &Line) -> Option<(Color, i32, i32)> {
    let letters = line.text.get(..7)?.to_ascii_uppercase();
    let &[
        b'P',
        b'M',
        _,
        _,
        color,
        column @ b'A'..=b'[',
        row @ b'A'..=b'[',
    ] = letters.as_bytes()
    else {
        return None;
    };
    let color = match color {
        b'B' => Color::Black,
        b'W' => Color::White,
        _ => return None,
    };
    let index = |letter| i32::from(letter) - i32::from(b'B');
    Some((color, index(column), index(row)))
}

/// Splits `Aki      1D*`. The star is no part of the rank.
fn split_rank(player: &str) -> (&str, &str) {
    let parts = player.rsplit_once(char::is_whitespace);
    parts
        .filter(|(_, rank)| values::has_number(rank) || rank.contains('初'))
        .map_or((player, ""), |(name, rank)| {
            (name, rank.trim_end_matches('*'))
        })
}
