//! The heaps on the screen, a row of stones each.

use parlor_client::Room;
use parlor_client::protocol::Role;
use parlor_client::protocol::nim::{Phase, Side, Take, View};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Padding};

use super::state::{NimUi, seat};
use super::wording;

/// The cells before a heap's first stone.
const LABEL: u16 = 14;

impl NimUi {
    /// Returns the area left for the log.
    pub fn draw_game(&mut self, frame: &mut Frame, area: Rect, view: &View, room: &Room) -> Rect {
        let [left, right] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(28)])
            .spacing(1)
            .areas(area);
        let title = format!(" Game {} · {} ", view.round, wording::opposition(view));
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .title(title)
            .padding(Padding::horizontal(1));
        let [rules, field, state, buttons] = Layout::vertical([
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ])
        .areas(block.inner(left));
        frame.render_widget(block, left);
        frame.render_widget(Text::from_iter(wording::rules(view)).centered(), rules);

        let choice = self.choice(room);
        self.stones = stones(frame, field, view, choice);
        let mut line = Line::from(wording::state(view, room).bold());
        line.extend(choice.map(|take| format!(" Take {}?", wording::take(take)).yellow()));
        frame.render_widget(
            if view.winner == Some(seat(room).unwrap_or(Side::Player)) {
                line.green()
            } else {
                line
            }
            .centered(),
            state,
        );

        let offered: &[_] = match view.winner {
            _ if room.you.role == Role::Watcher || view.phase == Phase::Waiting => &[],
            Some(_) => &[("[ Play again ]", "next")],
            None if view.hints => &[("[ Hint ]", "hint"), ("[ Resign ]", "resign")],
            None => &[("[ Resign ]", "resign")],
        };
        let widths = offered.iter().map(|(label, _)| label.len() as u16);
        let places = Layout::horizontal(widths)
            .spacing(2)
            .flex(ratatui::layout::Flex::Center)
            .split(buttons);
        self.buttons.clear();
        for (&place, &(label, command)) in places.iter().zip(offered) {
            frame.render_widget(label.cyan(), place);
            self.buttons.push((place, command));
        }
        right.inner(Margin::new(0, 1))
    }
}

fn stones(frame: &mut Frame, field: Rect, view: &View, choice: Option<Take>) -> Vec<(Rect, Take)> {
    let width = field.width.saturating_sub(LABEL);
    let rows_of = |stones: u8, step: u16| u16::from(stones).div_ceil((width / step).max(1)).max(1);
    let count = view.first_heaps.len() as u16;
    let height = |step, gap| {
        view.first_heaps
            .iter()
            .map(|&stones| rows_of(stones, step) + gap)
            .sum::<u16>()
    };
    // The widest spacing that fits. If none does, each heap shows only its end.
    let (step, gap) = [(3, 1), (2, 1), (2, 0)]
        .into_iter()
        .find(|&(step, gap)| height(step, gap) <= field.height)
        .unwrap_or((1, 0));
    let most_rows = if height(step, gap) <= field.height {
        field.height
    } else {
        field.height / count.max(1)
    };
    let across = (width / step).max(1);
    let just_taken =
        (view.moves.last()).filter(|made| made.by == Side::Computer || view.players == 2);

    let mut places = Vec::new();
    let mut y = field.y + (field.height + gap).saturating_sub(height(step, gap)) / 2;
    for (heap, (&stones, &start)) in view.heaps.iter().zip(&view.first_heaps).enumerate() {
        let chosen = choice
            .filter(|take| take.heap == heap)
            .map_or(0, |take| take.count);
        let label = format!(
            "{} Heap {} {:>4}",
            if chosen > 0 { '▸' } else { ' ' },
            heap + 1,
            format!("({stones})")
        );
        let label = if chosen > 0 {
            label.bold()
        } else {
            label.into()
        };
        frame.render_widget(label, Rect::new(field.x, y, LABEL, 1).intersection(field));
        let rows = rows_of(start, step).min(most_rows);
        let first = u16::from(stones).saturating_sub(rows * across) as u8;
        let gone = just_taken
            .filter(|made| made.heap == heap)
            .map_or(0, |made| made.count);
        for (stone, cell) in (first..start).zip(0..rows * across) {
            let sign: Span = match stones.saturating_sub(stone) {
                0 if stone - stones < gone => "×".red(),
                0 => "·".dim(),
                count if count <= chosen => "○".yellow().bold(),
                _ => "●".into(),
            };
            let place = Rect::new(
                field.x + LABEL + cell % across * step,
                y + cell / across,
                step,
                1,
            )
            .intersection(field);
            frame.render_widget(sign, place);
            places.extend((stone < stones).then(|| {
                (
                    place,
                    Take {
                        heap,
                        count: stones - stone,
                    },
                )
            }));
        }
        y += rows + gap;
    }
    places
}
