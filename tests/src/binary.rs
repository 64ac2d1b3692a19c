//! Finding or building the server and the terminal program.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

pub(crate) static SERVER: LazyLock<PathBuf> =
    LazyLock::new(|| find("PARLOR_SERVER", "parlor-server"));
pub(crate) static CLIENT: LazyLock<PathBuf> = LazyLock::new(|| find("PARLOR_CLIENT", "parlor"));

fn find(variable: &str, name: &str) -> PathBuf {
    env::var_os(variable).map_or_else(|| build(name), PathBuf::from)
}

fn build(program: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stderr(Stdio::inherit());
    // With the whole workspace and a test target, cargo picks the features that `cargo test` did,
    // and reuses its work.
    cargo.args([
        "build",
        "--quiet",
        "--workspace",
        "--bin",
        program,
        "--test",
        "system",
    ]);
    cargo
        .arg("--message-format=json-render-diagnostics")
        .args((!cfg!(debug_assertions)).then_some("--release"));
    // Cargo sets these for a running test. Build scripts that watch them would run again.
    for (name, _) in env::vars_os() {
        let is_ours = |name: &str| {
            ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"]
                .iter()
                .any(|ours| name.starts_with(ours))
        };
        if name.to_str().is_some_and(is_ours) {
            cargo.env_remove(name);
        }
    }
    let output = cargo.output().expect("cargo runs");
    assert!(output.status.success(), "{program} does not build");
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Value>()
        .map_while(Result::ok)
        .find_map(|built| {
            built["executable"]
                .as_str()
                .filter(|_| built["target"]["name"] == program)
                .map(Into::into)
        })
        .expect("cargo names the binary")
}
