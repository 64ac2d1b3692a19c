//! Names come out right in whatever encoding a file was saved.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252,
};

use super::read;

const PLAYERS: [(&Encoding, &str, &str); 14] = [
    (GBK, "古力", "柯洁"),
    (GBK, "聂卫平", "马晓春"),
    (GBK, "小飞侠", "围棋少年"),
    (BIG5, "周俊勳", "許皓鋐"),
    (SHIFT_JIS, "井山裕太", "一力遼"),
    // The last byte of each of these names is that of a backslash.
    (SHIFT_JIS, "山田ソ", "本因坊能"),
    (SHIFT_JIS, "ひかる", "あきら"),
    (EUC_JP, "藤沢秀行", "武宮正樹"),
    (EUC_KR, "이세돌", "박정환"),
    (EUC_KR, "신진서", "커제"),
    (WINDOWS_1252, "José", "Jürgen Müller"),
    (WINDOWS_1251, "Илья Шикшин", "Александр Динерштейн"),
    (UTF_8, "柯洁", "이세돌"),
    (UTF_8, "José", "Zoë"),
];

fn sgf(label: &str, black: &str, white: &str) -> String {
    format!("(;PB[{black}]{label}PW[{white}];B[aa])")
}

#[track_caller]
fn assert_names(bytes: &[u8], black: &str, white: &str) {
    let record = read(bytes);
    assert_eq!(
        (
            record.names.black.as_deref(),
            record.names.white.as_deref(),
            record.moves()
        ),
        (Some(black), Some(white), 1)
    );
}

#[test]
fn a_legacy_encoding_is_read_with_a_label_without_one_and_with_a_false_one() {
    for (encoding, black, white) in PLAYERS {
        for label in [
            &format!("CA[{}]", encoding.name()),
            "",
            "CA[UTF-8]",
            "CA[nonsense]",
        ] {
            assert_names(&encoding.encode(&sgf(label, black, white)).0, black, white);
        }
    }
}

#[test]
fn a_file_converted_to_unicode_may_keep_its_old_label() {
    for (encoding, black, white) in PLAYERS {
        let text = sgf(&format!("CA[{}]", encoding.name()), black, white);
        for text in [format!("\u{feff}{text}"), text] {
            assert_names(text.as_bytes(), black, white);
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_names(
                    &text.encode_utf16().flat_map(unit).collect::<Vec<_>>(),
                    black,
                    white,
                );
            }
        }
    }
}

#[test]
fn a_name_cut_inside_a_character_spoils_only_that_character() {
    let bytes = [
        "(;PB[围棋少".as_bytes(),
        &"年".as_bytes()[..2],
        "]PW[柯洁];B[aa])".as_bytes(),
    ]
    .concat();
    assert_names(&bytes, "围棋少\u{fffd}", "柯洁");
}
