//! Legal moves and captures against GNU Go, over GTP.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, io, thread};

use parlor_rules::go::{Color, Game, IllegalMove, Point, Repetition, Rules};

use super::moves::new_game;
use super::random::random_move;
use crate::seeded;

/// Board size, games and moves in each. Most boards are tiny, since that is where positions repeat.
const GAMES: [(u8, usize, usize); 6] = [
    (2, 20, 30),
    (3, 40, 60),
    (4, 50, 80),
    (5, 30, 120),
    (9, 2, 200),
    (19, 1, 60),
];

fn find_gnugo() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain([PathBuf::from("/usr/games")]);
    let found = folders
        .map(|folder| folder.join("gnugo"))
        .find(|program| program.is_file());
    if found.is_none() {
        assert!(
            env::var_os("PARLOR_REQUIRE_TOOLS").is_none(),
            "gnugo is not installed"
        );
        // Straight to stderr, since the test runner hides what a passing test prints with
        // `eprintln!`.
        io::stderr()
            .write_all(b"skipped: the comparison with GNU Go needs gnugo\n")
            .unwrap();
    }
    found
}

/// Runs the commands, and gives the text of each answer.
fn ask(mut gnugo: Command, script: String) -> Vec<String> {
    let mut child = gnugo
        .args(["--mode", "gtp"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let writer = thread::spawn(move || input.write_all(script.as_bytes()));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap().unwrap();
    String::from_utf8(output.stdout)
        .unwrap()
        .split_terminator("\n\n")
        .map(str::to_owned)
        .collect()
}

/// A GTP command, the points that its answer must list, and the points that are not compared.
struct Step {
    command: String,
    points: BTreeSet<Point>,
    unjudged: BTreeSet<Point>,
}

#[derive(Debug, Default)]
struct Coverage {
    positions: usize,
    kos: usize,
    superkos: usize,
    suicides: usize,
}

fn step(command: String, points: impl IntoIterator<Item = Point>) -> Step {
    Step {
        command,
        points: points.into_iter().collect(),
        unjudged: BTreeSet::new(),
    }
}

fn examine(game: &Game, steps: &mut Vec<Step>, coverage: &mut Coverage) {
    let (board, color) = (game.board(), game.to_play());
    let is_suicide =
        |&at: &Point| board.get(at).is_none() && board.captured_by(color, at).contains(&at);
    let mut legal = step(
        format!("all_legal {color:?}"),
        board.points().filter(|&at| game.judge(Some(at)).is_ok()),
    );
    if game.rules().allows_suicide() {
        // GNU Go lets a suicide repeat a position.
        legal.unjudged = board.points().filter(is_suicide).collect();
    }
    steps.push(legal);
    for color in Color::BOTH {
        steps.push(step(
            format!("list_stones {color:?}"),
            board.points().filter(|&at| board.get(at) == Some(color)),
        ));
    }

    coverage.positions += 1;
    coverage.suicides += board.points().filter(is_suicide).count();
    for at in board
        .points()
        .filter(|&at| game.judge(Some(at)) == Err(IllegalMove::Ko { at }) && !is_suicide(&at))
    {
        let retakes = game
            .played()
            .last()
            .is_some_and(|last| last.captured == [at])
            && board.captured_by(color, at).len() == 1;
        *(if retakes {
            &mut coverage.kos
        } else {
            &mut coverage.superkos
        }) += 1;
    }
}

fn agrees_with_gnugo(rules: Rules, ko_flag: &str) {
    let Some(program) = find_gnugo() else { return };
    let (mut rng, mut steps, mut coverage) =
        (seeded(rules as u64), Vec::new(), Coverage::default());
    for (size, games, moves) in GAMES {
        for _ in 0..games {
            let mut game = new_game(rules, size);
            steps.extend([
                step(format!("boardsize {size}"), []),
                step("clear_board".into(), []),
            ]);
            for _ in 0..moves {
                let at = random_move(&game, &mut rng);
                let vertex = at.map_or("pass".into(), |at| at.to_string());
                steps.push(step(format!("play {:?} {vertex}", game.to_play()), []));
                game.play(at).unwrap();
                examine(&game, &mut steps, &mut coverage);
            }
        }
    }

    let mut gnugo = Command::new(program);
    gnugo.args([
        ko_flag,
        if rules.allows_suicide() {
            "--allow-suicide"
        } else {
            "--forbid-suicide"
        },
    ]);
    let answers = ask(
        gnugo,
        steps
            .iter()
            .map(|step| step.command.to_lowercase() + "\n")
            .collect(),
    );
    assert_eq!(answers.len(), steps.len());
    let mut story = String::new();
    for (step, answer) in steps.iter().zip(&answers) {
        if step.command.starts_with("boardsize") {
            story.clear();
        }
        if !step.command.starts_with("all_legal") && !step.command.starts_with("list_stones") {
            story += &format!("{}; ", step.command);
        }
        let listed = answer
            .strip_prefix('=')
            .unwrap_or_else(|| panic!("{answer} after {story}"));
        let theirs: BTreeSet<Point> = listed
            .split_whitespace()
            .map(|at| at.parse().unwrap())
            .collect();
        assert_eq!(
            &step.points - &step.unjudged,
            &theirs - &step.unjudged,
            "{} after {story}",
            step.command
        );
    }

    assert!(
        coverage.positions > 10_000 && coverage.kos > 50 && coverage.suicides > 1000,
        "{coverage:?}"
    );
    match rules.repetition() {
        Repetition::SimpleKo => assert_eq!(coverage.superkos, 0),
        _ => assert!(coverage.superkos > 20, "{coverage:?}"),
    }
}

#[test]
fn simple_ko_agrees() {
    agrees_with_gnugo(Rules::Japanese, "--simple-ko");
}

#[test]
fn positional_superko_agrees() {
    agrees_with_gnugo(Rules::Chinese, "--positional-superko");
}

#[test]
fn situational_superko_agrees() {
    agrees_with_gnugo(Rules::Aga, "--situational-superko");
}

#[test]
fn positional_superko_with_suicide_agrees() {
    agrees_with_gnugo(Rules::TrompTaylor, "--positional-superko");
}

#[test]
fn situational_superko_with_suicide_agrees() {
    agrees_with_gnugo(Rules::NewZealand, "--situational-superko");
}
