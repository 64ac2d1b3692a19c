//! Prints how often the proposed dead stones are exactly right, and how long the proposal takes.
//!
//! `cargo run --release -p parlor-rules --example dead_stones -- FOLDER`

mod positions;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

fn main() -> ExitCode {
    let Some(folder) = std::env::args_os().nth(1) else {
        eprintln!("Name the folder that holds the positions. See docs/counting.md.");
        return ExitCode::FAILURE;
    };
    report(folder.as_ref())
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn report(folder: &Path) -> Result<(), Box<dyn Error>> {
    let positions = positions::read_all(folder)?;
    if positions.is_empty() {
        return Err(format!("There are no positions in {}.", folder.display()).into());
    }
    let (mut sets, mut times) = (BTreeMap::<_, (usize, usize)>::new(), Vec::new());
    for position in &positions {
        let started = Instant::now();
        let dead = position.game.dead_stones();
        if position.game.board().size() == 19 {
            times.push(started.elapsed());
        }
        let mistakes = position.mistakes(&dead);
        if !mistakes.is_empty() {
            let wrongly_dead = mistakes.iter().filter(|stone| dead.contains(stone)).count();
            let wrongly_alive = mistakes.len() - wrongly_dead;
            println!(
                "miss {}: {wrongly_dead} wrongly dead, {wrongly_alive} wrongly alive",
                position.name.display()
            );
        }
        let set = position
            .name
            .parent()
            .and_then(|folders| folders.iter().next())
            .unwrap_or(".".as_ref());
        let (right, all) = sets.entry(set).or_default();
        *right += usize::from(mistakes.is_empty());
        *all += 1;
    }
    for (set, (right, all)) in &sets {
        println!("{}: {right} of {all}", set.display());
    }
    println!(
        "exactly right: {} of {}",
        sets.values().map(|(right, _)| right).sum::<usize>(),
        positions.len()
    );
    times.sort_unstable();
    if let (Some(median), Some(worst)) = (times.get(times.len() / 2), times.last()) {
        println!(
            "19x19, {} positions: median {} ms, worst {} ms",
            times.len(),
            median.as_millis(),
            worst.as_millis()
        );
    }
    Ok(())
}
