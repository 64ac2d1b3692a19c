//! What is decided line by line, before any cells: bullets, numbers and headings of a whole line.

use unicode_normalization::UnicodeNormalization;

use super::cells::is_separator;
use super::formats::markdown;
use super::{ListOptions, MIN_WORDS, Numbering, headings, numbering};

/// The most lines of titles above a list.
pub const MAX_TITLES: usize = 4;

pub struct Lines {
    pub text: String,
    pub headings: Vec<String>,
    pub numbering: Option<Numbering>,
}

/// One kind of line end, one spelling of each accent, and no control characters.
pub fn normalize(text: &str) -> String {
    let sign = |sign: char| match sign {
        '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(sign),
        '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        _ => (!sign.is_control()).then_some(sign),
    };
    text.replace("\r\n", "\n").nfc().filter_map(sign).collect()
}

/// Chat programs put a code fence around a list of any format.
pub fn without_fences(text: &str) -> String {
    let lines = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("```"));
    lines.collect::<Vec<_>>().join("\n")
}

/// The lines that are entries, less their bullets or numbers.
pub fn entries(text: &str, options: ListOptions) -> Lines {
    let all: Vec<&str> = text.lines().skip_while(|line| is_blank(line)).collect();
    let mut lines: Vec<&str> = all.iter().copied().filter(|line| !is_gap(line)).collect();
    let titles = titles_above_gap(&all).max(titles_above_marks(&lines));
    let is_rare =
        |test: fn(&str) -> bool| lines.iter().filter(|line| test(line)).count() * 2 <= lines.len();
    let hashes_are_rare = is_rare(|line| line.starts_with("# "));
    let colons_are_rare = is_rare(ends_in_colon);
    let mut headings = Vec::new();
    let mut place = 0;
    lines.retain(|line| {
        let is_heading = place < titles
            || hashes_are_rare && is_hash_heading(line, place == 0)
            || colons_are_rare && ends_in_colon(line);
        place += 1;
        if is_heading {
            headings.push(line.trim_matches(is_padding).replace('\t', " "));
        }
        !is_heading || options.keep_headings
    });
    let numbering = numbering::of_lines(&lines).map(|likely| options.numbering.unwrap_or(likely));
    let bare = lines.iter().map(|&line| {
        let numbered =
            numbering::after_number(line).filter(|_| numbering == Some(Numbering::Strip));
        match numbered.or(after_bullet(line)) {
            Some(item) => markdown::inline(item),
            None => line.to_owned(),
        }
    });
    Lines {
        text: bare.collect::<Vec<_>>().join("\n"),
        headings,
        numbering,
    }
}

fn is_padding(sign: char) -> bool {
    sign.is_whitespace() || is_separator(sign)
}

/// A spreadsheet saves an empty row as its separators.
fn is_blank(line: &str) -> bool {
    line.chars().all(is_padding)
}

/// A blank line, or a rule such as `-----`.
fn is_gap(line: &str) -> bool {
    let line = line.trim();
    is_blank(line) || line.len() > 2 && line.chars().all(|sign| "-=_*".contains(sign))
}

/// How many lines stand apart at the top of a list that has no other gap.
fn titles_above_gap(lines: &[&str]) -> usize {
    let blocks: Vec<_> = lines
        .split(|line| is_gap(line))
        .filter(|block| !block.is_empty())
        .collect();
    let Some((body, above)) = blocks.split_last() else {
        return 0;
    };
    let titles = above.concat();
    // A row of several cells is left for the table's own rules, since it may be an entry.
    let is_title = |line: &&str| {
        let text = line.trim_matches(is_padding);
        !text.contains(is_separator) && !text.starts_with(char::is_lowercase) && !is_marked(line)
    };
    // Under the name of its column, a line is an entry.
    let name = titles
        .iter()
        .position(|line| headings::names_words(line.trim_matches(is_padding)));
    let titles = &titles[..name.map_or(titles.len(), |at| at + 1)];
    let is_list = body.len() >= MIN_WORDS - 2 && titles.len() <= 2;
    if is_list && titles.iter().all(is_title) {
        titles.len()
    } else {
        0
    }
}

/// How many lines stand above a list whose every entry has a bullet or a number.
fn titles_above_marks(lines: &[&str]) -> usize {
    let is_numbered = numbering::of_lines(lines) == Some(Numbering::Strip);
    let is_item = |line: &&&str| after_bullet(line).is_some() || is_numbered && is_marked(line);
    let titles = lines.iter().take_while(|line| !is_item(line)).count();
    let items = lines.iter().filter(is_item).count();
    let is_list = items > 2 && items * 3 >= (lines.len() - titles) * 2;
    if is_list && titles <= MAX_TITLES {
        titles
    } else {
        0
    }
}

fn is_marked(line: &str) -> bool {
    after_bullet(line)
        .or(numbering::after_number(line))
        .is_some()
}

fn ends_in_colon(line: &str) -> bool {
    let line = line.trim_end();
    line.ends_with([':', '：'])
        && line.starts_with(char::is_alphabetic)
        && !line.contains(is_separator)
}

/// A heading in Markdown, or a comment in an export. A hashtag has no space, and in "# of sides"
/// the sign means "number".
fn is_hash_heading(line: &str, is_first: bool) -> bool {
    const ANKI: [&str; 6] = [
        "#separator:",
        "#html:",
        "#tags",
        "#columns:",
        "#deck",
        "#notetype",
    ];
    if line.contains(':') && ANKI.iter().any(|key| line.starts_with(key)) {
        return true;
    }
    let Some(rest) = line.strip_prefix("# ") else {
        return line.starts_with("##") && line.trim_start_matches('#').starts_with(' ');
    };
    let word = rest.split(' ').next().unwrap_or_default().to_lowercase();
    let means_number = ["of", "de", "di", "von", "van"].contains(&word.as_str())
        || rest.starts_with(char::is_numeric) && !is_first;
    !means_number && (is_first || !rest.starts_with(char::is_lowercase))
}

fn after_bullet(line: &str) -> Option<&str> {
    let line = line.trim_start();
    // Microsoft Word's bullet is a private-use character. A dash counts only with a space after it,
    // or "-5" would lose its sign.
    let dotted = line.strip_prefix(['•', '◦', '‣', '▪', '·', '・', '☐', '\u{f0b7}']);
    let dashed = || {
        line.strip_prefix(['-', '*', '+', '–', '—', '●', '○'])?
            .strip_prefix(char::is_whitespace)
    };
    dotted
        .or_else(dashed)
        .map(str::trim_start)
        .filter(|rest| !rest.is_empty())
}
