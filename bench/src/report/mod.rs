//! The outcome as two Markdown tables: what was measured, and how that compares with the targets.

mod figure;
mod samples;
mod statistics;
mod targets;

pub use figure::{Figure, Figures};
pub use samples::Samples;
pub use statistics::median;

use self::statistics::rounded;
use crate::options::Options;

/// Both tables, with an empty line between them.
pub fn tables(samples: &Samples, options: &Options) -> String {
    format!(
        "{}\n{}",
        figures_table(samples, options),
        targets::table(samples, options)
    )
}

/// Medians over the rounds, with the least and the most.
fn figures_table(samples: &Samples, options: &Options) -> String {
    let names: Vec<_> = options
        .servers
        .iter()
        .map(|program| program.driver().name())
        .collect();
    let mut table = format!(
        "| Median (range) | {} |\n|---|{}\n",
        names.join(" | "),
        "---:|".repeat(names.len())
    );

    for figure in samples.figures() {
        let cells: Vec<_> = options
            .servers
            .iter()
            .map(|&program| cell(&samples.sorted(figure, program)))
            .collect();
        table += &format!("| {} | {} |\n", figure.title(options), cells.join(" | "));
    }
    table
}

fn cell(sorted: &[f64]) -> String {
    match *sorted {
        [] => String::new(),
        [only] => rounded(only),
        [least, .., most] => format!(
            "{} ({}–{})",
            rounded(median(sorted.to_vec())),
            rounded(least),
            rounded(most)
        ),
    }
}
