//! Rules and komi as programs and countries write them.

use parlor_rules::go::Rules::{Aga, Chinese, Japanese, Korean, NewZealand, TrompTaylor};

use super::{count, notes, open};

/// Black has the left five columns of 9x9 and has filled three of its own points.
const FINISHED: &str = "AB[ea:ei][da]AW[fa:fi];B[ce];W[];B[cc];W[];B[]";

#[test]
fn area_rules_under_other_names_are_counted_by_area() {
    for (terms, result) in [
        ("KM[7.5]RU[koPOSITIONALscoreAREAtaxNONEsui0]", "B+1.5"),
        ("KM[8]RU[GOE]", "B+1"),
        ("KM[7.5]RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]", "W+1.5"),
    ] {
        let record = open(format!("(;GM[1]FF[4]SZ[9]{terms}{FINISHED})"));
        assert_eq!(count(&record), result, "{terms}");
        assert_eq!(notes(&record), ["nearest_rules"]);
    }
}

#[test]
fn the_six_rules_are_known_by_any_of_their_names_with_no_note() {
    for (rules, names) in [
        (
            Japanese,
            "jp|JPN|ja|Japanese 1989|japonaise|Japanisch|日本|日本ルール|日韩规则|일본룰|Японские",
        ),
        (
            Korean,
            "kr|KOR|ko|Korean rules|coréenne|한국|한국식|韓国ルール|韩国规则",
        ),
        (
            Chinese,
            "cn|CH|zh|chinese-ogs|chinese_kgs|Chinesisch|中国规则|中國規則|중국|Chinese (simple ko)",
        ),
        (Aga, "aga|A.G.A.|AGArules|ＡＧＡルール|American"),
        (
            NewZealand,
            "NZ|N.Z.|new-zealand|NewZealand|Nouvelle-Zélande|新西兰规则",
        ),
        (TrompTaylor, "TT|Tromp/Taylor|tromptaylor"),
    ] {
        for name in names.split('|') {
            let record = open(format!("(;RU[{name}])"));
            assert_eq!(
                (record.rules, record.notes),
                (Some(rules), vec![]),
                "{name}"
            );
        }
    }
}

#[test]
fn other_rules_are_taken_for_the_nearest_with_a_note() {
    for (rules, names) in [
        (
            Chinese,
            "Ing|Ing's SST|GOE|応氏|应氏规则|응씨룰|stone-scoring|Ancient Chinese|Area|数子法|WMSG",
        ),
        (Aga, "French|Règle française|British|BGA|aga-button"),
        (
            Japanese,
            "territory|Territory scoring|ancient-territory|数目法",
        ),
        (
            Chinese,
            r#"{"ko":"SIMPLE","scoring":"AREA","suicide":false,"whiteHandicapBonus":"N"}"#,
        ),
        (
            Aga,
            r#"{"ko": "SIMPLE", "scoring": "AREA", "whiteHandicapBonus": "N-1"}"#,
        ),
        (
            Japanese,
            r#"{"ko":"SIMPLE","scoring":"TERRITORY","tax":"SEKI"}"#,
        ),
        (
            Aga,
            "koSITUATIONALscoreAREAtaxNONEsui0|koSIMPLEscoreAREAtaxNONEsui0whbN-1",
        ),
        (NewZealand, "koPOSITIONALscoreAREAtaxNONEsui1"),
    ] {
        for name in names.split('|') {
            let record = open(format!("(;RU[{name}])"));
            assert_eq!(record.rules, Some(rules), "{name}");
            assert_eq!(notes(&record), ["nearest_rules"], "{name}");
        }
    }
}

#[test]
fn katagos_settings_keep_what_white_gets_for_a_handicap() {
    for (bonus, points) in [("", 0), ("whbN", 4), ("whbN-1", 3)] {
        let record = open(format!(
            "(;HA[4]RU[koPOSITIONALscoreAREAtaxNONEsui0{bonus}])"
        ));
        assert_eq!(record.rules.unwrap().compensation(4), points, "{bonus}");
    }
}

