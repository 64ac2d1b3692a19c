//! Medians, and how a number is written in a table.

/// With about three significant digits.
pub fn rounded(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0]
        .into_iter()
        .filter(|&step| value.abs() < step)
        .count();
    format!("{value:.decimals$}")
}

/// Not a number if there are no values.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    match values.len() {
        0 => f64::NAN,
        count => values[(count - 1) / 2].midpoint(values[count / 2]),
    }
}
