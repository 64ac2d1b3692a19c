//! What is said and drawn in games with clues, or with no caller.

use parlor_client::protocol::bingo::{HeldCard, View};
use ratatui::backend::TestBackend;
use ratatui::widgets::Paragraph;
use ratatui::{Frame, Terminal};
use serde_json::{Value, from_value, json};

use super::hand::Hand;
use super::{BingoUi, screen, wording};

/// A round of word bingo that has started, with these fields changed.
fn game(changes: Value) -> View {
    let mut view = json!({
        "variant": "words", "words": Vec::from_iter((1..=25).map(|ball| format!("w{ball}"))),
        "size": 5, "free_center": false, "cards": 1, "prizes": [{"pattern": "row"}],
        "skip_columns": false, "cage": false, "tie_ms": 0, "winners_per_prize": 1,
        "late_cards_win": false, "needs_latest_ball": false, "false_claim_ms": 0,
        "auto_mark": false, "host": {"player": "0".repeat(24), "name": "Aki"}, "masks": [[31]],
        "skipped": [], "phase": "calling", "round": 1, "prize": 0, "paused": false, "held": false,
        "calls": [], "winners": [], "leaderboard": [],
    });
    for (name, value) in changes.as_object().unwrap() {
        view[name] = value.clone();
    }
    from_value(view).unwrap()
}

/// Clues from a few characters up to the 200 that a room takes, each with its game.
fn games_with_clues() -> Vec<(String, View)> {
    let sentence = "Which river mammal holds hands while it sleeps? ".repeat(5);
    let lengths = [5, 39, 40, 80, 81, 200];
    let mut clues = Vec::from(lengths.map(|length| sentence[..length - 1].to_owned() + "!"));
    clues.push("川".repeat(199) + "!");
    let with_game = |clue: String| {
        let game = game(json!({"has_clues": true, "calls": [0], "called_clues": [clue]}));
        (clue, game)
    };
    clues.into_iter().map(with_game).collect()
}

/// All that is drawn without its spaces, in the 20 rows that the smallest window has for it.
fn drawn(width: u16, draw: impl FnOnce(&mut Frame)) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, 20)).unwrap();
    let cells = &terminal.draw(draw).unwrap().buffer.content;
    cells.iter().map(|cell| cell.symbol().trim()).collect()
}

#[test]
fn a_game_with_no_caller_does_not_speak_of_balls() {
    assert_eq!(
        wording::called(&game(json!({}))),
        "No ball has been called."
    );
    assert_eq!(
        wording::called(&game(json!({"caller": "none"}))),
        "This game has no caller."
    );
}

#[test]
fn a_guest_sees_the_whole_clue_with_their_card_and_its_button() {
    let balls = Vec::from_iter(1..=25);
    let rows = Vec::from_iter(balls.chunks(5));
    let card = json!({"serial": 1, "rows": rows, "marks": [], "late": false});
    let cards: [HeldCard; 1] = [from_value(card).unwrap()];
    for (clue, game) in games_with_clues() {
        let hand = Hand {
            game: &game,
            cards: &cards,
        };
        let text = drawn(80, |frame| {
            BingoUi::default().draw_word_cards(frame, frame.area(), &hand, Paragraph::default());
        });
        for part in [&clue.replace(' ', ""), "w25", "[Bingo!]"] {
            assert!(text.contains(part), "{part} is not in {text}");
        }
    }
}

#[test]
fn the_whole_clue_stands_beside_the_board() {
    for (clue, game) in games_with_clues() {
        let text = drawn(29, |frame| {
            screen::draw_calls(frame, frame.area(), &game, Paragraph::default());
        });
        assert!(text.contains(&clue.replace(' ', "")), "{text}");
    }
}
