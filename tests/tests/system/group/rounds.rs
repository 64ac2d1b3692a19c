//! Rounds against the computer and in pairs, and what the organiser sees of them.

use std::collections::BTreeSet;

use parlor_tests::date::{DAY, ShiftedDate};
use parlor_tests::{Server, Socket};
use serde_json::json;

use super::{group_of, nim, pair_by_hand, resign, row};
use crate::nim::{take_from_first_heap as take, win};
use crate::{assert_has, bare, length};

#[tokio::test]
async fn the_organiser_sees_each_board_and_each_pupils_attempts_wins_and_hints() {
    let server = Server::start().await;
    let (mut host, mut class) = group_of(&server, &["Bo", "Cy"]).await;
    class[0].refused("wrong_phase", bare("open_game")).await;
    let challenge = json!({"kind": "nim", "challenge": 4});
    host.start_round(challenge, "computer").await;

    let mut bo = class[0].at_table(&server).await;
    assert_has(&bo.view, json!({"group": host.room, "challenge": 4}));
    for _ in 0..2 {
        bo.act(bare("hint")).await;
    }
    for _ in 0..2 {
        win(&mut bo).await;
        bo.act(bare("next_round")).await;
    }
    let mut late = host.guest(&server, "Di").await;
    let mut di = late.at_table(&server).await;
    for _ in 0..3 {
        di.act(bare("resign")).await;
        di.act(bare("next_round")).await;
    }
    late.set_background(true).await;
    drop(class.pop());

    let boards = [&bo, &di].map(|it| it.view["heaps"].clone());
    let seen = host
        .overview_when(|it| {
            let is_current =
                |table: usize| it["tables"][table]["preview"]["heaps"] == boards[table];
            let counts = [&row(it, "Bo")["passed"], &row(it, "Di")["attempts"]];
            is_current(0)
                && is_current(1)
                && counts == [4, 3]
                && row(it, "Cy")["attendance"] == "away"
        })
        .await;
    let totals = json!({"rank": 1, "attempts": 2, "wins": 2, "hints": 1, "attendance": "here"});
    assert_has(row(&seen, "Bo"), totals);
    assert_has(
        row(&seen, "Di"),
        json!({"rank": 2, "attendance": "background"}),
    );
    assert_has(&seen["tables"][0], json!({"room": bo.room, "challenge": 5}));
    assert_eq!(seen["tables"][1]["losses_in_a_row"], 3);
    assert_eq!(length(&seen["tables"]), 2, "no room for whoever is absent");
}

#[tokio::test]
async fn five_play_everyone_once_by_swiss_and_each_has_one_bye() {
    let server = Server::start().await;
    let (mut host, mut club) = group_of(&server, &["Bo", "Cy", "Di", "Ed", "Flo"]).await;
    let go = json!({"kind": "go", "size": 9});
    let (mut met, mut byes) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..5 {
        host.start_round(go.clone(), "swiss").await;
        for person in &mut club {
            person.catch_up().await;
            let name = person.you["name"].as_str().unwrap().to_owned();
            let Some(opponent) = person.you["seat"]["opponent"].as_str().map(str::to_owned) else {
                assert!(person.you["has_bye"] == true && byes.insert(name));
                continue;
            };
            // The earlier name wins.
            if name > opponent {
                resign(&server, person).await;
            }
            assert!(met.insert((name, opponent)));
        }
    }
    let again = json!({"kind": "start_round", "game": go, "pairing": "swiss"});
    host.refused("wrong_phase", again).await;

    let standings = host.watcher(&server).await.ask(bare("standings")).await;
    for (name, rank) in ["Bo", "Cy", "Di", "Ed", "Flo"].into_iter().zip(1..) {
        let points = f64::from(6 - rank);
        let wanted = json!({"rank": rank, "points": points, "opponent_points": 15.0 - points});
        assert_has(row(&standings, name), wanted);
    }
    host.start_round(go, "random").await;
    assert_eq!(length(&host.ask(bare("overview")).await["tables"]), 2);
}

