//! Go: getting a seat back under another token.

use parlor_tests::stored::{KEEP_ALL, fixture, greeted, rooms};
use parlor_tests::{Database, Server, Socket};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{leave, move_at, play, seated};
use crate::operating::commands::command;
use crate::{assert_has, bare};

fn claim(color: &str) -> Value {
    json!({"kind": "claim_seat", "color": color})
}

fn grant(to: &Socket) -> Value {
    json!({"kind": "grant_seat", "player": to.player})
}

async fn key_refusal(server: &Server, room: &Value, key: &Value) -> Value {
    let join = json!({"type": "join", "room": room, "key": key});
    Socket::hello(server).await.request(join).await["code"].take()
}

#[tokio::test]
async fn a_key_takes_the_seat_whatever_the_token_and_however_it_is_typed() {
    let mut server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    play(&mut seats, "C3").await;
    let [black, white] = seats;
    let key = white.you["seat_key"].as_str().unwrap();
    assert!(key.len() == 14 && black.you["seat_key"] != key);
    let watcher = black.guest(&server, "Cy").await;
    for other in [&black, &watcher] {
        assert!(!other.frames.concat().contains(key));
    }

    server.crash_and_restart().await;
    let full_width = |c| char::from_u32(c as u32 + 0xfee0).unwrap();
    let mut holder = white.resumed(&server).await;
    for typed in [
        format!(" {} ", key.to_lowercase().replace('-', " ")),
        key.replace('-', "–"),
        key.chars().map(full_width).collect(),
    ] {
        let next = black.by_key(&server, &json!(typed)).await;
        assert_has(
            &next.you,
            json!({"name": "Bo", "color": "white", "seat_key": key}),
        );
        assert_eq!(
            next.view["players"]["white"],
            json!({"player": next.player, "name": "Bo"})
        );
        holder.refused("not_allowed", move_at("B2", 2)).await;
        assert_has(
            &holder.you,
            json!({"role": "watcher", "former_seat": "white"}),
        );
        assert!(holder.you["seat_key"].is_null());
        holder = next;
    }
    let games = holder.ask(bare("my_games")).await;
    assert_has(
        &games["games"][0],
        json!({"room": black.room, "my_turn": true}),
    );
    holder.act(move_at("B2", 2)).await;

    for wrong in ["", "-", "BBBB-BBBB-BBBB", &key[..13]] {
        assert_eq!(
            key_refusal(&server, &black.room, &json!(wrong)).await,
            "wrong_key"
        );
    }
    let join = json!({"type": "join", "room": black.room, "key": key});
    let both = black.twin(&server).await.request(join).await;
    assert_eq!(both["code"], "not_allowed");
    assert!(!server.log().contains(key));
}

#[tokio::test]
async fn the_creators_rights_move_with_the_seat_and_a_freed_seats_key_ends() {
    let server = Server::start().await;
    let [black, white] = seated(&server, json!({})).await;
    let mut creator = black.by_key(&server, &black.you["seat_key"]).await;
    creator.act(bare("free_seat")).await;
    let freed_key = &white.you["seat_key"];
    assert_eq!(
        key_refusal(&server, &black.room, freed_key).await,
        "wrong_key"
    );
    // The creator's earlier token does not become their opponent.
    assert_eq!(black.resumed(&server).await.view["phase"], "waiting");
    let next = black.guest(&server, "Cy").await;
    assert!(next.you["color"] == "white" && next.you["seat_key"] != *freed_key);
}

#[tokio::test]
async fn one_key_holds_both_colours_of_a_shared_screen() {
    let server = Server::start().await;
    let first = Socket::create(&server, json!({"kind": "go", "shared_screen": true})).await;
    let mut second = first.by_key(&server, &first.you["seat_key"]).await;
    second.act(move_at("C3", 1)).await;
    second.act(move_at("D4", 2)).await;
    assert_eq!(second.you["seat_key"], first.you["seat_key"]);
}

