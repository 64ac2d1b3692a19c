//! Nobody calls, and a claim is judged by the marks.

use super::*;

fn meeting(patterns: &[&str]) -> Value {
    json!({"kind": "bingo", "variant": "words", "size": 3, "words": words(12), "caller": "none",
        "prizes": prizes(patterns)})
}

async fn win_row(guest: &mut Socket) {
    guest.catch_up().await;
    mark(guest, &balls(&rows(guest)[0])).await;
    claim(guest).await;
}

#[tokio::test]
async fn marks_win_with_no_start_and_a_latecomer_plays_at_once() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, meeting(&["line", "blackout"])).await;
    assert_eq!(host.view["phase"], "calling");
    assert_eq!(host.view["draw"], Value::Null);
    host.refused("wrong_phase", bare("start")).await;
    host.refused("not_allowed", bare("call")).await;
    let mut bo = host.guest(&server, "Bo").await;
    bo.refused("not_a_win", on_card("claim", &bo)).await;
    win_row(&mut bo).await;
    assert_eq!(bo.view["winners"][0]["mask"], 0b111);

    let mut cy = host.guest(&server, "Cy").await;
    let all = balls(&rows(&cy));
    mark(&mut cy, &all).await;
    claim(&mut cy).await;
    cy.assert_current(&server).await;
    assert_eq!(each(&cy.view["winners"], "name"), json!(["Bo", "Cy"]));
    assert_eq!(cy.view["phase"], "finished");
    host.catch_up().await;
    host.act(bare("next_round")).await;
    cy.catch_up().await;
    assert_eq!(
        (&cy.view["phase"], &cy.you["cards"][0]["marks"]),
        (&json!("calling"), &json!([]))
    );
}

#[tokio::test]
async fn a_disallowed_win_leaves_no_trace_and_its_prize_is_open_again() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, meeting(&["line"])).await;
    let mut bo = host.guest(&server, "Bo").await;
    let mut cy = host.guest(&server, "Cy").await;
    win_row(&mut bo).await;
    host.act(on_card("disallow", &bo)).await;
    host.refused("bad_request", on_card("disallow", &bo)).await;
    bo.catch_up().await;
    bo.assert_current(&server).await;
    bo.refused("not_a_win", on_card("claim", &bo)).await;
    assert_eq!(bo.view["leaderboard"], json!([]));

    win_row(&mut cy).await;
    server.crash_and_restart().await;
    let mut host = host.resumed(&server).await;
    assert_eq!(each(&host.view["winners"], "name"), json!(["Cy"]));
    assert_eq!(
        results(&mut host, Value::Null)
            .await
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[tokio::test]
async fn it_takes_its_turn_in_a_programme_and_the_host_vouches_for_paper() {
    let server = Server::start().await;
    let games = json!([{"caller": "none"}, {}]);
    let game = json!({"kind": "bingo", "interval_ms": 60_000, "programme": games});
    let mut host = Socket::create(&server, game).await;
    host.act(json!({"kind": "add_paper", "count": 1})).await;
    host.act(award(1, "Di")).await;
    assert_eq!(host.view["phase"], "finished");
    host.act(bare("next_round")).await;
    assert_eq!(
        (&host.view["phase"], &host.view["current_game"]),
        (&json!("waiting"), &json!(1))
    );
    let conflict = json!({"caller": "none", "auto_mark": true});
    host.refused("bad_settings", configure(conflict)).await;
}

#[tokio::test]
async fn a_game_can_name_a_default_in_place_of_a_shared_setting() {
    let server = Server::start().await;
    let own = json!({"caller": "host", "prize_order": "listed", "clues": [], "pictures": []});
    let game = json!({"kind": "bingo", "caller": "none", "prize_order": "any", "programme": [own]});
    let host = Socket::create(&server, game).await;
    assert_eq!(
        (&host.view["caller"], &host.view["prize_order"]),
        (&json!("host"), &json!("listed"))
    );
}

#[tokio::test]
async fn play_goes_on_when_a_raffles_winner_is_removed() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, meeting(&["line"])).await;
    let bo = host.guest(&server, "Bo").await;
    host.act(json!({"kind": "draw_raffle", "tickets": null}))
        .await;
    assert_eq!(host.view["phase"], "waiting");
    host.act(json!({"kind": "remove", "player": bo.player}))
        .await;
    assert_eq!(host.view["phase"], "calling");
}

#[tokio::test]
async fn an_ended_round_stays_over_if_its_prize_keeps_a_winner() {
    let server = Server::start().await;
    let mut game = meeting(&["line", "blackout"]);
    game["tie_ms"] = json!(60_000);
    let mut host = Socket::create(&server, game).await;
    let mut bo = host.guest(&server, "Bo").await;
    win_row(&mut bo).await;
    win_row(&mut host.guest(&server, "Cy").await).await;
    host.act(bare("end_round")).await;
    host.act(on_card("disallow", &bo)).await;
    assert_eq!(each(&host.view["winners"], "name"), json!(["Cy"]));
    assert_eq!(host.view["phase"], "finished");
}

#[tokio::test]
async fn a_book_is_disallowed_by_its_number() {
    let server = Server::start().await;
    let game = json!({"kind": "bingo", "caller": "none", "programme": [{}]});
    let mut host = Socket::create(&server, game).await;
    host.act(json!({"kind": "add_books", "count": 1, "cards": 2}))
        .await;
    host.act(award(1, "Di")).await;
    host.act(json!({"kind": "delete_paper", "first": 1})).await;
    host.act(json!({"kind": "disallow", "card": 1})).await;
    assert_eq!(host.view["winners"], json!([]));
}
