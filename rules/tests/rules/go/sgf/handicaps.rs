//! Handicaps that are played as moves, or stated without their stones.

use parlor_rules::go::Color::Black;

use super::{count, notes, open, stones, try_open};

#[test]
fn a_handicap_played_as_moves_gets_its_compensation() {
    let walls: String = ('a'..='i')
        .map(|row| format!(";W[f{row}];B[e{row}]"))
        .collect();
    let record = open(format!(
        "(;GM[1]FF[4]SZ[9]KM[0]HA[0]RU[Chinese]AP[foxwq];B[cc];B[cg];B[ce]{walls};W[];B[])"
    ));
    assert_eq!(
        (record.handicap, record.komi, record.moves()),
        (3, Some(0.5), 23)
    );
    assert_eq!(notes(&record), ["handicap_from_moves", "assumed_komi"]);
    // 45 points against 36, with 3 for the handicap and the komi.
    assert_eq!(count(&record), "B+5.5");
}

#[test]
fn a_run_of_black_moves_is_a_handicap_with_or_without_ha_and_passes() {
    for run in [
        ";B[dd];B[pp];B[dp]",
        ";B[dd];W[];B[pp];W[tt];B[dp]",
        ";W[];B[dd];W[];B[pp];W[];B[dp]",
    ] {
        for (stated, is_assumed) in [("", true), ("HA[1]", true), ("HA[3]", false)] {
            let record = open(format!("(;{stated}{run};W[pd];B[jj])"));
            assert_eq!(record.handicap, 3, "{stated}{run}");
            assert_eq!(
                stones(record.last_position().board(), Black),
                "D4 Q4 K10 D16"
            );
            assert_eq!(record.notes.len(), usize::from(is_assumed), "{stated}{run}");
        }
    }
}

#[test]
fn other_runs_of_black_moves_are_no_handicap() {
    for nodes in [
        ";B[dd];W[pp];B[dp];B[pd];W[jj]",
        ";B[];B[dd];W[pp]",
        ";B[dd];W[];B[pp]",
        ";B[aa];B[ab];W[ba];W[bb]",
        "AW[jj];B[dd];B[pp];W[dp]",
        "AP[Parlor:0.1.0];B[dd];W[];B[pp];W[dp]",
    ] {
        let record = open(format!("(;{nodes})"));
        assert_eq!((record.handicap, record.notes), (0, vec![]), "{nodes}");
    }
}

#[test]
fn missing_stones_go_where_the_record_can_be_played() {
    for (terms, moves, placed) in [
        (
            "SZ[19]HA[3]KM[0.5]AP[CGoban:3]",
            ";W[qp];B[oq];W[pp]",
            "D4 D16 Q16",
        ),
        ("HA[3]", ";W[dd];B[fc];W[cf]", "D4 Q4 Q16"),
        ("HA[3]", ";W[dd];B[fc];W[pp]", "D4 K10 Q16"),
        ("SZ[9]HA[3]", ";W[ee];B[gg];W[aa]", "C3 C7 G7"),
        ("HA[二子]", ";W[dd];B[fc];W[pp]", "D4 Q16"),
    ] {
        let record = open(format!("(;{terms}{moves})"));
        assert_eq!(
            (record.moves(), stones(&record.first_board, Black)),
            (3, placed.into())
        );
        let [note] = &record.notes[..] else {
            panic!("{:?}", record.notes)
        };
        assert!(
            note.to_string()
                .ends_with(&format!("on {}.", placed.replace(' ', ", ")))
        );
    }
    assert_eq!(open("(;HA[2]AB[dd][pp];W[dp])").notes, []);
}

#[test]
fn if_no_placement_fits_the_fault_is_that_of_the_one_that_lasted_longest() {
    let why = try_open("(;HA[3];W[pp];B[jj];W[aa];B[aa])").unwrap_err();
    assert!(why.to_string().starts_with("At move 4 "), "{why}");
}
