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
    LetterA, LetterD, LetterF, LetterG, LetterI, LetterJ, LetterK, LetterP, LetterR, LetterS,
    LetterV, LetterW, TopAndBottom, OutsideColumns, TripleStamp, Cloverleaf, Bullseye, Ladder,
    Staircase, Umbrella, House, Crown, Goblet, Candle, Turtle, Pinwheel, Flag, Barbell, Sailboat,
    Goalpost,
    /// Any five numbers of a 90-ball ticket.
    EarlyFive,
    TopLine, MiddleLine, BottomLine,
}

impl Pattern {
    /// The masks on cards of this layout. There are none if the pattern is not played on such
    /// cards, or if it [depends on the ticket](Self::depends_on_ticket).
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
            (Self::TopLine, Variant::Balls90) => vec![across[0]],
            (Self::MiddleLine, Variant::Balls90) => vec![across[1]],
            (Self::BottomLine, Variant::Balls90) => vec![across[2]],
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
            (Self::TripleStamp, _) if rows > 3 => any_of(&turned(block(2, 2), false), 3),
            (Self::TopAndBottom, _) => vec![cells(&|row, _| on_edge(row))],
            (Self::OutsideColumns, _) => vec![cells(&|_, column| on_edge(column))],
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

    /// Its name in English, as the browser app gives it in this game.
    pub fn name(self, variant: Variant) -> String {
        let name = match (self, variant) {
            (Self::Line, Variant::Balls90) => "One line",
            (Self::DoubleLine, Variant::Balls90) => "Two lines",
            (Self::Blackout, Variant::Balls90) => "Full house",
            (Self::Blackout, Variant::Balls30) => "Full card",
            (Self::Line, _) => "Any line",
            (Self::Row, _) => "Any row",
            (Self::Column, _) => "Any column",
            (Self::X, _) => "Letter X",
            (Self::Frame, _) => "Picture frame",
            (Self::BlockOfSix, _) => "Six pack",
            (Self::Plus, _) => "Plus sign",
            (Self::Custom, _) => "House pattern",
            _ => return sentence_case(&format!("{self:?}")),
        };
        name.to_owned()
    }
}

/// Turns `TopHat` into "Top hat". A last word of one letter stays a capital, as in "Letter T".
fn sentence_case(identifier: &str) -> String {
    let word_start = |(index, letter): (usize, char)| match index {
        _ if index == 0 || letter.is_lowercase() => letter.to_string(),
        _ if index + 1 == identifier.len() => format!(" {letter}"),
        _ => format!(" {}", letter.to_ascii_lowercase()),
    };
    identifier.char_indices().map(word_start).collect()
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