#[test]
fn unknown_rules_are_not_guessed_from_part_of_a_word() {
    for name in ["House", "machine", "simple ko", "again", "playing for fun"] {
        let record = open(format!("(;RU[{name}])"));
        assert_eq!(record.rules, None, "{name}");
        let note = format!("The file's rules, \"{name}\", are not known.");
        assert_eq!(record.notes[0].to_string(), note);
    }
}

#[test]
fn foxs_komi_of_zero_is_the_usual_one_with_a_note() {
    for (terms, komi) in [
        ("HA[0]RU[Japanese]", 6.5),
        ("", 6.5),
        ("HA[0]RU[Chinese]", 7.5),
        ("HA[1]RU[Chinese]", 0.5),
        ("HA[4]RU[Japanese]", 0.5),
    ] {
        let record = open(format!(
            "(;SZ[9]KM[0]{terms}AP[GNU Go:3.8]AP[foxwq]{FINISHED})"
        ));
        assert_eq!(record.komi, Some(komi), "{terms}");
        let note = format!("Komi {komi} is assumed, where the file has \"0\".");
        assert_eq!(record.notes[0].to_string(), note);
    }
    let elsewhere = open("(;KM[0]RU[Japanese]AP[CGoban:3])");
    assert_eq!((elsewhere.komi, elsewhere.notes), (Some(0.0), vec![]));
}

#[test]
fn komi_with_its_unit_needs_no_note() {
    for (komi, spellings) in [
        (
            7.5,
            "3又3/4子|贴3.75子|黑贴3¾子|3 3/4子|3子3/4|三又四分之三子|３又３／４子|贴7.5目|七目半|7½|7 1/2",
        ),
        (5.5, "2又3/4子|黑贴二又四分之三子|5집반"),
        (7.5, "3又3/4子（7.5目）|7.5 (3.75子)|3.75 zi|7.5 pts."),
        (7.0, "3子半|3.5子"),
        (0.5, "半目|1/4子"),
        (8.0, "8点|贴八点"),
        (12.5, "十二目半|十二点五目"),
        (-6.5, "倒贴6.5目|逆コミ6目半"),
    ] {
        for written in spellings.split('|') {
            let record = open(format!("(;RU[Chinese]KM[{written}])"));
            assert_eq!(
                (record.komi, record.notes),
                (Some(komi), vec![]),
                "{written}"
            );
        }
    }
}

#[test]
fn komi_whose_unit_is_guessed_has_a_note() {
    for (terms, komi) in [
        ("RU[cn]KM[375]", 7.5),
        ("RU[cn]KM[3.75]", 7.5),
        ("RU[Ing]KM[3又3/4]", 7.5),
        ("RU[cn]KM[350]AP[foxwq]", 7.0),
        ("RU[cn]KM[25]AP[foxwq]", 0.5),
        ("RU[jp]KM[65]AP[foxwq]", 6.5),
        ("RU[jp]KM[650]", 6.5),
    ] {
        let record = open(format!("(;{terms})"));
        assert_eq!(record.komi, Some(komi), "{terms}");
        assert_eq!(notes(&record).last().unwrap(), "assumed_komi", "{terms}");
    }
}

#[test]
fn komi_in_stones_implies_chinese_rules_only_where_none_are_named() {
    let record = open("(;KM[3又3/4子])");
    assert_eq!((record.rules, record.komi), (Some(Chinese), Some(7.5)));
    assert_eq!(notes(&record), ["rules_from_komi"]);
    assert_eq!(open("(;RU[Japanese]KM[375])").rules, Some(Japanese));
    assert_eq!(open("(;KM[7.5])").rules, None);
}

#[test]
fn what_was_assumed_is_written_out_and_not_assumed_again() {
    let record = open("(;AP[foxwq]KM[0]RU[GOE];B[dd];B[pp];W[dp])");
    let again = open(record.to_sgf(None, None));
    assert_eq!(record.notes.len(), 3);
    assert_eq!(
        (again.rules, again.komi, again.handicap, again.notes),
        (Some(Chinese), Some(0.5), 2, vec![])
    );
}
