//! Connected components of a board.

use super::{Board, Point};

impl Board {
    /// An empty board of the same size.
    pub(super) fn cleared(&self) -> Board {
        let mut cleared = self.clone();
        self.points().for_each(|at| cleared.set(at, None));
        cleared
    }

    /// The connected components of the points that `belongs` accepts.
    pub(super) fn components(&self, belongs: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
        let mut seen = vec![false; usize::from(self.size()).pow(2)];
        let mut components = Vec::new();
        for (index, at) in self.points().enumerate() {
            if !seen[index] && belongs(at) {
                let part = self.flood(at, &belongs);
                part.iter()
                    .filter_map(|&point| self.index(point))
                    .for_each(|index| seen[index] = true);
                components.push(part);
            }
        }
        components
    }

    /// Returns a constant-time lookup from a point to the index of its component.
    pub(super) fn component_lookup<'a>(
        &'a self,
        components: &[Vec<Point>],
    ) -> impl Fn(Point) -> Option<usize> + use<'a> {
        let mut numbers = vec![None; usize::from(self.size()).pow(2)];
        for (number, part) in components.iter().enumerate() {
            part.iter()
                .filter_map(|&at| self.index(at))
                .for_each(|index| numbers[index] = Some(number));
        }
        move |at| numbers[self.index(at)?]
    }
}
