//! The public display: the latest ball, the pattern, the called balls and the winners.

use parlor_client::protocol::bingo::{Ball, Caller, Variant, View};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use crate::games::bingo::clues;
use crate::games::bingo::wording::{self, LETTERS};
use crate::wrap::wrap;

/// Each digit, as five rows of three bits.
const DIGITS: [[u8; 5]; 10] = [
    [7, 5, 5, 5, 7],
    [2, 6, 2, 2, 7],
    [7, 1, 7, 4, 7],
    [7, 1, 7, 1, 7],
    [5, 5, 7, 1, 1],
    [7, 4, 7, 1, 7],
    [7, 4, 7, 5, 7],
    [7, 1, 1, 1, 1],
    [7, 5, 7, 5, 7],
    [7, 5, 7, 1, 7],
];

pub fn large(ball: Ball) -> Vec<Line<'static>> {
    let digits: Vec<_> = ball
        .to_string()
        .bytes()
        .map(|digit| DIGITS[usize::from(digit - b'0')])
        .collect();
    let stroke = |bits: u8| {
        [4, 2, 1]
            .map(|bit| if bits & bit == 0 { "  " } else { "██" })
            .concat()
    };
    let row = |row: usize| {
        digits
            .iter()
            .map(|digit| stroke(digit[row]))
            .collect::<Vec<_>>()
            .join("  ")
    };
    (0..5).map(|line| row(line).yellow().into()).collect()
}

/// One of the ways to win. They take turns as `turn` rises.
pub fn pattern(game: &View, turn: usize) -> Vec<Line<'static>> {
    let masks = game.masks.get(game.prize).map_or(&[][..], Vec::as_slice);
    let mask = masks.get(turn % masks.len().max(1)).copied().unwrap_or(0);
    let size = u32::from(game.size.min(5));
    let (rows, columns, gap) = if game.variant == Variant::Balls90 {
        (3, 9, "")
    } else {
        (size, size, " ")
    };
    let square = |cell: u32| {
        if mask >> cell & 1 == 1 {
            format!("■{gap}").cyan()
        } else {
            format!("·{gap}").dim()
        }
    };
    (0..rows)
        .map(|row| {
            (0..columns)
                .map(|column| square(row * columns + column))
                .collect()
        })
        .collect()
}

/// The latest call. It is one line, unless it is a clue that is wider than `width`.
pub fn latest(game: &View, width: u16) -> Text<'static> {
    let all = wording::ball_count(game).saturating_sub(game.skipped.len());
    if game.caller == Caller::None {
        return "Mark what happens".dim().into();
    }
    let Some(&ball) = game.calls.last() else {
        return "No ball yet".dim().into();
    };
    if let Some(clue) = clues::called(game).pop() {
        let lines = wrap(&clue, width.into(), "").into_iter();
        return lines.map(|line| line.yellow().bold()).collect();
    }
    let count = format!("Ball {} of {all}: ", game.calls.len());
    Line::from(vec![
        count.into(),
        format!(" {} ", wording::call(game, ball))
            .yellow()
            .bold()
            .reversed(),
    ])
    .into()
}

/// As many of the balls before the latest as fit.
pub fn earlier(game: &View, width: u16) -> Line<'static> {
    let line = |count| {
        Line::from(format!(
            "Before: {}",
            wording::calls(game, game.calls.iter().rev().skip(1).take(count))
        ))
    };
    let fitting = (2..game.calls.len())
        .map(line)
        .take_while(|line| line.width() <= width.into())
        .last();
    fitting.unwrap_or_else(|| {
        if game.calls.len() > 1 {
            line(1)
        } else {
            Line::default()
        }
    })
}

/// A called ball shows its number, and any other a dot.
pub fn called(game: &View) -> Vec<Line<'static>> {
    let (across, width) = if game.variant == Variant::Balls75 {
        (15, 3)
    } else {
        (10, 4)
    };
    let square = |ball: Ball| -> [Span; 2] {
        let label = match ball {
            _ if game.calls.last() == Some(&ball) => {
                format!("{ball:>2}").yellow().bold().reversed()
            }
            _ if game.is_called(ball) => format!("{ball:>2}").bold(),
            _ if game.skipped.contains(&ball) => "  ".into(),
            _ => " ·".dim(),
        };
        [" ".repeat(width - 2).into(), label]
    };
    let rows = wording::ball_count(game) as Ball / across;
    let mut lines = Vec::new();
    for row in 0..rows {
        let letter = LETTERS
            .get(usize::from(row))
            .filter(|_| game.variant == Variant::Balls75);
        let balls = (1..=across).flat_map(|column| square(row * across + column));
        lines.extend((row > 0 && rows <= 5).then(Line::default));
        lines.push(
            letter
                .map(|letter| letter.cyan().bold())
                .into_iter()
                .chain(balls)
                .collect(),
        );
    }
    lines
}

/// The latest first, since not all may fit.
pub fn winners(game: &View) -> Vec<Line<'static>> {
    if game.winners.is_empty() {
        return vec!["Nobody yet".dim().into()];
    }
    game.winners
        .iter()
        .rev()
        .map(|winner| wording::win(game, winner).into())
        .collect()
}

pub fn leaders(game: &View) -> Vec<Line<'static>> {
    game.leaderboard
        .iter()
        .map(|one| format!("{:>2} {}", one.wins, wording::leader_name(one)).into())
        .collect()
}
