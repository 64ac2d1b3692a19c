//! Finds the rows of a table that are not entries: titles, the names of columns, and totals.

use super::cells::{Row, count, filled};
use super::lines::MAX_TITLES;
use super::table::Table;
use super::{ListOptions, MIN_WORDS};

/// What a column of words is called.
const WORD_NAMES: &str = "word term phrase entry entries item vocabulary vocab wort wörter begriff \
    mot palabra 単語 ことば 言葉 用語 語句 词 词语 单词 词汇 詞語 單字 단어";

/// What a column of clues is called.
const CLUE_NAMES: &str = "clue definition meaning hint question translation description bedeutung \
    définition definición significado ヒント 意味 問題 説明 訳 提示 线索 释义 意思 问题 解释 뜻";

/// What other columns are called. Alone at the top of a list, most of these could be entries.
const OTHER_NAMES: &str = "# no nr id number answer text name title front back count odds weight \
    category categories note value prompt column country countries capital state english spanish \
    french german japanese chinese deutsch englisch español français song artist sum problem \
    答え 番号 英語 日本語 読み 名前 答案 序号 英文 中文 拼音 名称";

const TOTALS: &str = "total summe 合計 合计 总计";

/// Ignores case, a plural, and what follows as in "Word (English)" or "Column 2".
fn is_among(cell: &str, names: &str) -> bool {
    let name = cell
        .split(['(', '（'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let name = name.trim_end_matches([' ', '.', ':']);
    let name = if name.starts_with("column") {
        "column"
    } else {
        name
    };
    let singular = name.strip_suffix('s');
    names
        .split(' ')
        .any(|known| known == name || Some(known) == singular)
}

pub fn names_words(cell: &str) -> bool {
    is_among(cell, WORD_NAMES)
}

pub fn names_clues(cell: &str) -> bool {
    is_among(cell, CLUE_NAMES)
}

/// Whether a row of several cells reads as the names of columns.
pub fn names_columns(row: &Row) -> bool {
    let is_name =
        |cell: &&String| names_words(cell) || names_clues(cell) || is_among(cell, OTHER_NAMES);
    let names = row.iter().filter(is_name).count();
    // "name, what you are called" is an entry, but "Animal, Clue" is not.
    let is_label =
        |cell: &String| !cell.starts_with(char::is_lowercase) && cell.split(' ').count() < 3;
    count(row) > 1
        && (names * 3 >= count(row) * 2 || names * 3 >= count(row) && row.iter().all(is_label))
}

/// Lists the headings, and removes them unless they are to be kept.
pub fn set_aside(table: &mut Table, options: ListOptions) {
    let rows = &table.rows;
    let mut top = 0;
    let mut header = table.header.clone();
    if header.is_none() {
        top = titles(rows);
        if let Some((row, body)) = rows[top..]
            .split_first()
            .filter(|(row, body)| is_header(row, body))
        {
            header = Some(row.clone());
            top = rows.len() - body.len();
        }
    }
    let is_heading = |at: usize, row: &Row| {
        let is_total = header.is_some() && at + 1 == rows.len() && is_among(&row[0], TOTALS);
        // A header comes again on each page of a long export.
        at < top
            || is_bingo(row)
            || is_total
            || table.header.is_none() && header.as_ref() == Some(row)
    };
    let (headings, entries): (Vec<_>, Vec<_>) = rows
        .iter()
        .enumerate()
        .partition(|&(at, row)| is_heading(at, row));
    let cells = headings
        .into_iter()
        .flat_map(|(_, row)| row)
        .filter(|cell| !cell.is_empty());
    table.headings.extend(cells.cloned());
    if !options.keep_headings {
        table.rows = entries.into_iter().map(|(_, row)| row.clone()).collect();
    }
    table.header = header;
}

fn is_bingo(row: &Row) -> bool {
    let letters = row.concat().replace(' ', "");
    letters.eq_ignore_ascii_case("bingo") && (count(row) == 5 || row[0].len() == 9)
}

/// How many rows stand above the table, or above the name of a single column.
fn titles(rows: &[Row]) -> usize {
    let above_names = rows
        .iter()
        .take(MAX_TITLES + 1)
        .position(|row| names_columns(row) || is_bingo(row));
    let is_narrower = |&at: &usize| {
        rows[..at]
            .iter()
            .all(|row| count(row) < count(&rows[at]) || row[0].ends_with(':'))
    };
    if let Some(at) = above_names.filter(is_narrower) {
        return at;
    }
    let single = rows.iter().take_while(|row| count(row) == 1).count();
    let body = &rows[single..];
    let divided = body.iter().filter(|row| count(row) > 1).count();
    if single <= MAX_TITLES
        && divided * 4 >= body.len() * 3
        && filled(body).count() >= MIN_WORDS - 2
    {
        return single;
    }
    match rows {
        [_, second, _, ..] if is_column_name(second) => 1,
        [first, _, _, ..] if count(first) == 1 && is_title(&first.concat()) => 1,
        _ => 0,
    }
}

fn is_title(text: &str) -> bool {
    let text = text.to_lowercase();
    [
        " bingo",
        "bingo words",
        "word list",
        "ビンゴ",
        "リスト",
        "词表",
    ]
    .iter()
    .any(|end| text.ends_with(end) && text != "ビンゴ" && text != "リスト")
}

fn is_column_name(row: &Row) -> bool {
    let name = row.concat();
    count(row) == 1 && names_words(&name) && !name.starts_with(char::is_lowercase)
}

fn is_header(row: &Row, body: &[Row]) -> bool {
    if body.is_empty() || is_bingo(row) {
        return false;
    }
    if count(row) == 1 {
        let name = row.concat();
        return body.len() > 1 && (names_words(&name) || is_among(&name, "name answer"));
    }
    let column_is = |at: usize, test: fn(&str) -> bool| {
        body.iter()
            .all(|row| row.get(at).is_some_and(|cell| test(cell)))
    };
    let is_number =
        |cell: &str| cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic);
    let cells = || row.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
    let tops_numbers =
        cells().any(|(at, cell)| !cell.contains(char::is_numeric) && column_is(at, is_number));
    let tops_lowercase = cells().all(|(_, cell)| cell.starts_with(char::is_uppercase))
        && cells().any(|(at, _)| column_is(at, |cell| cell.starts_with(char::is_lowercase)));
    names_columns(row) || body.len() > 2 && (tops_numbers || tops_lowercase)
}
