//! Keeps the commas of numbers such as "1,000" and "2,5" from being taken for separators.

use std::ops::Range;

use crate::bingo::words::cells::Row;

/// Stands for a comma meanwhile. Normalised text has no control characters of its own.
const MASK: &str = "\x01";

/// With `pairs`, a line needs a separator, so that in "12,3 x 4" the only comma is one.
pub fn mask_commas(text: &str, pairs: bool) -> String {
    let numbers = numbers(text, pairs);
    // A spreadsheet puts no space after its commas, and would have quoted such a number.
    let is_tight =
        |rest: &&str| rest.starts_with(|sign: char| !sign.is_whitespace() && sign != ',');
    let tight = text.split(',').skip(1).filter(is_tight).count();
    let commas = |number: &Range<usize>| text[number.clone()].matches(',').count();
    let is_spreadsheet = tight > numbers.iter().map(commas).sum();
    let mut masked = text.to_owned().into_bytes();
    for number in numbers {
        // No entry is "000".
        if !is_spreadsheet || text[number.clone()].contains(",00") {
            let commas = masked[number].iter_mut().filter(|byte| **byte == b',');
            commas.for_each(|byte| *byte = MASK.as_bytes()[0]);
        }
    }
    String::from_utf8_lossy(&masked).into_owned()
}

pub fn unmask(mut rows: Vec<Row>) -> Vec<Row> {
    for cell in rows.iter_mut().flatten().filter(|cell| cell.contains(MASK)) {
        *cell = cell.replace(MASK, ",");
    }
    rows
}

/// Each run of digits and commas that has the shape of one number.
fn numbers(text: &str, pairs: bool) -> Vec<Range<usize>> {
    let mut numbers = Vec::new();
    let mut end = 0;
    while let Some(gap) = text[end..].find(|sign: char| sign.is_ascii_digit()) {
        let is_first_on_line = end == 0 || text[end..end + gap].contains('\n');
        let start = end + gap;
        let rest =
            text[start..].trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ',');
        end = text.len() - rest.len();
        let run = text[start..end].trim_end_matches(',');
        let groups: Vec<usize> = run.split(',').map(str::len).collect();
        let is_number = match groups[..] {
            // A decimal comma. In "3 x 4,12" it is more likely to divide a sum from its answer.
            [_, 1 | 2] => is_first_on_line && (!pairs || run.len() < end - start),
            // Thousands, or India's lakhs and crores.
            [1..=3, 3] | [1..=3, 3, 3] | [1..=3, 3, 3, 3] | [1 | 2, 2, 3] | [1 | 2, 2, 2, 3] => {
                true
            }
            _ => false,
        };
        if is_number {
            numbers.push(start..start + run.len());
        }
    }
    numbers
}
