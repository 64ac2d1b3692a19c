//! The calls of a game with clues, in sentences.

use parlor_client::protocol::bingo::{HIDDEN, View, Winner};

/// Each clue so far, with its answer once that is revealed.
pub fn called(game: &View) -> Vec<String> {
    let pairs = game.called_clues.iter().zip(&game.calls);
    (pairs.map(|(clue, &ball)| with_answer(game, clue, ball))).collect()
}

/// New clues and newly revealed answers.
pub fn news(was: &View, game: &View) -> Vec<String> {
    let known = called(was);
    let is_new = |(line, number): &(String, usize)| known.get(number - 1) != Some(line);
    let lines = called(game).into_iter().zip(1..).filter(is_new);
    (lines.map(|(line, number)| format!("Clue {number}: {line}"))).collect()
}

pub fn of_win(game: &View, winner: &Winner) -> Vec<String> {
    let clues = winner.clues.iter();
    (clues.map(|clue| format!("  {}", with_answer(game, &clue.text, clue.ball)))).collect()
}

fn with_answer(game: &View, clue: &str, ball: u16) -> String {
    match game.words.get(usize::from(ball).saturating_sub(1)) {
        Some(word) if ball != HIDDEN => format!("{clue} = {word}"),
        _ => clue.to_owned(),
    }
}
