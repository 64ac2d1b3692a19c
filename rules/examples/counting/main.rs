//! Prints how often the territory and the proposed dead stones are exactly right, and the times.
//!
//! `cargo run --release -p parlor-rules --example counting -- FOLDER`

mod diagrams;
mod files;
mod hard;
mod positions;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

fn main() -> ExitCode {
    let Some(folder) = std::env::args_os().nth(1) else {
        eprintln!("Name the folder that holds the positions. See docs/counting.md.");
        return ExitCode::FAILURE;
    };
    report_territory(folder.as_ref())
        .and_then(|()| report_dead_stones(folder.as_ref()))
        .map(|()| report_worst_times())
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn report_territory(folder: &Path) -> Result<(), Box<dyn Error>> {
    let boards = diagrams::read_all(&folder.join("goscorer"))?;
    let mut times = Vec::new();
    let mut misses = Vec::new();
    for board in &boards {
        let mistakes = timed(&mut times, || board.mistakes());
        if !mistakes.is_empty() {
            let points = Vec::from_iter(mistakes.iter().map(ToString::to_string));
            println!("miss {}: {}", board.name, points.join(" "));
            misses.push(board);
        }
    }
    let all = diagrams::count(&boards);
    let right = all - diagrams::count(misses);
    println!("Territory: {right} of {all} diagrams exactly right");
    print_times("their boards", times);
    Ok(())
}

fn report_dead_stones(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut times = Vec::new();
    let mut right = 0;
    let mut all = 0;
    for set in ["ogs-autoscore", "ogs-score-estimator"] {
        let positions = positions::read_all(&folder.join(set))?;
        let mut right_in_set = 0;
        for position in &positions {
            let dead = match position.game.board().size() {
                19 => timed(&mut times, || position.game.dead_stones()),
                _ => position.game.dead_stones(),
            };
            let mistakes = position.mistakes(&dead);
            let alive = mistakes.iter().filter(|it| position.dead.contains(it));
            match (mistakes.len(), alive.count()) {
                (0, _) => right_in_set += 1,
                (wrong, alive) => println!(
                    "miss {}: {} wrongly dead, {alive} wrongly alive",
                    position.name.display(),
                    wrong - alive
                ),
            }
        }
        println!("{set}: {right_in_set} of {}", positions.len());
        right += right_in_set;
        all += positions.len();
    }
    println!("Dead stones: {right} of {all} positions exactly right");
    print_times("those on 19x19", times);
    Ok(())
}

fn report_worst_times() {
    let mut quick = Vec::new();
    let mut full = Vec::new();
    let mut sums = Vec::new();
    for game in hard::boards(120) {
        timed(&mut quick, || game.quick_dead_stones());
        let dead = timed(&mut full, || game.dead_stones());
        timed(&mut sums, || game.score(&dead, 0.0, 0));
        timed(&mut sums, || game.score(&[], 0.0, 0));
    }
    println!("Made-up hard boards of up to 25x25");
    print_times("the first proposal", quick);
    print_times("the full proposal", full);
    print_times("the territory", sums);
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times.push(started.elapsed());
    result
}

fn print_times(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    if let (Some(median), Some(worst)) = (times.get(times.len() / 2), times.last()) {
        println!(
            "Time for {what} ({}): median {median:.1?}, worst {worst:.1?}",
            times.len()
        );
    }
}
