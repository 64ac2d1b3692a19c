//! Tygem's GIB, WBaduk's NGF and Pandanet's UGF.

use encoding_rs::{EUC_KR, SHIFT_JIS};
use parlor_rules::go::Color::{Black, White};
use parlor_rules::go::Rules;
use parlor_rules::go::sgf::{Limit, MAX_STEPS};

use super::{moves, notes, open, stones, try_open, try_read};

const GIB: &str = r"\HS
\[GAMEBLACKNAME=Aki (1D)\]
\[GAMEWHITENAME=Bo (1D)\]
\[GAMEGONGJE=65\]
\HE
\GS
2 1 0
3 0 &4
INI 0 1 0 &4
STO 0 2 1 15 3
STO 0 3 2 3 15
\GE
";

const NGF: &str = "Friendly game
19
Bo          1D*
Aki         1D*
www.example.org
0
0
6
20260101 [10:00]
5
Black wins by resignation!
2
PMABBQEEQ
PMACWEQQE
";

const UGF: &str = "[Header]
Lang=JP
Rule=JPN
Size=19
Hdcp=0,6.5
PlayerB=Aki,1d,,
PlayerW=Bo,1d,,
CoordinateType=IGS
[Data]
PP,B1,1,0
DD,W1,2,0
";

#[test]
fn each_format_is_known_by_its_content_whatever_its_line_ends() {
    for (file, assumed) in [(GIB, &[][..]), (NGF, &["assumed_komi"]), (UGF, &[])] {
        assert_eq!(try_read(file).unwrap_err().code(), "not_sgf");
        let record = open(file);
        assert_eq!(
            (moves(&record), record.komi),
            ("BQ16 WD4".into(), Some(6.5))
        );
        assert_eq!(record.names.black.as_deref(), Some("Aki"));
        assert_eq!(record.names.white.as_deref(), Some("Bo"));
        assert_eq!(record.ranks.white.as_ref().unwrap().to_lowercase(), "1d");
        assert_eq!(notes(&record), assumed);
        for end in ["\r\n", "\r", "\r\r\n", " \n"] {
            assert_eq!(open(file.replace('\n', end)), record, "{end:?}");
        }
        assert_eq!(
            open(format!("\u{feff}Our game:\n\n{}", file.trim())),
            record
        );
    }
}

#[test]
fn other_text_is_taken_for_none_of_them() {
    for file in [
        "[Header]\nColor=red\n",
        "Scores\n19\n3\n4\n",
        "STO 0 2 1 15 3\n",
    ] {
        assert_eq!(try_open(file).unwrap_err().code(), "not_sgf", "{file}");
    }
    assert_eq!(
        moves(&open(format!("(;C[\n{NGF}];B[aa])").replace("[10:00]", ""))),
        "BA19"
    );
}

#[test]
fn names_survive_their_encoding_and_a_backslash() {
    let gib = GIB
        .replace("Aki", "이세돌 대국자")
        .replace("Bo", r"박정환\ (구단)");
    let names = open(EUC_KR.encode(&gib).0).names;
    assert_eq!(names.black.unwrap(), "이세돌 대국자");
    assert_eq!(names.white.unwrap(), r"박정환\ (구단)");
    let ugf = UGF.replace("Aki", "井山");
    assert_eq!(open(SHIFT_JIS.encode(&ugf).0).names.black.unwrap(), "井山");
    assert_eq!(open(ugf).names.black.unwrap(), "井山");
}

#[test]
fn passes_are_read() {
    for file in [
        GIB.replace("STO 0 3", "SKI 0 3\nSTO 0 4")
            .replace(" 2 3 15", " 1 3 15"),
        NGF.replace("PMACW", "PMACWAAAA\nPMADB"),
        UGF.replace("DD,W1,2", "YA,W1,2,0\nDD,B1,3"),
        UGF.replace("DD,W1,2", "YZ,MK,2,0\nDD,B1,3"),
    ] {
        assert_eq!(moves(&open(&file)), "BQ16 Wpass BD4", "{file}");
    }
}

#[test]
fn the_korean_servers_put_the_third_stone_in_the_upper_left() {
    let gib = |stones| format!("\\HS\n\\HE\n\\GS\nINI 0 1 {stones} &4\nSTO 0 2 2 0 0\n\\GE");
    let ngf = NGF
        .replace("org\n0", "org\n3")
        .replace("2\nPMABBQEEQ\nPMACWEQQE", "1\nPMABWBBBB");
    for record in [open(gib(3)), open(ngf)] {
        assert_eq!(stones(&record.first_board, Black), "D4 D16 Q16");
        assert_eq!(notes(&record), ["handicap_placed"]);
    }
    let four = open(gib(4));
    assert_eq!(stones(&four.first_board, Black), "D4 Q4 D16 Q16");
    assert_eq!(
        (four.handicap, four.first_to_play, four.notes),
        (4, White, vec![])
    );
}

