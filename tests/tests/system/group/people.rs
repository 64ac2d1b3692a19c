//! Who is in a group: the lock, removal, new devices, and the limits.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{group_of, nim, pair_by_hand, resign, row};
use crate::nim::take_from_first_heap as take;
use crate::{assert_has, bare, length};

#[tokio::test]
async fn a_lock_keeps_newcomers_out_and_whoever_is_removed_forfeits() {
    let server = Server::start().await;
    let (mut host, mut class) = group_of(&server, &["Bo", "Cy"]).await;
    host.act(json!({"kind": "lock", "locked": true})).await;
    let join = json!({"type": "join", "room": host.room, "name": "Di"});
    let refusal = Socket::hello(&server).await.request(join).await;
    assert_eq!(refusal["code"], "locked");

    pair_by_hand(&mut host, nim(), &class).await;
    let results = host.ask(bare("results_csv")).await;
    assert!(results.to_string().contains("Bo"));
    host.act(json!({"kind": "remove", "player": class[0].player}))
        .await;
    class[0].until_closed().await;
    class[1].refused("wrong_phase", bare("open_game")).await;
    assert_has(
        &class[1].you["seat"],
        json!({"result": "first_wins", "opponent": ""}),
    );
    let seen = host.ask(bare("overview")).await;
    assert_eq!(seen["tables"][0]["players"], json!([null, class[1].player]));
    assert_eq!(length(&seen["people"]), 1);
    assert!(
        !host
            .ask(bare("results_csv"))
            .await
            .to_string()
            .contains("Bo")
    );
}

#[tokio::test]
async fn someone_on_a_new_device_gets_back_their_points_and_their_seat() {
    let server = Server::start().await;
    let go = json!({"kind": "go", "size": 5});
    for (game, first_move) in [
        (nim(), take(1, 1)),
        (go, json!({"kind": "play", "at": "C3", "number": 1})),
    ] {
        let (mut host, mut club) = group_of(&server, &["Bo", "Cy"]).await;
        pair_by_hand(&mut host, game.clone(), &club).await;
        resign(&server, &mut club[1]).await;
        pair_by_hand(&mut host, game, &club).await;
        let mut cy = club[1].at_table(&server).await;

        let old = club.remove(0).player;
        let mut back = host.guest(&server, "bo").await;
        assert_eq!(back.you["namesake"], 2);
        host.overview_when(|it| row(it, "bo (2)")["may_be"] == old)
            .await;
        host.act(json!({"kind": "merge", "player": back.player, "same_as": old}))
            .await;
        back.at_table(&server).await.act(first_move).await;
        assert_has(
            &back.you,
            json!({"points": 1.0, "name": "Bo", "namesake": null}),
        );
        cy.act(bare("resign")).await;
        let seen = host
            .overview_when(|it| row(it, "Bo")["points"] == 2.0)
            .await;
        assert_eq!(length(&seen["people"]), 2);
    }
}

#[tokio::test]
async fn the_key_moves_the_organiser_with_their_own_results_until_it_is_changed() {
    let server = Server::start().await;
    let (mut laptop, mut club) = group_of(&server, &["Bo"]).await;
    laptop.act(json!({"kind": "take_part", "on": true})).await;
    laptop.start_round(nim(), "swiss").await;
    resign(&server, &mut club[0]).await;

    let key = laptop.you["host_key"].clone();
    let mut phone = laptop.by_key(&server, &key).await;
    assert_has(&phone.you, json!({"role": "host", "points": 1.0}));
    laptop.refused("not_allowed", bare("end_round")).await;
    phone.act(bare("change_key")).await;
    let with_old = json!({"type": "join", "room": phone.room, "key": key});
    assert_eq!(laptop.request(with_old).await["code"], "wrong_key");
    let new_key = phone.you["host_key"].as_str().unwrap();
    assert!(!laptop.frames.concat().contains(new_key));
    assert!(!club[0].frames.concat().contains(key.as_str().unwrap()));
}

