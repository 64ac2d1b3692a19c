//! The draw that anyone can check.

use parlor_tests::{Server, Socket};
use serde_json::json;

use super::{award, call, claim, each, hand_out, print, proof};
use crate::{assert_has, bare, length};

#[tokio::test]
async fn nobody_is_sent_the_secret_until_the_round_ends_or_is_abandoned() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut others = [host.guest(&server, "Bo").await, host.watcher(&server).await];
    let mut secrets = Vec::new();
    for (round, ending) in (1..).zip(["claim", "end_round", "next_round"]) {
        let (commitment, question) = (
            host.view["draw"]["commitment"].clone(),
            json!({"kind": "proof", "round": round}),
        );
        host.ask_refused("wrong_phase", question.clone()).await;
        host.refused(
            "bad_request",
            json!({"kind": "start", "phrase": "x".repeat(201)}),
        )
        .await;
        host.act(json!({"kind": "start", "phrase": " purple 🦉 "}))
            .await;
        call(&mut host, if ending == "claim" { 75 } else { 3 }).await;
        host.ask(bare("guests")).await;
        host.ask(bare("results")).await;
        let (shown, mut sent) = (
            host.view.clone(),
            host.resumed(&server).await.frames.concat(),
        );
        for socket in others.iter_mut().chain([&mut host]) {
            socket.ask_refused("wrong_phase", question.clone()).await;
            sent += &socket.frames.concat();
        }
        if ending == "claim" {
            claim(&mut others[0]).await
        } else {
            _ = host.act(bare(ending)).await
        }

        let proof = proof(&mut others[1], round).await;
        let (seal, calls) = (&shown["draw"]["seal"], &shown["calls"]);
        assert_has(
            &proof,
            json!({"commitment": commitment, "seal": seal, "calls": calls, "phrase": "purple 🦉"}),
        );
        let secret = proof["secret"].as_str().unwrap().to_owned();
        assert!(
            !sent.contains(&secret)
                && !server.log().contains(&secret)
                && !secrets.contains(&secret)
        );
        if ending != "next_round" {
            assert_has(
                &others[1].view["draw"],
                json!({"secret": secret, "receipt": proof["receipt"]}),
            );
            host.act(bare("next_round")).await;
        }
        secrets.push(secret);
    }
    assert_eq!(proof(&mut host, 1).await["secret"], secrets[0]);
}

#[tokio::test]
async fn the_proof_shows_which_cards_came_late_and_when() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "late_cards_win": true})).await;
    print(&mut host, 3).await;
    host.act(hand_out(1, 1)).await;
    host.guest(&server, "Bo").await;
    host.act(bare("start")).await;
    host.guest(&server, "Cy").await;
    call(&mut host, 2).await;
    let mut late = host.guest(&server, "Di").await;
    call(&mut host, 1).await;
    host.act(hand_out(1, 2)).await;
    call(&mut host, 72).await;
    claim(&mut late).await;
    // A shout that is checked after the end adds a winner, and so changes the receipt.
    host.act(award(3, "Gran")).await;

    let proof = proof(&mut host, 1).await;
    assert_eq!(proof["receipt"], host.view["draw"]["receipt"]);
    assert_eq!(each(&proof["cards"], "serial"), json!([1, 4]));
    assert_eq!(each(&proof["late_cards"], "serial"), json!([5, 6, 2, 3]));
    assert_eq!(each(&proof["late_cards"], "calls"), json!([0, 2, 3, 75]));
    assert_eq!(
        each(&proof["late_cards"], "paper"),
        json!([false, false, true, true])
    );
    assert_eq!(each(&proof["winners"], "card"), json!([6, 3]));
}

#[tokio::test]
async fn a_proof_larger_than_a_sockets_backlog_arrives() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    for _ in 0..3 {
        host.act(json!({"kind": "add_paper", "count": 3000})).await;
    }
    host.act(hand_out(1, 9000)).await;
    host.act(bare("start")).await;
    host.act(bare("end_round")).await;
    assert_eq!(length(&proof(&mut host, 1).await["cards"]), 9000);
}

#[tokio::test]
async fn the_seal_can_be_shown_before_the_phrase_is_known() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut early = host.guest(&server, "Bo").await;
    let seal = json!({"kind": "seal", "sealed": true});
    host.act(seal.clone()).await;
    host.act(bare("redeal")).await;
    assert_has(&host.view["draw"], json!({"seal": null, "phrase": null}));

    let seq = host.act(seal).await;
    let shown = host.view["draw"]["seal"].clone();
    early.until(|early| early.seq == seq).await;
    let card = early.you["cards"][0]["serial"].clone();
    early
        .refused("wrong_phase", json!({"kind": "new_card", "card": card}))
        .await;
    let late = host.guest(&server, "Cy").await;
    host.act(json!({"kind": "start", "phrase": "owl"})).await;
    call(&mut host, 3).await;
    host.act(bare("end_round")).await;

    let proof = proof(&mut host, 1).await;
    assert_has(&proof, json!({"seal": shown, "phrase": "owl"}));
    assert_eq!(
        (length(&proof["cards"]), &proof["cards"][0]["serial"]),
        (1, &card)
    );
    assert_eq!(
        proof["late_cards"][0]["serial"],
        late.you["cards"][0]["serial"]
    );
}
