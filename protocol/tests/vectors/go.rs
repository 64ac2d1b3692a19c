//! Go: points, chains, captures, records, rulesets, handicaps, results and clocks.

use parlor_rules::go::sgf::Collection;
use parlor_rules::go::{Board, Clock, Color, Game, Outcome, Point, Rules, SIZES};
use serde_json::{Value, json};

use crate::random::Random;
use crate::{Sections, parse};

const RULESETS: [Rules; 6] = [
    Rules::Japanese,
    Rules::Korean,
    Rules::Chinese,
    Rules::Aga,
    Rules::NewZealand,
    Rules::TrompTaylor,
];

pub fn vectors() -> Sections {
    let random = &mut Random(1);
    let results = ["B+3.5", "W+12", "B+R", "W+R", "B+T", "W+T", "0", "Void"];
    vec![
        ("sizes", SIZES.map(size).collect()),
        ("points", points()),
        ("chains", (0..20).map(|_| chains(random)).collect()),
        (
            "games",
            (0..18)
                .map(|index| game(RULESETS[index % 6], random))
                .collect(),
        ),
        ("records", (0..8).map(|_| record(random)).collect()),
        ("rulesets", RULESETS.map(ruleset).into()),
        ("results", results.map(result).into()),
        (
            "clocks",
            (0..32).map(|index| clock(index % 4, random)).collect(),
        ),
    ]
}

/// A board as one string, with a slash between rows.
fn flat(board: &Board) -> String {
    board.rows().join("/")
}

fn size(size: u8) -> Value {
    let stones = |count| {
        let board = Board::with_fixed_handicap(size, count).unwrap();
        board
            .points()
            .filter(|&at| board.get(at).is_some())
            .collect::<Vec<_>>()
    };
    let most = Board::most_fixed_stones(size);
    json!({ "size": size, "most": most, "stones": stones(most), "corners": stones(most.min(4)) })
}

/// Every point of a small board, and one in each column and row of the largest.
fn points() -> Vec<Value> {
    let small = Board::empty(3).unwrap().points().map(|at| (3, at));
    let largest = (0..25).map(|line| (25, Point::new(line, line * 7 % 25).unwrap()));
    let describe = |(size, at): (u8, Point)| {
        let neighbors: Vec<Point> = Board::empty(size).unwrap().neighbors(at).collect();
        json!({
            "size": size, "name": at, "column": at.column(), "row": at.row(),
            "neighbors": neighbors,
        })
    };
    small.chain(largest).map(describe).collect()
}

/// A crowded board that no game need reach, as the position editor allows, and its chains.
fn chains(random: &mut Random) -> Value {
    let mut board = Board::empty(2 + random.below(6) as u8).unwrap();
    for at in board.points() {
        let color = random.pick(&Color::BOTH);
        board.set(at, (!random.one_in(5)).then_some(color));
    }
    let mut chains: Vec<Vec<Point>> = Vec::new();
    for at in board.points().filter(|&at| board.get(at).is_some()) {
        if !chains.iter().any(|chain| chain.contains(&at)) {
            chains.push(board.chain(at));
        }
    }
    let has_liberty = |&at: &Point| board.neighbors(at).any(|next| board.get(next).is_none());
    let (alive, dead): (Vec<_>, Vec<_>) = chains
        .iter()
        .partition(|chain| chain.iter().any(has_liberty));
    json!({ "board": board, "with_liberties": alive, "without_liberties": dead })
}

/// Random legal moves on a board so small that captures, and suicide where allowed, are common.
pub fn random_game(rules: Rules, random: &mut Random) -> Game {
    let board = Board::empty(3 + random.below(3) as u8).unwrap();
    let mut game = Game::new(rules, board, Color::Black);
    for _ in 0..50 {
        let points = game.board().points().map(Some);
        let mut legal: Vec<_> = points.filter(|&at| game.judge(at).is_ok()).collect();
        legal.push(None);
        game.play(random.pick(&legal)).unwrap();
    }
    game
}

