//! What the targets for Go records share: any bytes are read or refused without a panic, and what
//! is read survives being written as SGF and read again.

use parlor_rules::go::sgf::{Collection, Node, OpenOptions, Record, Tree};

pub fn check(bytes: &[u8]) {
    let Ok(file) = Collection::open(bytes, &OpenOptions::default()) else {
        return;
    };
    for (summary, number) in file.summaries().iter().zip(1..=4) {
        let Ok(record) = file.game(number) else {
            continue;
        };
        assert_eq!(summary.moves, record.moves());
        let written = record.to_sgf(None, None);
        let again = Collection::read(written.as_bytes(), None)
            .and_then(|file| file.game(1))
            .expect(&written);
        let essence = |record: &Record| {
            let game = record.last_position();
            (
                game.board().clone(),
                game.captures(),
                game.to_play(),
                record.moves(),
                record.names.clone(),
                record.komi,
                record.rules,
            )
        };
        assert_eq!(essence(&again), essence(&record), "{written}");
        assert_eq!(again.notes, [], "{written}");

        if let Ok((record, tree)) = file.tree(number) {
            let written = tree.to_sgf(&record, None, None);
            let again = Collection::read(written.as_bytes(), None).and_then(|file| file.tree(1));
            assert_eq!(nodes(&again.expect(&written).1), nodes(&tree), "{written}");
        }
    }
}

/// The order of set-up stones means nothing.
fn nodes(tree: &Tree) -> Vec<Node> {
    let mut nodes = tree.nodes().to_vec();
    for node in &mut nodes {
        node.setup.sort_by_key(|stone| stone.at);
    }
    nodes
}
