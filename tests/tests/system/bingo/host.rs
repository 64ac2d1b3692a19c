//! The host's tools: the guest list, giving cards, moving the host, and the results.

use parlor_tests::{Server, Socket};
use serde_json::json;

use super::{
    award, balls, claim, configure, each, enter, hand_out, hold, print, prizes, rows, started,
};
use crate::{assert_has, bare, length};

#[tokio::test]
async fn the_desk_is_the_hosts_alone() {
    let server = Server::start().await;
    let (mut host, [guest, ..]) = started(&server, bare("bingo")).await;
    host.act(json!({"kind": "add_paper", "count": 1})).await;
    let screen = host
        .twin(&server)
        .await
        .entering(json!({"type": "join", "room": host.room, "watch": true}))
        .await;
    let actions = [
        json!({"kind": "set_cards", "player": guest.player, "cards": 6}),
        json!({"kind": "add_paper", "count": 1}),
        json!({"kind": "set_pace", "interval_ms": 100}),
        json!({"kind": "take_back", "ball": 1}),
        hand_out(4, 4),
        award(4, "Bo"),
        hold(true),
        bare("end_round"),
    ];
    let (paper, check) = (
        json!({"kind": "paper", "first": 4, "last": 4}),
        json!({"kind": "check_card", "card": 4}),
    );
    for mut other in [guest, screen] {
        for action in &actions {
            other.refused("not_allowed", action.clone()).await;
        }
        for question in [
            bare("guests"),
            bare("results"),
            paper.clone(),
            check.clone(),
        ] {
            other.ask_refused("not_allowed", question).await;
        }
        assert!(
            !other
                .frames
                .concat()
                .contains(host.you["desk"]["key"].as_str().unwrap())
        );
    }
}

#[tokio::test]
async fn the_desk_shows_who_is_here_and_how_many_cards_are_one_away() {
    let server = Server::start().await;
    let game = json!({"kind": "bingo", "cage": true, "prizes": prizes(&["blackout"])});
    let (mut host, [_bo, cy, di]) = started(&server, game).await;
    let (paper, _) = print(&mut host, 5).await;
    host.act(hand_out(paper, paper + 1)).await;
    enter(&mut host, &balls(&rows(&cy))[1..]).await;
    let late = host.guest(&server, "Ed").await;
    drop(di);
    host.until(|host| {
        host.presence["players"] == 4
            && host.presence["here"]
                .to_string()
                .contains(late.player.as_str().unwrap())
    })
    .await;
    let all = host.ask(bare("guests")).await;
    assert_has(&all, json!({"guests": 4, "cards": 5, "one_away": 1}));
    assert_has(
        &all["listed"][0],
        json!({"name": "Cy", "here": true, "cards": 1, "to_go": 1}),
    );
    assert_has(&all["listed"][3], json!({"name": "Ed", "to_go": null}));
    assert_eq!(
        each(
            &host.ask(json!({"kind": "guests", "search": " dI"})).await["listed"],
            "here"
        ),
        json!([false])
    );
}

#[tokio::test]
async fn the_host_gives_a_guest_more_cards_and_plays_along() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "cage": true})).await;
    let mut guest = host.guest(&server, "Bo").await;
    let give =
        |to: &Socket, cards: u8| json!({"kind": "set_cards", "player": to.player, "cards": cards});
    host.refused("bad_request", give(&guest, 13)).await;
    host.refused("bad_request", give(&Socket::hello(&server).await, 1))
        .await;
    host.act(give(&guest, 4)).await;
    host.act(configure(json!({"cage": true, "cards": 2}))).await;
    host.act(give(&host, 1)).await;
    host.act(bare("start")).await;
    let top = balls(&rows(&host)[0]);
    enter(&mut host, &top).await;
    host.act(give(&guest, 5)).await;
    guest.catch_up().await;
    assert_eq!(
        each(&guest.you["cards"], "late"),
        json!([false, false, false, false, true])
    );
    claim(&mut host).await;
    assert_eq!(
        (&host.you["role"], &host.view["winners"][0]["name"]),
        (&json!("host"), &json!("Aki"))
    );
}

#[tokio::test]
async fn the_key_moves_hosting_to_another_device_past_any_lock_and_back() {
    let mut server = Server::start().await;
    let mut laptop = Socket::create(&server, bare("bingo")).await;
    laptop.act(json!({"kind": "lock", "locked": true})).await;
    laptop
        .act(json!({"kind": "set_passcode", "passcode": "owl"}))
        .await;
    let (room, key) = (
        laptop.room.clone(),
        laptop.you["desk"]["key"].as_str().unwrap().to_owned(),
    );
    let with = |key: &str| json!({"type": "join", "room": room, "key": key});
    let mut tablet = Socket::hello(&server).await;
    for wrong in ["", "owl", &key[1..]] {
        assert_eq!(tablet.request(with(wrong)).await["code"], "wrong_key");
    }
    let mut tablet = tablet
        .entering(with(&key.to_lowercase().replace('-', " ")))
        .await;
    assert_has(
        &tablet.you,
        json!({"role": "host", "name": "Aki", "passcode": "owl"}),
    );
    laptop.refused("not_allowed", bare("start")).await;
    assert!(laptop.you["desk"].is_null() && laptop.you["passcode"].is_null());
    assert_eq!(laptop.view["host"]["player"], tablet.player);
    tablet.act(bare("start")).await;

    server.crash_and_restart().await;
    assert_eq!(tablet.resumed(&server).await.you, tablet.you);
    laptop
        .twin(&server)
        .await
        .entering(with(&key))
        .await
        .act(bare("call"))
        .await;
}

#[tokio::test]
async fn the_results_keep_names_as_text_and_finished_rounds_as_they_were() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let game = json!({
        "kind": "bingo", "cage": true, "tie_ms": 60_000,
        "prizes": [{"pattern": "x", "label": "-1, \"ham\""}],
    });
    let mut host = Socket::create(&server, game).await;
    let names = [
        ("=1+1", "'=1+1"),
        ("007", "'007"),
        ("1e5", "'1e5"),
        ("a;=1+1;", "a;'=1+1;"),
        ("Zoë 2", "Zoë 2"),
    ];
    let mut guests = Vec::new();
    for (name, _) in names {
        guests.push(host.guest(&server, name).await);
    }
    let mut expected = "\u{feff}round,prize,label,pattern,name,card,on_paper,calls\r\n".to_owned();
    host.act(bare("start")).await;
    enter(&mut host, &Vec::from_iter(1..=75)).await;
    for (card, (guest, (_, cell))) in (1..).zip(guests.iter_mut().zip(names)) {
        claim(guest).await;
        expected += &format!("1,1,\"'-1, \"\"ham\"\"\",\"x\",\"{cell}\",{card},no,75\r\n");
    }
    host.act(bare("next_round")).await;
    host.act(configure(json!({"cage": true}))).await;
    host.act(bare("start")).await;
    enter(&mut host, &balls(&rows(&guests[4])[0])).await;
    claim(&mut guests[4]).await;
    expected += "2,1,\"\",\"line\",\"Zoë 2\",5,no,5\r\n";
    assert_eq!(host.ask(bare("results")).await["csv"], expected);
    assert_eq!(
        each(&host.view["leaderboard"], "name"),
        json!(["Zoë 2", "=1+1", "007", "1e5", "a;=1+1;"])
    );
    assert_eq!(
        each(&host.view["leaderboard"], "wins"),
        json!([2, 1, 1, 1, 1])
    );

    host.act(json!({"kind": "remove", "player": guests[0].player}))
        .await;
    assert_eq!(length(&host.view["leaderboard"]), 4);
}