fn position(game: &Game) -> Value {
    json!([
        flat(game.board()),
        game.captures().black,
        game.captures().white
    ])
}

fn game(rules: Rules, random: &mut Random) -> Value {
    let mut game = random_game(rules, random);
    let moves = game.moves();
    let mut positions = vec![position(&game)];
    while game.undo().is_some() {
        positions.push(position(&game));
    }
    positions.reverse();
    json!({ "start": game.start(), "moves": moves, "positions": positions })
}

/// An SGF record of moves mixed with set-up stones, and the position after each of its steps.
fn record(random: &mut Random) -> Value {
    let read = |nodes: &str| {
        let text = format!("(;GM[1]SZ[4];B[aa]{nodes})");
        Collection::read(text.as_bytes(), None)?.game(1)
    };
    let mut nodes = String::new();
    for _ in 0..60 {
        let property = random.pick(&["B", "W", "B", "W", "B", "W", "AB", "AW", "AE"]);
        let column = random.pick(&['a', 'b', 'c', 'd']);
        let row = random.pick(&['a', 'b', 'c', 'd']);
        let longer = format!("{nodes};{property}[{column}{row}]");
        if read(&longer).is_ok() {
            nodes = longer;
        }
    }
    let record = read(&nodes).unwrap();
    let position_after = |steps| {
        let mut shorter = record.clone();
        shorter.steps.truncate(steps);
        position(&shorter.last_position())
    };
    let positions: Vec<Value> = (0..=record.steps.len()).map(position_after).collect();
    json!({ "record": record, "positions": positions })
}

/// `komi` and `compensation` are indexed by the handicap.
fn ruleset(rules: Rules) -> Value {
    json!({
        "rules": rules,
        "komi": Vec::from_iter((0..=9).map(|handicap| rules.komi(handicap))),
        "compensation": Vec::from_iter((0..=9).map(|handicap| rules.compensation(handicap))),
        "free_placement": rules.places_handicap_freely(),
        "removes_dead": rules.removes_dead_stones(),
    })
}

fn result(text: &str) -> Value {
    let outcome: Outcome = parse(json!(text));
    json!({ "result": outcome, "winner": outcome.winner() })
}

/// A clock some moves into a game, and what is left after thinking for various times.
fn clock(kind: usize, random: &mut Random) -> Value {
    let main_ms = 1_000 * (1 + random.below(20));
    let overtime_main_ms = random.pick(&[0, main_ms]);
    let period_ms = 1_000 * (1 + random.below(10));
    let count = 1 + random.below(5);
    let clock: Clock = parse(match kind {
        0 => json!({ "kind": "absolute", "main_ms": main_ms }),
        1 => json!({ "kind": "fischer", "main_ms": main_ms, "increment_ms": period_ms }),
        2 => json!({
            "kind": "byo_yomi", "main_ms": overtime_main_ms, "period_ms": period_ms,
            "periods": count,
        }),
        _ => json!({
            "kind": "canadian", "main_ms": overtime_main_ms, "period_ms": period_ms,
            "stones": count,
        }),
    });
    let mut left = clock.full();
    for _ in 0..random.below(4) {
        let thought = random.below(clock.until_loss(left) as usize) as u64 / 2;
        left = clock.after_move(clock.after_thinking(left, thought));
    }
    // Each boundary and a millisecond to either side of it, then a random time.
    let loss = clock.until_loss(left);
    let mut times: Vec<u64> = [left.main_ms, left.main_ms + left.period_ms, loss]
        .into_iter()
        .flat_map(|boundary| [boundary.saturating_sub(1), boundary, boundary + 1])
        .chain([0, random.below(loss as usize) as u64])
        .collect();
    times.sort_unstable();
    times.dedup();
    let after = |&thought: &u64| json!([thought, clock.after_thinking(left, thought)]);
    let after: Vec<Value> = times.iter().map(after).collect();
    json!({ "clock": clock, "left": left, "until_loss": loss, "after": after })
}
