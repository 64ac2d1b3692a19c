//! Files from the tests of Sabaki, KaTrain, KataGo and SGFParser, with the answers of other
//! readers.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use parlor_rules::go::Color::Black;
use parlor_rules::go::Game;
use parlor_rules::go::sgf::{Collection, Record};

use super::stones;

fn contents(path: &str) -> Option<Vec<u8>> {
    let Some(data) = env::var_os("PARLOR_TEST_DATA") else {
        // Straight to stderr, since the test runner hides what a passing test prints with
        // `eprintln!`.
        io::stderr()
            .write_all(format!("skipped: {path} needs PARLOR_TEST_DATA\n").as_bytes())
            .unwrap();
        return None;
    };
    Some(fs::read(PathBuf::from(data).join("go").join(path)).unwrap())
}

fn open(name: &str) -> Option<Collection> {
    let bytes = contents(&format!("sgf-oddities/{name}.sgf"))?;
    Some(Collection::read(&bytes, None).unwrap())
}

fn last_comment(record: &Record) -> &str {
    record.steps.last().unwrap().comment.as_deref().unwrap()
}

fn names(record: &Record) -> [&str; 2] {
    [&record.names.black, &record.names.white].map(|name| name.as_deref().unwrap())
}

/// A test for each file: its number of moves, and anything else that must hold.
macro_rules! files {
    ($($test:ident: $name:literal, $moves:literal $(, |$record:ident| $holds:expr)?;)*) => {$(
        #[test]
        fn $test() {
            let Some(file) = open($name) else { return };
            let record = file.game(1).unwrap();
            assert_eq!(record.moves(), $moves);
            assert_eq!(super::read(record.to_sgf(None, None)).steps, record.steps);
            $(let $record = &record; assert!($holds, "{record:?}");)?
        }
    )*};
}

files! {
    gb2312_named_late: "sabaki--chinese", 2, |record| names(record) == ["古力", "柯洁"];
    shift_jis: "sabaki--japanese", 2, |record| last_comment(record).starts_with("囲碁");
    euc_kr: "sabaki--korean", 2, |record| last_comment(record).starts_with("바둑");
    already_mangled: "sabaki--japanese_bad", 2;
    gbk_unnamed: "sabaki--no-ca", 7, |record| record.comment.as_ref().unwrap().starts_with("【第三型】");
    nihon_kiin: "sabaki--nihon-kiin", 8,
        |record| names(record)[0].ends_with('ソ') && names(record)[1] == "党毅飛"
            && record.komi == Some(6.5);
    utf_8_with_a_mark: "sabaki--utf8bom", 164;
    utf_16: "sabaki--utf16le", 164, |record| names(record) == ["Kitani Minoru", "Go Seigen"];
    large_review: "sabaki--complex", 186;
    fox_with_a_handicap_of_one: "katrain--fox_sgf_error", 186,
        |record| stones(&record.first_board, Black).is_empty();
    fox_even: "katrain--fox_sgf_works", 92, |record| record.komi == Some(6.5);
    fox_with_late_stones: "katago--foxlike", 2,
        |record| stones(&record.first_board, Black) == "D4 Q16" && record.komi == Some(6.5);
    pandanet: "katrain--panda1", 204;
    first_format: "katrain--xmgt97", 60, |record| record.size == 9 && record.komi == Some(-1.5);
    ogs_nested_at_every_move: "katrain--ogs", 113;
    ogs_saved_again: "sgfparser--12098710-071-Patrice-shigazaru", 202;
    ogs_export: "sgfparser--12098710-203-Patrice-shigazaru", 203;
    ogs_with_a_handicap: "sgfparser--12483156-096-Kamilia13-BTRON", 97,
        |record| record.handicap == 5;
    ogs_with_one_stone: "sgfparser--12822671-151-MasterSpark-shigazaru", 150,
        |record| stones(&record.first_board, Black) == "Q16";
    the_standards_example: "sgfparser--ff4_ex", 13;
    comments_only: "sgfparser--example1", 0,
        |record| record.comment.is_some() && record.steps.len() == 3;
    set_up_after_moves: "sgfparser--simple", 2, |record| record.steps[2].setup.len() == 3;
    commentary: "katrain--LS_vs_AG_-_G4_-_English", 180;
    kibitz: "sgfparser--redrose-tartrate", 185;
    variations: "katago--messy", 5;
}

#[test]
fn the_standards_example_has_two_games() {
    let Some(file) = open("sgfparser--ff4_ex") else {
        return;
    };
    assert_eq!(file.summaries().len(), 2);
    assert!(file.game(2).unwrap().moves() > 0);
}

#[test]
fn the_servers_own_formats_replay_legally_with_the_terms_of_their_headers() {
    for (name, players, terms, result, notes) in [
        (
            "gb2312.gib",
            ["石下之臣", "harpmaster"],
            (268, 5, 0.0),
            Some("W+11"),
            "",
        ),
        (
            "utf8.gib",
            ["jy512", "leejw977"],
            (118, 3, 0.0),
            None,
            "handicap_placed assumed_komi",
        ),
        ("even.ngf", ["CYY", "LQC"], (333, 0, 7.5), Some("B+0.5"), ""),
        (
            "handicap2.ngf",
            ["p81587", "ace550"],
            (189, 2, 0.0),
            Some("W+R"),
            "",
        ),
        (
            "amateur.ugf",
            ["kaziwami", "YINNI"],
            (254, 0, -5.5),
            Some("B+7.5"),
            "",
        ),
    ] {
        let Some(bytes) = contents(&format!("other-formats/{name}")) else {
            return;
        };
        let record = super::open(bytes);
        assert_eq!(names(&record), players);
        assert_eq!(
            (record.moves(), record.handicap, record.komi.unwrap()),
            terms,
            "{name}"
        );
        assert_eq!(record.result.as_deref(), result);
        assert_eq!(super::notes(&record).join(" "), notes, "{name}");
        let rules = record.rules.unwrap_or_default();
        let mut game = Game::new(rules, record.first_board.clone(), record.first_to_play);
        for played in record.steps.iter().filter_map(|step| step.r#move) {
            assert_eq!(
                (game.to_play(), game.play(played.at)),
                (played.color, Ok(())),
                "{name}"
            );
        }
    }
}

/// Of the three that were counted, `gb2312.gib` is left out: it tests the judging of dead stones.
#[test]
fn counted_games_in_the_servers_formats_come_to_their_written_results() {
    for name in ["even.ngf", "amateur.ugf"] {
        let Some(bytes) = contents(&format!("other-formats/{name}")) else {
            return;
        };
        let record = super::open(bytes);
        assert_eq!(Some(super::count(&record)), record.result, "{name}");
    }
}
