//! Drawing a card at the size that there is room for.

use parlor_client::protocol::bingo::{Ball, Card, Variant, View};
use parlor_rules::bingo::FREE;
use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::games::bingo::hand::shows_all_calls;
use crate::games::bingo::wording::{self, LETTERS};
use crate::wrap::wrap;

/// The dimensions of a card on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    columns: u16,
    rows: u16,
    square: Size,
    /// 1 with lines between the squares, and otherwise 0.
    rule: u16,
    /// 1 with a row for B-I-N-G-O, and otherwise 0.
    heading: u16,
}

/// One card, and what is to be shown on it.
pub struct CardView<'a> {
    pub game: &'a View,
    pub card: &'a Card,
    pub title: String,
    pub is_marked: &'a dyn Fn(Ball) -> bool,
    /// The row and the column.
    pub cursor: Option<(usize, usize)>,
}

impl Grid {
    /// The largest at which `count` cards fit together, or else the smallest. A card of words takes
    /// all the room.
    pub fn fitting(game: &View, card: &Card, count: usize, area: Rect) -> Self {
        let (rows, columns) = (
            card.rows().count() as u16,
            card.rows().next().map_or(1, <[_]>::len) as u16,
        );
        let heading = u16::from(game.variant == Variant::Balls75);
        let grid = |width, height, rule| Self {
            columns,
            rows,
            square: Size::new(width, height),
            rule,
            heading,
        };
        if game.variant == Variant::Words {
            let share = |room: u16, parts: u16| (room.saturating_sub(1) / parts).saturating_sub(1);
            return grid(
                share(area.width, columns).clamp(1, 25),
                share(area.height, rows).clamp(1, 4),
                1,
            );
        }
        let sizes = [grid(8, 3, 1), grid(8, 1, 1), grid(6, 1, 1), grid(4, 1, 1)];
        sizes
            .into_iter()
            .find(|grid| grid.places(area).len() >= count)
            .unwrap_or(grid(4, 1, 0))
    }

    /// Where the cards of one page go.
    pub fn places(self, area: Rect) -> Vec<Rect> {
        let width = self.columns * (self.square.width + self.rule) - self.rule + 2;
        let height = self.rows * (self.square.height + self.rule) - self.rule
            + 2
            + self.heading * (1 + self.rule);
        let (across, down) = ((area.width + 1) / (width + 1), area.height / height);
        let place = |n| {
            Rect::new(
                area.x + n % across * (width + 1),
                area.y + n / across * height,
                width,
                height,
            )
        };
        (0..across.saturating_mul(down)).map(place).collect()
    }

    /// Gives the place, the row and the column of each square.
    pub fn draw(
        self,
        frame: &mut Frame,
        place: Rect,
        view: &CardView,
    ) -> Vec<(Rect, usize, usize)> {
        self.draw_lines(frame, place);
        let title = Rect {
            x: place.x + 1,
            width: place.width - 2,
            height: 1,
            ..place
        };
        frame.render_widget(Line::from(format!(" {} ", view.title).bold()), title);
        let left = |column: usize| place.x + 1 + column as u16 * (self.square.width + self.rule);
        for (column, letter) in LETTERS.iter().enumerate().filter(|_| self.heading == 1) {
            let above = Rect::new(left(column), place.y + 1, self.square.width, 1);
            frame.render_widget(
                Line::from(format!(" {letter}").bold().cyan()).centered(),
                above,
            );
        }
        let mut squares = Vec::new();
        for (row, cells) in view.card.rows().enumerate() {
            let top = place.y
                + 1
                + self.heading * (1 + self.rule)
                + row as u16 * (self.square.height + self.rule);
            for (column, &ball) in cells.iter().enumerate() {
                let square = Rect::new(left(column), top, self.square.width, self.square.height);
                view.draw_square(frame, square, ball, view.cursor == Some((row, column)));
                squares.push((square, row, column));
            }
        }
        squares
    }