#[tokio::test]
async fn a_pair_is_seated_in_order_and_nobody_else_gets_a_seat() {
    let server = Server::start().await;
    let (mut host, mut club) = group_of(&server, &["Bo", "Cy"]).await;
    pair_by_hand(
        &mut host,
        json!({"kind": "go", "size": 9, "color": "white"}),
        &club,
    )
    .await;
    let cy = club[1].at_table(&server).await;
    let mut bo = club[0].at_table(&server).await;
    assert_eq!([&bo.you["color"], &cy.you["color"]], ["black", "white"]);
    bo.refused("not_allowed", bare("free_seat")).await;
    let claim = json!({"kind": "claim_seat", "color": "white"});
    let refusal = bo
        .guest(&server, "Ed")
        .await
        .refused("not_allowed", claim)
        .await;
    assert!(refusal["message"].as_str().unwrap().contains("organiser"));
    bo.act(json!({"kind": "play", "at": "E5", "number": 1}))
        .await;
    let seen = host
        .overview_when(|it| it["tables"][0]["to_move"] == 1)
        .await;
    assert_eq!(seen["tables"][0]["preview"]["board"], bo.view["board"]);
    for key in [&bo.you["seat_key"], &cy.you["seat_key"]] {
        assert!(!host.frames.concat().contains(key.as_str().unwrap()));
    }

    pair_by_hand(&mut host, nim(), &club).await;
    let mut cy = club[1].at_table(&server).await;
    assert_has(&cy.view, json!({"hints": false, "phase": "playing"}));
    assert_eq!(cy.guest(&server, "Di").await.you["role"], "watcher");
    cy.refused("not_your_turn", take(1, 1)).await;

    // The game of Go was left unfinished, and counts when it ends.
    bo.act(bare("resign")).await;
    host.overview_when(|it| row(it, "Cy")["points"] == 1.0)
        .await;
}

#[tokio::test]
async fn a_latecomer_can_take_the_byes_place_and_a_result_can_be_overruled() {
    let server = Server::start().await;
    let (mut host, mut class) = group_of(&server, &["Bo", "=Cy", "Di"]).await;
    pair_by_hand(&mut host, nim(), &class).await;
    resign(&server, &mut class[1]).await;
    let mut late = host.guest(&server, "Ed").await;
    late.refused("wrong_phase", bare("open_game")).await;
    let add =
        |first: &Socket| json!({"kind": "add_pair", "first": first.player, "second": late.player});
    host.refused("stale", add(&class[0])).await;
    host.act(add(&class[2])).await;
    class[2].catch_up().await;
    assert_has(&class[2].you, json!({"has_bye": false, "points": 0.0}));

    let set =
        |table, result| json!({"kind": "set_result", "round": 1, "table": table, "result": result});
    host.act(set(2, json!("draw"))).await;
    host.act(set(1, json!("void"))).await;
    assert_eq!(row(&host.ask(bare("standings")).await, "Bo")["points"], 0.0);
    host.act(set(1, json!(null))).await;
    host.refused("bad_request", set(3, json!("draw"))).await;
    host.start_round(nim(), "computer").await;
    win(&mut late.at_table(&server).await).await;
    host.overview_when(|it| row(it, "Ed")["wins"] == 1).await;

    let csv = "\u{feff}rank,name,points,opponent_points,attempts,wins,hints,challenge_passed,\
        round_1_date,round_1_game,round_1_opponent,round_1_result,round_2_date,\
        round_2_game,round_2_attempts,round_2_wins,round_2_hints,round_2_challenge_passed\r\n\
        1,\"Bo\",1,0,1,1,0,0,DATE,nim,\"'=Cy\",won,DATE,nim,0,0,0,0\r\n\
        2,\"Ed\",0.5,0.5,2,1,0,0,DATE,nim,\"Di\",draw,DATE,nim,1,1,0,0\r\n\
        3,\"Di\",0.5,0.5,1,0,0,0,DATE,nim,\"Ed\",draw,DATE,nim,0,0,0,0\r\n\
        4,\"'=Cy\",0,1,1,0,0,0,DATE,nim,\"Bo\",lost,DATE,nim,0,0,0,0\r\n";
    let answer = host.ask(bare("results_csv")).await;
    let cells = answer["csv"].as_str().unwrap().split(',');
    let cells = cells.map(|cell| if cell.contains('-') { "DATE" } else { cell });
    assert_eq!(Vec::from_iter(cells).join(","), csv);
}

