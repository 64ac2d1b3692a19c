//! Checksums, snapshots and the upgrade from format 1, on PostgreSQL.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use parlor_tests::pictures::{LOGO, LOGO_ID, fetch};
use parlor_tests::services::Postgres;
use parlor_tests::stored::{KEEP_ALL, assert_plays_on, fixture};
use parlor_tests::{Cluster, Server, Socket, command, server_command, soon};
use serde_json::json;

async fn until_true(postgres: &Postgres, query: &str) {
    soon(async { while postgres.query(query).await != "t" {} }).await;
}

async fn database_of_format_1() -> Option<Postgres> {
    let postgres = Postgres::start().await?;
    postgres.load(&fixture("format-1.sql")).await;
    Some(postgres)
}

#[tokio::test]
async fn a_changed_byte_costs_only_its_room_and_is_found() {
    let Some(postgres) = Postgres::start().await else {
        return;
    };
    let mut server = Server::start_on(&postgres.url(), &[]).await;
    let game = json!({"kind": "go", "shared_screen": true});
    let mut player = Socket::create(&server, game.clone()).await;
    let other = Socket::create(&server, game).await;
    let play = json!({"kind": "play", "at": "D4", "number": 1});
    player.act(play).await;
    command(postgres.url().as_ref(), &["check"]).await.unwrap();

    let damage = "UPDATE parlor.log
                  SET batch = replace(convert_from(batch, 'UTF8'), 'D4', 'D5')::bytea
                  WHERE position = 2";
    postgres.query(damage).await;
    let said = command(postgres.url().as_ref(), &["check"])
        .await
        .unwrap_err();
    assert!(said.contains(player.room.as_str().unwrap()), "{said}");
    assert!(!said.contains(other.room.as_str().unwrap()), "{said}");
    server.crash_and_restart().await;
    let resume = json!({"type": "join", "room": player.room, "resume": true});
    let answer = player.twin(&server).await.request(resume).await;
    assert_eq!(answer["code"], "room_damaged");
    other.resumed(&server).await;
}

#[tokio::test]
async fn a_room_goes_on_from_its_snapshot_on_another_node() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [mut first, second] = cluster.nodes().await;
    let mut host = Socket::create(&first, json!({"kind": "bingo"})).await;
    for _ in 0..5 {
        host.act(json!({"kind": "add_paper", "count": 3000})).await;
    }
    host.act(json!({"kind": "start"})).await;
    let is_compacted = "SELECT min(position) > 1 FROM parlor.log";
    until_true(&cluster.postgres, is_compacted).await;

    first.signal("TERM").await;
    first.exit().await;
    let mut back = host.resumed(&second).await;
    assert_eq!((&back.view, &back.you), (&host.view, &host.you));
    back.act(json!({"kind": "call"})).await;
    command(cluster.postgres.url().as_ref(), &["check"])
        .await
        .unwrap();
}

#[tokio::test]
async fn an_upgrade_that_is_killed_loses_nothing_and_keeps_the_old_rows() {
    let Some(postgres) = database_of_format_1().await else {
        return;
    };
    let digest = async |table| {
        let rows = "string_agg(room || position || md5(batch), '' ORDER BY room, position)";
        let query = format!("SELECT md5({rows}) FROM parlor.{table}");
        postgres.query(&query).await
    };
    let before = digest("log").await;
    assert!(!before.is_empty());
    let mut kills = 0;
    let mut delay = Duration::from_millis(5);
    while postgres
        .query("SELECT max(number) FROM parlor.formats")
        .await
        == "1"
    {
        let mut start = server_command("127.0.0.1:0", Path::new(&postgres.url()));
        let start = start.args(KEEP_ALL).stdout(Stdio::null());
        let mut process = start.stderr(Stdio::null()).spawn().unwrap();
        tokio::time::sleep(delay).await;
        process.kill().await.unwrap();
        kills += 1;
        delay = delay.mul_f32(1.3);
        assert!(delay.as_secs() < 60, "the upgrade never ended");
    }
    assert!(kills > 1, "the upgrade was over too soon to be killed");
    assert_eq!(digest("format_1_log").await, before);
    let server = Server::start_on(&postgres.url(), &KEEP_ALL).await;
    assert_plays_on(&server, "format-1.json").await;
}

