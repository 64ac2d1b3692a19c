//! Watching a server: its log, its health and its metrics.

use parlor_tests::{Database, Server, Socket, server_command, soon};
use serde_json::{Value, json};

use super::{code, metric, poll};
use crate::{assert_has, bare, chat};

fn logged(server: &Server, message: &str) -> Vec<Value> {
    let log = server.log();
    let whole_lines = log
        .split_inclusive('\n')
        .filter(|line| line.ends_with('\n'));
    let lines = whole_lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.filter(|line| line["message"] == message).collect()
}

#[tokio::test]
async fn neither_the_log_nor_the_metrics_hold_a_secret_a_name_or_a_code() {
    let server =
        Server::start_with(&["--log-format", "json", "--log-level", "debug", "--metrics"]).await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.guest(&server, "Bartholomew").await;
    host.act(json!({"kind": "set_passcode", "passcode": "snowy-owl"}))
        .await;
    guest.act(chat("between ourselves")).await;
    guest.refused("not_allowed", bare("start")).await;

    assert_has(
        &logged(&server, "started")[0],
        json!({"level": "INFO", "address": server.address().to_string()}),
    );
    let [created] = &logged(&server, "room created")[..] else {
        panic!("{}", server.log())
    };
    assert_has(created, json!({"game": "bingo", "room": code(&host)[..3]}));
    let shown = server.log() + &server.text_of("/metrics").await;
    let given = [
        &host.token,
        &guest.token,
        &guest.player,
        &host.room,
        &host.you["desk"]["key"],
    ];
    for secret in given.map(|text| text.as_str().unwrap()).into_iter().chain([
        "Bartholomew",
        "snowy",
        "ourselves",
    ]) {
        assert!(!shown.contains(secret), "{secret} is in {shown}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn starting_and_stopping_are_one_line_each() {
    let mut server = Server::start_with(&["--log-format", "json"]).await;
    server.signal("TERM").await;
    assert!(server.exit().await.success());
    assert_eq!(
        ["started", "stopped"].map(|message| logged(&server, message).len()),
        [1, 1]
    );
}

#[tokio::test]
async fn a_higher_log_level_leaves_ordinary_work_unsaid() {
    let server = Server::start_with(&["--log-level", "warn"]).await;
    Socket::create(&server, bare("nim")).await;
    assert_eq!(server.log(), "");
}

#[tokio::test]
async fn a_failure_to_start_is_json_too() {
    let server = Server::start().await;
    let second = server_command("127.0.0.1:0", &server.data())
        .args(["--log-format", "json"])
        .output();
    let line: Value = serde_json::from_slice(&soon(second).await.unwrap().stderr).unwrap();
    assert!(
        line["level"] == "ERROR" && line["error"].as_str().unwrap().contains("--data"),
        "{line}"
    );
}

#[tokio::test]
async fn a_fault_that_repeats_is_logged_once_and_counted_each_time() {
    let server = Server::start_with(&["--log-format", "json", "--metrics"]).await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let database = Database::open(&server.data());
    database.refuse_batches(true);
    for _ in 0..4 {
        host.refused("unavailable", chat("anyone?")).await;
    }
    database.refuse_batches(false);
    host.act(chat("at last")).await;
    assert_eq!(logged(&server, "cannot write to the log").len(), 1);
    assert_eq!(metric(&server, "faults_total").await, 4.0);
}

#[tokio::test]
async fn health_fails_while_the_store_cannot_be_written_and_recovers_with_no_players() {
    let server = Server::start().await;
    let lock = Database::open(&server.data()).locked();
    let (status, _, reason) = server.http("GET /healthz", b"").await;
    assert!(
        status == 503 && reason.starts_with("the store "),
        "{status} {reason}"
    );
    drop(lock);
    poll(async || server.status_of("/healthz").await == 200).await;
}

#[tokio::test]
async fn metrics_are_off_until_asked_for() {
    assert_eq!(Server::start().await.status_of("/metrics").await, 404);
}

#[tokio::test]
async fn metrics_follow_sockets_rooms_actions_and_commits() {
    let server = Server::start_with(&["--metrics", "--unload-after", "1ms"]).await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.guest(&server, "Bo").await;
    host.act(bare("start")).await;
    host.act(bare("call")).await;
    host.catch_up().await;
    guest.refused("not_allowed", bare("call")).await;
    let expected = [
        ("sockets", 2),
        ("rooms_in_memory", 1),
        ("actions_total{outcome=\"ok\"}", 2),
        ("actions_total{outcome=\"not_allowed\"}", 1),
        ("action_seconds_count", 3),
        ("action_seconds_bucket{le=\"+Inf\"}", 3),
        ("commit_seconds_count", 4),
    ];
    for (name, value) in expected {
        assert_eq!(metric(&server, name).await, f64::from(value), "{name}");
    }
    assert!(
        metric(&server, "commit_seconds_sum").await > 0.0
            && metric(&server, "stored_bytes").await > 0.0
    );
    drop((host, guest));
    poll(async || {
        metric(&server, "sockets").await + metric(&server, "rooms_in_memory").await == 0.0
    })
    .await;
}
