//! The board on the screen: where each point goes, and how it looks.

use parlor_client::protocol::go::{Board, Color, Point};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color as TermColor, Style};

use super::viewer::Viewer;

// From the fixed part of the 256 colours, so that the board is the same under a light and a dark
// theme.
const WOOD: Style = Style::new()
    .bg(TermColor::Indexed(179))
    .fg(TermColor::Indexed(94));
const LABEL: Style = Style::new().fg(TermColor::Indexed(52));
const CURSOR: Style = Style::new().fg(TermColor::Indexed(19)).bold();
const LAST: Style = Style::new().fg(TermColor::Indexed(124)).bold();

/// Room for a row's number and a bracket.
const MARGIN: u16 = 3;

/// Round stones differ only in colour, so without colours to rely on they are letters.
pub fn has_round_stones() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && crossterm::style::available_color_count() >= 256
}

/// A point in ASCII: dead stones are in lower case, and `b` and `w` are territory.
pub fn letter(viewer: Viewer, at: Point) -> char {
    match (
        viewer.board().get(at),
        viewer.territory().and_then(|territory| territory.get(at)),
    ) {
        (Some(Color::Black), _) if viewer.is_dead(at) => 'x',
        (Some(Color::White), _) if viewer.is_dead(at) => 'o',
        (Some(Color::Black), _) => 'X',
        (Some(Color::White), _) => 'O',
        (None, Some(Color::Black)) => 'b',
        (None, Some(Color::White)) => 'w',
        (None, None) if is_star(viewer.game.size, at) => '+',
        (None, None) => '.',
    }
}

/// How a [`letter`] of a stone or of territory is drawn.
pub fn glyph(letter: char, is_round: bool) -> (char, Style) {
    let ink = WOOD.fg(TermColor::Indexed(if matches!(letter, 'X' | 'x' | 'b') {
        16
    } else {
        231
    }));
    match letter {
        'X' | 'O' if is_round => ('●', ink),
        'x' | 'o' if is_round => ('×', ink),
        'b' | 'w' if is_round => ('▪', ink),
        'X' | 'O' => (letter, ink.bold()),
        _ => (letter, ink),
    }
}

fn is_star(size: u8, at: Point) -> bool {
    let stones = Board::most_fixed_stones(size).min(if size < 15 { 5 } else { 9 });
    Board::with_fixed_handicap(size, stones).is_some_and(|stars| stars.get(at).is_some())
}

/// A board's position on the screen. A board that is too tall scrolls.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    size: u8,
    /// Lines from one row to the next. Columns are twice as far apart.
    step: u16,
    rows: u8,
    /// How many rows are hidden above.
    scrolled: u8,
}

impl Grid {
    /// Fits a board in `space`, scrolled from where it was `before` no further than it takes to
    /// show `focus`.
    pub fn new(space: Rect, size: u8, focus: Point, before: Option<Self>) -> Self {
        let gaps = u16::from(size.saturating_sub(1));
        let width = |step: u16| gaps * 2 * step + 1 + 2 * MARGIN;
        let step = if width(2) <= space.width && gaps * 2 + 3 <= space.height {
            2
        } else {
            1
        };
        let rows = u16::from(size).min(space.height.saturating_sub(2)).max(1) as u8;
        let depth = size.saturating_sub(focus.row() + 1);
        let scrolled = before
            .map_or(0, |grid| grid.scrolled)
            .clamp(depth.saturating_sub(rows - 1), depth);
        let area = Rect {
            width: width(step),
            height: u16::from(rows - 1) * step + 3,
            ..space
        }
        .intersection(space);
        Self {
            area,
            size,
            step,
            rows,
            scrolled: scrolled.min(size.saturating_sub(rows)),
        }
    }

    pub fn point_at(self, cell: Position) -> Option<Point> {
        let across = (cell.x + self.step).checked_sub(self.area.x + MARGIN)? / (2 * self.step);
        let down = cell.y.checked_sub(self.area.y + 1)? / self.step;
        let is_shown = across < self.size.into() && down < self.rows.into();
        is_shown.then(|| Point::new(across as u8, self.size - 1 - self.scrolled - down as u8))?
    }

    fn cell_of(self, at: Point) -> Option<Position> {
        let down = self
            .size
            .checked_sub(at.row() + 1 + self.scrolled)
            .filter(|&down| down < self.rows)?;
        let x = self.area.x + MARGIN + u16::from(at.column()) * 2 * self.step;
        Some(Position::new(
            x,
            self.area.y + 1 + u16::from(down) * self.step,
        ))
    }

    pub fn draw(self, buffer: &mut Buffer, viewer: Viewer, cursor: Option<Point>, is_round: bool) {
        let area = self.area;
        buffer.set_style(area, WOOD);
        let mut put = |x: u16, y: u16, text: &str, style: Style| {
            for (x, sign) in (x..area.right()).zip(text.chars()) {
                buffer
                    .cell_mut((x, y))
                    .map(|cell| cell.set_char(sign).set_style(style));
            }
        };
        let top = area.y;
        let bottom = area.bottom().saturating_sub(1);
        let last = self.size.saturating_sub(1);
        for at in viewer.board().points() {
            let Some(Position { x, y }) = self.cell_of(at) else {
                continue;
            };
            let (sign, style) = match letter(viewer, at) {
                '+' => (if self.step == 2 { '╋' } else { '+' }, LABEL),
                '.' if self.step == 2 => (crossing(at, last), WOOD),
                '.' => ('·', WOOD),
                letter => glyph(letter, is_round),
            };
            put(x, y, &sign.to_string(), style);
            if self.step == 2 {
                put(x + 1, y, if at.column() < last { "───" } else { "" }, WOOD);
                put(x, y + 1, if at.row() > 0 { "│" } else { "" }, WOOD);
                if viewer.board().get(at).is_some() {
                    put(x - 1, y, " ", WOOD);
                    put(x + 1, y, " ", WOOD);
                }
            }
            let label = |is_cursor: bool| {
                if is_cursor {
                    CURSOR.underlined()
                } else {
                    LABEL
                }
            };
            let name = at.to_string();
            let (column, row) = name.split_at(1);
            for y in [top, bottom] {
                put(
                    x,
                    y,
                    column,
                    label(cursor.is_some_and(|cursor| cursor.column() == at.column())),
                );
            }
            for x in [
                area.x + 2 - row.len() as u16,
                area.right().saturating_sub(2),
            ] {
                put(
                    x,
                    y,
                    row,
                    label(cursor.is_some_and(|cursor| cursor.row() == at.row())),
                );
            }
        }
        put(
            area.x + 1,
            top,
            if self.scrolled > 0 { "▲" } else { "" },
            LAST,
        );
        put(
            area.x + 1,
            bottom,
            if self.scrolled + self.rows < self.size {
                "▼"
            } else {
                ""
            },
            LAST,
        );
        // On the last move, the cursor takes its colour.
        let ink = if cursor == viewer.last_move() {
            LAST
        } else {
            CURSOR
        };
        for (at, open, close) in [
            (viewer.last_move(), ("(", LAST), (")", LAST)),
            (cursor, ("[", ink), ("]", ink)),
        ] {
            if let Some(Position { x, y }) = at.and_then(|at| self.cell_of(at)) {
                put(x - 1, y, open.0, open.1);
                put(x + 1, y, close.0, close.1);
            }
        }
    }
}

fn crossing(at: Point, last: u8) -> char {
    let side = |line: u8| usize::from(line > 0) + usize::from(line == last);
    [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']][side(at.row())][side(at.column())]
}
