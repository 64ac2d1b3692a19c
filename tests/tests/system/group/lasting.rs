//! A group through crashes, lost reports and deleted rooms.

use parlor_tests::{Server, Socket, code, command};
use serde_json::json;

use super::{group_of, nim, pair_by_hand, resign, row};
use crate::nim::win;
use crate::{assert_has, bare};

/// The group is put back to before the result, as if the server had died between the two commits.
async fn lose_a_report(server: &mut Server) -> (Socket, Vec<Socket>) {
    let (mut host, mut club) = group_of(server, &["Bo", "Cy"]).await;
    pair_by_hand(&mut host, nim(), &club).await;
    club[1].at_table(server).await;
    let code = host.room.as_str().unwrap().to_owned();
    let query = "SELECT head, last FROM rooms WHERE code = ?";
    let both = |row: &rusqlite::Row| Ok((row.get::<_, i64>(0)?, row.get::<_, i64>(1)?));
    let before = server.database().query_row(query, [&code], both).unwrap();
    resign(server, &mut club[1]).await;
    server.kill().await;
    let back = "UPDATE rooms SET head = ?, last = ? WHERE code = ?";
    (server.database().execute(back, (before.0, before.1, &code))).unwrap();
    server.revive().await;
    let mut host = host.resumed(server).await;
    let seen = host.ask(bare("overview")).await;
    assert_eq!(seen["tables"][0]["result"], json!(null));
    assert_eq!(row(&seen, "Bo")["points"], 0.0);
    (host, club)
}

#[tokio::test]
async fn a_lost_result_arrives_when_a_player_comes_back_or_the_round_ends() {
    let mut server = Server::start().await;
    let (mut host, club) = lose_a_report(&mut server).await;
    club[0].resumed(&server).await;
    host.overview_when(|it| row(it, "Bo")["points"] == 1.0)
        .await;

    let (mut host, _) = lose_a_report(&mut server).await;
    host.act(bare("end_round")).await;
    host.overview_when(|it| row(it, "Bo")["points"] == 1.0)
        .await;
}

#[tokio::test]
async fn games_against_the_computer_count_only_until_the_round_ends() {
    let mut server = Server::start().await;
    let (mut host, mut class) = group_of(&server, &["Bo"]).await;
    host.start_round(nim(), "computer").await;
    let mut bo = class[0].at_table(&server).await;
    win(&mut bo).await;
    host.act(bare("end_round")).await;
    host.overview_when(|it| row(it, "Bo")["wins"] == 1).await;

    server.crash_and_restart().await;
    let (mut host, mut bo) = (host.resumed(&server).await, bo.resumed(&server).await);
    bo.act(bare("next_round")).await;
    win(&mut bo).await;
    host.start_round(nim(), "computer").await;
    let mut next = class[0].resumed(&server).await.at_table(&server).await;
    next.act(bare("hint")).await;
    let seen = host.overview_when(|it| row(it, "Bo")["hints"] == 1).await;
    assert_has(row(&seen, "Bo"), json!({"attempts": 2, "wins": 1}));
}

#[tokio::test]
async fn a_deleted_table_is_replaced_and_a_deleted_groups_games_go_on() {
    let server = Server::start().await;
    let (mut host, mut class) = group_of(&server, &["Bo"]).await;
    host.start_round(nim(), "computer").await;
    let mut first = class[0].at_table(&server).await;
    win(&mut first).await;
    host.overview_when(|it| row(it, "Bo")["wins"] == 1).await;
    command(&server.data(), &["delete", code(&first)])
        .await
        .unwrap();
    first.until_closed().await;

    let mut back = class[0].resumed(&server).await;
    back.until(|it| it.you["seat"]["room"].is_null()).await;
    let mut second = back.at_table(&server).await;
    assert_eq!(second.view["group"], host.room);
    win(&mut second).await;
    host.overview_when(|it| row(it, "Bo")["wins"] == 2).await;

    host.act(bare("delete_room")).await;
    host.until_closed().await;
    second.act(bare("next_round")).await;
    second.until(|it| it.view["group"].is_null()).await;
    win(&mut second).await;
}