#[tokio::test]
async fn a_group_needs_the_server_key_and_its_tables_are_limited_by_address() {
    let server = Server::start_with(&["--server-key=owl", "--join-rate=1"]).await;
    let mut host = Socket::hello(&server).await;
    let mut create = json!({"type": "create", "name": "Aki", "game": {"kind": "group"}});
    assert_eq!(
        host.request(create.clone()).await["code"],
        "server_key_needed"
    );
    create["server_key"] = json!("owl");
    let mut host = host.entering(create).await;
    let mut bo = host.guest(&server, "Bo").await;
    for _ in 0..10 {
        host.start_round(nim(), "computer").await;
        bo.act(bare("open_game")).await;
    }
    host.start_round(nim(), "computer").await;
    bo.refused("rate_limited", bare("open_game")).await;
}

#[tokio::test]
async fn a_group_holds_a_thousand_people_and_a_hundred_rounds() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let (mut host, _) = group_of(&server, &[]).await;
    for _ in 0..1000 {
        host.guest(&server, "Bo").await;
    }
    let join = json!({"type": "join", "room": host.room, "name": "Di"});
    let refusal = Socket::hello(&server).await.request(join).await;
    assert_eq!(refusal["code"], "room_full");
    host.start_round(nim(), "swiss").await;
    for _ in 1..100 {
        host.start_round(nim(), "computer").await;
    }
    let start = json!({"kind": "start_round", "game": nim(), "pairing": "computer"});
    host.refused("log_full", start.clone()).await;
    host.act(bare("clear_results")).await;
    host.act(start).await;
    assert_eq!(host.view["round"]["number"], 1);
}

async fn merge(host: &mut Socket, new: &Socket, old: &Socket) {
    host.act(json!({"kind": "merge", "player": new.player, "same_as": old.player}))
        .await;
}

#[tokio::test]
async fn a_seat_follows_its_person_back_to_the_first_device_and_the_second_is_then_a_stranger() {
    let server = Server::start().await;
    let (mut host, mut club) = group_of(&server, &["Bo", "Cy"]).await;
    pair_by_hand(&mut host, nim(), &club).await;
    club[0].at_table(&server).await;
    let mut phone = host.guest(&server, "Bo").await;
    merge(&mut host, &phone, &club[0]).await;
    phone.at_table(&server).await;
    phone.until(|it| it.you["seat"]["key"].is_null()).await;

    let join = json!({"type": "join", "room": host.room, "name": "Bo"});
    let mut laptop = club[0].twin(&server).await.entering(join.clone()).await;
    merge(&mut host, &laptop, &phone).await;
    laptop.at_table(&server).await.act(take(1, 1)).await;
    host.act(json!({"kind": "lock", "locked": true})).await;
    assert_eq!(phone.request(join).await["code"], "locked");
}

#[tokio::test]
async fn after_a_merge_the_game_in_progress_is_the_one_that_is_shown() {
    let server = Server::start().await;
    let (mut host, mut club) = group_of(&server, &["Bo", "Cy", "Di"]).await;
    pair_by_hand(&mut host, nim(), &club).await;
    resign(&server, &mut club[1]).await;
    let mut back = host.guest(&server, "Bo").await;
    host.act(json!({"kind": "add_pair", "first": back.player, "second": club[2].player}))
        .await;
    let game = back.at_table(&server).await;
    merge(&mut host, &back, &club[0]).await;
    back.catch_up().await;
    assert_has(
        &back.you["seat"],
        json!({"room": game.room, "opponent": "Di"}),
    );
    let csv = host.ask(bare("results_csv")).await;
    assert!(
        csv["csv"]
            .as_str()
            .unwrap()
            .contains("\"Cy / Di\",won / unfinished")
    );

    // The game outlasts its round, and so does the forfeit.
    host.act(bare("end_round")).await;
    host.act(json!({"kind": "remove", "player": back.player}))
        .await;
    assert_eq!(row(&host.ask(bare("standings")).await, "Di")["points"], 1.0);
}

