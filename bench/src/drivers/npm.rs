//! What the three peers from npm have in common.

use std::ffi::OsStr;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Game, Launch, Seat};

/// Runs a peer as `npm run build` left it.
pub fn command(runtime: impl AsRef<OsStr>, launch: &Launch, peer: &str) -> Command {
    let mut command = Command::new(runtime);
    command.arg(launch.peers.join(format!("dist/{peer}.js")));
    command.env("NODE_ENV", "production");
    command
}

pub fn version(launch: &Launch, package: &str) -> Result<String> {
    let path = launch
        .peers
        .join(format!("node_modules/{package}/package.json"));
    let missing = || {
        format!(
            "{package} is not installed: run `npm ci` in {}",
            launch.peers.display()
        )
    };
    let manifest: Value = serde_json::from_slice(&fs::read(path).with_context(missing)?)?;
    Ok(manifest["version"].as_str().with_context(missing)?.into())
}

pub fn version_on_node(launch: &Launch, package: &str) -> Result<String> {
    let node = Command::new("node")
        .arg("--version")
        .output()
        .context("Node is not installed")?;
    let node = String::from_utf8_lossy(&node.stdout);
    Ok(format!(
        "{} on Node {}",
        version(launch, package)?,
        node.trim().trim_start_matches('v')
    ))
}

/// The fields of a `Join` in `peers/src/table.ts`, as JSON without the braces.
pub fn join_fields(seat: &Seat) -> String {
    let game = match seat.game {
        Game::Bingo => "bingo",
        Game::Go | Game::ClockedGo => "go",
    };
    let (room, name) = (Value::from(&*seat.room), Value::from(&*seat.name));
    format!(r#""room":{room},"name":{name},"game":"{game}""#)
}
