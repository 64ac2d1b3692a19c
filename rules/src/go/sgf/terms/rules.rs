//! Names of rules, as programs and countries write them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use self::Match::{Exact, Nearest};
use crate::go::Rules::{self, Aga, Chinese, Japanese, Korean, NewZealand, TrompTaylor};

/// How many characters of a name are looked at. KataGo's JSON has about 200.
const MAX_NAME: usize = 1000;

#[derive(Clone, Copy)]
pub enum Match {
    Exact(Rules),
    /// Other rules than the six. These count the same way, by area or by territory.
    Nearest(Rules),
    Unknown,
}

/// The first row that has a spelling in the name decides, so variants come before the rules that
/// they vary, and ways of counting come last. A spelling in ASCII is a whole word or, with `*`, the
/// start of one. Any other may be anywhere in the name.
const SPELLINGS: [(Match, &str); 13] = [
    (
        Nearest(Aga),
        "button* bga brit* uk french franc* ffg 英国 英國 法国 法國 フランス",
    ),
    (
        Nearest(Chinese),
        "ing ings ying* goe sst wmsg 应氏 應氏 応氏 응씨 计点 計點 инга",
    ),
    (Nearest(Japanese), "ancientterritory"),
    (Nearest(Chinese), "stone* ancient* 古棋 还棋头 還棋頭 純碁"),
    (
        Exact(Japanese),
        "jap* jp jpn giappon* nihon* nippon* 日本 日式 日韩 日韓 일본 япон",
    ),
    (
        Exact(Korean),
        "korea* corea* coree* kr kor hanguk 한국 韩国 韓国 韓國 корей",
    ),
    (
        Exact(Chinese),
        "chin* cines* cn chn zhongguo 中国 中國 中式 중국 китай",
    ),
    (Exact(Aga), "aga americ* usa 美国 美國 アメリカ 미국"),
    (
        Exact(NewZealand),
        "nz nzl newzealand* zealand* zeland* 新西兰 紐西蘭 ニュージーランド 뉴질랜드",
    ),
    (Exact(TrompTaylor), "tromp* tt トロンプ"),
    (Nearest(Japanese), "territor* igs pandanet 数目 數目 比目"),
    (Nearest(Korean), "tygem wbaduk cyberoro"),
    (Nearest(Chinese), "area* 数子 數子 子空"),
];

/// Codes that mean something else among other words, as in `simple ko`.
const LONE_CODES: [(Match, &str); 5] = [
    (Exact(Japanese), "j ja"),
    (Exact(Korean), "k ko"),
    (Exact(Chinese), "c ch zh"),
    (Exact(Aga), "us"),
    (Nearest(Aga), "fr gb"),
];

/// `handicap` chooses between rules that differ only in what White gets for it.
pub fn named(name: &str, handicap: u8) -> Match {
    let name: String = name.chars().take(MAX_NAME).nfkc().collect();
    let name = name.to_lowercase();
    // Without accents, and without the dots of `A.G.A.`.
    let is_kept = |&sign: &char| !is_combining_mark(sign) && sign != '.';
    let plain: String = name.nfd().filter(is_kept).collect();
    if let Some(rules) = from_settings(&plain, handicap) {
        return Nearest(rules);
    }
    let words: Vec<&str> = plain
        .split(|sign: char| !sign.is_ascii_alphabetic())
        .map(|word| word.trim_end_matches("rules").trim_end_matches("rule"))
        .filter(|word| !word.is_empty())
        .collect();
    let joined = words.concat();
    let is_in_name = |spelling: &str| match spelling.strip_suffix('*') {
        Some(start) => words.iter().any(|word| word.starts_with(start)),
        None if spelling.is_ascii() => words.contains(&spelling) || joined == spelling,
        None => name.contains(spelling),
    };
    first_match(&SPELLINGS, is_in_name)
        .or_else(|| first_match(&LONE_CODES, |code| words == [code]))
        .unwrap_or(Match::Unknown)
}

fn first_match(table: &[(Match, &str)], fits: impl Fn(&str) -> bool) -> Option<Match> {
    let row = table
        .iter()
        .find(|(_, spellings)| spellings.split(' ').any(&fits));
    row.map(|&(found, _)| found)
}

/// KataGo lists settings in place of a name, as `koPOSITIONALscoreAREAtaxNONEsui0whbN` or as JSON.
///
/// None is taken for Tromp-Taylor, under which dead stones would stay on the board. KataGo does not
/// always capture them.
fn from_settings(name: &str, handicap: u8) -> Option<Rules> {
    let settings: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    let has = |keys: [&str; 2], value: &str| {
        keys.iter()
            .any(|key| settings.contains(&format!("{key}{value}")))
    };
    let scoring = ["score", "scoring"];
    let bonus = ["whb", "whitehandicapbonus"];
    let suicide = ["sui", "suicide"];
    if has(scoring, "territory") {
        Some(Japanese)
    } else if !has(scoring, "area") {
        None
    } else if has(bonus, "n1") {
        Some(Aga)
    } else if has(bonus, "n") {
        Some(Chinese)
    } else if handicap > 1 || has(suicide, "1") || has(suicide, "true") {
        // These rules give White nothing for a handicap.
        Some(NewZealand)
    } else if settings.contains("situational") {
        Some(Aga)
    } else {
        Some(Chinese)
    }
}
