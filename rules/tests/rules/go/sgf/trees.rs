//! Whole games, with their variations, comments and marks.

use parlor_rules::go::sgf::{
    BadSgf, Collection, Limit, Mark, Node, OpenOptions, Record, Symbol, Tree,
};
use parlor_rules::go::sgf::{MAX_STEPS, MAX_TREE_CONTENT, MAX_TREE_NODES};
use parlor_rules::go::{Board, Color, Move, Point, Rules};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::stones;
use crate::seeded;

fn try_tree(sgf: &str) -> Result<(Record, Tree), BadSgf> {
    Collection::open(format!("\u{feff}{sgf}").as_bytes(), &OpenOptions::default())?.tree(1)
}

/// The nodes as they are written again, without the game's information and line breaks.
#[track_caller]
fn rewritten(sgf: &str) -> String {
    let (record, tree) = try_tree(sgf).unwrap();
    let written = tree.to_sgf(&record, None, None);
    assert_eq!(try_tree(&written).unwrap().1, tree, "{written}");
    written.split_once('\n').unwrap().1.replace('\n', "")
}

#[test]
fn variations_keep_their_order_and_a_needless_bracket_goes() {
    assert_eq!(
        rewritten("(;SZ[9](;B[aa](;W[bb];B[cc])(;W[]N[Pass]))(;AB[dd]AE[aa]PL[W](;W[ee])))"),
        "(;B[aa](;W[bb];B[cc])(;W[]N[Pass]))(;AB[dd]AE[aa]PL[W];W[ee]))"
    );
}

#[test]
fn an_empty_first_variation_is_still_the_main_line() {
    assert_eq!(rewritten("(;B[aa]()(;W[aa]))"), ";B[aa](;)(;W[aa]))");
}

#[test]
fn a_node_with_more_than_one_move_or_set_up_becomes_several() {
    assert_eq!(
        rewritten("(;B[aa]C[x];AW[bb]W[cc]B[dd])"),
        ";B[aa]C[x];AW[bb];W[cc];B[dd])"
    );
}

#[test]
fn marks_are_read_in_every_spelling_and_those_off_the_board_are_passed_over() {
    assert_eq!(
        rewritten(
            r"(;SZ[9];TR[aa:ab]M[cc]L[dd][ee]LB[aa:a:b\]][ff:][zz:Z]SQ[tt]CiRcle[gg]AR[aa:bb])"
        ),
        r";CR[gg]LB[aa:a:b\]][dd:A][ee:B]MA[cc]TR[aa][ab])"
    );
}

#[test]
fn handicap_stones_that_the_file_leaves_out_are_set_up() {
    assert_eq!(
        rewritten("(;HA[2](;W[aa])(;W[bb]))"),
        "AB[dp][pd]PL[W](;W[aa])(;W[bb]))"
    );
    assert_eq!(rewritten("(;HA[2];AB[dp][pd];W[aa])"), ";AB[dp][pd];W[aa])");
}

#[test]
fn a_position_follows_captures_set_up_and_a_move_on_a_stone() {
    let (_, tree) = try_tree("(;SZ[5];B[ba];W[aa](;B[ab];AE[ba]AW[ee])(;B[aa]))").unwrap();
    let position = |id| tree.position(id, Rules::Japanese, Board::empty(5).unwrap());
    let shown = |id| Color::BOTH.map(|color| stones(position(id).board(), color));
    assert_eq!(shown(3), ["A4 B5", ""]);
    assert_eq!(shown(4), ["A4", "E1"]);
    assert_eq!(position(4).captures().black, 1);
    assert_eq!(shown(5), ["A5 B5", ""]);
}

#[test]
fn the_turn_at_a_set_up_is_that_of_the_next_move() {
    let (_, tree) = try_tree("(;SZ[9]HA[2];AB[cg][gc];W[gg];W[cc])").unwrap();
    let turn = |id| {
        tree.position(id, Rules::Japanese, Board::empty(9).unwrap())
            .to_play()
    };
    assert_eq!([turn(1), turn(2)], [Color::White, Color::Black]);
}

#[test]
fn a_fault_in_a_variation_names_its_move_and_leaves_the_main_line_readable() {
    let sgf = "(;SZ[9];B[aa](;W[bb];B[cc];W[dd])(;W[cc];B[zz]))";
    let error = try_tree(sgf).unwrap_err();
    assert!(error.to_string().starts_with("At move 3 "), "{error}");
    assert_eq!(super::open(sgf).moves(), 4);
}

#[test]
fn a_tree_is_read_up_to_each_limit_and_no_further() {
    let wide = |nodes: usize| format!("(;SZ[9]{})", "(;B[])".repeat(nodes - 1));
    let deep = |steps: usize| format!("(;SZ[9](;B[])({}))", ";B[]".repeat(steps));
    let wordy = |bytes: usize| format!("(;SZ[9](;B[])(;C[{}]))", "a".repeat(bytes));
    let cases: [(&dyn Fn(usize) -> String, _, _); 3] = [
        (&wide, MAX_TREE_NODES, Limit::TreeNodes),
        (&deep, MAX_STEPS, Limit::TreeNodes),
        (&wordy, MAX_TREE_CONTENT, Limit::TreeContent),
    ];
    for (file, most, limit) in cases {
        rewritten(&file(most));
        assert_eq!(try_tree(&file(most + 1)).unwrap_err(), limit.into());
    }
}

#[test]
fn a_line_with_a_variation_at_every_move_opens_again() {
    let moves = MAX_STEPS - 1;
    rewritten(&format!(
        "(;SZ[9]{}{})",
        "(;B[])(;W[]".repeat(moves),
        ")".repeat(moves)
    ));
}

#[test]
fn any_tree_is_written_and_read_again_with_the_same_paths() {
    let mut rng = seeded(22);
    let texts = ["]", "a\\", "(;B[aa])", "柯洁\n\n:)", "x] y"];
    for _ in 0..200 {
        let size = rng.random_range(2..=25);
        let record = Record::new(Board::empty(size).unwrap(), Color::Black);
        let mut tree = Tree::of_record(&record);
        for id in 1..rng.random_range(1..60) {
            let parent = tree.nodes().choose(&mut rng).unwrap().id;
            let at = Point::new(rng.random_range(0..size), rng.random_range(0..size));
            // Passes keep the main line legal, and the comment tells the nodes apart.
            let mut node = Node::of_move(
                id,
                parent,
                Move {
                    color: Color::White,
                    at: None,
                },
            );
            let text = *texts.choose(&mut rng).unwrap();
            node.comment = Some(format!("{id}{text}"));
            let symbols = [Symbol::Cross, Symbol::Label(text.replace('\n', ""))];
            let symbol = symbols.choose(&mut rng).unwrap().clone();
            node.marks.extend(at.map(|at| Mark { at, symbol }));
            tree.add(node);
            if rng.random_bool(0.1) {
                tree.remove(rng.random_range(0..=id));
            }
        }
        let paths = |tree: &Tree| {
            let content = |node: &Node| format!("{:?}", (&node.comment, &node.marks));
            let path = |node: &Node| Vec::from_iter(tree.path(node.id).into_iter().map(content));
            let mut paths = Vec::from_iter(tree.nodes().iter().map(path));
            paths.sort();
            paths
        };
        let written = tree.to_sgf(&record, None, None);
        assert_eq!(
            paths(&try_tree(&written).unwrap().1),
            paths(&tree),
            "{written}"
        );
    }
}
