//! The results as a spreadsheet reads them.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;

use super::win::{Occasion, RaffleWin, Win};
use crate::csv::{self, local_time, text_cell};
use crate::text::is_currency_sign;

/// Programs read these by their places, so any other goes after them.
const FIRST_COLUMNS: &str = "round,prize,label,pattern,name,card,on_paper,calls";
const LATER_COLUMNS: &str = "date,time,time_zone,night,game,pattern_name,jackpot,namesake";

/// A longer name would be repeated in every row.
const MAX_NAME_BYTES: usize = 120;

/// The time zone and the words of whoever will read the results.
pub struct Reader {
    zone: TimeZone,
    names: BTreeMap<String, String>,
}

impl Reader {
    pub fn new(time_zone: &str, mut names: BTreeMap<String, String>) -> Self {
        names.retain(|_, name| name.len() <= MAX_NAME_BYTES);
        let zone = csv::time_zone(time_zone);
        Self { zone, names }
    }

    /// The columns from `date` on.
    fn columns(
        &self,
        when: Occasion,
        game: &str,
        pattern: &str,
        jackpot: &str,
        namesake: Option<u32>,
    ) -> String {
        let local = local_time(when.at, &self.zone).strftime("%F,%T");
        let zone = self.zone.iana_name().unwrap_or("UTC");
        let night = when.night + 1;
        let game = amount_cell(game);
        let pattern = text_cell(self.names.get(pattern).map_or(pattern, String::as_str));
        let jackpot = amount_cell(jackpot);
        let namesake = number_cell(namesake);
        format!(",{local},{zone},{night},{game},{pattern},{jackpot},{namesake}")
    }
}

/// It starts with a byte-order mark, without which Excel does not read UTF-8.
pub fn write<'a>(
    wins: impl Iterator<Item = &'a Win>,
    raffle: impl Iterator<Item = &'a RaffleWin>,
    reader: Option<&Reader>,
) -> String {
    let mut rows: Vec<_> = wins
        .map(|win| ((win.when.night, win.round), win_row(win, reader)))
        .collect();
    let mut csv = format!("\u{feff}{FIRST_COLUMNS}");
    if let Some(reader) = reader {
        csv += &format!(",{LATER_COLUMNS}");
        // Each night's raffle follows its games.
        rows.extend(raffle.map(|win| ((win.when.night, u32::MAX), raffle_row(win, reader))));
        rows.sort_by_key(|&(place, _)| place);
    }
    for (_, row) in rows {
        csv += "\r\n";
        csv += &row;
    }
    csv + "\r\n"
}

fn win_row(win: &Win, reader: Option<&Reader>) -> String {
    let Win {
        round, card, calls, ..
    } = win;
    let prize = win.prize + 1;
    let label = amount_cell(win.label.as_deref().unwrap_or_default());
    let pattern = serde_json::json!(win.pattern);
    let name = text_cell(&win.name);
    let on_paper = if win.player.is_none() { "yes" } else { "no" };
    let rest = reader.map_or(String::new(), |reader| {
        let jackpot =
            (win.jackpot.as_deref()).map_or("", |it| if it.is_empty() { "yes" } else { it });
        let pattern = win.pattern.name(win.variant);
        reader.columns(win.when, &win.game, &pattern, jackpot, win.namesake)
    });
    format!("{round},{prize},{label},{pattern},{name},{card},{on_paper},{calls}{rest}")
}

fn raffle_row(
    RaffleWin {
        round,
        when,
        winner,
        ..
    }: &RaffleWin,
    reader: &Reader,
) -> String {
    let label = amount_cell(&winner.label);
    let name = text_cell(&winner.name);
    let ticket = number_cell(winner.ticket);
    let on_paper = if winner.player.is_none() { "yes" } else { "no" };
    let rest = reader.columns(*when, "", "Raffle", "", winner.namesake);
    format!("{round},,{label},\"raffle\",{name},{ticket},{on_paper},{rest}")
}

fn number_cell(number: Option<u32>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// A sum such as "£20" or "20" is left for the spreadsheet to read as a number.
fn amount_cell(text: &str) -> String {
    let digits = text.trim_matches(|it: char| is_currency_sign(it) || it.is_whitespace());
    let is_money = digits.len() < text.len()
        && digits.starts_with(|it: char| it.is_ascii_digit())
        && digits
            .chars()
            .all(|it| it.is_ascii_digit() || it.is_whitespace() || ".,'".contains(it));
    let is_whole = text
        .parse::<u32>()
        .is_ok_and(|number| number.to_string() == text);
    if is_money || is_whole {
        format!("\"{text}\"")
    } else {
        text_cell(text)
    }
}
