//! Quirks of real programs' files that the standard does not allow for.

use parlor_rules::go::Color::{Black, White};
use parlor_rules::go::Rules;
use parlor_rules::go::sgf::Collection;

use super::{read, stones};

#[test]
fn one_move_is_found_however_it_is_wrapped() {
    for sgf in [
        "From: a (b)\n\n(;B[pd])",
        "Lost again :-(\n(;B[pd])",
        "See (note[1]) and (;) below (;B[pd])",
        "(;B[pd]))",
        "(;B[pd])\n-- \nSent from (my) phone\0\0\0\0\x1a",
        "(TE[x];B[pd])",
        "(;C[\\\\];B[pd])",
        "(;C[a\\];B[aa\\]];B[pd])",
        "(;C[Bo [3k]: hi];B[pd])",
        "( ;\r\n B [ p\nd ] ; )",
        "(;b[pd])",
        "(;GM[1](;B[pd])(;B[aa];W[bb]))",
    ] {
        let record = read(sgf);
        assert_eq!(
            (
                record.moves(),
                stones(record.last_position().board(), Black)
            ),
            (1, "Q16".into()),
            "{sgf}"
        );
    }
}

#[test]
fn long_names_are_read_by_their_capitals() {
    let record = read("(;SiZe[9]CoPyright[x];Black[de])");
    assert_eq!(
        (record.size, stones(record.last_position().board(), Black)),
        (9, "D5".into())
    );
}

#[test]
fn tt_is_a_pass_unless_the_board_has_such_a_point() {
    let at = |sgf| {
        read(sgf).steps[0]
            .r#move
            .unwrap()
            .at
            .map(|at| at.to_string())
    };
    assert_eq!(
        [at("(;B[tt])"), at("(;SZ[9];B[tt])"), at("(;SZ[21];B[])")],
        [None, None, None]
    );
    assert_eq!(at("(;SZ[21];B[tt])").unwrap(), "U2");
    assert!(read("(;B[tt])").to_sgf(None, None).ends_with(";B[])\n"));
}

#[test]
fn set_up_before_the_first_move_is_the_first_board() {
    for (sgf, black) in [
        ("(;AB[dd]AB[pp])", "Q4 D16"),
        ("(;AB[aa:bb])", "A18 B18 A19 B19"),
        ("(;AB[bb:aa]AE[aa])", "A18 B18 B19"),
        ("(;C[Hello];AB[dd][pp]C[Two stones];W[aa])", "Q4 D16"),
        ("(;HA[2];W[aa])", "D4 Q16"),
        ("(;HA[2];B[aa];B[bb])", ""),
        ("(;KM[]RE[B+]HA[1];W[aa])", ""),
    ] {
        assert_eq!(stones(&read(sgf).first_board, Black), black, "{sgf}");
    }
}

#[test]
fn the_turn_follows_the_next_move_then_pl_then_the_handicap() {
    let first = |sgf| read(sgf).first_to_play;
    assert_eq!(
        [
            first("(;PL[B];W[aa])"),
            first("(;AB[aa]PL[W])"),
            first("(;HA[2]AB[aa][bb])")
        ],
        [White; 3]
    );
    assert_eq!(
        [first("(;AB[aa])"), first("(;HA[2]PL[B];AB[aa][bb])")],
        [Black; 2]
    );
}

#[test]
fn later_set_up_is_a_step_and_keeps_the_captures() {
    let record = read("(;SZ[3];W[aa];B[ba];B[ab]C[Taken];AE[ba]AW[cc];W[bb])");
    assert_eq!(record.steps[2].captured, ["A3".parse().unwrap()]);
    assert_eq!(
        (
            record.steps[2].comment.as_deref(),
            record.steps[3].setup.len()
        ),
        (Some("Taken"), 2)
    );
    let game = record.last_position();
    assert_eq!(game.board().rows(), ["...", "XO.", "..O"]);
    assert_eq!((record.moves(), game.captures().black), (4, 1));
}

#[test]
fn komi_is_read_in_points() {
    for (terms, komi) in [
        ("AP[foxwq]KM[375]", Some(7.5)),
        ("KM[650]AP[GNU Go:3.8]AP[foxwq]", Some(6.5)),
        ("AP[foxwq]KM[50]", Some(0.5)),
        ("AP[foxwq]KM[6.5]", Some(6.5)),
        ("KM[50]", Some(50.0)),
        ("RU[Chinese]KM[3.75]", Some(7.5)),
        ("KM[ 6,5 ]", Some(6.5)),
        ("KM[６．５]", Some(6.5)),
        ("KM[-1.50]", Some(-1.5)),
        ("KO[黒6目半]", Some(6.5)),
        ("KM[]KO[]", None),
        ("KM[NaN]", None),
    ] {
        assert_eq!(read(format!("(;{terms})")).komi, komi, "{terms}");
    }
}

#[test]
fn rules_are_known_by_their_usual_spellings() {
    let rules = |name| read(format!("(;RU[{name}])")).rules;
    let known = [
        Rules::Japanese,
        Rules::Aga,
        Rules::NewZealand,
        Rules::TrompTaylor,
    ]
    .map(Some);
    assert_eq!(
        ["japanese", "AGA", "New Zealand", "tromp_taylor"].map(rules),
        known
    );
    assert_eq!(rules("House rules"), None);
}

#[test]
fn moves_against_the_rules_are_read_as_recorded() {
    assert_eq!(
        stones(read("(;B[aa];B[bb])").last_position().board(), Black),
        "B18 A19"
    );
    let kos =
        "AB[ba][ab][bc][bi][aj][bk][be][af][bg][cf]AW[ca][db][cc][bb][ci][dj][ck][bj][ce][df][cg]";
    let record = read(format!(
        "(;{kos}{})",
        ";B[cb];W[bf];B[cj];W[bb];B[cf];W[bj]".repeat(4)
    ));
    assert!(record.moves() == 24 && record.steps.iter().all(|step| step.captured.len() == 1));
    assert_eq!(record.last_position().board(), &record.first_board);
    assert_eq!(
        read("(;AW[ba][ab];B[aa])").last_position().captures().white,
        1
    );
}

#[test]
fn text_loses_its_escapes_and_soft_line_breaks() {
    let record = read("(;PB[A\\]k\\\\i\nBo]PW[]C[one\\\r\n line\r\ntwo])");
    assert_eq!(
        (record.names.black.unwrap(), record.names.white),
        ("A]k\\i Bo".into(), None)
    );
    assert_eq!(record.comment.unwrap(), "one line\ntwo");
}

#[test]
fn a_broken_game_does_not_spoil_the_others_in_a_collection() {
    let file = Collection::read(
        b"(;B[aa];W[aa]) next: (;SZ[9]PW[Bo];B[cc]) (;PB[Cut];B[d",
        None,
    )
    .unwrap();
    let games = file.summaries();
    assert_eq!(
        (games.len(), games[1].size, games[1].names.white.as_deref()),
        (3, Some(9), Some("Bo"))
    );
    let outcomes =
        [0, 1, 2, 3, 4].map(|number| file.game(number).map_or_else(|why| why.code(), |_| "read"));
    assert_eq!(
        outcomes,
        [
            "no_such_game",
            "bad_move",
            "read",
            "bad_syntax",
            "no_such_game"
        ]
    );
}