#[tokio::test]
async fn a_pupil_who_has_used_the_key_keeps_their_own_results() {
    let server = Server::start().await;
    let (mut teacher, mut class) = group_of(&server, &["Bo", "Cy"]).await;
    pair_by_hand(&mut teacher, nim(), &class).await;
    resign(&server, &mut class[1]).await;
    let with_key = json!({"type": "join", "room": teacher.room, "key": teacher.you["host_key"]});
    assert_eq!(
        class[0].request(with_key.clone()).await["you"]["role"],
        "host"
    );
    assert_eq!(teacher.request(with_key).await["you"]["takes_part"], false);
    class[0].catch_up().await;
    assert_has(&class[0].you, json!({"role": "player", "points": 1.0}));
}

#[tokio::test]
async fn of_two_absent_namesakes_neither_is_suggested_until_one_is_back() {
    let server = Server::start().await;
    let (mut host, old) = group_of(&server, &["Sam", "Sam"]).await;
    let old: Vec<_> = old.into_iter().map(|socket| socket.player).collect();
    let back = [
        host.guest(&server, "Sam").await,
        host.guest(&server, "Sam").await,
    ];
    let are_away =
        |it: &Value| ["Sam", "Sam (2)"].map(|name| &row(it, name)["attendance"]) == ["away"; 2];
    let seen = host.overview_when(are_away).await;
    for name in ["Sam (3)", "Sam (4)"] {
        assert_has(
            row(&seen, name),
            json!({"may_be": null, "may_be_several": true}),
        );
    }
    host.act(json!({"kind": "merge", "player": back[0].player, "same_as": old[1]}))
        .await;
    let seen = host.ask(bare("overview")).await;
    assert_eq!(row(&seen, "Sam (4)")["may_be"], old[0]);
    assert_has(row(&seen, "Sam (2)"), json!({"may_be": null}));
}

#[tokio::test]
async fn a_namesake_who_plays_in_the_same_round_is_not_taken_for_one_who_is_away() {
    let server = Server::start().await;
    for rounds in [1, 2] {
        let (mut host, mut club) = group_of(&server, &["Sam", "Sam"]).await;
        for _ in 0..rounds {
            host.start_round(nim(), "random").await;
        }
        let old = club.remove(0).player;
        let seen = host
            .overview_when(|it| row(it, "Sam")["attendance"] == "away")
            .await;
        assert_has(
            row(&seen, "Sam (2)"),
            json!({"may_be": null, "may_be_several": false}),
        );
        let _back = host.guest(&server, "Sam").await;
        let seen = host.ask(bare("overview")).await;
        assert_eq!(row(&seen, "Sam (3)")["may_be"], old);
    }
}

#[tokio::test]
async fn someone_who_is_back_is_still_recognised_once_a_round_has_begun() {
    let server = Server::start().await;
    let (mut host, mut club) = group_of(&server, &["Sam", "Bo", "Sam"]).await;
    let old = club.remove(0).player;
    pair_by_hand(&mut host, nim(), &club).await;
    host.overview_when(|it| row(it, "Sam (2)")["may_be"] == old)
        .await;
}

#[tokio::test]
async fn someone_who_was_renamed_is_recognised_by_the_name_that_they_gave() {
    let server = Server::start().await;
    let (mut host, club) = group_of(&server, &["Ben", "Sam", "Sam"]).await;
    let old = Vec::from_iter(club.into_iter().map(|it| it.player));
    for (player, name) in [(&old[0], "B"), (&old[0], "Benji"), (&old[2], "Sam K")] {
        host.act(json!({"kind": "rename", "player": player, "name": name}))
            .await;
    }
    let is_away = |seen: &Value, name| row(seen, name)["attendance"] == "away";
    host.overview_when(|it| {
        ["Benji", "Sam", "Sam K"]
            .iter()
            .all(|name| is_away(it, name))
    })
    .await;

    let _back = (
        host.guest(&server, "Ben").await,
        host.guest(&server, "Sam").await,
    );
    let seen = host.ask(bare("overview")).await;
    assert_eq!(row(&seen, "Ben")["may_be"], old[0]);
    let unclear = json!({"may_be": null, "may_be_several": true});
    assert_has(row(&seen, "Sam (2)"), unclear.clone());

    let _rival = host.guest(&server, "Benji").await;
    let seen = host.ask(bare("overview")).await;
    assert_has(row(&seen, "Ben"), unclear.clone());
    assert_has(row(&seen, "Benji (2)"), unclear);
}
