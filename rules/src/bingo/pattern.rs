//! The well-known patterns.

use serde::{Deserialize, Serialize};

use super::shape::distinct;
use super::{Layout, Mask, Shape, Variant};

macro_rules! patterns {
    ($($(#[$note:meta])* $name:ident),* $(,)?) => {
        /// A named set of masks. A card wins when it covers any one of them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Pattern { $($(#[$note])* $name),* }

        impl Pattern {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

patterns! {
    /// Across, down or corner to corner. On a 90-ball ticket, across only.
    Line,
    /// Any two lines, crossing or not.
    #[serde(alias = "two_lines")]
    DoubleLine,
    TripleLine,
    /// A line that avoids the centre.
    Hardway,
    Row, Column, Diagonal, FourCorners, X,
    #[serde(alias = "full_house")]
    Blackout,
    Frame, SmallFrame, PostageStamp, DoubleStamp, BlockOfFour, BlockOfSix, BlockOfEight,
    BlockOfNine, Plus, SmallPlus, Diamond, FullDiamond, InsideCorners, Checkerboard, LayerCake,
    PicketFence, RailroadTracks, LetterT, CrazyT, LetterL, CrazyL, LetterC, LetterE, LetterH,
    LetterM, LetterN, LetterU, LetterY, LetterZ, LuckySeven, Kite, Arrow, Airplane, Pyramid, Tree,
    Heart, Hourglass, BowTie, TopHat, Anchor, Smile, Starburst,
    /// A shape that the host drew.
    Custom,
}

impl Pattern {
    /// The masks on cards of this layout. There are none if the pattern is not played on such
    /// cards.
    pub fn masks(self, layout: Layout) -> Vec<Mask> {
        let (rows, columns) = (layout.rows(), layout.columns());
        let cells = |is_in: &dyn Fn(u8, u8) -> bool| -> Mask {
            (0..rows * columns)
                .filter(|cell| is_in(cell / columns, cell % columns))
                .map(|cell| 1 << cell)
                .sum()
        };
        let across: Vec<Mask> = (0..rows).map(|line| cells(&|row, _| row == line)).collect();
        let down: Vec<Mask> = (0..columns)
            .map(|line| cells(&|_, column| column == line))
            .collect();
        let diagonals = vec![
            cells(&|row, column| row == column),
            cells(&|row, column| row + column == columns - 1),
        ];
        let lines = [&across[..], &down, &diagonals].concat();
        let on_edge = |line: u8| line == 0 || line == rows - 1;
        let block = |height, width| cells(&|row, column| row < height && column < width);
        let turned = |cells, anywhere| {
            Shape {
                cells,
                rotate: true,
                mirror: false,
                anywhere,
            }
            .masks_on(layout)
        };

        match (self, layout.variant()) {
            (Self::Blackout, _) => vec![cells(&|_, _| true)],
            (Self::Line, Variant::Balls90) => across,
            (Self::DoubleLine, Variant::Balls90) => any_of(&across, 2),
            (_, Variant::Balls90 | Variant::Balls30) => Vec::new(),
            (Self::Line, _) => lines,
            (Self::DoubleLine, _) => any_of(&lines, 2),
            (Self::TripleLine, _) => any_of(&lines, 3),
            (Self::Hardway, _) if rows % 2 == 1 => lines
                .into_iter()
                .filter(|line| line >> (rows * columns / 2) & 1 == 0)
                .collect(),
            (Self::Row, _) => across,
            (Self::Column, _) => down,
            (Self::Diagonal, _) => diagonals,
            (Self::FourCorners, _) => vec![cells(&|row, column| on_edge(row) && on_edge(column))],
            (Self::X, _) => vec![diagonals[0] | diagonals[1]],
            (Self::Frame, _) => vec![cells(&|row, column| on_edge(row) || on_edge(column))],
            (Self::PostageStamp, _) => turned(block(2, 2), false),
            (Self::DoubleStamp, _) if rows > 3 => any_of(&turned(block(2, 2), false), 2),
            (Self::BlockOfFour, _) => turned(block(2, 2), true),
            (Self::BlockOfSix, _) => turned(block(2, 3), true),
            (Self::BlockOfEight, _) if rows > 3 => turned(block(2, 4), true),
            (Self::BlockOfNine, _) if rows > 3 => turned(block(3, 3), true),
            _ if rows == 5 => self
                .picture()
                .map(|shape| shape.masks_on(layout))
                .unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    /// The patterns that are drawn for five by five.
    fn picture(self) -> Option<Shape> {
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

impl Shape {
    /// The masks on cards of this layout, without any that would win before the first call. There
    /// are none if the shape does not fit, or if such cards are not played with shapes.
    pub fn masks_on(self, layout: Layout) -> Vec<Mask> {
        let takes_shapes = !matches!(layout.variant(), Variant::Balls90 | Variant::Balls30);
        let mut masks = if takes_shapes {
            self.masks(layout.rows())
        } else {
            Vec::new()
        };
        masks.retain(|mask| mask & !layout.free_cell() != 0);
        masks
    }
}

/// The unions of every choice of `count` different parts.
fn any_of(parts: &[Mask], count: u32) -> Vec<Mask> {
    let union = |chosen: u32| {
        parts
            .iter()
            .enumerate()
            .filter(|(part, _)| chosen >> part & 1 == 1)
            .fold(0, |all, (_, m)| all | m)
    };
    distinct(
        (0..1u32 << parts.len())
            .filter(|chosen| chosen.count_ones() == count)
            .map(union),
    )
}