#[tokio::test]
async fn the_operator_lists_keys_that_work_for_games_of_format_1_too() {
    let folder = TempDir::new().unwrap();
    std::fs::copy(fixture("format-1.db"), Database::file(folder.path())).unwrap();
    let before_upgrade = command(folder.path(), &["rooms", "--keys"]).await.unwrap();
    let server = Server::start_on(folder.path().to_str().unwrap(), &KEEP_ALL).await;
    let list = command(folder.path(), &["rooms", "--keys"]).await.unwrap();
    let mut seats = 0;
    for room in rooms("format-1.json")
        .iter()
        .filter(|it| it["view"]["kind"] == "go")
    {
        let code = room["code"].as_str().unwrap();
        let line = list.lines().find(|line| line.starts_with(code)).unwrap();
        for member in room["members"].as_array().unwrap() {
            let resume = json!({"type": "join", "room": code, "resume": true});
            let old = greeted(&server, &member["token"])
                .await
                .entering(resume)
                .await;
            if let Some(key) = old.you["seat_key"].as_str() {
                assert!(line.contains(key) && before_upgrade.contains(key), "{line}");
                let new = old.by_key(&server, &json!(key)).await;
                assert_has(
                    &new.you,
                    json!({"role": "player", "color": old.you["color"]}),
                );
                seats += 1;
            }
        }
    }
    assert!(seats >= 10, "{seats}");
}

#[tokio::test]
async fn the_opponent_lets_a_stranger_in_only_while_the_holder_is_away() {
    let server = Server::start().await;
    let [mut black, mut white] = seated(&server, json!({})).await;
    let mut stranger = black.guest(&server, "Aki again").await;
    stranger.refused("not_allowed", claim("black")).await;
    white.refused("stale", grant(&stranger)).await;

    leave(&server, &mut black).await;
    white.refused("not_allowed", claim("black")).await;
    stranger.act(claim("black")).await;
    stranger.refused("not_allowed", grant(&stranger)).await;
    white.act(bare("cancel_seat_claim")).await;
    white.refused("stale", grant(&stranger)).await;

    stranger.act(claim("black")).await;
    assert!(!stranger.view["seat_claims"]["black"].is_null());
    let mut black = black.resumed(&server).await;
    assert!(black.view["seat_claims"]["black"].is_null());
    white.refused("stale", grant(&stranger)).await;

    leave(&server, &mut black).await;
    stranger.act(claim("black")).await;
    white.act(grant(&stranger)).await;
    stranger.act(move_at("C3", 1)).await;
    assert_eq!(
        stranger.view["granted_at"],
        json!({"black": 0, "white": null})
    );
    assert_eq!(stranger.view["players"]["black"]["name"], "Aki");
    stranger.assert_current(&server).await;
}

#[tokio::test]
async fn the_real_holder_undoes_any_number_of_grants_by_token_or_by_key() {
    let mut server = Server::start().await;
    for has_token in [true, false] {
        let [mut black, mut white] = seated(&server, json!({})).await;
        let key = black.you["seat_key"].clone();
        leave(&server, &mut black).await;
        let mut impostors = Vec::new();
        for _ in 0..3 {
            let mut impostor = white.guest(&server, "Aki").await;
            impostor.act(claim("black")).await;
            white.act(grant(&impostor)).await;
            impostor.catch_up().await;
            let own_key = impostor.you["seat_key"].clone();
            assert!(own_key.is_string() && own_key != key);
            leave(&server, &mut impostor).await;
            impostors.push((impostor, own_key));
        }
        let remove = json!({"kind": "remove", "player": black.player});
        white.refused("not_allowed", remove).await;

        server.crash_and_restart().await;
        let mut real = black.resumed(&server).await;
        assert_eq!(real.you["former_seat"], "black");
        assert_eq!(real.view["granted_at"]["black"], 0);
        if has_token {
            real.act(bare("reclaim_seat")).await;
        } else {
            real = black.by_key(&server, &key).await;
        }
        assert_has(&real.you, json!({"color": "black", "seat_key": key}));
        assert!(real.view["granted_at"]["black"].is_null());
        for (impostor, own_key) in impostors {
            assert_eq!(
                key_refusal(&server, &white.room, &own_key).await,
                "wrong_key"
            );
            let mut impostor = impostor.resumed(&server).await;
            impostor.refused("not_allowed", bare("reclaim_seat")).await;
        }
    }
}

