//! Bingo: a guest who comes back as someone new gets their cards from the host.

use parlor_tests::Server;
use serde_json::json;

use super::{balls, claim, claim_refused, enter, prizes, rows, started};
use crate::{assert_has, bare};

#[tokio::test]
async fn the_cards_come_back_with_their_marks_and_wins() {
    let mut server = Server::start().await;
    let game = json!({"kind": "bingo", "cage": true, "prizes": prizes(&["line", "blackout"])});
    let (mut host, [mut lost, mut other, _]) = started(&server, game).await;
    let all = balls(&rows(&lost));
    enter(&mut host, &all[..5]).await;
    let card = lost.you["cards"][0]["serial"].clone();
    let mark = json!({"kind": "mark", "card": card, "ball": all[0], "marked": true});
    lost.act(mark).await;
    claim(&mut lost).await;
    let cards = lost.you["cards"].clone();

    let mut back = host.guest(&server, "Bo again").await;
    claim_refused(&mut back, "late_card").await;
    let moved = |from, to| json!({"kind": "move_cards", "from": from, "to": to});
    let action = moved(&lost.player, &back.player);
    other.refused("not_allowed", action.clone()).await;
    host.refused("bad_request", moved(&back.player, &back.player))
        .await;
    host.act(action.clone()).await;
    host.refused("bad_request", action).await;
    back.until(|back| back.you["cards"] == cards).await;
    lost.until(|lost| lost.you["role"] == "watcher").await;

    server.crash_and_restart().await;
    let mut host = host.resumed(&server).await;
    let mut back = back.resumed(&server).await;
    assert_eq!(back.you["cards"], cards);
    enter(&mut host, &all).await;
    claim(&mut back).await;
    let leader = json!({"player": back.player, "name": "Bo again", "wins": 2});
    assert_has(&back.view["leaderboard"][0], leader);
    assert_eq!(host.ask(bare("guests")).await["guests"], 3);
}
