//! The Rust modules depend one way. This reads the source as text, and follows the paths that begin
//! with `crate` or `super`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// For each module, the sibling modules that it or its children import, as paths with slashes.
type Graph = BTreeMap<String, BTreeSet<String>>;

fn workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn graph(root: &str) -> Graph {
    let root = workspace(root);
    let mut graph = Graph::new();
    let mut pending = vec![root.clone()];
    while let Some(path) = pending.pop() {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["bin", "conformance", "echo", "tests"].contains(&name) {
            continue;
        } else if path.is_dir() {
            pending.extend(
                fs::read_dir(path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
            continue;
        }
        let relative = path.strip_prefix(&root).unwrap().with_extension("");
        let names = relative.iter().map(|name| name.to_str().unwrap());
        let module: Vec<_> = names
            .filter(|name| !["mod", "lib", "main"].contains(name))
            .collect();
        for import in imports(&fs::read_to_string(&path).unwrap()) {
            let mut target = module.clone();
            for name in import.split("::") {
                match name {
                    "crate" => target.clear(),
                    "super" => drop(target.pop()),
                    name => target.push(name),
                }
            }
            let Some(depth) = module
                .iter()
                .zip(&target)
                .position(|(own, other)| own != other)
            else {
                continue;
            };
            let [from, to] = [&module, &target].map(|path| path[..=depth].join("/"));
            if root.join(&to).is_dir() || root.join(format!("{to}.rs")).is_file() {
                graph.entry(from).or_default().insert(to);
            }
        }
    }
    graph
}

/// The paths outside comments and nested test modules, with their braces expanded.
fn imports(source: &str) -> Vec<String> {
    let source = source.split("mod tests {").next().unwrap();
    let code = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let mut prefixes = Vec::new();
    let mut paths = Vec::new();
    let mut word = String::new();
    for character in code.flat_map(|line| line.chars().chain(['\n'])) {
        if character.is_alphanumeric() || "_:".contains(character) {
            word.push(character);
            continue;
        }
        let word = std::mem::take(&mut word);
        if character == '{' && word.ends_with("::") {
            prefixes.push(word);
            continue;
        }
        paths.push(prefixes.concat() + &word);
        if character == '}' {
            prefixes.pop();
        }
    }
    paths.retain(|path| path.starts_with("crate::") || path.starts_with("super::"));
    paths
}

fn assert_no_cycle<'a>(graph: &'a Graph, module: &'a str, trail: &mut Vec<&'a str>) {
    assert!(
        !trail.contains(&module),
        "{} -> {module}",
        trail.join(" -> ")
    );
    trail.push(module);
    for next in graph.get(module).into_iter().flatten() {
        assert_no_cycle(graph, next, trail);
    }
    trail.pop();
}

#[test]
fn no_sibling_modules_import_each_other() {
    for root in [
        "engine/src",
        "gtp/src",
        "server/src",
        "client/src",
        "client/src/bin/parlor",
    ] {
        let graph = graph(root);
        assert!(graph.len() > 3, "found no imports in {root}");
        for module in graph.keys() {
            assert_no_cycle(&graph, module, &mut Vec::new());
        }
    }
}

#[test]
fn socket_code_does_not_reach_the_store() {
    let graph = graph("server/src");
    assert!(graph["rooms"].contains("store"));
    for module in ["http", "limits", "ws"] {
        assert!(!graph[module].contains("store"), "{module}");
    }
}

#[test]
fn the_engine_has_no_runtime_flags_or_sql() {
    let manifest = fs::read_to_string(workspace("engine/Cargo.toml")).unwrap();
    for name in ["tokio", "futures", "clap", "sqlite", "postgres"] {
        assert!(!manifest.contains(name), "{name}");
    }
}
