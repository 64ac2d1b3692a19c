//! Prizes with several patterns, jackpots, and wild numbers.

use parlor_protocol::bingo::BadProof;

use super::*;

#[tokio::test]
async fn either_pattern_wins_and_a_jackpot_is_paid_only_within_its_calls() {
    let server = Server::start().await;
    let prize = json!({"pattern": "blackout", "or": [{"pattern": "four_corners"}],
                       "label": "£20", "jackpot": {"calls": 4, "label": "1,000 ¥"}});
    let game = json!({"kind": "bingo", "cage": true, "prizes": [prize]});
    let (mut host, [mut bo, ..]) = started(&server, game).await;
    let card = rows(&bo);
    let corners = [(0, 0), (0, 4), (4, 0), (4, 4)].map(|(y, x)| card[y][x].as_u64().unwrap());
    for jackpot in [json!(true), Value::Null] {
        enter(&mut host, &corners).await;
        claim(&mut bo).await;
        let won = &bo.view["winners"][0];
        assert_eq!(
            (&won["pattern"], &won["jackpot"]),
            (&json!("four_corners"), &jackpot)
        );
        host.act(bare("next_round")).await;
        host.act(bare("start")).await;
        enter_another(&mut host, &card).await;
    }
    let csv = host.ask(bare("night_results")).await["csv"].take();
    let rows: Vec<_> = csv.as_str().unwrap().lines().skip(1).collect();
    assert!(
        rows[0].starts_with(r#"1,1,"£20","four_corners","Bo",1,no,4,20"#),
        "{rows:?}"
    );
    assert!(
        rows[0].ends_with(r#",UTC,1,"1","Four corners","1,000 ¥","#),
        "{rows:?}"
    );
    assert!(
        rows[1].ends_with(r#",UTC,1,"2","Four corners","","#),
        "{rows:?}"
    );
}

#[tokio::test]
async fn wild_numbers_count_without_being_called_and_the_proof_holds() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    for wild in ["odd", "even", "odd_or_even", "last_digit"] {
        let prizes = json!([{"pattern": "blackout", "jackpot": {"calls": 75}}]);
        let game = json!({"kind": "bingo", "wild": wild, "prizes": prizes});
        let (mut host, [mut bo, ..]) = started(&server, game).await;
        call(&mut host, 1).await;
        let first = numbers(&host.view["calls"])[0];
        let is_wild = |ball: &u64| match wild {
            "odd" => ball % 2 == 1,
            "even" => ball.is_multiple_of(2),
            "odd_or_even" => ball % 2 == first % 2,
            _ => ball % 10 == first % 10,
        };
        let expected = Vec::from_iter((1..=75).filter(|&ball| ball != first).filter(is_wild));
        assert_eq!(numbers(&host.view["wild_balls"]), expected, "{wild}");
        call(&mut host, 74 - expected.len()).await;
        host.refused("no_balls_left", bare("call")).await;
        assert!(!numbers(&host.view["calls"])[1..].iter().any(is_wild));

        claim(&mut bo).await;
        bo.assert_current(&server).await;
        let mut proof = proof(&mut bo, 1).await;
        assert_eq!(
            (&proof["format"], &proof["winners"][0]["jackpot"]),
            (&json!(2), &json!(true))
        );
        proof["winners"][0]["jackpot"] = json!(false);
        assert!(matches!(
            serde_json::from_value::<Proof>(proof).unwrap().check(),
            Err(BadProof::Winner { .. })
        ));
    }
}

#[tokio::test]
async fn with_a_cage_the_first_ball_sets_the_wild_numbers_until_it_is_taken_back() {
    let server = Server::start().await;
    let game = json!({"kind": "bingo", "cage": true, "wild": "last_digit"});
    let (mut host, _) = started(&server, game).await;
    enter(&mut host, &[70]).await;
    assert_eq!(host.view["wild_balls"], json!([10, 20, 30, 40, 50, 60]));
    host.refused("already_called", json!({"kind": "call", "ball": 20}))
        .await;
    host.act(json!({"kind": "take_back", "ball": 70})).await;
    assert_eq!(host.view["wild_balls"], json!([]));
}

#[tokio::test]
async fn a_guest_cannot_swap_for_a_card_full_of_wild_numbers() {
    let server = Server::start().await;
    let host = Socket::create(&server, json!({"kind": "bingo", "wild": "odd"})).await;
    let mut bo = host.guest(&server, "Bo").await;
    bo.refused("not_allowed", on_card("new_card", &bo)).await;
}

#[tokio::test]
async fn a_card_dealt_after_the_round_cannot_share_its_prize() {
    let server = Server::start().await;
    let game = json!({"kind": "bingo", "late_cards_win": true});
    let mut host = Socket::create(&server, game).await;
    for kind in ["start", "call", "end_round"] {
        host.act(bare(kind)).await;
    }
    assert_eq!(
        host.guest(&server, "Bo").await.you["cards"][0]["late"],
        true
    );
}
