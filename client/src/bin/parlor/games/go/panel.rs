//! Beside the board: the players, what the game waits for, the count and the buttons.

use parlor_client::protocol::go::{Color, Phase, Score};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::viewer::{Choice, Viewer};
use super::{board, wording};

pub const MIN_WIDTH: u16 = 24;
const MIN_LOG_ROWS: u16 = 4;

/// Writes downwards, and always leaves some rows for the log.
struct Panel<'a> {
    buffer: &'a mut Buffer,
    rest: Rect,
    is_round: bool,
}

/// Gives the space left for the log, and where each button is.
pub fn draw(
    buffer: &mut Buffer,
    area: Rect,
    viewer: Viewer,
    is_round: bool,
) -> (Rect, Vec<(Rect, Choice)>) {
    let mut panel = Panel {
        buffer,
        rest: area,
        is_round,
    };
    Color::BOTH
        .into_iter()
        .for_each(|color| panel.player(viewer, color));
    let score = viewer
        .game
        .score
        .as_ref()
        .filter(|_| viewer.territory().is_some());
    if score.is_none() {
        panel.wrap(&wording::terms(viewer.game), |line| line.dim());
    }
    panel.rule();
    panel.wrap(&wording::status(viewer), |line| line.bold());
    let buttons = panel.buttons(viewer.choices());
    if let Some(score) = score {
        panel.count(score);
    }
    panel.rule();
    (panel.rest, buttons)
}

impl Panel<'_> {
    fn row(&mut self) -> Rect {
        let height = u16::from(self.rest.height > MIN_LOG_ROWS);
        let row = Rect {
            height,
            ..self.rest
        };
        self.rest = Rect {
            y: row.bottom(),
            height: self.rest.height - height,
            ..self.rest
        };
        row
    }

    fn line<'a>(&mut self, line: impl Into<Line<'a>>) {
        line.into().render(self.row(), self.buffer);
    }

    /// One line with text at both ends. If they do not fit, the left one is cut.
    fn ends(&mut self, left: Line, right: Line) {
        let row = self.row();
        left.render(
            Rect {
                width: row.width.saturating_sub(right.width() as u16),
                ..row
            },
            self.buffer,
        );
        right.right_aligned().render(row, self.buffer);
    }

    fn rule(&mut self) {
        self.line("─".repeat(self.rest.width.into()).dim());
    }

    fn wrap(&mut self, text: &str, style: fn(Line) -> Line) {
        let mut line = String::new();
        for word in text.split_inclusive(' ') {
            if line.width() + word.trim_end().width() > self.rest.width.into() {
                self.line(style(std::mem::take(&mut line).into()));
            }
            line += word;
        }
        self.line(style(line.into()));
    }

    fn sample(&self, letter: char) -> Span<'static> {
        let (sign, style) = board::glyph(letter, self.is_round);
        Span::styled(format!(" {sign} "), style)
    }

    fn player(&mut self, viewer: Viewer, color: Color) {
        let game = viewer.game;
        let has_turn = game.phase == Phase::Playing && game.to_play == color;
        let (name, note) = wording::name(viewer, color);
        let name = if has_turn { name.bold() } else { name.into() };
        let stone = self.sample(if color == Color::Black { 'X' } else { 'O' });
        let mark = match game.phase {
            Phase::Scoring if game.accepted[color] => " accepts".to_owned(),
            _ if has_turn => format!(" ◀ {color:?}"),
            _ => format!(" {color:?}"),
        };
        let mark = if game.shared_screen {
            mark.replace(&format!(" {color:?}"), "")
        } else {
            mark
        };
        self.ends(
            vec![stone, " ".into(), name, note.into()].into(),
            mark.into(),
        );

        let clock = viewer.clock(color).map_or(Span::default(), |clock| {
            match format!(" {}", clock.text()) {
                text if clock.is_short() => text.red().bold().reversed(),
                text if has_turn => text.bold(),
                text => text.into(),
            }
        });
        let captured = format!("    captured {}", game.captures[color]);
        let fits = captured.len() + clock.width() <= self.rest.width.into();
        self.ends(
            if fits {
                captured
            } else {
                format!("took {}", game.captures[color])
            }
            .into(),
            clock.into(),
        );
    }

    fn buttons(&mut self, choices: Vec<Choice>) -> Vec<(Rect, Choice)> {
        let mut free = Rect::ZERO;
        let place = |choice: Choice| {
            let width = choice.label.len() as u16 + 2;
            if free.width < width {
                free = self.row();
            }
            let button = Rect { width, ..free };
            free = Rect {
                x: button.right() + 1,
                width: free.width.saturating_sub(width + 1),
                ..free
            };
            Line::from(format!("[{}]", choice.label)).render(button, self.buffer);
            (button, choice)
        };
        choices.into_iter().map(place).collect()
    }

    fn count(&mut self, score: &Score) {
        let row = |name: &str, black: &dyn ToString, white: &dyn ToString| {
            format!("{name:<10}{:>7}{:>7}", black.to_string(), white.to_string())
        };
        self.line(row("", &"Black", &"White").dim());
        for ((name, black), (_, white)) in wording::parts(&score.black)
            .into_iter()
            .zip(wording::parts(&score.white))
        {
            if black != 0.0 || white != 0.0 || name == "territory" {
                self.line(row(name, &black, &white));
            }
        }
        self.line(row("total", &score.black.total, &score.white.total).bold());
        let [x, o, b, w] = ['x', 'o', 'b', 'w'].map(|letter| self.sample(letter));
        self.line(vec![x, o, " dead ".into(), b, w, " territory".into()]);
    }
}
