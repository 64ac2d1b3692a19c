//! The servers' own formats: Tygem's GIB, WBaduk's NGF and Pandanet's UGF. Each has one game, as a
//! header and a move on each line.

mod game;
mod gib;
mod lines;
mod ngf;
mod result;
mod ugf;

use self::game::Game;
use self::lines::Line;
use super::{BadSgf, Limit, MAX_LINES, Record};

/// How many lines are searched for the start of a game. Mail or a remark may come before it.
const START_WITHIN: usize = 100;

/// The file's game, or `None` if it is in none of these formats.
pub fn read(text: &str) -> Result<Option<Record>, BadSgf> {
    // An SGF comment may quote anything, so nothing after the start of SGF is looked at.
    let head: Vec<Line> = lines::split(text)
        .take(START_WITHIN)
        .take_while(|line| !line.text.contains("(;"))
        .collect();
    type Reader = for<'a> fn(&mut Game<'a>, &[Line<'a>]) -> Result<(), BadSgf>;
    let reader: Reader = if head.iter().any(gib::is_start) {
        gib::read
    } else if head.iter().any(ugf::is_start) {
        ugf::read
    } else if ngf::size_line(&head).is_some() {
        ngf::read
    } else {
        return Ok(None);
    };
    let lines: Vec<Line> = lines::split(text).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err(Limit::Lines.into());
    }
    let mut game = Game::new(text)?;
    reader(&mut game, &lines)?;
    game.finish().map(Some)
}
