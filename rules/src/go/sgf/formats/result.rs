//! Results that are written as a sentence, in the languages of the Korean servers.

use crate::go::sgf::values;

const BLACK: [&str; 4] = ["black", "黑", "黒", "흑"];
const WHITE: [&str; 3] = ["white", "白", "백"];
const WINS: [&str; 5] = ["win", "won", "胜", "勝", "승"];
const LOSES: [&str; 5] = ["lose", "lost", "负", "負", "패"];
const RESIGNATION: [&str; 6] = ["resign", "中盘", "中盤", "中押", "不計", "불계"];
const TIME: [&str; 6] = ["time", "时间", "時間", "超时", "超時", "시간"];
const DRAW: [&str; 5] = ["draw", "jigo", "和棋", "持碁", "무승부"];

/// The result as SGF writes it or, if the sentence is not understood, as it stands.
pub fn from_sentence(text: &str) -> Option<String> {
    let sentence = values::plain_label(text)?;
    Some(understand(&sentence.to_lowercase()).unwrap_or(sentence))
}

fn understand(sentence: &str) -> Option<String> {
    let has = |words: &[&str]| words.iter().any(|word| sentence.contains(word));
    if has(&DRAW) {
        return Some("0".to_owned());
    }
    // With both colours or both verbs, who did what would take grammar to tell.
    if has(&BLACK) == has(&WHITE) || has(&WINS) == has(&LOSES) {
        return None;
    }
    let winner = if has(&BLACK) == has(&WINS) { 'B' } else { 'W' };
    let margin = if has(&RESIGNATION) {
        "R".to_owned()
    } else if has(&TIME) {
        "T".to_owned()
    } else if values::has_number(sentence) {
        // A margin in stones is half of that in points.
        let unit = if sentence.contains('子') { 2.0 } else { 1.0 };
        (values::number(sentence)?.abs() * unit).to_string()
    } else {
        String::new()
    };
    Some(format!("{winner}+{margin}"))
}
