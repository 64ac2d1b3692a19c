//! Bundles the browser app inside `OUT_DIR`, unless the crate came with a bundle, and lists its
//! files for the library to include.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

const SOURCES: [&str; 5] = [
    "app",
    "bundle.mjs",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
];
const OLDEST_NODE: u32 = 20;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error
                .to_string()
                .lines()
                .for_each(|line| println!("cargo::error={line}"));
            ExitCode::FAILURE
        }
    }
}

fn build() -> Outcome {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let bundle = match packaged_bundle()? {
        Some(bundle) => bundle,
        None => bundle(&out)?,
    };
    let mut names = Vec::new();
    for folder in ["", "assets/"] {
        for entry in fs::read_dir(bundle.join(folder))? {
            names.push(format!("{folder}{}", entry?.file_name().to_string_lossy()));
        }
    }
    names.retain(|name| name != "assets");
    names.sort();
    let rows: Vec<String> = names
        .iter()
        .map(|name| format!("({name:?}, include_bytes!({:?}))", bundle.join(name)))
        .collect();
    Ok(fs::write(
        out.join("files.rs"),
        format!("&[{}]", rows.join(",\n")),
    )?)
}

/// What `scripts/package` put in the crate. In a checkout, a `dist` left behind could be older
/// than the sources.
fn packaged_bundle() -> Outcome<Option<PathBuf>> {
    let folder = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let (is_packaged, bundle) = (folder.join("Cargo.toml.orig").exists(), folder.join("dist"));
    if is_packaged && bundle.exists() {
        println!("cargo::rerun-if-changed=dist");
        return Ok(Some(bundle));
    }
    if is_packaged {
        println!(
            "cargo::warning=This crate has no bundle, so it needs Node. Make it with \
             scripts/package."
        );
    }
    Ok(None)
}

fn bundle(out: &Path) -> Outcome<PathBuf> {
    require_node()?;
    let (work, bundle) = (out.join("work"), out.join("bundle"));
    // Its absence is no fault, and anything else shows up in the copy.
    let _ = fs::remove_dir_all(work.join("app"));
    fs::create_dir_all(&work)?;
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        copy(Path::new(source), &work.join(source))?;
    }

    let (lock, installed) = (
        fs::read("package-lock.json")?,
        work.join("installed-lock.json"),
    );
    if !fs::read(&installed).is_ok_and(|installed| installed == lock) {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(Command::new(npm)
            .args([
                "ci",
                "--omit=dev",
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
            ])
            .current_dir(&work))?;
        fs::write(installed, lock)?;
    }
    run(Command::new("node")
        .arg("bundle.mjs")
        .arg(&bundle)
        .current_dir(&work))?;
    Ok(bundle)
}

fn require_node() -> Outcome {
    let version = Command::new("node")
        .arg("--version")
        .output()
        .map(|output| output.stdout)
        .unwrap_or_default();
    let version = String::from_utf8_lossy(&version);
    let major = version
        .trim_start_matches('v')
        .split('.')
        .next()
        .and_then(|major| major.parse::<u32>().ok());
    if major.is_some_and(|major| major >= OLDEST_NODE) {
        return Ok(());
    }
    let found = if major.is_some() {
        version.trim()
    } else {
        "none"
    };
    Err(format!(
        "Building Parlor's browser app needs Node {OLDEST_NODE} or newer (found: {found}). \
         Install it from https://nodejs.org, or build the server without the app: \
         cargo build -p parlor-server --no-default-features"
    )
    .into())
}

fn run(command: &mut Command) -> Outcome {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command
        .output()
        .map_err(|error| format!("Cannot run {program}: {error}"))?;
    if output.status.success() {
        Ok(())
    } else {
        Err(format!(
            "{program} failed:\n{}",
            String::from_utf8_lossy(&output.stderr)
        )
        .into())
    }
}

fn copy(from: &Path, to: &Path) -> Outcome {
    if from.is_dir() {
        fs::create_dir_all(to)?;
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))?;
        }
    } else {
        fs::write(to, fs::read(from)?)?;
    }
    Ok(())
}
