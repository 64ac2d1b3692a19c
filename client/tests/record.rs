//! `parlor sgf` and `parlor score`, run as programs.

mod program;

use serde_json::{Value, json};

/// Black has the left five columns of 9x9 and White the rest. White's stone at B5 is dead, and one
/// was taken at A9.
const FINISHED: &str = "AB[ea:ei][ba]AW[fa:fi][be][aa]RE[W+99]TW[bb];B[ab];W[];B[]";

/// Whether it succeeded, and what it wrote to stdout and to stderr.
fn parlor(arguments: &str, input: impl AsRef<[u8]>) -> (bool, String, String) {
    let output = program::run(&Vec::from_iter(arguments.split(' ')), input.as_ref());
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn json_of(arguments: &str, input: impl AsRef<[u8]>) -> Value {
    let (succeeded, output, errors) = parlor(&format!("{arguments} --json"), input);
    assert!(succeeded, "{errors}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn a_file_is_printed_as_json_or_drawn() {
    let sgf = "(;SZ[3]KM[0.5]PB[柯洁];B[ab];W[];B[ca])";
    let expected = json!({
        "size": 3, "komi": 0.5, "black": "柯洁", "white": null, "moves": 3,
        "board": ["..X", "X..", "..."],
    });
    assert_eq!(json_of("sgf -", sgf), expected);
    let drawn = parlor("sgf -", sgf).1;
    assert!(
        drawn.contains("   A B C\n 3 . .(X)3\n 2 X . . 2\n 1 . . . 1\n"),
        "{drawn}"
    );
}

#[test]
fn the_count_follows_the_records_terms_and_not_its_result() {
    let result = |terms: &str| json_of("score -", format!("(;SZ[9]{terms}{FINISHED})"));
    assert_eq!(
        result("RU[Japanese]KM[6.5]"),
        json!({"dead": ["B5"], "result": "B+2.5"})
    );
    assert_eq!(result("")["result"], "B+9");
    assert_eq!(result("RU[Chinese]KM[0.5]HA[3]")["result"], "B+5.5");
    assert_eq!(result("RU[Tromp-Taylor]")["dead"], json!([]));
    let drawn = parlor("score -", format!("(;SZ[9]KM[6.5]{FINISHED})")).1;
    assert!(
        drawn.contains(" 5 + o + + X O - - - 5\n")
            && drawn.contains("34 territory + 2 prisoners = 36"),
        "{drawn}"
    );
}

#[test]
fn a_collection_lists_its_games_and_lets_one_be_picked() {
    let sgf = "(;PB[Aki];B[aa])(;PB[Bo]SZ[9])";
    assert_eq!(json_of("sgf -", sgf)["black"], "Aki");
    assert!(parlor("sgf -", sgf).2.contains("2. Bo vs unnamed"));
    assert_eq!(json_of("sgf - --game 2", sgf)["size"], 9);
}

#[test]
fn a_fault_goes_to_stderr_and_fails() {
    for (arguments, sgf, cause) in [
        ("sgf - --json", "(;B[aa];W[aa])", "move 2"),
        ("score - --json", "Dear Bo,", "not an SGF record"),
        ("sgf - --game 2", "(;B[aa])", "no game 2"),
        ("score no-such-file.sgf", "", "no-such-file.sgf"),
    ] {
        let (succeeded, output, errors) = parlor(arguments, sgf);
        assert!(
            !succeeded && output.is_empty() && errors.contains(cause),
            "{arguments}: {errors}"
        );
    }
}

#[test]
fn a_record_cannot_steer_the_terminal() {
    let sgf = "(;PB[a\u{1b}[2J\u{9b}b\u{202e}c]RE[\u{1b}c]RU[\u{202e}?])(;B[\u{1b}c])";
    for (arguments, quoted) in [
        ("sgf -", "a[2Jb"),
        ("sgf - --json", "a[2Jb"),
        ("sgf - --game 2", "c] is not a point"),
    ] {
        let (_, output, errors) = parlor(arguments, sgf);
        let said = output + &errors;
        assert!(said.contains(quoted), "{arguments}: {said}");
        assert!(
            !said.contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{arguments}"
        );
    }
    assert_eq!(json_of("sgf -", sgf)["black"], "a[2Jb\u{202e}c");
}

#[test]
fn what_was_assumed_is_said_in_words_and_in_json() {
    let sgf = format!("(;SZ[9]AP[foxwq]RU[Japanese]KM[0]{FINISHED}");
    let message = "Komi 6.5 is assumed, where the file has \"0\".";
    for command in ["sgf -", "score -"] {
        let notes = &json_of(command, &sgf)["notes"];
        assert_eq!(notes[0]["kind"], "cut_short");
        let komi = json!({"kind": "assumed_komi", "written": "0", "komi": 6.5, "message": message});
        assert_eq!(notes[1], komi);
        assert!(
            parlor(command, &sgf)
                .1
                .ends_with(&format!("missing.\nNote: {message}\n"))
        );
        let clean = format!("(;SZ[9]RU[Japanese]KM[6.5]{FINISHED})");
        assert!(!parlor(command, &clean).1.contains("Note"));
    }
}

#[test]
fn a_count_says_which_terms_it_had_to_supply() {
    let notes = &json_of("score -", format!("(;SZ[9]{FINISHED})"))["notes"];
    assert_eq!(
        [&notes[0]["kind"], &notes[1]["kind"]],
        ["default_rules", "default_komi"]
    );
    assert_eq!(
        (&notes[0]["rules"], &notes[1]["komi"]),
        (&json!("japanese"), &json!(0.0))
    );
}

#[test]
fn another_format_opens_and_its_guessed_encoding_is_among_the_notes() {
    let ugf = b"[Header]\nHdcp=0,6.5\nPlayerB=Jos\xe9 Mar\xeda,1d\n[Data]\nPP,B1,1,0\n";
    let shown = json_of("sgf -", ugf);
    assert_eq!(
        (&shown["black"], &shown["moves"]),
        (&json!("José María"), &json!(1))
    );
    let note = &shown["notes"][0];
    assert_eq!(
        [&note["kind"], &note["name"]],
        ["guessed_encoding", "windows-1252"]
    );
}
