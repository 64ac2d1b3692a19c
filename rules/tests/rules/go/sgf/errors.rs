//! Files that are refused, and their error messages.

use parlor_rules::go::sgf::{
    BadSgf, Limit, MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NODES, MAX_SETUP_POINTS, MAX_STEPS,
};

use super::{read, try_read};

#[test]
fn what_is_no_record_is_never_an_empty_game() {
    let files: [&[u8]; 9] = [
        b"",
        b"Dear Bo (and Aki),",
        b"()",
        b"(;)",
        b"for (;;) { f(a[1]); } for (;next[i];) {}",
        b"<html><body>404 (Not Found)</body></html>",
        b"{\"moves\": [[3, 3]]}",
        b"PK\x03\x04(;B[aa])",
        b"\x89PNG\r\n",
    ];
    for file in files {
        assert_eq!(
            try_read(file).unwrap_err().code(),
            "not_sgf",
            "{}",
            file.escape_ascii()
        );
    }
}

#[test]
fn a_fault_names_its_place_and_its_cause() {
    for (sgf, code, message) in [
        (
            "(;B[dd];W[]\r\n;B[dd])",
            "bad_move",
            "At move 3 (line 2, column 3): Black plays at D16, which is already occupied.",
        ),
        (
            "(;SZ[9];B[jj])",
            "bad_move",
            "At move 1 (line 1, column 10): [jj] is off the 9x9 board.",
        ),
        ("(;B[D4])", "bad_move", "[D4] is not a point"),
        (
            "(;SZ[9]AB[aa:zz])",
            "bad_value",
            "column 10: the set-up [aa:zz] is off",
        ),
        ("(;KM[6.5.1])", "bad_value", "KM[6.5.1]"),
        ("(;HA[2.5])", "bad_value", "HA[2.5]"),
        ("(;SZ[9:13])", "unsupported", "SZ[9:13]"),
        ("(;SZ[26])", "unsupported", "2 to 25"),
        ("(;SZ[big])", "unsupported", "SZ[big]"),
        ("(;GM[3];W[aa])", "unsupported", "other than Go"),
        (
            "(;B[aa]\n;W[bb]",
            "bad_syntax",
            "line 2, column 7: the file ends",
        ),
        (
            "(;B[aa];C[and",
            "bad_syntax",
            "column 9: a value is never closed",
        ),
        (
            "(;C[x] oops ;B[aa])",
            "bad_syntax",
            "column 8: a word has no [value]",
        ),
        ("(;B[aa];[bb])", "bad_syntax", "no property's name"),
        (
            "(;B[aa]);W[bb])",
            "bad_syntax",
            "column 9: a move stands outside",
        ),
        (
            ";B[aa](;W[bb]))",
            "bad_syntax",
            "column 1: a move stands outside",
        ),
    ] {
        let why = try_read(sgf).unwrap_err();
        assert!(
            why.code() == code && why.to_string().contains(message),
            "{sgf}: {why:?}"
        );
    }
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    type Make = fn(usize) -> String;
    let limits: [(Limit, usize, Make); 6] = [
        (Limit::Bytes, MAX_BYTES, |bytes| {
            "(;B[aa])".to_owned() + &" ".repeat(bytes - 8)
        }),
        (Limit::Depth, MAX_DEPTH, |depth| {
            "(;B[]".repeat(depth) + &")".repeat(depth)
        }),
        (Limit::Nodes, MAX_NODES, |nodes| {
            format!("(;B[]{})", ";".repeat(nodes - 1))
        }),
        (Limit::Games, MAX_GAMES, |games| "(;B[])".repeat(games)),
        (Limit::Steps, MAX_STEPS, |moves| {
            format!("({})", ";B[]".repeat(moves))
        }),
        (Limit::SetupPoints, MAX_SETUP_POINTS / 100, |times| {
            format!("({})", ";AB[aa:jj]".repeat(times))
        }),
    ];
    for (limit, most, make) in limits {
        assert!(try_read(make(most)).is_ok(), "{limit}");
        assert_eq!(try_read(make(most + 1)), Err(BadSgf::TooLarge(limit)));
    }
    assert_eq!(try_read("(;".repeat(1 << 20)), Err(Limit::Depth.into()));
    assert_eq!(
        read(format!("(;PB[{}])", "x".repeat(9000)))
            .names
            .black
            .unwrap()
            .len(),
        200
    );
}
