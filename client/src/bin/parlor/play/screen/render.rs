//! One frame: a heading, the game with the log beside it, a line to type on, and the keys.

use std::env;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::state::{Entry, Focus, Screen};
use crate::output::{is_control_or_bidi, sanitize};
use crate::play::commands;
use crate::play::session::Session;
use crate::play::ui::Help;
use crate::wrap::wrap;

const MIN_SIZE: (u16, u16) = (80, 24);
const COMMON_KEYS: [Help; 3] = [("t", "talk"), ("?", "help"), ("q", "quit")];

pub fn render(frame: &mut Frame, screen: &mut Screen, session: &mut Session) {
    let area = frame.area();
    screen.is_too_small = area.width < MIN_SIZE.0 || area.height < MIN_SIZE.1;
    if screen.is_too_small {
        let (width, height) = MIN_SIZE;
        let text = format!(
            "Parlor needs {width}x{height}, and this window is {}x{}. \
             Enlarge it, or press q and come back with --plain.",
            area.width, area.height
        );
        return frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
    }
    let line = Constraint::Length(1);
    let [top, middle, prompt, bottom] =
        Layout::vertical([line, Constraint::Fill(1), line, line]).areas(area);
    heading(frame, top, session);
    if let Focus::Help(skipped) = &mut screen.focus {
        help(frame, middle, skipped, session);
    } else {
        let left = session.ui.draw(frame, middle, &session.room);
        log(frame, left.intersection(middle), screen);
    }
    let keys = match &screen.focus {
        Focus::Game => fitting_keys(session.ui.keys(&session.room), area.width),
        Focus::Typing { .. } => vec![("Enter", "send"), ("Esc", "cancel")],
        Focus::Confirming(..) => vec![("y", "yes"), ("n", "no")],
        Focus::Help(_) => vec![("↑↓", "scroll"), ("Esc", "back")],
    };
    frame.render_widget(key_line(&keys), bottom);
    prompt_line(frame, prompt, screen);

    // Sanitising and `NO_COLOR` are applied to every cell here, so that no game has to handle them.
    let is_colorless = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    for cell in &mut frame.buffer_mut().content {
        if cell.symbol().contains(is_control_or_bidi) {
            cell.set_symbol("?");
        }
        if is_colorless {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}

fn heading(
    frame: &mut Frame,
    area: Rect,
    Session {
        ui,
        room,
        invitation,
        ..
    }: &Session,
) {
    let state = match &room.presence {
        _ if !room.is_online => " Offline, reconnecting ".red().reversed().bold(),
        Some(here) if here.watchers > 0 => {
            format!(" {} here, {} watching ", here.players, here.watchers).into()
        }
        Some(here) => format!(" {} here ", here.players).into(),
        None => Span::default(),
    };
    let [left, right] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(state.width() as u16),
    ])
    .areas(area);
    let title = format!(" {} ", ui.name()).cyan().reversed().bold();
    frame.render_widget(
        Line::from(vec![title, " ".into(), invitation.as_str().into()]),
        left,
    );
    frame.render_widget(state, right);
}

fn key_line(keys: &[Help]) -> Line<'static> {
    keys.iter()
        .flat_map(|&(key, meaning)| {
            [
                format!(" {key}").cyan().bold(),
                format!(" {meaning} ").into(),
            ]
        })
        .collect()
}

fn fitting_keys(mut keys: Vec<Help>, width: u16) -> Vec<Help> {
    while key_line(&keys).width() + key_line(&COMMON_KEYS).width() > width.into()
        && keys.pop().is_some()
    {}
    keys.extend(COMMON_KEYS);
    keys
}

fn prompt_line(frame: &mut Frame, area: Rect, screen: &Screen) {
    let line = match (&screen.focus, &screen.problem) {
        (Focus::Typing { is_chat, text }, _) => {
            let label = if *is_chat { " Say: " } else { " : " };
            let mut free = usize::from(area.width) - label.len() - 1;
            let mut fits = |character: &str| {
                free.checked_sub(character.width())
                    .map(|left| free = left)
                    .is_some()
            };
            let start = text
                .grapheme_indices(true)
                .rev()
                .take_while(|(_, character)| fits(character))
                .last();
            let line = Line::from(vec![
                label.bold(),
                text[start.map_or(0, |at| at.0)..].into(),
            ]);
            frame.set_cursor_position((line.width() as u16, area.y));
            line
        }
        (Focus::Confirming(question, _), _) => Line::from(vec![
            " [Yes] [No] ".cyan().bold(),
            question.as_str().yellow().bold(),
        ]),
        (_, Some(problem)) => Line::from(format!(" ! {}", sanitize(problem))).red().bold(),
        _ => return,
    };
    frame.render_widget(line, area);
}

fn log(frame: &mut Frame, area: Rect, screen: &mut Screen) {
    let mut lines = Vec::new();
    for entry in &screen.log {
        let (text, style) = match entry {
            Entry::Said(text) => (sanitize(text), Style::new()),
            Entry::Chat(line) => (
                sanitize(&format!("› {}: {}", line.name, line.text)),
                Style::new().cyan(),
            ),
        };
        lines.extend(
            wrap(&text, area.width.into(), "  ")
                .into_iter()
                .map(|line| Line::styled(line, style)),
        );
    }
    let hidden = lines.len().saturating_sub(area.height.into());
    screen.scroll = screen.scroll.min(hidden);
    frame.render_widget(
        Paragraph::new(lines.split_off(hidden - screen.scroll)),
        area,
    );
}

fn help(frame: &mut Frame, area: Rect, skipped: &mut usize, session: &Session) {
    let mut keys = session.ui.keys(&session.room);
    keys.extend([
        ("t", "talk"),
        ("PgUp PgDn", "scroll the log"),
        ("Ctrl+Z", "back to the shell for now"),
        ("q", "quit"),
    ]);
    let mut lines = Vec::new();
    for (title, list) in [
        ("Keys", keys),
        ("Commands, typed after a colon", commands::list(session)),
    ] {
        let width = list
            .iter()
            .map(|(key, _)| key.chars().count())
            .max()
            .unwrap_or(0);
        lines.push(Line::from(title).bold());
        lines.extend(
            list.iter().map(|&(key, what)| {
                Line::from(vec![format!("  {key:width$}  ").cyan(), what.into()])
            }),
        );
    }
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .title(" Help ")
        .padding(Padding::horizontal(1));
    *skipped = lines
        .len()
        .saturating_sub(block.inner(area).height.into())
        .min(*skipped);
    frame.render_widget(Paragraph::new(lines.split_off(*skipped)).block(block), area);
}
