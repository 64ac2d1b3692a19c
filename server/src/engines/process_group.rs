//! Starting a program so that it never outlives the server, and neither does what it starts.

use std::env;
use std::process::Stdio;

use parlor_gtp::CommandLine;
use tokio::process::{Child, Command};

/// The group's leader runs this, and nothing else reaches its shell. Its input closes when it is
/// dropped, and also when the server is killed, which drops nothing.
const KILL_GROUP_AT_END_OF_INPUT: &str = "read -r _; kill -9 0";

/// Dropping it kills every process in it. Windows has no such groups: there a program ends when it
/// is dropped itself, or finds its input closed.
pub struct ProcessGroup {
    _leader: Option<Child>,
}

impl ProcessGroup {
    /// Also returns the command that starts the program in this group.
    pub fn new(line: &CommandLine) -> (Self, Command) {
        let mut command = line.to_command();
        // These may hold the server's secrets.
        for (name, _) in env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"PARLOR_") {
                command.env_remove(name);
            }
        }
        let leader = start_leader();
        #[cfg(unix)]
        if let Some(id) = leader.as_ref().and_then(Child::id) {
            command.process_group(id.cast_signed());
        }
        (Self { _leader: leader }, command)
    }
}

fn start_leader() -> Option<Child> {
    let mut shell = cfg!(unix).then(|| Command::new("/bin/sh"))?;
    #[cfg(unix)]
    shell.process_group(0);
    shell
        .args(["-c", KILL_GROUP_AT_END_OF_INPUT])
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()
}
