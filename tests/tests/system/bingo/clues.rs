//! A clue is called, and its answer is hidden until the host reveals it.

use super::*;

fn quiz(cage: bool) -> Value {
    let clues = Vec::from_iter((1..=12).map(|number| format!("<clue {number}>")));
    json!({"kind": "bingo", "variant": "words", "size": 3, "words": words(12), "clues": clues,
        "cage": cage, "voice_language": "fr"})
}

#[tokio::test]
async fn a_guest_gets_a_clue_when_it_is_called_and_its_answer_when_that_is_revealed() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, quiz(false)).await;
    let mut bo = host.guest(&server, "Bo").await;
    bo.ask_refused("not_allowed", bare("settings")).await;
    for kind in ["start", "call", "call"] {
        host.act(bare(kind)).await;
    }
    let hidden = numbers(&host.you["desk"]["hidden_calls"]);
    let clues = Vec::from_iter(hidden.iter().map(|ball| format!("<clue {ball}>")));
    bo.catch_up().await;
    bo.assert_current(&server).await;
    assert_eq!(bo.view["calls"], json!([0, 0]));
    assert_eq!(bo.view["called_clues"], json!(clues));
    assert_eq!(bo.frames.concat().matches("<clue").count(), 2);

    server.crash_and_restart().await;
    let [mut host, mut bo] = [host.resumed(&server).await, bo.resumed(&server).await];
    assert_eq!(bo.view["calls"], json!([0, 0]));
    for kind in ["reveal", "call"] {
        host.act(bare(kind)).await;
    }
    bo.catch_up().await;
    assert_eq!(numbers(&bo.view["calls"]), [hidden[0], hidden[1], 0]);
    host.act(bare("end_round")).await;
    assert!(!numbers(&host.view["calls"]).contains(&0));
    assert_eq!(host.you["desk"]["hidden_calls"], Value::Null);
}

#[tokio::test]
async fn a_false_claim_tells_no_answer_and_a_win_has_its_clues() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, quiz(true)).await;
    let mut bo = host.guest(&server, "Bo").await;
    let row = balls(&rows(&bo)[0]);
    host.act(bare("start")).await;
    enter(&mut host, &row[..2]).await;
    bo.catch_up().await;
    let refusal = bo.refused("not_a_win", on_card("claim", &bo)).await;
    assert!(refusal["missing"].is_null() && !refusal.to_string().contains("wörd"));

    enter(&mut host, &row[2..]).await;
    bo.catch_up().await;
    claim(&mut bo).await;
    let clue = |ball| json!({"ball": ball, "text": format!("<clue {ball}>")});
    assert_eq!(
        bo.view["winners"][0]["clues"],
        Value::from_iter(row.iter().map(clue))
    );
}

#[tokio::test]
async fn clues_stay_with_their_words() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    let mut settings = json!({"variant": "words", "size": 3,
        "words": ["a", "A", "b", " ", "c", "d", "e", "f", "g", "h"],
        "clues": ["1", "again", "2", "", "3", "4", "5", "6", "7", "8"]});
    host.act(configure(settings.clone())).await;
    let kept = host.ask(bare("settings")).await["settings"]["clues"].take();
    assert_eq!(kept, json!(["1", "2", "3", "4", "5", "6", "7", "8"]));
    settings["clues"] = kept;
    host.refused("bad_settings", configure(settings)).await;
}
