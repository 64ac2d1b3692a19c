//! Test vectors for the logic that the browser app repeats in TypeScript.
//!
//! Each test here generates seeded cases, answers them with the Rust code, and checks that
//! `tests/vectors/NAME.json` holds exactly that. `npm --prefix web test` then requires the same
//! answers of the app. After a change, rewrite the files with:
//!
//! ```text
//! PARLOR_WRITE_VECTORS=1 cargo test -p parlor-protocol --test vectors
//! ```

mod bingo;
mod go;
mod nim;
mod random;
mod views;
mod wire;

use std::path::Path;
use std::{env, fs};

use serde::de::DeserializeOwned;
use serde_json::Value;

/// The named lists of cases that make up one file.
type Sections = Vec<(&'static str, Vec<Value>)>;

/// Builds a value from its JSON, which also works for the non-exhaustive types.
fn parse<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

/// Writes one case a line, with sorted keys, so that a diff shows which cases changed.
fn render(sections: Sections) -> String {
    let render_case = |mut case: Value| {
        case.sort_all_objects();
        case.to_string()
    };
    let render_section = |(name, cases): (&str, Vec<Value>)| {
        let lines: Vec<String> = cases.into_iter().map(render_case).collect();
        format!("\"{name}\": [\n{}\n]", lines.join(",\n"))
    };
    let parts: Vec<String> = sections.into_iter().map(render_section).collect();
    format!("{{\n{}\n}}\n", parts.join(",\n"))
}

fn assert_current(name: &str, sections: Sections) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/vectors");
    let path = folder.join(format!("{name}.json"));
    let generated = render(sections);
    if env::var_os("PARLOR_WRITE_VECTORS").is_some() {
        fs::create_dir_all(folder).unwrap();
        fs::write(&path, &generated).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap_or_default();
    assert!(
        committed.replace("\r\n", "\n") == generated,
        "tests/vectors/{name}.json is out of date. Run: \
         PARLOR_WRITE_VECTORS=1 cargo test -p parlor-protocol --test vectors"
    );
}

#[test]
fn the_bingo_vectors_are_current() {
    assert_current("bingo", bingo::vectors());
}

#[test]
fn the_go_vectors_are_current() {
    assert_current("go", go::vectors());
}

#[test]
fn the_nim_vectors_are_current() {
    assert_current("nim", nim::vectors());
}

#[test]
fn the_view_vectors_are_current() {
    assert_current("views", views::vectors());
}

#[test]
fn the_wire_vectors_are_current() {
    assert_current("wire", wire::vectors());
}
