//! The cells that win a pattern or a shape, on each kind of card.

use super::shape::distinct;
use super::{Layout, Mask, Pattern, Shape, Variant};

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
