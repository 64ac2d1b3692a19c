//! Nothing that belongs to an entry is cut off, and nothing else becomes a square unannounced.

use parlor_rules::bingo::{ListChange, ListOptions, Numbering, WordList};

const POND: [&str; 9] = [
    "otter", "heron", "newt", "toad", "frog", "reed", "lily", "duck", "swan",
];

fn read(text: &str) -> WordList {
    WordList::read(text, None, None)
}

/// The pond's words, one to a line of this form. `N` is the line's number and `W` the word.
fn lines(form: &str) -> String {
    let line = |(word, number): (&str, u8)| {
        form.replace('N', &number.to_string()).replace('W', word) + "\n"
    };
    POND.into_iter().zip(1..).map(line).collect()
}

#[test]
fn numbers_that_belong_to_the_entries_stay() {
    for entries in [
        &[
            "1. Januar",
            "6. Januar",
            "1. Mai",
            "8. Mai",
            "24. Dezember",
            "25. Dezember",
        ][..],
        &["1. Advent", "2. Advent", "3. Advent", "4. Advent"],
        &["1. Januar", "1. Mai", "1. November"],
        &["1,000", "2,250", "3,500", "11,000", "1,000,000", "1,00,000"],
        &["$1,000", "$2,500", "10,000 steps"],
        &["1,5", "2,75", "3,25 €", "0,5"],
        &["1 partridge", "2 turtle doves", "3 French hens"],
        &["1:30", "2:45", "3:00", "4:15"],
        &["1 - 1", "2 - 1", "3 - 2", "4 - 2"],
        &[
            "# of sides",
            "angle",
            "# of corners",
            "edge",
            "# players",
            "area",
        ],
        &["[laughs]", "[sighs]", "C++", "2*3*4"],
    ] {
        assert_eq!(read(&entries.join("\n")).words, entries);
    }
    assert_eq!(
        read("1,000, 2,250, 3,500").words,
        ["1,000", "2,250", "3,500"]
    );
    assert_eq!(read("10,20,30,40").words, ["10", "20", "30", "40"]);
}

#[test]
fn numbering_and_markup_go() {
    for form in [
        "N. W",
        "N) W",
        "(N) W",
        "N: W",
        "N - W",
        "2N. W",
        "N、W",
        "N\tW",
        "- [ ] W",
        "* **W**",
        "+ [W](a.html)",
        "N. `W`",
    ] {
        assert_eq!(read(&lines(form)).words, POND, "{form}");
    }
    assert_eq!(read("①猫\n②犬\n③鳥").words, ["猫", "犬", "鳥"]);
    assert_eq!(read("a) cat\nb) dog\nc) owl").words, ["cat", "dog", "owl"]);
}

#[test]
fn the_other_reading_is_shown_and_can_be_chosen() {
    let other = |text: &str| {
        let other = read(text).other_readings.remove(0);
        (other.change, other.sample.join("|"))
    };
    assert_eq!(
        other("1. Mai\n3. Oktober"),
        (ListChange::StripNumbers, "Mai|Oktober".into())
    );
    assert_eq!(
        other("1. Mai\n2. Juni"),
        (ListChange::KeepNumbers, "1. Mai|2. Juni".into())
    );
    assert_eq!(other("1,000\n2,250"), (ListChange::Cells, "1|000|2".into()));
    let mut options = ListOptions::default();
    options.numbering = Some(Numbering::Keep);
    assert_eq!(
        WordList::read_with("1. Mai\n2. Juni", options).words,
        ["1. Mai", "2. Juni"]
    );
}

#[test]
fn titles_and_headings_are_left_out_and_named() {
    for (top, form, headings) in [
        ("Word\n", "W", "Word"),
        ("Word,Clue\n", "W,", "Word|Clue"),
        ("単語\n", "W", "単語"),
        ("Pond life\n\n", "W", "Pond life"),
        ("Pond life\nWords\n", "W", "Pond life|Words"),
        ("Pond life,,\n,,\nWord,,\n", "W,,", "Pond life|Word"),
        ("Pond bingo\n", "W", "Pond bingo"),
        ("Pond life\n=========\n", "W", "Pond life"),
        ("Here is your list:\n", "W", "Here is your list:"),
        ("## Pond life\n", "W", "## Pond life"),
        ("Pond life\n", "- W", "Pond life"),
        ("Pond life\n", "N. W", "Pond life"),
        ("Creature;Seen\n", "W;N", "Creature|Seen"),
        (
            "| Word | Count |\n|---|--:|\n",
            "| **W** | N |",
            "Word|Count",
        ),
    ] {
        let text = format!("{top}{}", lines(form));
        let list = read(&text);
        assert_eq!(list.words, POND, "{text}");
        assert_eq!(list.headings.join("|"), headings);
        let mut options = ListOptions::default();
        options.keep_headings = true;
        assert_eq!(
            WordList::read_with(&text, options).words[0],
            list.headings[0]
        );
    }
}

#[test]
fn a_stray_blank_line_does_not_make_a_title() {
    for top in ["", "Word\n"] {
        let text = format!("{top}{}", lines("W").replacen('\n', "\n\n", 1));
        assert_eq!(read(&text).words, POND);
    }
}

#[test]
fn a_card_gives_every_square_but_not_its_letters() {
    for text in [
        "B,I,N,G,O\notter,heron,newt,toad,frog\nreed,lily,duck,swan",
        "Our card\nb\ti\tn\tg\to\notter\theron\tnewt\ttoad\tfrog\nreed\tlily\tduck\tswan",
        "|B|I|N|G|O|\n|-|-|-|-|-|\n|otter|heron|newt|toad|frog|\n|reed|lily|duck|swan||",
        "otter,heron,newt\ntoad,frog,reed\nlily,duck,swan",
    ] {
        assert_eq!(read(text).words, POND, "{text}");
    }
}

#[test]
fn json_gives_its_values_or_the_line_of_its_mistake() {
    for text in [
        r#"["cat", "sea, lion", 1.50]"#,
        r#"{"title": "Zoo", "tags": ["x"], "entries": ["cat", "sea, lion", "1.50"]}"#,
        r#"{"land": ["cat"], "water": ["sea,\nlion", null, "1.50"]}"#,
        r#"[{"id": 7, "name": "cat"}, {"id": 3, "name": "sea, lion"}, {"name": 1.50}]"#,
        "```json\n{\"word\": \"cat\"}\n{\"word\": \"sea, lion\"}\n{\"word\": 1.50}\n```",
    ] {
        assert_eq!(read(text).words, ["cat", "sea, lion", "1.50"], "{text}");
    }
    let broken = read("[\n\"cat\",\n\"dog\",\n]");
    assert_eq!((broken.bad_json_line, broken.words.len()), (Some(4), 0));
}
