//! This server with the first release's own programs. `scripts/check-upgrade` builds those, and
//! names them in `PARLOR_OLD_SERVER` and `PARLOR_OLD_EXAMPLES`.

use std::env;
use std::path::PathBuf;

use parlor_tests::services::Postgres;
use parlor_tests::stored::assert_rooms_play_on;
use parlor_tests::{Server, Socket, soon};
use serde_json::json;
use tempfile::TempDir;
use tokio::process::Command;

use super::format_1::{bingo, go, nim};
use crate::bare;
use crate::operating::commands::command;

async fn upgrade(data: &str, signal: &str) {
    let old = env::var_os("PARLOR_OLD_SERVER").expect("PARLOR_OLD_SERVER is set");
    let mut server = Server::start_program(old.as_ref(), data, &["--no-rate-limits"]).await;
    let mut samples = bingo::samples(&server).await;
    samples.extend(go::samples(&server).await);
    samples.extend(nim::samples(&server).await);
    let mut rooms = Vec::new();
    for sample in &mut samples {
        rooms.push(sample.describe(&server).await);
    }

    server.signal(signal).await;
    assert_eq!(server.exit().await.success(), signal == "TERM");
    server.revive().await;
    assert_rooms_play_on(&server, &rooms).await;
    command(&server.data(), &["check"]).await.unwrap();
}

#[tokio::test]
#[ignore = "needs an earlier release's server"]
async fn games_go_on_in_a_folder_after_a_clean_stop_and_after_a_kill() {
    for signal in ["TERM", "KILL"] {
        let folder = TempDir::new().unwrap();
        upgrade(folder.path().to_str().unwrap(), signal).await;
    }
}

#[tokio::test]
#[ignore = "needs an earlier release's server"]
async fn games_go_on_in_postgres_after_a_clean_stop_and_after_a_kill() {
    for signal in ["TERM", "KILL"] {
        let postgres = Postgres::start().await.expect("PostgreSQL is installed");
        upgrade(&postgres.url(), signal).await;
    }
}

async fn example(name: &str, arguments: &[&str]) -> String {
    let folder = env::var_os("PARLOR_OLD_EXAMPLES").expect("PARLOR_OLD_EXAMPLES is set");
    let mut command = Command::new(PathBuf::from(folder).join(name));
    let output = soon(command.args(arguments).kill_on_drop(true).output())
        .await
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
#[ignore = "needs an earlier release's examples"]
async fn examples_play_nim_and_win_at_bingo() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let address = server.address().to_string();
    assert!(example("nim", &[&address]).await.ends_with(" won.\n"));

    let mut host = Socket::create(&server, json!({"kind": "bingo", "variant": "30"})).await;
    let code = host.room.as_str().unwrap().to_owned();
    let call = async {
        host.until(|host| host.presence["players"] == 2).await;
        host.act(bare("start")).await;
        for _ in 0..30 {
            let call = json!({"type": "act", "action": bare("call")});
            host.request(call).await;
        }
    };
    let arguments = [address.as_str(), &code];
    let (said, ()) = tokio::join!(example("bingo", &arguments), call);
    assert!(said.ends_with("The bot won.\n"), "{said}");
}
