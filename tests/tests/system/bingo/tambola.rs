//! All prizes open at once, and the patterns of Tambola.

use super::*;

fn tambola(cage: bool) -> Value {
    let patterns = "early_five top_line middle_line bottom_line four_corners full_house";
    json!({"kind": "bingo", "variant": "90", "prize_order": "any", "cage": cage,
        "prizes": prizes(&Vec::from_iter(patterns.split(' ')))})
}

#[tokio::test]
async fn a_claim_wins_each_open_prize_that_the_ticket_has() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, tambola(true)).await;
    let mut bo = host.guest(&server, "Bo").await;
    let [top, middle, bottom] = [0, 1, 2].map(|row| balls(&rows(&bo)[row]));
    host.act(bare("start")).await;
    enter(&mut host, &[top[0], top[4], bottom[0]]).await;
    bo.catch_up().await;
    let refusal = bo.refused("not_a_win", on_card("claim", &bo)).await;
    assert_eq!(refusal["missing"], json!([bottom[4]]));
    enter(&mut host, &bottom[4..]).await;
    claim(&mut bo).await;
    assert_eq!(bo.view["open_prizes"], json!([0, 1, 2, 3, 5]));

    enter(&mut host, &middle).await;
    claim(&mut bo).await;
    assert_eq!(each(&bo.view["winners"], "prize"), json!([4, 0, 2]));
    bo.assert_current(&server).await;
    host.act(json!({"kind": "take_back", "ball": middle[4]}))
        .await;
    assert_eq!(host.view["open_prizes"], json!([0, 1, 2, 3, 5]));

    server.crash_and_restart().await;
    let [mut host, mut bo] = [host.resumed(&server).await, bo.resumed(&server).await];
    enter(
        &mut host,
        &[&middle[4..], &top[1..4], &bottom[1..4]].concat(),
    )
    .await;
    claim(&mut bo).await;
    assert_eq!(
        each(&bo.view["winners"], "prize"),
        json!([4, 0, 1, 2, 3, 5])
    );
    assert_eq!(bo.view["phase"], "finished");
}

#[tokio::test]
async fn its_proof_checks_the_patterns_that_depend_on_the_ticket() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, tambola(false)).await;
    let mut bo = host.guest(&server, "Bo").await;
    host.act(bare("start")).await;
    for _ in 0..90 {
        host.act(bare("call")).await;
    }
    bo.catch_up().await;
    claim(&mut bo).await;
    let proof = host.ask(json!({"kind": "proof", "round": 1})).await["proof"].take();
    let mut proof: Proof = serde_json::from_value(proof).unwrap();
    assert_eq!(
        (proof.format, proof.winners.len(), proof.check()),
        (2, 6, Ok(()))
    );

    let ticket = balls(&rows(&bo));
    let calls = proof.calls.iter().zip(1..);
    let mut hits = calls.filter(|&(&ball, _)| ticket.contains(&ball.into()));
    let fifth = hits.nth(4).unwrap().1;
    for (calls, holds) in [(fifth, true), (fifth - 1, false)] {
        proof.winners[0].calls = calls;
        proof.receipt = proof.due_receipt();
        assert_eq!(proof.check().is_ok(), holds);
    }
}
