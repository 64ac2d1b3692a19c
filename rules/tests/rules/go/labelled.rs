//! Counting, against outside answers. The `counting` example prints the same figures.

#[path = "../../../examples/counting/diagrams.rs"]
mod diagrams;
#[path = "../../../examples/counting/files.rs"]
mod files;
#[path = "../../../examples/counting/positions.rs"]
mod positions;

use std::io::Write;
use std::path::{Path, PathBuf};

use parlor_rules::go::{Board, Color, Game, Point, Rules};

fn folder(set: &str) -> Option<PathBuf> {
    let Some(data) = std::env::var_os("PARLOR_TEST_DATA") else {
        // Straight to the stream, since the test runner hides what `eprintln!` says.
        let note = format!("skipped {set}: PARLOR_TEST_DATA is not set\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
        return None;
    };
    Some(Path::new(&data).join("go").join(set))
}

#[test]
fn at_least_78_of_the_85_positions_get_exactly_the_right_dead_stones() {
    let (Some(one), Some(other)) = (folder("ogs-autoscore"), folder("ogs-score-estimator")) else {
        return;
    };
    let positions = Vec::from_iter(
        [one, other]
            .iter()
            .flat_map(|it| positions::read_all(it).unwrap()),
    );
    let mut misses = Vec::new();
    for position in &positions {
        let dead = position.game.dead_stones();
        if !position.mistakes(&dead).is_empty() {
            misses.push(&position.name);
        }
        let (first, is_final) = position.game.quick_dead_stones();
        assert!(!is_final || first == dead, "{:?}", position.name);
    }
    assert_eq!(positions.len(), 85);
    assert!(positions.len() - misses.len() >= 78, "{misses:#?}");
}

#[test]
fn at_least_36_in_40_diagrams_get_exactly_the_right_territory() {
    let Some(folder) = folder("goscorer") else {
        return;
    };
    let boards = diagrams::read_all(&folder).unwrap();
    let misses = Vec::from_iter(boards.iter().filter(|it| !it.mistakes().is_empty()));
    let names = Vec::from_iter(misses.iter().map(|it| &it.name));
    let all = diagrams::count(&boards);
    assert!(
        all >= 40 && 10 * diagrams::count(misses) <= all,
        "{names:?}"
    );
}

#[test]
fn a_diagram_counts_the_same_turned_and_with_the_colours_swapped() {
    let Some(folder) = folder("goscorer") else {
        return;
    };
    let boards = diagrams::read_all(&folder).unwrap();
    assert!(diagrams::count(&boards) >= 40);
    for diagram in boards {
        let last = diagram.game.board().size() - 1;
        let turn = |at: Point| Point::new(last - at.row(), at.column()).unwrap();
        let turned = |board: &Board| {
            let mut turned = board.clone();
            (board.points()).for_each(|at| turned.set(turn(at), board.get(at).map(Color::other)));
            turned
        };
        let mut game = diagram.game;
        let mut dead = diagram.dead;
        for _ in 0..3 {
            let expected = turned(&game.score(&dead, 0.0, 0).territory);
            game = Game::new(Rules::Japanese, turned(game.board()), Color::Black);
            dead = dead.into_iter().map(turn).collect();
            assert_eq!(
                game.score(&dead, 0.0, 0).territory,
                expected,
                "{}",
                diagram.name
            );
        }
    }
}
