//! Tygem's GIB: `\[KEY=value\]` between `\HS` and `\HE`, then commands between `\GS` and `\GE`.
//!
//! The board is 19x19. Its columns count from 0 at the left, and its rows from 0 at the top.

use super::game::{self, Game};
use super::lines::Line;
use super::result;
use crate::go::Color;
use crate::go::sgf::terms::WrittenKomi;
use crate::go::sgf::{BadSgf, values};

pub fn is_start(line: &Line) -> bool {
    line.text == r"\HS" || line.text.starts_with(r"\[GAME")
}

pub fn read<'a>(game: &mut Game<'a>, lines: &[Line<'a>]) -> Result<(), BadSgf> {
    Header(lines).read(game)?;
    let mut has_ended = false;
    for &line in lines {
        let fields: Vec<&str> = line.text.split_whitespace().take(7).collect();
        match fields[..] {
            [r"\HS"] if has_ended => return Err(game.second_game(line)),
            _ if has_ended => {}
            [r"\GE"] => has_ended = true,
            ["INI", _, _, stones, ..] => game.set_handicap(line.part(stones))?,
            ["SKI", ..] => game.pass(line, game.to_play())?,
            ["STO", ..] => match stone(&fields, line) {
                Some((color, column, row)) => game.play(line, color, column, row)?,
                None => game.unreadable_move(line, "STO 0 2 1 15 3")?,
            },
            _ => {}
        }
    }
    game.is_cut_short |= !has_ended;
    Ok(())
}

/// `STO 0 number colour column row`.
fn stone(fields: &[&str], line: Line) -> Option<(Color, i32, i32)> {
    let &[_, _, _, color, column, row, ..] = fields else {
        return None;
    };
    // At the very end of a file, row 1 may be what is left of row 15.
    if line.is_unended && row == "1" {
        return None;
    }
    Some((
        values::color(color)?,
        column.parse().ok()?,
        row.parse().ok()?,
    ))
}

/// Most facts are there up to three times, and which of them a file has depends on its age.
struct Header<'a, 'b>(&'b [Line<'a>]);

impl<'a> Header<'a, '_> {
    fn read(&self, game: &mut Game) -> Result<(), BadSgf> {
        for (color, key) in [(Color::Black, "GAMEBLACK"), (Color::White, "GAMEWHITE")] {
            let player = self
                .get(&format!("{key}NAME"))
                .or_else(|| self.get(&format!("{key}NICK")));
            let (name, rank) = split_rank(player.map_or("", |field| field.text));
            game.record.names[color] = values::plain_label(name);
            game.record.ranks[color] = values::plain_label(rank);
        }
        let dates = [
            self.item("GAMEINFOSUB", "GDATE:"),
            self.get("GAMEDATE"),
            self.item("GAMETAG", "C"),
        ];
        game.record.date = dates
            .into_iter()
            .flatten()
            .find_map(|field| game::date(field.text));
        game.record.event = self
            .get("GAMENAME")
            .and_then(|name| values::plain_label(name.text));
        game.record.result = self
            .coded_result()
            .or_else(|| result::from_sentence(self.get("GAMERESULT")?.text));
        game.terms.komi = self.komi(game)?;
        Ok(())
    }

    /// The value of `\[key=value\]`, unless it is empty.
    fn get(&self, key: &str) -> Option<Line<'a>> {
        let value = self.0.iter().find_map(|line| {
            let inside = line.text.strip_prefix(r"\[")?;
            line.part(inside.strip_suffix(r"\]").unwrap_or(inside))
                .value_of(key)
        });
        value.filter(|value| !value.text.is_empty())
    }

    /// What follows `prefix` in a value that is a list, such as `GRLT:1,ZIPSU:110`.
    fn item(&self, key: &str, prefix: &str) -> Option<Line<'a>> {
        let list = self.get(key)?;
        let item = list
            .text
            .split(',')
            .find_map(|item| item.trim().strip_prefix(prefix))?;
        Some(list.part(item))
    }

    /// A number that has its own key, an item in `GAMEINFOMAIN` and a letter in `GAMETAG`.
    fn fact(&self, name: &str, letter: &str) -> Option<Line<'a>> {
        self.item("GAMEINFOMAIN", &format!("{name}:"))
            .or_else(|| self.get(&format!("GAME{name}")))
            .or_else(|| self.item("GAMETAG", letter))
    }

    fn coded_result(&self) -> Option<String> {
        let points = || Some(values::number(self.fact("ZIPSU", "Z")?.text)?.abs() / 10.0);
        Some(match self.fact("GRLT", "W")?.text {
            "0" => format!("B+{}", points().filter(|&points| points > 0.0)?),
            "1" => format!("W+{}", points().filter(|&points| points > 0.0)?),
            "3" => "B+R".to_owned(),
            "4" => "W+R".to_owned(),
            "7" => "B+T".to_owned(),
            "8" => "W+T".to_owned(),
            _ => return None,
        })
    }

    /// `GONGJE` is the komi in tenths of a point. `DUM` is a further allowance, whose unit and
    /// direction are not documented, so it is left out and the komi is then only a guess.
    fn komi(&self, game: &Game) -> Result<Option<WrittenKomi>, BadSgf> {
        let field = self.fact("GONGJE", "G");
        let Some(tenths) = field.map(|field| game.komi(field)).transpose()?.flatten() else {
            return Ok(None);
        };
        let allowance = self
            .fact("DUM", "D")
            .and_then(|field| values::count(field.text));
        let allowance = allowance.filter(|&allowance| allowance > 0);
        // A value with a fraction was typed in points.
        let points = match tenths.number() {
            whole if whole.fract() == 0.0 => whole / 10.0,
            points => points,
        };
        let text = match allowance {
            Some(allowance) => format!("GONGJE:{},DUM:{allowance}", tenths.text),
            None => tenths.text,
        };
        Ok(Some(WrittenKomi::in_points(
            text,
            points,
            allowance.is_some(),
        )))
    }
}

/// Splits `Aki (1D)`.
fn split_rank(player: &str) -> (&str, &str) {
    let parts = player
        .strip_suffix([')', '）'])
        .and_then(|rest| rest.rsplit_once(['(', '（']));
    parts
        .filter(|(name, rank)| {
            !name.is_empty() && (values::has_number(rank) || rank.contains('初'))
        })
        .unwrap_or((player, ""))
}
