//! `parlor-server copy`, from a data folder into PostgreSQL.

use std::fs;
use std::path::Path;

use parlor_tests::services::Postgres;
use parlor_tests::stored::{KEEP_ALL, greeted, rooms};
use parlor_tests::{Cluster, Database, Server, Socket, bare, code, command, poll};
use serde_json::{Value, json};
use tempfile::TempDir;

async fn copy(folder: &Path, postgres: &Postgres, flags: &[&str]) -> Result<String, String> {
    let before = Database::bytes(folder);
    let said = command(
        postgres.url().as_ref(),
        &[&["copy", folder.to_str().unwrap()], flags].concat(),
    )
    .await;
    assert!(Database::bytes(folder) == before, "the source has changed");
    said
}

fn restored_fixture() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(
        Database::file(folder.path()),
        include_bytes!("../../fixtures/format-1.db"),
    )
    .unwrap();
    folder
}

async fn codes(data: impl AsRef<Path>) -> Vec<String> {
    let list = command(data.as_ref(), &["rooms"]).await.unwrap();
    let mut codes: Vec<_> = list
        .lines()
        .skip(1)
        .map(|line| line[..6].to_owned())
        .collect();
    codes.sort();
    codes
}

#[tokio::test]
async fn games_begun_in_a_folder_are_finished_on_a_cluster() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let mut old = Server::start().await;
    let take = |count, number| json!({"kind": "take", "heap": 0, "count": count, "number": number});
    let mut nim = Socket::create(
        &old,
        json!({"kind": "nim", "heaps": [4], "max_take": 2, "level": "perfect"}),
    )
    .await;
    nim.act(take(1, 1)).await;
    let black = &mut Socket::create(&old, json!({"kind": "go", "size": 5, "color": "black"})).await;
    let white = black.guest(&old, "Bo").await;
    black
        .act(json!({"kind": "play", "at": "C3", "number": 1}))
        .await;
    let mut host = Socket::create(&old, json!({"kind": "bingo", "variant": "30"})).await;
    let guest = host.guest(&old, "Bo").await;
    host.act(bare("start")).await;
    host.act(bare("call")).await;
    let create = json!({"type": "create", "id": "same", "name": "Aki", "game": bare("nim")});
    let deleted = Socket::hello(&old).await.entering(create.clone()).await;
    command(&old.data(), &["delete", code(&deleted)])
        .await
        .unwrap();
    let games = white.twin(&old).await.ask(bare("my_games")).await;
    assert_eq!(games["games"][0]["my_turn"], true);
    old.kill().await;

    assert!(
        copy(&old.data(), &cluster.postgres, &[])
            .await
            .unwrap()
            .contains("Copied 3 rooms")
    );
    let [one, two] = cluster.nodes().await;
    assert_eq!(white.twin(&one).await.ask(bare("my_games")).await, games);
    assert_eq!(
        deleted.twin(&one).await.request(create).await["code"],
        "no_such_room"
    );

    let view = nim.view.clone();
    let mut nim = nim.resumed(&one).await;
    assert_eq!(nim.view, view);
    nim.act(take(view["heaps"][0].as_u64().unwrap(), 3)).await;
    assert_eq!(nim.view["phase"], "finished");

    let mut resumed = black.resumed(&one).await;
    assert_eq!(resumed.view, black.view);
    let seq = white.resumed(&two).await.act(bare("resign")).await;
    resumed.until(|black| black.seq >= seq).await;
    assert_eq!(resumed.view["result"], "B+R");

    let (mut caller, mut player) = (host.resumed(&one).await, guest.resumed(&two).await);
    assert_eq!(
        (&caller.view, &player.you["cards"]),
        (&host.view, &guest.you["cards"])
    );
    for _ in 1..30 {
        caller.act(bare("call")).await;
    }
    player
        .act(json!({"kind": "claim", "card": player.you["cards"][0]["serial"]}))
        .await;
    assert_eq!(player.view["phase"], "finished");
}

#[tokio::test]
async fn a_caller_goes_on_with_nobody_connected() {
    let Some(Cluster { postgres, .. }) = Cluster::start().await else {
        return;
    };
    let mut old = Server::start().await;
    let mut host = Socket::create(&old, json!({"kind": "bingo", "interval_ms": 1000})).await;
    host.guest(&old, "Bo").await;
    host.act(bare("start")).await;
    old.kill().await;
    copy(&old.data(), &postgres, &[]).await.unwrap();
    let head = async || {
        postgres
            .query("SELECT head FROM parlor.rooms")
            .await
            .parse::<u64>()
            .unwrap()
    };
    let copied = head().await;
    let _server = Server::start_on(&postgres.url(), &[]).await;
    // One batch may only note the restart.
    poll(async || head().await >= copied + 2).await;
}

/// All that a server tells the members of one of the fixture's rooms, but for the moment when it
/// restarted a clock or a timed caller.
async fn snapshot(server: &Server, room: &Value) -> Vec<Value> {
    let resume = json!({"type": "join", "room": room["code"], "resume": true});
    let (mut told, mut members) = (Vec::new(), Vec::new());
    for member in room["members"].as_array().unwrap() {
        let mut socket = greeted(server, &member["token"]).await;
        let (mut games, record) = (
            socket.ask(bare("my_games")).await,
            socket.ask(bare("my_record")).await,
        );
        let socket = socket.entering(resume.clone()).await;
        let mut view = socket.view.clone();
        if let Some(time) = view.get_mut("time").and_then(Value::as_object_mut) {
            time.remove("since");
        }
        if view["time"].is_object() || view["interval_ms"].is_number() {
            games["games"][0]["updated_at"].take();
        }
        told.extend([games, record, view, socket.you.clone()]);
        members.push(socket);
    }
    for exchange in room["exchanges"].as_array().unwrap() {
        let mut socket = greeted(server, &exchange["token"]).await;
        if exchange["is_inside"] == true {
            socket = socket.entering(resume.clone()).await;
        }
        let mut answer = socket.request(exchange["request"].clone()).await;
        answer["id"].take();
        told.push(answer);
    }
    let (next, title) = (&room["next"], &room["title"]);
    let mover = &mut members[next["by"].as_u64().unwrap() as usize];
    let answer = mover
        .request(json!({"type": "act", "id": "going-on", "action": next["action"]}))
        .await;
    assert_eq!(answer["type"], "ok", "{title}: {answer}");
    told.extend(
        next["view"]
            .as_object()
            .unwrap()
            .keys()
            .map(|name| mover.view[name].clone()),
    );
    told
}

