//! Where everything goes on the full screen.

mod board;
mod card;

use parlor_client::Room;
use parlor_client::protocol::bingo::{CheckedCard, Phase, Variant, View};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};

use self::card::{CardView, Grid};
use super::hand::{Hand, Spot, is_marked};
use super::host::is_host;
use super::state::BingoUi;
use super::wording;

/// How long each way to win is shown.
const PATTERN_TURN_MS: u128 = 1500;

/// Five rows of words with two lines each, and the lines between them.
const WORD_CARD_HEIGHT: u16 = 16;

impl BingoUi {
    /// Returns the area left for the log.
    pub(super) fn draw_game(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        game: &View,
        room: &Room,
    ) -> Rect {
        self.squares.clear();
        self.claim_button = Rect::ZERO;
        self.page_button = (Rect::ZERO, 0);
        let goal = if game.phase == Phase::Finished {
            String::new()
        } else {
            wording::goal(game)
        };
        let [status, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        frame.render_widget(
            Line::from(vec![wording::state(game).bold(), " ".into(), goal.into()]),
            status,
        );
        let turn = self
            .opened
            .get_or_insert_with(std::time::Instant::now)
            .elapsed()
            .as_millis()
            / PATTERN_TURN_MS;
        let pattern = Paragraph::new(board::pattern(game, turn as usize));
        let shows_cards = !self.shows_board && !room.cards().is_empty();
        let hand = Hand {
            game,
            cards: room.cards(),
        };

        if game.variant == Variant::Words && shows_cards && self.checked.is_none() {
            return self.draw_word_cards(frame, body, &hand, pattern);
        }

        let [main, side] = Layout::horizontal([Fill(1), Length((area.width / 3).clamp(29, 48))])
            .spacing(2)
            .areas(body);
        if let Some(checked) = &self.checked {
            draw_checked(frame, main, game, checked);
        } else if shows_cards {
            let [cards, buttons] = Layout::vertical([Fill(1), Length(1)]).areas(main);
            self.draw_cards(frame, cards, buttons, &hand);
        } else {
            draw_board(frame, main, game, room);
        }
        draw_calls(frame, side, game, pattern)
    }

    /// Words need the whole width, so all else goes below them. Returns the area left for the log.
    pub(super) fn draw_word_cards(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        hand: &Hand,
        pattern: Paragraph,
    ) -> Rect {
        let game = hand.game;
        // A clue that is too long for its line beside the log goes across the whole screen.
        let latest = board::latest(game, area.width);
        let is_banner = game.has_clues && latest.width() >= usize::from(area.width / 2);
        let banner_height = if is_banner { latest.height() as u16 } else { 0 };
        // The cards make way only where the banner would leave no line for the buttons.
        let below_height = (area.height / 4)
            .min(area.height.saturating_sub(WORD_CARD_HEIGHT))
            .max(banner_height + 1);
        let [cards, banner, below] = Layout::vertical([
            Fill(1),
            Length(banner_height),
            Length(below_height - banner_height),
        ])
        .areas(area);
        let [calls, log] = Layout::horizontal([Fill(1), Fill(1)])
            .spacing(1)
            .areas(below);
        let lines = [!is_banner, calls.height > 2, calls.height > 1, true];
        let [first, earlier, chosen, buttons] =
            Layout::vertical(lines.map(|is_shown| Length(is_shown.into()))).areas(calls);

        self.draw_cards(frame, cards, buttons, hand);
        frame.render_widget(latest, if is_banner { banner } else { first });
        frame.render_widget(board::earlier(game, earlier.width), earlier);
        if let Some(ball) = hand.ball_at(self.cursor).filter(|&ball| ball > 0) {
            let word = format!("> {}", wording::label(game, ball));
            frame.render_widget(word.dim(), chosen);
        }
        let edges = self.squares.iter().map(|(square, _)| square.right() + 2);
        let beside = Rect::new(edges.max().unwrap_or(0), cards.y + 1, 10, 5);
        frame.render_widget(pattern, beside.intersection(cards));
        log
    }

    /// Draws the page that the cursor is on.
    fn draw_cards(&mut self, frame: &mut Frame, area: Rect, buttons: Rect, hand: &Hand) {
        let (game, Some(first)) = (hand.game, hand.cards.first()) else {
            return;
        };
        // The pattern stands beside a card of words.
        let area = if game.variant == Variant::Words {
            Rect {
                width: area.width.saturating_sub(10),
                ..area
            }
        } else {
            area
        };
        let grid = Grid::fitting(game, &first.rows, hand.cards.len(), area);
        let places = grid.places(area);
        let per_page = places.len().max(1);
        let start = self.cursor.card / per_page * per_page;
        for ((card, held), &place) in hand.cards.iter().enumerate().skip(start).zip(&places) {
            let view = CardView {
                game,
                card: &held.rows,
                title: format!("{}: {}", card + 1, wording::progress(game, held)),
                is_marked: &|ball| is_marked(game, held, ball),
                cursor: (card == self.cursor.card).then_some((self.cursor.row, self.cursor.column)),
            };
            let squares = grid.draw(frame, place, &view);
            self.squares.extend(
                squares
                    .into_iter()
                    .map(|(square, row, column)| (square, Spot { card, row, column })),
            );
        }

        let [claim, page] = Layout::horizontal([Length(10), Length(20)])
            .spacing(2)
            .areas(buttons);
        if game.phase == Phase::Calling {
            let style = if hand.can_claim() {
                Style::new().yellow().reversed()
            } else {
                Style::new()
            };
            frame.render_widget(Line::styled("[ Bingo! ]", style.bold()), claim);
            self.claim_button = claim;
        }
        if hand.cards.len() > per_page {
            let pages = hand.cards.len().div_ceil(per_page);
            frame.render_widget(
                format!("[ Page {} of {pages} > ]", start / per_page + 1),
                page,
            );
            self.page_button = (
                page,
                if start + per_page < hand.cards.len() {
                    start + per_page
                } else {
                    0
                },
            );
        }
    }
}

/// The latest call, the pattern and the calls before. Returns the area left for the log.
pub(super) fn draw_calls(frame: &mut Frame, area: Rect, game: &View, pattern: Paragraph) -> Rect {
    let latest = board::latest(game, area.width);
    let [top, rest] = Layout::vertical([Length(latest.height() as u16), Fill(1)])
        .spacing(1)
        .areas(area);
    let [pictures, earlier, log] = Layout::vertical([Length(5), Length(1), Fill(1)])
        .spacing(1)
        .areas(rest);
    let [ball, way] = Layout::horizontal([Length(18), Length(10)]).areas(pictures);
    frame.render_widget(latest, top);
    match game.calls.last() {
        Some(&word) if game.variant == Variant::Words => {
            let word = Paragraph::new(wording::label(game, word).bold())
                .centered()
                .wrap(Wrap { trim: true });
            frame.render_widget(word.block(boxed("")), Rect { width: 17, ..ball });
        }
        Some(&number) => frame.render_widget(Paragraph::new(board::large(number)), ball),
        None => {}
    }
    frame.render_widget(pattern, way);
    frame.render_widget(board::earlier(game, earlier.width), earlier);
    log
}

/// The paper card that the host is checking.
fn draw_checked(frame: &mut Frame, area: Rect, game: &View, checked: &CheckedCard) {
    let verdict = if checked.refusal.is_none() {
        "good"
    } else {
        "no win"
    };
    let title = match checked.book {
        Some(book) => format!("Book {book}: {verdict}"),
        None => format!("Paper card {}: {verdict}", checked.card),
    };
    let view = CardView {
        game,
        card: &checked.rows,
        title,
        is_marked: &|ball| game.is_called(ball),
        cursor: None,
    };
    let grid = Grid::fitting(game, &checked.rows, 1, area);
    if let Some(&place) = grid.places(area).first() {
        grid.draw(frame, place, &view);
    }
}

fn draw_board(frame: &mut Frame, area: Rect, game: &View, room: &Room) {
    let [top, bottom] = Layout::vertical([Length(11), Fill(1)]).areas(area);
    let wrapped = |lines: Vec<Line<'static>>| Paragraph::new(lines).wrap(Wrap { trim: true });
    let balls = match game.variant {
        _ if game.phase == Phase::Waiting && is_host(room) => {
            wrapped(invitation(room)).centered().block(boxed(""))
        }
        Variant::Words => wrapped(vec![wording::calls(game, game.calls.iter().rev()).into()])
            .block(boxed(" Called ")),
        _ => Paragraph::new(board::called(game))
            .centered()
            .block(boxed(" Called ")),
    };
    frame.render_widget(balls, top);
    let [winners, leaders] = Layout::horizontal([Fill(3), Fill(2)]).areas(bottom);
    frame.render_widget(
        wrapped(board::winners(game)).block(boxed(" Winners this round ")),
        winners,
    );
    frame.render_widget(
        Paragraph::new(board::leaders(game)).block(boxed(" Wins tonight ")),
        leaders,
    );
}

fn invitation(room: &Room) -> Vec<Line<'static>> {
    vec![
        Line::default(),
        "Guests open the link above, or enter the code".into(),
        Line::default(),
        format!("  {}  ", room.code).bold().yellow().into(),
        Line::default(),
        "Press Space to start the round.".into(),
    ]
}

fn boxed(title: &'static str) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Style::new().dim())
        .title(title.not_dim().bold())
}
