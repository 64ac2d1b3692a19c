//! Word lists as people type, paste and save them.

use parlor_rules::bingo::{MAX_WORD, Split, WordList};
use rand::seq::IndexedRandom;

fn words(text: &str) -> Vec<String> {
    WordList::read(text, None, None).words
}

#[test]
fn every_way_of_writing_a_list_gives_the_same_words() {
    for text in [
        "cat\nsea lion\ndog",
        "\u{feff}cat\r\n\r\n sea\u{a0}lion \r\ndog\r\n",
        "cat\rsea lion\u{2028}dog",
        "cat, sea lion,dog,",
        "cat; sea lion;\ndog",
        "cat\tsea lion\tdog",
        "cat、sea lion，dog",
        "\"cat\", \"sea\nlion\",\"dog\"",
        "cat;;\n;;\nsea lion;;\ndog;;",
        ",\"cat\",\n,sea lion,\n,dog,",
        "sep=;\ncat;\nsea lion;\ndog;",
        "- cat\n* sea lion\n•\tdog",
        "1. cat\n2) sea lion\n3.\tdog",
        "```csv\n# Animals\ncat\0\nsea lion\ndog\n```",
        "1,cat\n2,sea lion\n3,dog",
    ] {
        assert_eq!(words(text), ["cat", "sea lion", "dog"], "{text:?}");
    }
}

#[test]
fn what_only_looks_like_markup_is_kept() {
    let kept = [
        "-5",
        "#win",
        "1.5",
        "1. Mai",
        "\"Hello\" she said",
        "12\" single",
        "=1+1",
        "<b>",
        "Sorry, go on",
        "👨‍👩‍👧",
    ];
    assert_eq!(words(&kept.join("\n")), kept);
    assert_eq!(words("\"say \"\"hi\"\"\",b"), ["say \"hi\"", "b"]);
    assert_eq!(
        words("Paris, France; Rome, Italy; Oslo"),
        ["Paris, France", "Rome, Italy", "Oslo"]
    );
    assert_eq!(words("1,2,3\n2,4,6\n3,5,7").len(), 7);
}

#[test]
fn doubtful_commas_are_reported_and_can_be_overruled() {
    let text = "Sorry, go on\nYes, but";
    let guessed = WordList::read(text, None, None);
    assert_eq!(
        (guessed.split, guessed.words.len()),
        (Some(Split::Cells), 4)
    );
    assert_eq!(
        WordList::read(text, Some(Split::Lines), None).words,
        ["Sorry, go on", "Yes, but"]
    );
    assert_eq!(
        WordList::read("a\nb\nc, d", Some(Split::Cells), None).words,
        ["a", "b", "c", "d"]
    );
    assert_eq!(WordList::read("a,\nb,", None, None).split, None);
}

#[test]
fn repeats_and_long_entries_are_accounted_for() {
    let (fits, long) = ("é".repeat(MAX_WORD), "x".repeat(MAX_WORD + 1));
    let list = WordList::read(
        &format!("Café\ncafe\u{301}\n{long}\nCAFÉ\n\u{200d}\n{fits}"),
        None,
        None,
    );
    assert_eq!(
        (list.words, list.repeats, list.too_long),
        (vec!["Café".to_owned(), fits], 2, vec![long])
    );
}

#[test]
fn one_column_of_a_table_can_be_chosen() {
    let table: String = (1..=8)
        .map(|row| format!("{row}\tword {row}\tclue {row}\n"))
        .collect();
    let list = WordList::read(&format!("No.\tWord\tClue\n{table}"), None, Some(1));
    assert_eq!(list.columns, ["word 1", "clue 1"]);
    assert_eq!(
        list.words,
        (1..=8).map(|row| format!("clue {row}")).collect::<Vec<_>>()
    );
}

#[test]
fn one_line_may_have_a_separator_of_its_own() {
    let list = ["cat", "sea lion", "owl", "elk"];
    for separator in [" / ", " - ", "・", "::"] {
        assert_eq!(words(&list.join(separator)), list);
    }
}

#[test]
fn emoji_need_no_separator() {
    let emoji = ["🍎", "👨‍👩‍👧", "🇯🇵", "🇫🇷", "👍🏽", "❤️", "🐈", "1️⃣"];
    assert_eq!(words(&emoji.concat()), emoji);
    assert_eq!(words(&emoji.join(" ")), emoji);
}

#[test]
fn any_text_gives_words_that_a_card_can_hold() {
    let parts = [
        "a", "B", "1", "2.", "\"", ",", ";", "\t", "\n", "\r", " ", "、", "- ", "\x07", "🍎",
        "sep=", "|", "---", "[", "]", "{", ":", "#", "**", "//", "Word", "000", "①", "&#7;",
    ];
    let mut rng = crate::seeded(3);
    let mut checked = 0;
    for _ in 0..50_000 {
        let text: String = (0..24).map(|_| *parts.choose(&mut rng).unwrap()).collect();
        for word in words(&text) {
            assert!(
                !word.is_empty() && word == word.trim() && !word.contains(char::is_control),
                "{text:?}"
            );
            assert!(word.chars().count() <= MAX_WORD, "{text:?}");
            checked += 1;
        }
    }
    assert!(checked > 50_000, "{checked}");
}
