//! Cutting a board into connected parts.

use crate::go::{Board, Point};

impl Board {
    /// An empty board of the same size.
    pub(in crate::go) fn blank(&self) -> Board {
        let mut blank = self.clone();
        self.points().for_each(|at| blank.set(at, None));
        blank
    }

    /// The connected parts of the points that `belongs` accepts.
    pub(in crate::go) fn parts(&self, belongs: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
        let mut seen = vec![false; usize::from(self.size()).pow(2)];
        let mut parts = Vec::new();
        for (index, at) in self.points().enumerate() {
            if !seen[index] && belongs(at) {
                let part = self.flood(at, &belongs);
                part.iter()
                    .filter_map(|&point| self.index(point))
                    .for_each(|index| seen[index] = true);
                parts.push(part);
            }
        }
        parts
    }

    /// A quick way to tell which of the `parts` holds a point.
    pub(super) fn part_numbers<'a>(
        &'a self,
        parts: &[Vec<Point>],
    ) -> impl Fn(Point) -> Option<usize> + use<'a> {
        let mut numbers = vec![None; usize::from(self.size()).pow(2)];
        for (number, part) in parts.iter().enumerate() {
            part.iter()
                .filter_map(|&at| self.index(at))
                .for_each(|index| numbers[index] = Some(number));
        }
        move |at| numbers[self.index(at)?]
    }
}
