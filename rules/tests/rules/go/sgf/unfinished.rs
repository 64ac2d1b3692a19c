//! What `Collection::open` forgives in SGF, and `Collection::read` does not.

use parlor_rules::go::sgf::{Collection, Note, OpenOptions};

use super::{moves, open, try_open, try_read};

#[test]
fn a_move_just_beyond_the_corner_is_a_pass() {
    let sgf = "(;GM[1]FF[4]SZ[18]KM[7.5];B[dd];W[ss];B[oo])";
    assert_eq!(moves(&open(sgf)), "BD15 Wpass BP4");
    assert_eq!(try_read(sgf).unwrap_err().code(), "bad_move");
    for (size, letters) in [(9, "jj"), (13, "nn"), (20, "uu"), (25, "zz")] {
        assert_eq!(moves(&open(format!("(;SZ[{size}];B[{letters}])"))), "Bpass");
    }
    for letters in ["ja", "aj", "kk"] {
        let why = try_open(format!("(;SZ[9];B[{letters}])")).unwrap_err();
        assert_eq!(why.code(), "bad_move");
    }
}

#[test]
fn a_game_that_lacks_only_closing_parentheses_opens_with_a_note() {
    for sgf in [
        "(;GM[1]FF[4]SZ[9]PB[Aki]PW[Bo];B[cc];W[gg];B[cg]\n",
        "(;SZ[9];B[cc](;W[gg](;B[cg];",
        "(;SZ[9];B[cc](;W[gg];B[cg])(;W[aa])",
        "(;SZ[9];B[cc];W[gg];B[cg]C[Bo [3k]: hi]\0\0",
    ] {
        let record = open(sgf);
        assert_eq!(moves(&record), "BC7 WG3 BC3");
        assert_eq!(record.notes, [Note::CutShort]);
        assert_eq!(try_read(sgf).unwrap_err().code(), "bad_syntax");
    }
}

#[test]
fn a_game_that_is_cut_within_a_property_is_refused() {
    for sgf in ["(;B[cc];W[g", "(;B[cc];W", "(;B[cc]C[and"] {
        assert_eq!(try_open(sgf).unwrap_err().code(), "bad_syntax", "{sgf}");
    }
}

#[test]
fn only_the_last_game_of_a_collection_is_cut_short() {
    let file = Collection::open(b"(;B[aa])(;B[bb]", &OpenOptions::default()).unwrap();
    let notes = [1, 2].map(|number| file.game(number).unwrap().notes);
    assert_eq!(notes, [vec![], vec![Note::CutShort]]);
}
