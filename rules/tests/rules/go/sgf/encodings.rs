//! Names come out right in whatever encoding a file was saved.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252,
};

use parlor_rules::go::sgf::{BadSgf, Collection, OpenOptions};
use parlor_rules::text::NotText;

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
fn assert_names(file: Result<Collection, BadSgf>, black: &str, white: &str) {
    let record = file.unwrap().game(1).unwrap();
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
fn a_file_is_read_by_its_label() {
    for (encoding, black, white) in PLAYERS {
        let text = sgf(&format!("CA[{}]", encoding.name()), black, white);
        assert_names(
            Collection::read(&encoding.encode(&text).0, None),
            black,
            white,
        );
    }
}

#[test]
fn with_no_label_the_readers_language_guides_a_guess_that_is_reported() {
    for (encoding, black, white) in PLAYERS {
        let languages = [
            (GBK, "zh"),
            (BIG5, "zh-TW"),
            (SHIFT_JIS, "ja"),
            (EUC_JP, "ja"),
            (EUC_KR, "ko"),
        ];
        let language = languages
            .iter()
            .find(|(known, _)| *known == encoding)
            .map(|&(_, tag)| tag);
        for label in ["", "CA[nonsense]"] {
            let file = Collection::read(&encoding.encode(&sgf(label, black, white)).0, language);
            let used = file
                .as_ref()
                .unwrap()
                .encoding()
                .map(|used| (used.name, used.guessed));
            assert_eq!(used, (encoding != UTF_8).then_some((encoding.name(), true)));
            assert_names(file, black, white);
        }
    }
}

#[test]
fn a_false_label_is_reported_and_the_user_can_overrule_it() {
    for (encoding, black, white) in PLAYERS {
        let label = if encoding == UTF_8 {
            WINDOWS_1252
        } else {
            UTF_8
        };
        // A name that ends in the byte of a backslash would swallow its bracket.
        let text = sgf(
            &format!("CA[{}]", label.name()),
            &format!("{black} "),
            &format!("{white} "),
        );
        let bytes = encoding.encode(&text).0;
        let used = Collection::read(&bytes, None).unwrap().encoding().unwrap();
        assert_eq!((used.name, used.guessed), (label.name(), false), "{black}");
        let mut options = OpenOptions::default();
        options.charset = encoding.name().parse().ok();
        assert_names(Collection::open(&bytes, &options), black, white);
    }
}

#[test]
fn a_byte_order_mark_overrules_the_label_and_utf_16_needs_one() {
    for (encoding, black, white) in PLAYERS {
        let text = sgf(&format!("CA[{}]", encoding.name()), black, white);
        let marked = format!("\u{feff}{text}");
        assert_names(Collection::read(marked.as_bytes(), None), black, white);
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let read = |text: &str| {
                Collection::read(&Vec::from_iter(text.encode_utf16().flat_map(unit)), None)
            };
            assert_names(read(&marked), black, white);
            assert_eq!(read(&text).unwrap_err(), NotText::Binary.into());
        }
    }
}

#[test]
fn a_name_cut_inside_a_character_spoils_only_that_character() {
    let bytes = [
        "(;CA[UTF-8]PB[围棋少".as_bytes(),
        &"年".as_bytes()[..2],
        "]PW[柯洁];B[aa])".as_bytes(),
    ]
    .concat();
    assert_names(Collection::read(&bytes, None), "围棋少\u{fffd}", "柯洁");
}
