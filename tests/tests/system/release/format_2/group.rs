//! A group after several rounds, and its tables.

use parlor_tests::{Server, Socket};
use serde_json::json;

use super::act_all;
use super::nim::take;
use crate::bare;
use crate::operating::commands::command;
use crate::release::sample::Sample;

pub async fn samples(server: &Server) -> Vec<Sample> {
    let founder = Socket::create(server, json!({"kind": "group", "title": "Class 7"})).await;
    let mut host = founder.by_key(server, &founder.you["host_key"]).await;
    let mut bo = host.guest(server, "Bo").await;
    let mut cy = host.guest(server, "Cy").await;
    let di = host.guest(server, "Di").await;
    host.act(bare("change_key")).await;
    discard_rounds(&mut host).await;

    host.start_round(json!({"kind": "nim", "challenge": 1}), "computer")
        .await;
    bo.at_table(server).await.act(bare("resign")).await;
    let mut lost = cy.at_table(server).await;
    let delete = ["delete", lost.room.as_str().unwrap()];
    command(&server.data(), &delete).await.unwrap();
    lost.until_closed().await;
    cy.resumed(server).await;
    cy.until(|it| it.you["seat"]["room"].is_null()).await;

    let by_hand = |game| {
        let players = [&bo.player, &cy.player, &di.player];
        json!({"kind": "start_round", "game": game, "pairing": "hand", "players": players})
    };
    let go = by_hand(json!({"kind": "go", "size": 9, "handicap": 2}));
    let nim = by_hand(json!({"kind": "nim", "heaps": [9]}));
    host.act(go).await;
    cy.at_table(server).await;
    bo.at_table(server).await.act(bare("resign")).await;

    host.act(nim).await;
    let mut first = bo.at_table(server).await;
    cy.at_table(server).await;
    first.act(take(2, 1)).await;
    let mut cy_again = host.guest(server, "Cy").await;
    let late = host.guest(server, "Ed").await;
    let actions = json!([
        {"kind": "merge", "player": cy_again.player, "same_as": cy.player},
        {"kind": "rename", "player": bo.player, "name": "Bob"},
        {"kind": "add_pair", "first": di.player, "second": late.player},
        {"kind": "set_result", "round": 3, "table": 2, "result": "draw"},
        {"kind": "remove", "player": late.player},
    ]);
    act_all(&mut host, actions).await;
    let second = cy_again.at_table(server).await;

    let members = [host, bo, cy_again];
    let group = Sample::new(
        "a group in its third round",
        members,
        (0, bare("end_round")),
    )
    .acting(0, json!({"kind": "take_part", "on": true}))
    .await
    .asking(1, bare("standings"))
    .await
    .asking(0, bare("results_csv"))
    .await
    .refusing(&late.token, "removed");
    let table = Sample::new("a group's table", [first, second], (1, take(1, 2)));
    vec![group, table]
}

async fn discard_rounds(host: &mut Socket) {
    for end in ["cancel_round", "clear_results"] {
        host.start_round(bare("nim"), "random").await;
        host.act(bare(end)).await;
    }
}