#[test]
fn ugf_has_set_up_stones_two_directions_and_comments() {
    let file = "# Sent by mail\n[Header]\nSize=9\nRule=CH\nHdcp=2,0.50\n\
        CoordinateType=JPN\n[Data]\n\
        CG,B1,0,0\nGC,B1,0,0\nAB,W1,1,3 '00:00:03\n\
        [Figure]\n.Text,1\n.#,1,1,A\nToo low\\\n.EndText\n\
        .Fig,1,1,1,9,9,x,1,0\nAA,B1,1,0\n.Text\nIn a diagram\n.EndText\n.EndFig\n";
    let record = open(file);
    assert_eq!(
        (stones(&record.first_board, Black), moves(&record)),
        ("C3 G7".into(), "WA8".into())
    );
    assert_eq!(
        (record.rules, record.handicap, &record.notes),
        (Some(Rules::Chinese), 2, &vec![])
    );
    assert_eq!(record.steps[0].comment.as_deref(), Some("Too low\\"));
    assert_eq!(moves(&open(file.replace("=JPN", "=IGS"))), "WA2");
}

#[test]
fn results_are_put_as_sgf_has_them() {
    let gib = |field| GIB.replace("GAMEGONGJE=65", field);
    let ngf = |sentence| NGF.replace("Black wins by resignation!", sentence);
    let ugf = |field| UGF.replace("Lang=JP", field);
    for (file, result) in [
        (gib("GAMEINFOMAIN=GRLT:0,ZIPSU:35"), Some("B+3.5")),
        (gib("GAMEINFOMAIN=GRLT:8,ZIPSU:0"), Some("W+T")),
        (gib("GAMETAG=S0,R0,D0,G65,W3,Z0"), Some("B+R")),
        (gib("GAMERESULT=백 2집반 승"), Some("W+2.5")),
        (gib("GAMEINFOMAIN=GRLT:255,ZIPSU:0"), None),
        (ngf("White loses on time!"), Some("B+T")),
        (ngf("흑 불계승"), Some("B+R")),
        (ngf("白胜3/4子"), Some("W+1.5")),
        (ngf("Adjourned"), Some("Adjourned")),
        (ugf("Winner=W,C"), Some("W+R")),
        (ugf("Winner=B,2.50"), Some("B+2.5")),
        (ugf("Winner=D,0"), Some("0")),
        (ugf("Winner=P,"), None),
    ] {
        assert_eq!(open(&file).result.as_deref(), result, "{file}");
    }
}

#[test]
fn a_counted_result_shows_whether_ngfs_komi_had_a_half_point() {
    for (margin, komi) in [("2.5", 6.5), ("2", 6.0)] {
        let record = open(NGF.replace("resignation", margin));
        assert_eq!((record.komi, record.notes), (Some(komi), vec![]));
    }
}

#[test]
fn a_fault_names_its_line_and_its_cause() {
    for (file, code, message) in [
        (
            GIB.replace("2 3 15", "2 15 3"),
            "bad_move",
            "move 2 (line 11, column 1): White plays at Q16",
        ),
        (
            GIB.replace("2 3 15", "2 3 19"),
            "bad_move",
            "is off the 19x19 board",
        ),
        (
            GIB.replace("2 3 15", "2 3"),
            "bad_move",
            "\"STO 0 3 2 3\" is not a move",
        ),
        (
            GIB.replace("0 1 0", "0 1 2.5"),
            "bad_value",
            "line 9, column 1: the handicap, 2.5,",
        ),
        (
            GIB.repeat(2),
            "unsupported",
            "line 13, column 1: a second game",
        ),
        (NGF.replace("\n19", "\n31"), "unsupported", "size, 31,"),
        (NGF.replace("WEQQE", "XEQQE"), "bad_move", "line 14"),
        (UGF.replace("6.5", "6.5.1"), "bad_value", "the komi, 6.5.1,"),
        (UGF.replace("=19", "=9"), "bad_move", "is off the 9x9 board"),
        (UGF.repeat(2), "unsupported", "a second game"),
    ] {
        let why = try_open(&file).unwrap_err();
        assert!(
            why.code() == code && why.to_string().contains(message),
            "{file}: {why}"
        );
    }
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    const MAX_LINES: usize = 200_000;
    let gib = GIB.replace("\\GE\n", "");
    for (file, pass) in [
        (&*gib, "SKI 0 4\n"),
        (NGF, "PMADBAAAA\n"),
        (UGF, "YA,B1,3,0\n"),
    ] {
        let with_moves = |moves| try_open(file.to_owned() + &pass.repeat(moves - 2));
        assert_eq!(with_moves(MAX_STEPS).unwrap().moves(), MAX_STEPS);
        assert_eq!(with_moves(MAX_STEPS + 1), Err(Limit::Steps.into()));
        let with_lines =
            |lines| try_open(file.to_owned() + &"\n".repeat(lines - file.lines().count()));
        assert_eq!(with_lines(MAX_LINES).unwrap().moves(), 2);
        assert_eq!(with_lines(MAX_LINES + 1), Err(Limit::Lines.into()));
    }
}