#[tokio::test]
async fn each_round_is_dated_in_the_readers_time_zone() {
    const NOON_ON_4_JANUARY_2030: i64 = 1_893_758_400;
    let Some(date) = ShiftedDate::new() else {
        return;
    };
    let to_noon = NOON_ON_4_JANUARY_2030 - date.now() as i64 / 1000;
    date.shift_to(to_noon);
    let server = Server::start_dated(&date, &[]).await;
    let (mut host, _class) = group_of(&server, &["Bo"]).await;
    host.start_round(nim(), "computer").await;
    date.shift_to(to_noon + 7 * DAY);
    host.start_round(nim(), "computer").await;

    for (zone, first, second) in [
        ("Nowhere", "2030-01-04", "2030-01-11"),
        ("Pacific/Auckland", "2030-01-05", "2030-01-12"),
    ] {
        let answer = (host.ask(json!({"kind": "results_csv", "time_zone": zone}))).await;
        let row_end = format!(",{first},nim,0,0,0,0,{second},nim,0,0,0,0\r\n");
        assert!(
            answer["csv"].as_str().unwrap().ends_with(&row_end),
            "{answer}"
        );
    }
}

#[tokio::test]
async fn a_round_that_cannot_be_played_is_refused_to_the_organiser() {
    let server = Server::start_with(&["--go-engine=none"]).await;
    let (mut host, class) = group_of(&server, &["Bo", "Cy"]).await;
    let [bo, cy] = [&class[0].player, &class[1].player];
    for (code, game, pairing, players) in [
        (
            "bad_settings",
            json!({"kind": "bingo"}),
            "computer",
            json!([]),
        ),
        (
            "bad_settings",
            json!({"kind": "group"}),
            "random",
            json!([]),
        ),
        ("bad_settings", json!({"kind": "go"}), "computer", json!([])),
        (
            "bad_settings",
            json!({"kind": "go", "size": 99}),
            "swiss",
            json!([]),
        ),
        (
            "bad_settings",
            json!({"kind": "nim", "challenge": 1}),
            "swiss",
            json!([]),
        ),
        ("wrong_phase", nim(), "swiss", json!([bo])),
        ("bad_request", nim(), "hand", json!([bo, cy, bo])),
        ("bad_request", nim(), "hand", json!([bo, host.player])),
    ] {
        let start =
            json!({"kind": "start_round", "game": game, "pairing": pairing, "players": players});
        host.refused(code, start).await;
    }
    assert_eq!(host.view["round"], json!(null));
}

#[tokio::test]
async fn a_round_taken_back_or_a_void_game_leaves_no_trace_in_the_pairing() {
    let server = Server::start().await;
    let (mut host, _club) = group_of(&server, &["Bo", "Cy", "Di"]).await;
    host.refused("wrong_phase", bare("cancel_round")).await;
    for _ in 0..2 {
        host.start_round(nim(), "swiss").await;
    }
    let before = host.ask(bare("results_csv")).await;
    host.start_round(nim(), "swiss").await;
    host.act(bare("cancel_round")).await;
    assert_eq!(host.ask(bare("results_csv")).await, before);
    assert_has(&host.view["round"], json!({"number": 2, "is_over": true}));

    host.start_round(nim(), "swiss").await;
    let fourth = json!({"kind": "start_round", "game": nim(), "pairing": "swiss"});
    host.refused("wrong_phase", fourth).await;
    host.act(json!({"kind": "set_result", "round": 1, "table": 1, "result": "void"}))
        .await;
    host.start_round(nim(), "swiss").await;
}

#[tokio::test]
async fn random_pairs_repeat_no_more_than_they_must() {
    let server = Server::start().await;
    let (mut host, _regulars) = group_of(&server, &["A", "B", "C", "D", "E", "F"]).await;
    for _ in 0..5 {
        host.start_round(nim(), "swiss").await;
    }
    let mut newcomers = [
        host.guest(&server, "X").await,
        host.guest(&server, "Y").await,
    ];
    host.start_round(nim(), "random").await;
    newcomers[0].catch_up().await;
    assert_ne!(newcomers[0].you["seat"]["opponent"].as_str().unwrap(), "Y");
}
