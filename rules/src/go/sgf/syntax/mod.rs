//! Reading SGF itself: its tokens, the games in a file, and each game's terms, main line and
//! variations.

mod game_info;
mod main_line;
mod scan;
mod tokens;
mod variations;

use self::game_info::GameInfo;
use self::main_line::MainLine;
pub use self::main_line::Strictness;
pub use self::scan::Scan;
pub use self::variations::read as tree;
use super::replay::replay;
use super::{BadSgf, Record, Summary};

/// `start` is the offset of the game's opening bracket.
pub fn summary(text: &str, start: usize) -> Summary {
    GameInfo::read(text, start).summary()
}

/// Plays through the main line of the game at `start`.
pub fn game(text: &str, start: usize, strictness: Strictness) -> Result<Record, BadSgf> {
    let game_info = GameInfo::read(text, start);
    let empty = game_info.record()?;
    let terms = game_info.terms()?;
    let nodes = MainLine::new(text, start, empty.size, strictness);
    let mut record = replay(text, empty, nodes, terms.source)?;
    terms.settle(&mut record);
    Ok(record)
}
