//! Every value that was measured, in all rounds.

use std::collections::BTreeSet;

use super::figure::{Figure, Figures};
use super::statistics::median;
use crate::options::Program;

#[derive(Default)]
pub struct Samples(Vec<(Figure, Program, f64)>);

impl Samples {
    pub fn add(&mut self, program: Program, figures: Figures) {
        let samples = figures
            .into_iter()
            .map(|(figure, value)| (figure, program, value));
        self.0.extend(samples);
    }

    /// The figures that have a value, in the order of the table's rows.
    pub(super) fn figures(&self) -> BTreeSet<Figure> {
        self.0.iter().map(|sample| sample.0).collect()
    }

    pub(super) fn sorted(&self, figure: Figure, program: Program) -> Vec<f64> {
        let matching = self
            .0
            .iter()
            .filter(|sample| (sample.0, sample.1) == (figure, program));
        let mut values: Vec<_> = matching.map(|sample| sample.2).collect();
        values.sort_by(f64::total_cmp);
        values
    }

    /// `None` if the figure was not measured.
    pub(super) fn median(&self, figure: Figure, program: Program) -> Option<f64> {
        let values = self.sorted(figure, program);
        (!values.is_empty()).then(|| median(values))
    }
}
