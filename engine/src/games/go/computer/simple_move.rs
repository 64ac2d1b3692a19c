//! A move such as a newcomer makes: it looks like Go, and has no plan behind it.

use std::collections::BTreeSet;

use parlor_rules::go::{Board, Color, Game, Point};
use rand::CryptoRng;
use rand::seq::IndexedRandom;

/// How much likelier a move is on the first line, on the second, and further in.
const LINE_WEIGHTS: [u32; 3] = [1, 4, 12];
/// The factor for a move within `NEAR` lines of the last one.
const NEAR_WEIGHT: u32 = 4;
const NEAR: u8 = 2;
const CAPTURE_WEIGHT: u32 = 20;

/// `None` if every legal move is inside a territory, or puts its own stones in atari.
pub fn simple_move(game: &Game, rng: &mut dyn CryptoRng) -> Option<Point> {
    let weighted: Vec<_> = (open_points(game.board()).into_iter())
        .filter_map(|at| Some((at, weight(game, at)?)))
        .collect();
    let chosen = weighted.choose_weighted(rng, |&(_, weight)| weight);
    chosen.ok().map(|&(at, _)| at)
}

/// The empty points outside the areas that one colour has closed off from the other.
fn open_points(board: &Board) -> Vec<Point> {
    let mut unseen: BTreeSet<_> = board
        .points()
        .filter(|&at| board.get(at).is_none())
        .collect();
    let has = |&color: &Color| board.points().any(|at| board.get(at) == Some(color));
    let has_both_colors = Color::BOTH.iter().all(has);
    let mut open = Vec::new();
    while let Some(&first) = unseen.first() {
        let area = board.chain(first);
        for at in &area {
            unseen.remove(at);
        }
        let borders = |&color: &Color| {
            let mut around = area.iter().flat_map(|&at| board.neighbors(at));
            around.any(|next| board.get(next) == Some(color))
        };
        if !has_both_colors || Color::BOTH.iter().all(borders) {
            open.extend(area);
        }
    }
    open
}

fn weight(game: &Game, at: Point) -> Option<u32> {
    let played = game.judge(Some(at)).ok()?;
    let mut board = game.board().clone();
    played.apply_to(&mut board);
    board.get(at)?;
    let captures = !played.captured.is_empty();
    if !captures && liberties(&board, at) < 2 {
        return None;
    }
    let to_edge = |line: u8| line.min(board.size() - 1 - line);
    let line = usize::from(to_edge(at.column()).min(to_edge(at.row())));
    let is_near = game
        .played()
        .last()
        .and_then(|last| last.at)
        .is_some_and(|last| {
            last.column().abs_diff(at.column()) <= NEAR && last.row().abs_diff(at.row()) <= NEAR
        });
    let near = if is_near { NEAR_WEIGHT } else { 1 };
    let capture = if captures { CAPTURE_WEIGHT } else { 1 };
    Some(LINE_WEIGHTS[line.min(LINE_WEIGHTS.len() - 1)] * near * capture)
}

fn liberties(board: &Board, at: Point) -> usize {
    let around = (board.chain(at).into_iter()).flat_map(|stone| board.neighbors(stone));
    BTreeSet::from_iter(around.filter(|&next| board.get(next).is_none())).len()
}

#[cfg(test)]
mod tests {
    use parlor_rules::go::Rules;
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    fn moves_of_black(rows: &[&str]) -> BTreeSet<String> {
        let game = Game::new(
            Rules::Japanese,
            Board::from_rows(rows).unwrap(),
            Color::Black,
        );
        let mut rng = StdRng::seed_from_u64(0);
        let moves = (0..200).filter_map(|_| simple_move(&game, &mut rng));
        moves.map(|at| at.to_string()).collect()
    }

    #[test]
    fn it_keeps_out_of_territory_and_atari() {
        let one_gap = [".XXO.", ".XXO.", ".X.O.", ".XXO.", ".XXO."];
        assert_eq!(moves_of_black(&one_gap), ["C3".to_owned()].into());
        let only_atari = ["OOOOO", "O.OOO", "O.XOO", "OOOOO", "O.O.O"];
        assert_eq!(moves_of_black(&only_atari), BTreeSet::new());
    }
}