#[tokio::test]
async fn the_real_holder_may_rewind_what_was_played_in_their_place() {
    let server = Server::start().await;
    let clock = json!({"kind": "absolute", "main_ms": 3_600_000});
    for rewinds in [true, false] {
        let mut seats = seated(&server, json!({"clock": clock})).await;
        play(&mut seats, "C3 B2").await;
        let [mut black, mut white] = seats;
        let key = black.you["seat_key"].clone();
        let before = white.view.clone();
        leave(&server, &mut black).await;
        let mut impostor = white.guest(&server, "Aki").await;
        white
            .act(json!({"kind": "mute", "player": impostor.player, "muted": true}))
            .await;
        impostor.act(claim("black")).await;
        white.act(grant(&impostor)).await;
        assert_eq!(white.view["muted"], json!([]));
        impostor.act(move_at("A1", 3)).await;
        white.act(move_at("D4", 4)).await;
        let list = command(&server.data(), &["rooms", "--keys"]).await.unwrap();
        for key in [&key, &impostor.you["seat_key"]] {
            assert!(list.contains(key.as_str().unwrap()));
        }
        if rewinds {
            impostor.act(bare("resign")).await;
        }

        let mut black = white.by_key(&server, &key).await;
        let revoked = json!({"color": "black", "moves": 2, "can_rewind": true, "rewound": false});
        assert_eq!(black.view["revoked_grant"], revoked);
        white.refused("wrong_phase", bare("rewind")).await;
        if rewinds {
            black.act(bare("rewind")).await;
            for field in ["board", "moves", "phase", "result", "to_play"] {
                assert_eq!(black.view[field], before[field]);
            }
            assert_eq!(black.view["revoked_grant"]["rewound"], true);
        } else {
            black.act(move_at("E5", 5)).await;
        }
        black.refused("wrong_phase", bare("rewind")).await;
        black.assert_current(&server).await;
        white.act(bare("resign")).await;
        let record = white.ask(bare("my_record")).await;
        assert_has(&record["go"], json!({"wins": 0, "losses": 1}));
    }
}

#[tokio::test]
async fn a_creator_who_took_their_own_invitation_gets_back_with_the_key() {
    let server = Server::start().await;
    let [black, mut same_person] = seated(&server, json!({})).await;
    let join = json!({"type": "join", "room": black.room, "key": black.you["seat_key"]});
    same_person.request(join).await;
    assert_eq!(same_person.you["color"], "black");
    assert_eq!(black.guest(&server, "Cy").await.you["color"], "white");
}

#[tokio::test]
async fn guessing_a_seats_key_is_limited() {
    let server = Server::start_with(&["--wrong-secret-rate", "1"]).await;
    let [black, _] = seated(&server, json!({})).await;
    let guess = json!("BBBB-BBBB-BBBB");
    for _ in 0..20 {
        if key_refusal(&server, &black.room, &guess).await == "rate_limited" {
            return;
        }
    }
    panic!("twenty guesses were checked");
}

#[tokio::test]
async fn the_operator_sees_every_key_of_a_seat_and_when_it_was_given() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    let mut wanted = vec![format!(
        "{}  Aki (Black): an older key",
        seats[0].you["seat_key"].as_str().unwrap()
    )];
    for (moves, after) in [
        ("A1 B1", "2: an older key"),
        ("A3 B3", "4: the current key"),
    ] {
        play(&mut seats, moves).await;
        let [black, white] = &mut seats;
        let newcomer = let_in(&server, black, white).await;
        let key = newcomer.you["seat_key"].as_str().unwrap();
        wanted.push(format!("{key}  Aki (Black), as let in after move {after}"));
        seats[0] = newcomer;
    }
    let list = command(&server.data(), &["rooms", "--keys"]).await.unwrap();
    for entry in wanted {
        assert!(list.contains(&entry), "{entry} in {list}");
    }
}

#[tokio::test]
async fn the_chance_to_rewind_does_not_pass_to_the_next_who_is_let_in() {
    let server = Server::start().await;
    let [mut black, mut white] = seated(&server, json!({})).await;
    let key = black.you["seat_key"].clone();
    let mut stranger = let_in(&server, &mut black, &mut white).await;
    stranger.act(move_at("A1", 1)).await;
    let mut black = white.by_key(&server, &key).await;
    assert_eq!(black.view["revoked_grant"]["can_rewind"], true);
    let mut another = let_in(&server, &mut black, &mut white).await;
    another.refused("wrong_phase", bare("rewind")).await;
}

/// Black leaves, and White gives the seat to a newcomer.
async fn let_in(server: &Server, black: &mut Socket, white: &mut Socket) -> Socket {
    leave(server, black).await;
    let mut newcomer = white.guest(server, "Aki").await;
    newcomer
        .act(json!({"kind": "claim_seat", "color": "black"}))
        .await;
    white
        .act(json!({"kind": "grant_seat", "player": newcomer.player}))
        .await;
    newcomer.catch_up().await;
    newcomer
}
