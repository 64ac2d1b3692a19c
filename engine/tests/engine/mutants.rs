//! Whole games, and the same with extreme values, in another order, from other players and with
//! garbled text.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use parlor_engine::harness::Harness;

/// Every file in `tests/scripts`, in the order of their names. They are also the fuzzer's seeds.
fn scripts() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scripts"));
    let mut paths: Vec<_> = folder.unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect()
}

const GAMES: u64 = 140;

/// Values of the same type as this one that lie on an edge, and null.
fn extremes(value: &Value) -> Vec<Value> {
    let edges = match value {
        Value::Bool(flag) => json!([!flag]),
        Value::Number(_) => json!([-1, 0, 1, 0.5, 25, 255, 65_535, u32::MAX, u64::MAX, 1e308]),
        Value::String(_) => json!([
            "",
            "\u{0}\u{202e}",
            "Z25",
            "İ".repeat(40),
            "🎲".repeat(600),
            "$0"
        ]),
        Value::Array(items) => json!([[], items.iter().cycle().take(2_000).collect::<Vec<_>>()]),
        Value::Object(_) => json!([{}]),
        Value::Null => json!([0, "A1"]),
    };
    edges
        .as_array()
        .unwrap()
        .iter()
        .cloned()
        .chain([Value::Null])
        .collect()
}

/// Each way to put an extreme value in one place of this one. Of a list, the ends stand for the
/// rest.
fn mutants(value: &Value) -> Vec<Value> {
    let places: Vec<String> = match value {
        Value::Array(items) => (0..items.len())
            .filter(|&at| at == 0 || at + 1 == items.len())
            .map(|at| format!("/{at}"))
            .collect(),
        Value::Object(fields) => fields
            .keys()
            .filter(|name| !["type", "id", "kind"].contains(&name.as_str()))
            .map(|name| format!("/{name}"))
            .collect(),
        _ => Vec::new(),
    };
    let mut all = Vec::new();
    for place in places {
        let part = value.pointer(&place).unwrap();
        for other in extremes(part).into_iter().chain(mutants(part)) {
            let mut mutant = value.clone();
            *mutant.pointer_mut(&place).unwrap() = other;
            all.push(mutant);
        }
    }
    all
}

fn mutant_lines(line: &str) -> Vec<String> {
    let (player, message) = line.split_at(1);
    let message = serde_json::from_str(message).unwrap_or_default();
    mutants(&message)
        .iter()
        .map(|mutant| format!("{player}{mutant}"))
        .collect()
}

#[test]
fn the_scripts_are_good_games_with_every_action_question_and_setting() {
    for script in scripts() {
        let mut harness = Harness::new(0, Default::default());
        for line in script.lines() {
            assert_eq!(harness.run(line), Ok(()), "{line}");
            harness.check_loading();
        }
    }
    let (schema, all) = (parlor_protocol::json_schema(), scripts().concat());
    let definitions = schema["$defs"].as_object().unwrap();
    let is_part = |name: &&String| {
        let game = name
            .strip_suffix("Action")
            .or(name.strip_suffix("Question"));
        game.is_some_and(|game| !["", "Player", "RoomFile"].contains(&game))
            && *name != "RoomQuestion"
    };
    assert!(definitions.keys().filter(is_part).count() >= 6);
    for part in definitions.keys().filter(is_part) {
        for shape in schema["$defs"][part]["oneOf"].as_array().unwrap() {
            assert!(
                all.contains(&format!(
                    "\"kind\":{}",
                    shape["properties"]["kind"]["const"]
                )),
                "no script has {shape}"
            );
        }
    }
    for shape in schema["$defs"]["Settings"]["oneOf"].as_array().unwrap() {
        let named = shape["$ref"]
            .as_str()
            .and_then(|name| schema.pointer(&name[1..]));
        for name in named.unwrap_or(shape)["properties"]
            .as_object()
            .unwrap()
            .keys()
        {
            assert!(
                all.contains(&format!("\"{name}\":")),
                "no script sets {name}"
            );
        }
    }
}

#[test]
fn an_extreme_value_in_any_field_is_refused_without_a_trace_or_played_soundly() {
    let (mut taken, mut refused) = (0, 0);
    for script in scripts() {
        let (mut harness, lines) = (
            Harness::new(0, Default::default()),
            script.lines().collect::<Vec<_>>(),
        );
        for (index, line) in lines.iter().enumerate() {
            let mut fork = harness.fork();
            for mutant in mutant_lines(line) {
                if fork.run(&mutant).is_err() {
                    refused += 1;
                    continue;
                }
                taken += 1;
                // A value may do its harm only later, and a setting at any point of the game.
                let later = lines[index + 1..]
                    .iter()
                    .take(if index == 0 { 12 } else { 2 });
                later
                    .chain(&["+4000000000"])
                    .for_each(|line| drop(fork.run(line)));
                fork.check_loading();
                fork = harness.fork();
            }
            harness.run(line).unwrap();
        }
    }
    println!("{taken} taken, {refused} refused");
    assert!(
        taken > 200 && refused > 1_000,
        "the mutants no longer reach the rooms"
    );
}

#[test]
fn shuffled_and_garbled_games_keep_the_view_the_log_and_the_checkpoint_in_step() {
    let scripts = scripts();
    for seed in 0..GAMES {
        println!("seed {seed}");
        let (mut harness, mut rng) = (
            Harness::new(seed, Default::default()),
            StdRng::seed_from_u64(seed),
        );
        let lines: Vec<_> = scripts[seed as usize % scripts.len()].lines().collect();
        for line in &lines {
            let _ = harness.run(line);
            let other = *lines[1..].choose(&mut rng).unwrap();
            let stray = match rng.random_range(0..10) {
                0 | 1 => other.to_owned(),
                2 => format!("{}{}", rng.random_range(0..4), &other[1..]),
                3 => mutant_lines(other)
                    .choose(&mut rng)
                    .cloned()
                    .unwrap_or_default(),
                4 => {
                    let mut bytes = other.as_bytes().to_vec();
                    bytes[rng.random_range(0..other.len())] = rng.random();
                    String::from_utf8_lossy(&bytes).into_owned()
                }
                5 => format!("+{}", 10_u32.pow(rng.random_range(0..6))),
                _ => continue,
            };
            let _ = harness.run(&stray);
        }
        harness.check_loading();
    }
}