    fn draw_lines(self, frame: &mut Frame, place: Rect) {
        let line = |[left, fill, joint, right]: [&str; 4]| {
            let parts = vec![fill.repeat(self.square.width.into()); self.columns.into()];
            Line::from(
                format!(
                    "{left}{}{right}",
                    parts.join(&joint.repeat(self.rule.into()))
                )
                .dim(),
            )
        };
        let mut lines = vec![line(["╭", "─", "─", "╮"])];
        for row in 0..self.heading + self.rows {
            lines.extend((row > 0 && self.rule == 1).then(|| line(["├", "─", "┼", "┤"])));
            let height = if row < self.heading {
                1
            } else {
                self.square.height
            };
            lines.extend((0..height).map(|_| line(["│", " ", "│", "│"])));
        }
        lines.push(line(["╰", "─", "┴", "╯"]));
        frame.render_widget(Paragraph::new(lines), place);
    }
}

impl CardView<'_> {
    /// A mark shows in the characters and in reverse video, so that it needs no colour.
    fn draw_square(&self, frame: &mut Frame, square: Rect, ball: Option<Ball>, has_cursor: bool) {
        let is_called = ball.is_some_and(|ball| self.game.is_called(ball));
        let is_marked = ball.is_some_and(self.is_marked);
        let plain = Style::new().not_dim();
        let (style, tick, brackets) = match (is_marked, is_called) {
            _ if ball == Some(FREE) => (plain.green().reversed(), "", ["[", "]"]),
            _ if ball.is_none() && !has_cursor => (Style::new().dim(), "", [" ", " "]),
            (true, _) if is_called || !shows_all_calls(self.game) => {
                (plain.green().reversed(), "✓ ", ["[", "]"])
            }
            (true, _) => (plain.red(), "? ", ["(", ")"]),
            (false, true) => (plain.yellow().bold().underlined(), "", [" ", " "]),
            (false, false) => (plain, "", [" ", " "]),
        };
        let [open, close] = if has_cursor {
            [">", if is_marked { brackets[1] } else { "<" }]
        } else {
            brackets
        };
        let text = match ball {
            Some(FREE) if !has_cursor => "FREE".into(),
            Some(FREE) => ">**<".into(),
            None => format!("{open} ·{close}"),
            Some(ball) if self.game.variant != Variant::Words => format!("{open}{ball:>2}{close}"),
            Some(ball) if has_cursor => format!(">{tick}{}<", wording::label(self.game, ball)),
            Some(ball) => format!("{tick}{}", wording::label(self.game, ball)),
        };
        let style = if has_cursor { style.bold() } else { style };
        let square = square.intersection(frame.area());
        frame.buffer_mut().set_style(square, style.not_underlined());
        let rows = if self.game.variant == Variant::Words {
            wrap_in_square(&text, square.as_size())
        } else {
            vec![text]
        };
        let above = square.height.saturating_sub(rows.len() as u16) / 2;
        let inside = Rect {
            y: square.y + above,
            height: square.height - above,
            ..square
        };
        let lines: Vec<Line> = rows
            .into_iter()
            .map(|row| Span::styled(row, style).into())
            .collect();
        frame.render_widget(Paragraph::new(lines).centered(), inside);
    }
}

/// Breaks at spaces where it can, and ends with an ellipsis if the square is too small.
fn wrap_in_square(text: &str, square: Size) -> Vec<String> {
    let (width, height) = (usize::from(square.width), usize::from(square.height));
    let mut rows = wrap(text, width, "");
    if rows.len() > height {
        rows.truncate(height);
        if let Some(last) = rows.last_mut() {
            let fits = last
                .grapheme_indices(true)
                .map(|(end, _)| end)
                .chain([last.len()]);
            let end = fits
                .take_while(|&end| last[..end].width() < width)
                .last()
                .unwrap_or(0);
            last.replace_range(end.., "…");
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_word_is_folded_and_says_when_it_is_cut() {
        let square = Size::new(8, 2);
        assert_eq!(
            wrap_in_square("You are on mute", square),
            ["You are", "on mute"]
        );
        assert_eq!(
            wrap_in_square("Can you see my screen?", square),
            ["Can you", "see my…"]
        );
        assert_eq!(
            wrap_in_square("東京タワーの夜景を見る", square),
            ["東京タワ", "ーの夜…"]
        );
    }
}
