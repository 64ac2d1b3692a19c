//! The well-known patterns, and their names.

use serde::{Deserialize, Serialize};

use super::Variant;

macro_rules! patterns {
    ($($(#[$note:meta])* $name:ident),* $(,)?) => {
        /// A named set of masks. A card wins when it covers any one of them.
        ///
        /// The letters and the pictures are played only on cards of five by five.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Pattern { $($(#[$note])* $name),* }

        impl Pattern {
            /// Every pattern, whichever cards it is played on. Later versions may add to it.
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
    /// Any three lines, crossing or not.
    TripleLine,
    /// A line that avoids the centre.
    Hardway,
    /// Any line across.
    Row,
    /// Any line down.
    Column,
    /// Either line from corner to corner.
    Diagonal,
    /// The corner cells. On a 90-ball ticket, the first and last numbers of the top and bottom
    /// rows.
    FourCorners,
    /// Both diagonals.
    X,
    /// Every cell, which is also called a full house or a coverall.
    #[serde(alias = "full_house")]
    Blackout,
    /// All the cells around the edge.
    Frame,
    /// The eight cells around the centre.
    SmallFrame,
    /// Two by two, in any corner.
    PostageStamp,
    /// Two by two, in any two corners.
    DoubleStamp,
    /// Two by two, anywhere.
    BlockOfFour,
    /// Two by three, anywhere and either way round.
    BlockOfSix,
    /// Two by four, anywhere and either way round.
    BlockOfEight,
    /// Three by three, anywhere.
    BlockOfNine,
    /// The middle row and the middle column.
    Plus,
    /// The centre and the four cells beside it.
    SmallPlus,
    /// The outline of a diamond that touches each edge.
    Diamond,
    /// A filled diamond that touches each edge.
    FullDiamond,
    /// The four cells that touch the corners of the centre.
    InsideCorners,
    /// Every other cell, from the top left.
    Checkerboard,
    /// The top, middle and bottom rows.
    LayerCake,
    /// The first, middle and last columns.
    PicketFence,
    /// The second and fourth columns, or the second and fourth rows.
    RailroadTracks,
    /// The top row and the middle column.
    LetterT,
    /// A letter T, turned any way.
    CrazyT,
    /// The first column and the bottom row.
    LetterL,
    /// A letter L, turned any way.
    CrazyL,
    /// The top and bottom rows, and the first column.
    LetterC,
    /// A letter C, and four cells of the middle row.
    LetterE,
    /// The first and last columns, and the middle row.
    LetterH,
    /// The first and last columns, joined by a V from the top to the centre.
    LetterM,
    /// The first and last columns, and the falling diagonal.
    LetterN,
    /// The first and last columns, and the bottom row.
    LetterU,
    /// A V from the top corners to the centre, and a stem down from there.
    LetterY,
    /// The top and bottom rows, and the rising diagonal.
    LetterZ,
    /// The top row and the rising diagonal.
    LuckySeven,
    /// Two by two in any corner, with the diagonal as its tail.
    Kite,
    /// A diagonal, with a head in any corner.
    Arrow,
    /// The middle line as its body, with wings and a tail, flying any way.
    Airplane,
    /// Five, three and one cells, built up from any edge.
    Pyramid,
    /// One, three and five cells from the top, on a trunk of two.
    Tree,
    /// A filled heart, with its point in the bottom row.
    Heart,
    /// Filled triangles from the top and the bottom that meet in the centre.
    Hourglass,
    /// Filled triangles from the left and the right that meet in the centre.
    BowTie,
    /// Three by three, on the bottom row as its brim.
    TopHat,
    /// The middle column, with a crossbar and a hooked bottom row.
    Anchor,
    /// Two eyes, and a mouth that curves along the bottom.
    Smile,
    /// Both diagonals, the middle row and the middle column.
    Starburst,
    /// A shape that the host drew.
    Custom,
    /// Two sides joined by the middle row and a rounded top.
    LetterA,
    /// The first column, and a curve round the other three edges.
    LetterD,
    /// The first column, the top row and four cells of the middle row.
    LetterF,
    /// A letter C whose lower end turns up and in to the centre.
    LetterG,
    /// The top and bottom rows, and the middle column.
    LetterI,
    /// The last column and the bottom row, with a hook on the left.
    LetterJ,
    /// The first column, with arms to the top and the bottom of the fourth.
    LetterK,
    /// The first column, and a loop round the top three rows.
    LetterP,
    /// A letter P, with a leg to the bottom right corner.
    LetterR,
    /// The top, middle and bottom rows, joined on the left and then the right.
    LetterS,
    /// Two sides that close to a point in the bottom row.
    LetterV,
    /// The first and last columns, joined by a peak from the bottom to the centre.
    LetterW,
    /// The top row and the bottom row.
    TopAndBottom,
    /// The first column and the last column.
    OutsideColumns,
    /// Two by two, in any three corners.
    TripleStamp,
    /// Two by two, in all four corners.
    Cloverleaf,
    /// The centre, and the edge without its corners.
    Bullseye,
    /// The second and fourth columns, joined by two rungs.
    Ladder,
    /// A diagonal and all the cells on one side of it, turned any way.
    Staircase,
    /// A canopy in the top two rows, over a hooked handle.
    Umbrella,
    /// A pointed roof, on walls with a door between them.
    House,
    /// The bottom two rows, with three points above them.
    Crown,
    /// A bowl in the top two rows, on a stem and a foot.
    Goblet,
    /// The middle column, on a foot of three cells.
    Candle,
    /// A shell, with a head at the top and four legs.
    Turtle,
    /// The middle row and the middle column, with each arm bent along the edge.
    Pinwheel,
    /// The top three rows, on the first column as their pole.
    Flag,
    /// The middle row, with a weight of two by three at each end.
    Barbell,
    /// A mast with a sail, on a hull in the bottom two rows.
    Sailboat,
    /// The middle row, with uprights at its ends and a post below its centre.
    Goalpost,
    /// Any five numbers of a 90-ball ticket.
    EarlyFive,
    /// The top row of a 90-ball ticket.
    TopLine,
    /// The middle row of a 90-ball ticket.
    MiddleLine,
    /// The bottom row of a 90-ball ticket.
    BottomLine,
}

impl Pattern {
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
