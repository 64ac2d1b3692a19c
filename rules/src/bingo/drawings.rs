//! The patterns that are drawn for five by five.

use super::{Mask, Pattern, Shape};

impl Pattern {
    /// `None` for a pattern that follows from the size of the card.
    pub(super) fn picture(self) -> Option<Shape> {
        let (rows, rotate) = match self {
            Self::SmallFrame => ("..... .###. .#.#. .###. .....", false),
            Self::Plus => ("..#.. ..#.. ##### ..#.. ..#..", false),
            Self::SmallPlus => ("..... ..#.. .###. ..#.. .....", false),
            Self::Diamond => ("..#.. .#.#. #...# .#.#. ..#..", false),
            Self::FullDiamond => ("..#.. .###. ##### .###. ..#..", false),
            Self::InsideCorners => ("..... .#.#. ..... .#.#. .....", false),
            Self::Checkerboard => ("#.#.# .#.#. #.#.# .#.#. #.#.#", false),
            Self::LayerCake => ("##### ..... ##### ..... #####", false),
            Self::PicketFence => ("#.#.# #.#.# #.#.# #.#.# #.#.#", false),
            Self::RailroadTracks => (".#.#. .#.#. .#.#. .#.#. .#.#.", true),
            Self::LetterT | Self::CrazyT => ("##### ..#.. ..#.. ..#.. ..#..", self == Self::CrazyT),
            Self::LetterL | Self::CrazyL => ("#.... #.... #.... #.... #####", self == Self::CrazyL),
            Self::LetterC => ("##### #.... #.... #.... #####", false),
            Self::LetterE => ("##### #.... ####. #.... #####", false),
            Self::LetterH => ("#...# #...# ##### #...# #...#", false),
            Self::LetterM => ("#...# ##.## #.#.# #...# #...#", false),
            Self::LetterN => ("#...# ##..# #.#.# #..## #...#", false),
            Self::LetterU => ("#...# #...# #...# #...# #####", false),
            Self::LetterY => ("#...# .#.#. ..#.. ..#.. ..#..", false),
            Self::LetterZ => ("##### ...#. ..#.. .#... #####", false),
            Self::LuckySeven => ("##### ...#. ..#.. .#... #....", false),
            Self::Kite => ("##... ##... ..#.. ...#. ....#", true),
            Self::Arrow => ("###.. ##... #.#.. ...#. ....#", true),
            Self::Airplane => ("...#. #..#. ##### #..#. ...#.", true),
            Self::Pyramid => ("..... ..... ..#.. .###. #####", true),
            Self::Tree => ("..#.. .###. ##### ..#.. ..#..", false),
            Self::Heart => (".#.#. ##### ##### .###. ..#..", false),
            Self::Hourglass => ("##### .###. ..#.. .###. #####", false),
            Self::BowTie => ("#...# ##.## ##### ##.## #...#", false),
            Self::TopHat => ("..... .###. .###. .###. #####", false),
            Self::Anchor => ("..#.. .###. ..#.. #.#.# #####", false),
            Self::Smile => ("..... .#.#. ..... #...# .###.", false),
            Self::Starburst => ("#.#.# .###. ##### .###. #.#.#", false),
            Self::LetterA => (".###. #...# ##### #...# #...#", false),
            Self::LetterD => ("####. #...# #...# #...# ####.", false),
            Self::LetterF => ("##### #.... ####. #.... #....", false),
            Self::LetterG => ("##### #.... #.### #...# #####", false),
            Self::LetterI => ("##### ..#.. ..#.. ..#.. #####", false),
            Self::LetterJ => ("....# ....# ....# #...# #####", false),
            Self::LetterK => ("#..#. #.#.. ##... #.#.. #..#.", false),
            Self::LetterP => ("##### #...# ##### #.... #....", false),
            Self::LetterR => ("##### #...# ##### #..#. #...#", false),
            Self::LetterS => ("##### #.... ##### ....# #####", false),
            Self::LetterV => ("#...# #...# #...# .#.#. ..#..", false),
            Self::LetterW => ("#...# #...# #.#.# ##.## #...#", false),
            Self::Cloverleaf => ("##.## ##.## ..... ##.## ##.##", false),
            Self::Bullseye => (".###. #...# #.#.# #...# .###.", false),
            Self::Ladder => (".#.#. .###. .#.#. .###. .#.#.", false),
            Self::Staircase => ("....# ...## ..### .#### #####", true),
            Self::Umbrella => (".###. ##### ..#.. ..#.. .##..", false),
            Self::House => ("..#.. .###. ##### ##.## ##.##", false),
            Self::Crown => ("..... #.#.# #.#.# ##### #####", false),
            Self::Goblet => ("##### .###. ..#.. ..#.. .###.", false),
            Self::Candle => ("..#.. ..#.. ..#.. ..#.. .###.", false),
            Self::Turtle => ("..#.. ##### .###. .###. #...#", false),
            Self::Pinwheel => ("#.### #.#.. ##### ..#.# ###.#", false),
            Self::Flag => ("##### ##### ##### #.... #....", false),
            Self::Barbell => ("..... ##.## ##### ##.## .....", false),
            Self::Sailboat => ("..#.. ..##. ..#.. ##### .###.", false),
            Self::Goalpost => ("#...# #...# ##### ..#.. ..#..", false),
            _ => return None,
        };
        let signs = rows.bytes().filter(|&sign| sign != b' ').enumerate();
        let cells = signs
            .map(|(cell, sign)| Mask::from(sign == b'#') << cell)
            .sum();
        Some(Shape {
            cells,
            rotate,
            ..Shape::default()
        })
    }
}