#[tokio::test]
async fn an_upgrade_waits_for_older_servers_to_be_stopped() {
    let Some(postgres) = database_of_format_1().await else {
        return;
    };
    // What a node of format 1 holds while it runs. It ends once the table `done` exists.
    let old_node = postgres.query(
        "DO $$ BEGIN
            PERFORM parlor.enter(1, false);
            WHILE NOT EXISTS (SELECT FROM pg_tables WHERE tablename = 'done') LOOP
                PERFORM pg_sleep(0.05);
            END LOOP;
        END $$",
    );
    let upgrade = async {
        let has_entered = "SELECT count(*) = 2 FROM pg_locks WHERE locktype = 'advisory'";
        until_true(&postgres, has_entered).await;
        let said = command(postgres.url().as_ref(), &[]).await;
        postgres.query("CREATE TABLE done ()").await;
        said.unwrap_err()
    };
    let (_, said) = tokio::join!(old_node, upgrade);
    assert!(said.contains("Stop every server"), "{said}");
    assert_eq!(postgres.query("TABLE parlor.formats").await, "1");
}

#[tokio::test]
async fn an_event_is_the_same_on_every_node_until_its_host_deletes_it() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [mut first, second] = cluster.nodes().await;
    let games = json!([{"name": "Blue"}, {"variant": "90"}]);
    let game = json!({"kind": "bingo", "title": "Friday", "programme": games});
    let created = Socket::create(&first, game).await;
    let mut host = created.resumed(&second).await;
    host.act(json!({"kind": "set_logo", "picture": LOGO})).await;
    host.act(json!({"kind": "add_tickets", "count": 1, "cards": 2}))
        .await;
    // Enough for a snapshot, which must then hold all of the above.
    host.act(json!({"kind": "add_books", "count": 1500, "cards": 6}))
        .await;
    until_true(
        &cluster.postgres,
        "SELECT min(position) > 1 FROM parlor.log",
    )
    .await;
    let room = host.room.as_str().unwrap().to_owned();
    assert!(fetch(&second, &room, LOGO_ID).await.0.contains("image/png"));
    let tickets = host.ask(json!({"kind": "tickets"})).await;

    first.signal("TERM").await;
    first.exit().await;
    let ticket = &tickets["sets"][0]["tickets"][0]["code"];
    let join = json!({"type": "join", "room": room, "name": "Aki", "ticket": ticket});
    let mut back = host.resumed(&second).await;
    assert_eq!((&back.view, &back.you), (&host.view, &host.you));
    let guest = Socket::hello(&second).await.entering(join).await;
    assert_eq!(
        (
            guest.you["cards"].as_array().unwrap().len(),
            &guest.you["namesake"]
        ),
        (2, &json!(2))
    );
    assert!(fetch(&second, &room, LOGO_ID).await.0.contains("image/png"));

    back.act(json!({"kind": "delete_room"})).await;
    until_true(&cluster.postgres, "SELECT count(*) = 0 FROM parlor.log").await;
    back.until_closed().await;
    assert!(fetch(&second, &room, LOGO_ID).await.0.contains(" 404 "));
}

#[tokio::test]
async fn pictures_and_hidden_answers_pass_to_another_node_in_a_snapshot() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [mut first, second] = cluster.nodes().await;
    let words = Vec::from_iter((1..=30).map(|number| number.to_string()));
    let game = json!({"kind": "bingo", "variant": "words", "words": words, "clues": words,
        "pictures": vec![LOGO_ID; 30], "prize_order": "any"});
    let mut host = Socket::create(&first, game).await.resumed(&second).await;
    host.act(json!({"kind": "add_picture", "picture": LOGO}))
        .await;
    for kind in ["start", "call", "reveal", "call"] {
        host.act(json!({"kind": kind})).await;
    }
    for _ in 0..6 {
        host.act(json!({"kind": "add_paper", "count": 3000})).await;
    }
    until_true(
        &cluster.postgres,
        "SELECT min(position) > 1 FROM parlor.log",
    )
    .await;

    first.signal("TERM").await;
    first.exit().await;
    let back = host.resumed(&second).await;
    assert_eq!((&back.view, &back.you), (&host.view, &host.you));
    assert!(back.view["calls"][0] != 0 && back.view["calls"][1] == 0);
    let room = host.room.as_str().unwrap();
    assert!(fetch(&second, room, LOGO_ID).await.0.contains("image/png"));
}
