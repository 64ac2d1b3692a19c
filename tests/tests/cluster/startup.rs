//! Helpers that start a server to see what it says, in which no password may show.

use std::path::Path;
use std::process::Stdio;

use parlor_tests::{server_command, soon};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

use crate::secured::PASSWORD_PREFIX;

pub fn verbose(data: &str, flags: &[&str]) -> Command {
    let mut command = server_command("127.0.0.1:0", Path::new(data));
    command
        .args(["--log-level", "debug"])
        .args(flags)
        .env_remove("PGPASSWORD");
    command
}

#[track_caller]
pub fn assert_no_password(text: &str) {
    assert!(
        !text.contains(PASSWORD_PREFIX),
        "a password shows in {text}"
    );
}

/// What the server says as it refuses to start.
pub async fn refusal(data: &str, flags: &[&str]) -> String {
    let output = soon(verbose(data, flags).output()).await.unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert_no_password(&said);
    said
}

/// The server does not start, and says all of this.
pub async fn assert_refused(data: &str, flags: &[&str], words: &[&str]) {
    let said = refusal(data, flags).await;
    assert!(
        words.iter().all(|word| said.contains(word)),
        "{words:?}: {said}"
    );
}

/// The server starts, and has shown no password by the end of its banner.
pub async fn assert_starts(command: &mut Command) {
    let mut server = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut lines, mut said) = (
        BufReader::new(server.stdout.take().unwrap()).lines(),
        String::new(),
    );
    while !said.contains("Ctrl+C") {
        let Some(line) = soon(lines.next_line()).await.unwrap() else {
            break;
        };
        said += &line;
    }
    let _ = server.start_kill();
    said += &String::from_utf8(soon(server.wait_with_output()).await.unwrap().stderr).unwrap();
    assert!(said.contains("Games are kept in PostgreSQL"), "{said}");
    assert_no_password(&said);
}
