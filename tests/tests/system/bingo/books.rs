//! Books of paper cards.

use super::*;

async fn with_books(server: &Server, cage: bool, count: u64) -> (Socket, Value) {
    let programme = json!([{"name": "Blue", "variant": "30"}, {"name": "Pink", "variant": "90"}]);
    let game = json!({"kind": "bingo", "cage": cage, "programme": programme});
    let mut host = Socket::create(server, game).await;
    host.act(json!({"kind": "add_books", "count": count, "cards": 6}))
        .await;
    let printed = host
        .ask(json!({"kind": "books", "first": 1, "last": count}))
        .await;
    (host, printed["pages"].clone())
}

#[tokio::test]
async fn one_number_checks_the_best_card_of_every_game_however_the_games_are_moved() {
    let server = Server::start().await;
    let (mut host, pages) = with_books(&server, true, 3).await;
    let mut strip = balls(&pages[1]["books"][1]);
    strip.sort_unstable();
    assert_eq!(strip, Vec::from_iter(1..=90));
    assert_eq!(host.guest(&server, "Bo").await.you["cards"][0]["serial"], 4);

    let mut games = host.ask(bare("programme")).await["programme"].take();
    games.as_array_mut().unwrap().reverse();
    games[0]["name"] = json!("Rose");
    games
        .as_array_mut()
        .unwrap()
        .push(json!({"name": "Added later"}));
    host.act(json!({"kind": "set_programme", "programme": games}))
        .await;
    host.act(hand_out(1, 2)).await;
    for (page, card) in [(1, 5), (0, 3)] {
        host.act(bare("start")).await;
        assert_eq!(host.ask(bare("guests")).await["cards"], 1 + 2 * 6);
        assert_eq!(host.ask(check(2)).await["refusal"]["code"], "not_a_win");
        let card = &pages[page]["books"][1][card];
        enter(&mut host, &balls(card)[..if page == 1 { 5 } else { 9 }]).await;
        let checked = host.ask(check(2)).await;
        assert_eq!(
            (&checked["rows"], &checked["handed_out"]),
            (card, &json!(true))
        );
        assert_eq!(host.ask(check(3)).await["handed_out"], false);
        host.act(award(2, "")).await;
        assert_eq!(host.view["winners"][0]["book"], 2);
        host.act(bare("next_round")).await;
    }
    let leader = json!({"player": null, "name": "", "card": 2, "wins": 2, "is_book": true});
    assert_eq!(host.view["leaderboard"], json!([leader]));
    host.act(bare("start")).await;
    host.ask_refused("no_such_card", check(2)).await;
}

#[tokio::test]
async fn deleting_a_set_frees_its_space_and_leaves_its_proofs_whole() {
    let mut server = Server::start().await;
    let (mut host, _) = with_books(&server, false, 4).await;
    let (loose, _) = print(&mut host, 2).await;
    host.act(hand_out(3, loose + 1)).await;
    host.act(bare("start")).await;
    call(&mut host, 30).await;
    let delete = |first: u64| json!({"kind": "delete_paper", "first": first});
    host.refused("wrong_phase", delete(1)).await;
    host.act(award(4, "Gran")).await;
    let before = proof(&mut host, 1).await;
    assert_eq!(
        (&before["format"], before["cards"].as_array().unwrap().len()),
        (&json!(1), 2 * 6 + 2)
    );

    host.refused("bad_request", delete(2)).await;
    host.act(delete(1)).await;
    assert_eq!(
        host.you["desk"]["handed_out"],
        json!([{"first": 5, "last": 6}])
    );
    host.act(bare("next_round")).await;
    host.act(delete(loose)).await;
    server.crash_and_restart().await;
    let mut host = host.resumed(&server).await;
    assert_eq!(proof(&mut host, 1).await, before);

    let books = |count: u64| json!({"kind": "add_books", "count": count, "cards": 5});
    host.act(books(3000)).await;
    assert_eq!(
        host.you["desk"]["books"][0]["first"], 7,
        "no number is used twice"
    );
    host.refused("bad_request", books(1)).await;
}
