//! A night's games in order.

use super::*;

fn three_games() -> Value {
    json!({"kind": "bingo", "cage": true, "cards": 2, "prizes": [{"pattern": "x"}], "programme": [
        {"name": "Blue", "prizes": [{"pattern": "line", "label": "£10"}]},
        {"name": "Orange", "intermission": {"length_ms": 60_000, "message": "Tea"}},
        {"name": "Green", "variant": "90", "interval_ms": 60_000, "cards": 3},
    ]})
}

/// Sets the programme to its own games of these names, in this order.
async fn reorder(host: &mut Socket, names: &[&str]) {
    let games = host.ask(bare("programme")).await["programme"].take();
    let named = |name| {
        games
            .as_array()
            .unwrap()
            .iter()
            .find(|game| game["name"] == name)
    };
    let programme = Vec::from_iter(names.iter().map(|&name| named(name).unwrap()));
    host.act(json!({"kind": "set_programme", "programme": programme}))
        .await;
}

fn current(host: &Socket) -> &Value {
    &host.view["programme"][host.view["current_game"].as_u64().unwrap() as usize]["name"]
}

async fn play_on(host: &mut Socket) {
    host.act(bare("start")).await;
    host.act(bare("next_round")).await;
}

#[tokio::test]
async fn next_round_goes_through_the_games_which_inherit_what_they_leave_out() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, three_games()).await;
    let mut bo = host.guest(&server, "Bo").await;
    let first_cards = bo.you["cards"].clone();
    assert_eq!(host.view["prizes"][0]["label"], "£10");

    play_on(&mut host).await;
    bo.catch_up().await;
    assert_eq!(bo.view["prizes"], json!([{"pattern": "x"}]));
    assert_eq!(
        (&bo.view["cage"], &bo.you["cards"]),
        (&json!(true), &first_cards)
    );
    assert_eq!(bo.view["intermission"], Value::Null);

    host.act(bare("start")).await;
    enter(&mut host, &[1]).await;
    host.act(bare("next_round")).await;
    bo.catch_up().await;
    bo.assert_current(&server).await;
    assert_eq!(bo.view["intermission"]["message"], "Tea");
    assert_eq!(bo.view["prizes"], json!([{"pattern": "line"}]));
    assert_eq!(
        (&bo.view["cage"], &bo.view["variant"]),
        (&json!(false), &json!("90"))
    );
    assert_eq!(each(&bo.you["cards"], "late"), json!([false, false, false]));

    server.crash_and_restart().await;
    let mut back = host.resumed(&server).await;
    assert_eq!(back.view, host.view);
    play_on(&mut back).await;
    assert_eq!(
        (current(&back), &back.view["intermission"]),
        (&json!("Green"), &Value::Null)
    );
}

#[tokio::test]
async fn an_edit_during_the_night_neither_skips_a_game_nor_changes_a_running_round() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, three_games()).await;
    reorder(&mut host, &["Orange", "Blue", "Green"]).await;
    assert_eq!(current(&host), "Orange");
    host.act(bare("start")).await;
    let edited = json!([{"name": "Orange", "variant": "30"}, {"name": "Blue"}, {"name": "Green"}]);
    host.act(json!({"kind": "set_programme", "programme": edited}))
        .await;
    assert_eq!(
        (current(&host), &host.view["variant"]),
        (&json!("Orange"), &json!("75"))
    );

    reorder(&mut host, &["Orange", "Green", "Blue"]).await;
    host.act(bare("next_round")).await;
    host.act(json!({"kind": "seal", "sealed": true})).await;
    reorder(&mut host, &["Green", "Blue"]).await;
    assert_eq!(current(&host), "Green");
    assert!(
        host.view["draw"]["seal"].is_string(),
        "the game did not change"
    );
    host.act(json!({"kind": "go_to_game", "game": 1})).await;
    assert_eq!(
        (current(&host), &host.view["draw"]["seal"]),
        (&json!("Blue"), &Value::Null)
    );
    host.refused("bad_request", json!({"kind": "go_to_game", "game": 2}))
        .await;
}

#[tokio::test]
async fn a_program_that_knows_no_programme_changes_only_the_current_game() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, three_games()).await;
    host.act(json!({"kind": "set_title", "title": "Friday"}))
        .await;
    host.act(configure(json!({"variant": "80"}))).await;
    assert_eq!(
        each(&host.view["programme"], "variant"),
        json!(["80", "75", "90"])
    );
    assert_eq!(
        (current(&host), &host.view["title"]),
        (&json!("Blue"), &json!("Friday"))
    );

    host.act(configure(json!({"title": "", "programme": []})))
        .await;
    assert_eq!(
        (&host.view["programme"], &host.view["title"]),
        (&json!([]), &Value::Null)
    );
    assert_eq!(host.view["current_game"], Value::Null);
}

#[tokio::test]
async fn a_fault_in_a_game_is_refused_with_its_place() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, three_games()).await;
    let before = host.view.clone();
    for (game, why) in [
        (json!({"cards": 7}), "programme[1]: cards"),
        (json!({"prises": []}), "programme[1]: prises"),
        (
            json!({"variant": "90", "prizes": [{"pattern": "x"}]}),
            "programme[1]: prizes",
        ),
        (json!({"programme": [{}]}), "programme[1]: a game has no"),
        (json!({"name": "\u{115f}"}), "programme[1]: name"),
    ] {
        let refusal = host
            .refused("bad_settings", configure(json!({"programme": [{}, game]})))
            .await;
        assert!(
            refusal["message"].as_str().unwrap().starts_with(why),
            "{refusal}"
        );
    }
    host.refused(
        "bad_settings",
        configure(json!({"programme": vec![json!({}); 41]})),
    )
    .await;
    assert_eq!(host.view, before);
}

#[tokio::test]
async fn moving_a_game_that_was_played_neither_skips_another_nor_repeats_it() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, three_games()).await;
    host.act(bare("start")).await;
    reorder(&mut host, &["Orange", "Blue", "Green"]).await;
    assert_eq!(host.view["next_game"], 0);
    host.act(bare("next_round")).await;
    assert_eq!(current(&host), "Orange");
    play_on(&mut host).await;
    assert_eq!(current(&host), "Green");
    assert_eq!(host.view["next_game"], Value::Null);
    host.act(bare("new_night")).await;
    assert_eq!(host.view["next_game"], 1);
}

#[tokio::test]
async fn a_guests_own_number_of_cards_lasts_and_known_wild_numbers_bring_new_cards() {
    let server = Server::start().await;
    let games = json!([{}, {"cards": 2}, {"cards": 3, "wild": "odd"}]);
    let mut host = Socket::create(&server, json!({"kind": "bingo", "programme": games})).await;
    let mut bo = host.guest(&server, "Bo").await;
    host.act(json!({"kind": "set_cards", "player": bo.player, "cards": 2}))
        .await;
    play_on(&mut host).await;
    play_on(&mut host).await;
    bo.catch_up().await;
    assert_eq!(each(&bo.you["cards"], "serial"), json!([3, 4]));
}

#[tokio::test]
async fn a_list_that_every_game_inherits_is_bounded() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    let words = Vec::from_iter((0..500).map(|it| format!("{it:060}")));
    let games = vec![json!({}); 40];
    let settings =
        |words: &[String]| json!({"variant": "words", "words": words, "programme": games});
    host.refused("bad_settings", configure(settings(&words)))
        .await;
    host.act(configure(settings(&words[..24]))).await;
}
