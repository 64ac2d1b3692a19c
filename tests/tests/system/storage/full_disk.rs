//! A disk that is really full: a small file system in a mount namespace of the test's own.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, thread};

use parlor_tests::{Server, Socket, program, report_skip};
use serde_json::json;
use tempfile::TempDir;

use crate::operating::code;
use crate::operating::commands::command;
use crate::{bare, chat};

const MOUNT_POINT: &str = "SMALL_DISK";

/// Runs the calling test again inside a namespace. Only that second run gets the disk.
fn small_disk() -> Option<PathBuf> {
    if let Some(disk) = env::var_os(MOUNT_POINT) {
        return Some(disk.into());
    }
    let unshare = program("unshare")?;
    let disk = TempDir::new().unwrap();
    let inside = || {
        let mount = r#"mount -t tmpfs -o size=48m none "$0" && exec "$@""#;
        let mut command = Command::new(&unshare);
        command.args(["-rm", "sh", "-c", mount]).arg(disk.path());
        command
    };
    // No failure even under `PARLOR_REQUIRE_TOOLS`, since this cannot be installed.
    if !inside().arg("true").output().unwrap().status.success() {
        report_skip("permission to mount a file system in a user namespace");
        return None;
    }
    let mut again = inside();
    again.arg(env::current_exe().unwrap());
    again.args(["--exact", thread::current().name().unwrap()]);
    let output = again.env(MOUNT_POINT, disk.path()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(said.contains(" 1 passed"), "{said}");
    None
}

#[tokio::test]
async fn on_a_full_disk_the_server_says_to_free_space_and_delete_works() {
    let Some(disk) = small_disk() else { return };
    let data = disk.join("data");
    let fill = |name: &str| {
        let mut file = File::create(disk.join(name)).unwrap();
        while file.write_all(&[0; 4096]).is_ok() {}
    };
    let mut server = Server::start_on(data.to_str().unwrap(), &["--no-rate-limits"]).await;
    let mut hosts = Vec::new();
    for _ in 0..3 {
        let mut host = Socket::create(&server, bare("bingo")).await;
        for _ in 0..3 {
            host.act(json!({"kind": "add_paper", "count": 3000})).await;
        }
        hosts.push(host);
    }
    let mut kept = hosts.pop().unwrap();

    // Beside a running server.
    fill("films");
    let mut said = 0;
    let say = json!({"type": "act", "action": chat("Hello")});
    while kept.request(say.clone()).await["type"] == "ok" {
        said += 1;
        assert!(said < 5_000, "the disk never filled");
    }
    assert!(server.log().contains("free some space"));
    command(&data, &["delete", code(&hosts[0])]).await.unwrap();
    kept.act(chat("There is space again")).await;

    // With the server stopped, and none of SQLite's other files left.
    server.signal("TERM").await;
    server.exit().await;
    fill("more films");
    let said = command(&data, &[]).await.unwrap_err();
    assert!(said.contains("free some space"), "{said}");
    assert!(
        !said.contains("backup") && !said.contains("estore"),
        "{said}"
    );
    let list = command(&data, &["rooms"]).await.unwrap();
    assert!(list.contains(code(&hosts[1])));
    command(&data, &["delete", code(&hosts[1])]).await.unwrap();
    server.revive().await;
    let mut back = kept.resumed(&server).await;
    assert_eq!(back.view, kept.view);
    back.act(chat("And again")).await;
}