/// The system tests check the folder's server against the fixture.
#[tokio::test]
async fn a_copy_of_format_1_answers_as_its_folder_does() {
    let Some(Cluster { postgres, .. }) = Cluster::start().await else {
        return;
    };
    let folder = restored_fixture();
    copy(folder.path(), &postgres, &[]).await.unwrap();
    let old = Server::start_on(folder.path().to_str().unwrap(), &KEEP_ALL).await;
    let new = Server::start_on(&postgres.url(), &KEEP_ALL).await;
    for room in &rooms("format-1.json") {
        for (copied, original) in snapshot(&new, room)
            .await
            .into_iter()
            .zip(snapshot(&old, room).await)
        {
            assert_eq!(copied, original, "{}", room["title"]);
        }
    }
    assert!(codes(postgres.url()).await.len() >= 19 && !new.log().contains("ERROR"));
}

#[tokio::test]
async fn a_folder_in_use_and_a_database_with_games_are_refused() {
    let Some(Cluster { postgres, .. }) = Cluster::start().await else {
        return;
    };
    let (mut old, empty) = (Server::start().await, TempDir::new().unwrap());
    let host = Socket::create(&old, bare("go")).await;
    // Not through `copy`, which compares the files: a running server writes to them by itself.
    let in_use = command(
        postgres.url().as_ref(),
        &["copy", old.data().to_str().unwrap()],
    )
    .await;
    assert!(in_use.unwrap_err().contains("Stop it"));
    assert!(
        copy(empty.path(), &postgres, &[])
            .await
            .unwrap_err()
            .contains("no Parlor data")
    );
    assert_eq!(fs::read_dir(empty.path()).unwrap().count(), 0);
    old.kill().await;
    let into_folder = command(empty.path(), &["copy", old.data().to_str().unwrap()]).await;
    assert!(into_folder.unwrap_err().contains("--data postgres://"));

    copy(&old.data(), &postgres, &[]).await.unwrap();
    for folder in [&old.data(), restored_fixture().path()] {
        assert!(
            copy(folder, &postgres, &[])
                .await
                .unwrap_err()
                .contains("empty database")
        );
    }
    assert_eq!(codes(postgres.url()).await, [code(&host)]);
}

#[tokio::test]
async fn damaged_rooms_are_named_and_left_out_only_when_asked() {
    let Some(Cluster { postgres, .. }) = Cluster::start().await else {
        return;
    };
    let folder = restored_fixture();
    let all = codes(folder.path()).await;
    let db = rusqlite::Connection::open(Database::file(folder.path())).unwrap();
    let damages = [
        "DELETE FROM log WHERE room = ? AND position = 1",
        "UPDATE log SET batch = CAST(x'ff' AS TEXT) WHERE room = ?",
        "UPDATE rooms SET active_at = 'never' WHERE code = ?",
    ];
    for (damage, code) in damages.iter().zip(&all) {
        db.execute(damage, [code]).unwrap();
    }
    db.execute(
        "UPDATE results SET round = 'x' WHERE played = (SELECT min(played) FROM results)",
        [],
    )
    .unwrap();
    let (damaged, sound) = all.split_at(damages.len());
    let names_the_damaged = |said: &str| {
        all.iter()
            .all(|code| said.contains(code) == damaged.contains(code))
    };

    let said = copy(folder.path(), &postgres, &[]).await.unwrap_err();
    assert!(
        names_the_damaged(&said) && said.contains("--skip-damaged"),
        "{said}"
    );
    let said = copy(folder.path(), &postgres, &["--skip-damaged"])
        .await
        .unwrap();
    assert!(
        names_the_damaged(&said) && said.contains("of the rows"),
        "{said}"
    );
    assert_eq!(codes(postgres.url()).await, sound);
}

#[tokio::test]
async fn a_copy_that_fails_near_its_end_leaves_nothing() {
    let Some(Cluster { postgres, .. }) = Cluster::start().await else {
        return;
    };
    let folder = restored_fixture();
    assert!(codes(postgres.url()).await.is_empty());
    postgres
        .query("ALTER TABLE parlor.results ADD CONSTRAINT refuse CHECK (false)")
        .await;
    let said = copy(folder.path(), &postgres, &[]).await.unwrap_err();
    assert!(
        said.contains("refuse")
            && said.contains("Nothing was copied")
            && !said.contains("Failing row"),
        "{said}"
    );
    assert_eq!(
        postgres
            .query("SELECT (SELECT count(*) FROM parlor.rooms) + (SELECT count(*) FROM parlor.log)")
            .await,
        "0"
    );
    postgres
        .query("ALTER TABLE parlor.results DROP CONSTRAINT refuse")
        .await;
    copy(folder.path(), &postgres, &[]).await.unwrap();
    assert_eq!(codes(postgres.url()).await, codes(folder.path()).await);
}
