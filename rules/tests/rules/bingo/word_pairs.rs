//! Tables of a word and its clue, however they are saved.

use parlor_rules::bingo::{ListOptions, WordList};

const WORDS: [&str; 5] = ["otter", "heron", "newt", "toad", "frog"];
const CLUES: [&str; 5] = [
    "a river mammal",
    "tall, grey bird",
    "small amphibian",
    "has dry, warty skin",
    "it croaks",
];

/// One line of this form for each pair. `N` is its number, `W` the word and `C` the clue.
fn lines(form: &str) -> String {
    let line = |at: usize| {
        form.replace('N', &(at + 1).to_string())
            .replace('W', WORDS[at])
            .replace('C', CLUES[at])
            + "\n"
    };
    (0..WORDS.len()).map(line).collect()
}

fn as_pairs(text: &str) -> WordList {
    let mut options = ListOptions::default();
    options.pairs = true;
    WordList::read_with(text, options)
}

#[track_caller]
fn assert_pairs(list: WordList, text: &str) {
    assert_eq!(list.words, WORDS, "{text}");
    assert_eq!(list.clues, CLUES, "{text}");
}

#[test]
fn two_columns_are_pairs() {
    let json = |form| lines(form).trim_end_matches([',', '\n']).to_owned();
    let mut texts = vec![
        format!("Clue;Answer\n{}", lines("C;W")),
        format!("// Pond\n[{}]", json(r#"{"clue": "C", "word": "W"},"#)),
        format!("Word,Meaning\n{}", lines("W,C")),
        format!(
            "Pond life,\nWeek 3,\n,\nAnimal,Clue\n{}Total,5",
            lines("W,\"C\"")
        ),
        format!("#\tTopic\tTerm\tDefinition\n{}", lines("N\tpond\tW\tC")),
        format!("#separator:tab\n#html:false\n{}", lines("W\tC")),
        format!("# Pond\n\nA | B\n--|--\n{}", lines("W | C")),
        format!("{{{}}}", json(r#""W": "C","#)),
        format!("[{}]", json(r#"["W", "C"],"#)),
        format!(
            "{{\"cards\": [{}]}}",
            json(r#"{"term": "W", "definition": "C"},"#)
        ),
        format!("{{\"words\": {WORDS:?}, \"clues\": {CLUES:?}}}"),
    ];
    let forms = [
        "W\tC",
        "W;C",
        "W;\tC",
        "W|C",
        "W,\"C\"",
        "W/////C",
        "W :: C",
        "W -> C",
        "W - C",
        "W: C",
        "W = C",
        "W    C",
        "N. W – C",
        "- **W**: C",
        "N;W;C",
    ];
    texts.extend(forms.map(lines));
    for text in texts {
        assert_pairs(WordList::read(&text, None, None), &text);
        assert_pairs(as_pairs(&text), &text);
    }
}

#[test]
fn where_pairs_are_wanted_any_separator_will_do() {
    let mixed = lines("W\tC").replace("frog\t", "frog, ");
    for text in [
        lines("W, C"),
        lines("W，C"),
        lines("W,C").replace('\n', ";"),
        mixed,
    ] {
        assert_pairs(as_pairs(&text), &text);
    }
    let sums = as_pairs("12,3 x 4\n15,3 x 5\n1,000, 10 x 100");
    assert_eq!(sums.words, ["12", "15", "1,000"]);
    assert_eq!(as_pairs("1\tone\n2\ttwo\n3\tthree").words, ["1", "2", "3"]);
    assert_eq!(as_pairs("3 x 4,12\n3 x 5,15").clues, ["12", "15"]);
}

#[test]
fn a_separator_that_is_followed_by_a_tab_in_most_rows_is_still_the_separator() {
    let list = WordList::read(
        "text;odds\notter;\t1\nheron;\t2\ntoad; 1\nfrog;\t2",
        None,
        None,
    );
    assert_eq!(list.words, ["otter", "heron", "toad", "frog"]);
}

#[test]
fn the_columns_can_be_swapped_or_all_taken_however_short_the_table() {
    let text = "Front,Back\nriver mammal,otter\ntall bird,heron";
    let swapped = WordList::read(text, None, Some(1));
    assert_eq!(swapped.words, ["otter", "heron"]);
    assert_eq!(swapped.clues, ["river mammal", "tall bird"]);
    let mut options = ListOptions::default();
    options.all_columns = true;
    let all = WordList::read_with(text, options);
    assert_eq!((all.words.len(), all.clues.len()), (4, 0));
}

#[test]
fn clues_stay_beside_their_words_when_rows_are_incomplete() {
    let list = as_pairs("otter\tswims\nheron\t\n\tcroaks\nOtter\tagain\nnewt\tsmall");
    assert_eq!(list.words, ["otter", "heron", "newt"]);
    assert_eq!(list.clues, ["swims", "", "small"]);
    assert_eq!(
        (list.without_word, list.repeats),
        (vec!["croaks".into()], 1)
    );
}
