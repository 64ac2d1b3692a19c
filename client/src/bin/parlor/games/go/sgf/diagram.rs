//! A board in plain text.

use parlor_rules::go::{Board, Point};

/// The rows between their coordinates, with `sign` at each point and brackets round the `last`
/// move.
pub fn draw(board: &Board, last: Option<Point>, sign: impl Fn(Point) -> char) -> Vec<String> {
    let size = board.size();
    let row = |row| (0..size).filter_map(move |column| Point::new(column, row));
    let letters: String = row(0).map(|at| at.to_string().replace('1', " ")).collect();
    let edge = format!("   {}", letters.trim_end());
    let lines = (0..size).rev().map(|index| {
        let mut line = format!("{:>2} ", index + 1);
        for at in row(index) {
            if Some(at) == last {
                line.pop();
                line.extend(['(', sign(at), ')']);
            } else {
                line.extend([sign(at), ' ']);
            }
        }
        format!("{line}{}", index + 1)
    });
    [edge.clone()]
        .into_iter()
        .chain(lines)
        .chain([edge])
        .collect()
}
