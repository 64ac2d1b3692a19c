//! A game against an engine that works.

use parlor_tests::{Server, Socket, User, assert_covers};
use serde_json::json;

use super::{against_computer, exchange, play, reply, server_with, settings};

#[tokio::test]
async fn a_game_is_counted_as_the_player_marks_it_and_has_its_own_place_in_the_record() {
    let (server, engine) = server_with("A1", &[]).await;
    let mut aki = against_computer(&server, json!({})).await;
    assert_eq!(aki.view["computer"], json!({"level": 10}));
    aki.act(json!({"kind": "chat", "text": "quit"})).await;
    assert_eq!(exchange(&mut aki, "C3").await, "A1");
    assert_eq!(exchange(&mut aki, "pass").await, "pass");
    aki.until(|aki| aki.view["accepted"]["white"] == true).await;
    aki.act(json!({"kind": "resume"})).await;
    assert_eq!(exchange(&mut aki, "B2").await, "pass");
    play(&mut aki, "pass").await;
    aki.act(json!({"kind": "mark_dead", "at": "A1", "dead": true}))
        .await;
    aki.act(json!({"kind": "accept_score", "dead": aki.view["dead"]}))
        .await;
    assert_eq!(aki.view["phase"], "finished");
    assert_eq!(aki.view["accepted"], json!({"black": true, "white": true}));
    aki.assert_current(&server).await;

    let record = aki.ask(json!({"kind": "my_record"})).await;
    assert_covers(
        &record["go"],
        &json!({"wins": 0, "losses": 0, "computer_wins": 1}),
        "",
    );
    assert_eq!(record["recent"][0]["game"]["computer"]["level"], 10);
    let told = "list_commands\nboardsize 5\nkomi 6.5\nclear_board\nplay black C3\ngenmove white\n\
                play black pass\ngenmove white\nplay black B2\ngenmove white\n";
    assert_eq!(engine.read("commands"), told);
}

#[tokio::test]
async fn undo_and_pause_are_granted_at_once_even_while_the_engine_thinks() {
    let (server, engine) = server_with("D4 hang hang A5", &[]).await;
    let clock = json!({"kind": "absolute", "main_ms": 600_000});
    let mut aki = against_computer(&server, json!({"clock": clock})).await;
    exchange(&mut aki, "C3").await;
    assert_eq!(aki.view["time"]["running"], "black");
    aki.act(json!({"kind": "request_undo"})).await;
    assert_eq!(aki.view["moves"], json!([]));

    play(&mut aki, "B2").await;
    assert_eq!(aki.view["time"]["running"], json!(null));
    engine.until_asked(2).await;
    aki.act(json!({"kind": "request_undo"})).await;
    assert_eq!(aki.view["moves"], json!([]));
    engine.until_all_ended().await;

    play(&mut aki, "B3").await;
    engine.until_asked(3).await;
    aki.act(json!({"kind": "request_pause"})).await;
    assert_eq!(aki.view["paused"], true);
    engine.until_all_ended().await;
    aki.act(json!({"kind": "cancel_pause"})).await;
    assert_eq!(reply(&mut aki).await, "A5");
    assert_eq!(aki.view["time"]["white"]["main_ms"], 600_000);
}

#[tokio::test]
async fn an_undo_does_not_cost_the_engine_that_was_thinking() {
    let (server, engine) = server_with("slow A1", &["--max-go-engines=1"]).await;
    let board = ["O....", ".....", ".....", ".....", "....."];
    let start = json!({"board": board, "captures": {"black": 30, "white": 0}});
    let mut aki = against_computer(&server, json!({"start": start})).await;
    play(&mut aki, "C3").await;
    engine.until_asked(1).await;
    aki.act(json!({"kind": "request_undo"})).await;
    engine.let_answer();
    assert_eq!(exchange(&mut aki, "B2").await, "A1");
    assert_eq!(engine.read("pids").lines().count(), 1);
    assert!(engine.read("commands").contains("komi -23.5"));
}

#[tokio::test]
async fn either_side_can_take_a_fixed_or_a_free_handicap() {
    let (server, _engine) = server_with("E5 B2 pass E5 resign", &[]).await;
    let handicap = |color, how| json!({"size": 9, "handicap": 2, "color": color, "placement": how});
    let mut fixed = against_computer(&server, handicap("black", "fixed")).await;
    assert_eq!(reply(&mut fixed).await, "E5");

    let on_stars = against_computer(&server, handicap("white", "free")).await;
    assert_eq!(on_stars.view["board"][2], "......X..");
    // This board has no star points.
    let small = json!({"handicap": 2, "color": "white", "placement": "free"});
    let mut giving = against_computer(&server, small).await;
    reply(&mut giving).await;
    let stones = giving.view["board"].to_string().matches('X').count();
    assert_eq!((stones, &giving.view["to_place"]), (2, &json!(0)));

    let mut free = against_computer(&server, handicap("black", "free")).await;
    play(&mut free, "A1").await;
    assert_eq!(exchange(&mut free, "A2").await, "E5");

    let mut giving = against_computer(&server, handicap("white", "fixed")).await;
    exchange(&mut giving, "E5").await;
    assert_eq!(giving.view["result"], "W+R");
}

#[tokio::test]
async fn nobody_can_take_the_seat_of_the_computer() {
    let (server, _engine) = server_with("", &[]).await;
    let mut aki = against_computer(&server, json!({})).await;
    let mut bo = aki.guest(&server, "Bo").await;
    assert_eq!(bo.you["role"], "watcher");
    bo.refused(
        "wrong_phase",
        json!({"kind": "claim_seat", "color": "white"}),
    )
    .await;
    aki.refused("wrong_phase", json!({"kind": "free_seat"}))
        .await;
}

#[tokio::test]
async fn a_game_that_the_computer_cannot_play_is_refused_with_the_reason() {
    let (with, _engine) = server_with("", &[]).await;
    let without = Server::start_with(&["--go-engine=none"]).await;
    for (server, more, reason) in [
        (&without, json!({}), "install GNU Go"),
        (&with, json!({"computer": {"level": 0}}), "1 to 10"),
        (&with, json!({"computer": {"level": 11}}), "1 to 10"),
        (&with, json!({"size": 20}), "19 lines"),
        (&with, json!({"shared_screen": true}), "shared"),
    ] {
        let create = json!({"type": "create", "name": "Aki", "game": settings(more)});
        let refusal = Socket::hello(server).await.request(create).await;
        assert_eq!(refusal["code"], "bad_settings");
        assert!(refusal["message"].to_string().contains(reason), "{refusal}");
    }
    assert!(
        with.text_of("/engines")
            .await
            .contains(r#""go_engine":true"#)
    );
    assert!(
        without
            .text_of("/engines")
            .await
            .contains(r#""go_engine":false"#)
    );
}

#[tokio::test]
async fn the_terminal_plays_the_computer_and_a_rematch_keeps_it() {
    let (server, _engine) = server_with("A1 B4", &[]).await;
    let user = User::new(&server);
    let mut aki = user.lines(&["go", "--size", "5", "--color", "black", "--computer"]);
    aki.until("Computer (level 10)").await;
    aki.send("C3").await;
    aki.until("2. White plays A1").await;
    aki.send("resign").await;
    aki.until("Game over").await;
    aki.send("rematch").await;
    aki.until("B4").await;

    let weak = user
        .run(&["go", "--color", "black", "--computer", "2"], "")
        .await;
    assert!(weak.out.contains("Computer (level 2)"), "{weak:?}");
    assert!(!weak.out.contains("away"), "{weak:?}");
}
