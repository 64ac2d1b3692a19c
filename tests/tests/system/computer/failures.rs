//! Engines that fail, servers that stop, and the bounds on engines.

use parlor_tests::{Server, server_command, soon};
use serde_json::json;

use super::{against_computer, exchange, play, reply, server_with};

#[tokio::test]
async fn a_game_goes_on_after_a_crash_nonsense_or_an_illegal_move() {
    let moves = "crash nonsense A1 C3 E5 crash crash crash";
    let (server, _engine) = server_with(moves, &[]).await;
    let mut aki = against_computer(&server, json!({})).await;
    assert_eq!(exchange(&mut aki, "C3").await, "A1");
    assert_eq!(aki.view["engine_failed"], false);
    for has_failed in [true, false, true] {
        let at = exchange(&mut aki, "B2").await;
        assert!(!["pass", "C3"].contains(&at.as_str()), "{at}");
        assert_eq!(aki.view["engine_failed"], has_failed);
        aki.act(json!({"kind": "request_undo"})).await;
        assert_eq!(aki.view["engine_failed"], false);
    }
    assert!(server.log().contains("illegal move at=C3"));
    assert!(server.log().contains("exit status: 9"));
}

#[tokio::test]
async fn an_engine_that_hangs_is_killed_with_its_children_and_an_idle_one_is_stopped() {
    let flags = ["--go-engine-timeout=2s", "--engine-idle=1ms"];
    let (server, engine) = server_with("hang A1", &flags).await;
    let mut aki = against_computer(&server, json!({})).await;
    assert_eq!(exchange(&mut aki, "C3").await, "A1");
    engine.until_all_ended().await;
}

#[tokio::test]
async fn games_past_the_number_of_engines_wait_their_turn_and_their_rooms_go_on() {
    let (server, engine) = server_with("hang A1 A1 A1", &["--max-go-engines=1"]).await;
    let mut first = against_computer(&server, json!({})).await;
    play(&mut first, "C3").await;
    engine.until_asked(1).await;
    let mut waiting = Vec::new();
    for size in [5, 7, 9] {
        let mut next = against_computer(&server, json!({"size": size})).await;
        play(&mut next, "C3").await;
        next.act(json!({"kind": "chat", "text": "Still there?"}))
            .await;
        waiting.push(next);
    }
    assert_eq!(engine.read("commands").matches("list_commands").count(), 1);
    first.act(json!({"kind": "resign"})).await;
    for socket in &mut waiting {
        assert_eq!(reply(socket).await, "A1");
    }
    assert_eq!(engine.read("commands").matches("list_commands").count(), 2);
}

#[tokio::test]
async fn a_killed_server_leaves_no_engine_and_asks_again_before_anyone_returns() {
    let (mut server, engine) = server_with("hang A1", &[]).await;
    let mut aki = against_computer(&server, json!({})).await;
    play(&mut aki, "C3").await;
    engine.until_asked(1).await;
    server.kill().await;
    engine.until_all_ended().await;
    server.revive().await;
    engine.until_asked(2).await;
    assert_eq!(reply(&mut aki.resumed(&server).await).await, "A1");
}

#[tokio::test]
async fn a_game_can_be_finished_on_a_server_that_has_lost_its_engine() {
    let (mut before, _engine) = server_with("", &[]).await;
    let aki = against_computer(&before, json!({})).await;
    before.kill().await;
    let data = before.data().display().to_string();
    let server = Server::start_on(&data, &["--go-engine=none"]).await;
    let mut aki = aki.resumed(&server).await;
    assert_ne!(exchange(&mut aki, "C3").await, "pass");
    assert_eq!(aki.view["engine_failed"], true);
    exchange(&mut aki, "pass").await;
    assert_eq!(aki.view["phase"], "scoring");
}

#[tokio::test]
async fn a_program_that_is_not_there_stops_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = server_command("127.0.0.1:0", folder.path());
    let output = soon(command.env("PARLOR_GO_ENGINE", "./missing").output())
        .await
        .unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("no such program"));
}
