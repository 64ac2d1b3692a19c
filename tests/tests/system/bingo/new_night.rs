//! The same room, week after week.

use super::*;

fn speed_bingo() -> Value {
    json!({"kind": "bingo", "variant": "30", "cage": true,
           "programme": [{"name": "Blue"}, {"name": "Pink"}]})
}

async fn listed(host: &mut Socket) -> Value {
    each(&host.ask(bare("guests")).await["listed"], "name")
}

#[tokio::test]
async fn a_new_night_clears_the_scores_and_keeps_the_paper_and_the_results() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, speed_bingo()).await;
    let mut bo = host.guest(&server, "Bo").await;
    let (first, _) = print(&mut host, 2).await;
    host.act(hand_out(first, first)).await;
    let paper = host.you["desk"]["paper"].clone();
    host.act(bare("start")).await;
    host.refused("wrong_phase", bare("new_night")).await;
    host.act(bare("next_round")).await;
    win_round(&mut host, &mut bo).await;

    for _ in 0..2 {
        host.act(bare("new_night")).await;
    }
    bo.assert_current(&server).await;
    let expected = json!({"phase": "waiting", "current_game": 0, "leaderboard": [], "round": 3, "earlier_rounds": 2});
    parlor_tests::assert_covers(&bo.view, &expected, "");
    assert_eq!(
        (&host.you["desk"]["paper"], &host.you["desk"]["handed_out"]),
        (&paper, &json!([]))
    );
    win_round(&mut host, &mut bo).await;
    assert_eq!(each(&host.view["leaderboard"], "wins"), json!([1]));
    assert_eq!(
        each(&host.ask(bare("nights")).await["nights"], "night"),
        json!([2, 1])
    );
    assert_eq!(
        each(&results(&mut host, json!(1)).await, "game"),
        json!(["Pink"])
    );
    assert_eq!(
        each(&results(&mut host, Value::Null).await, "night"),
        json!(["1", "2"])
    );
    let csv = host.ask(bare("results")).await["csv"].take();
    assert!(
        csv.as_str()
            .unwrap()
            .starts_with("\u{feff}round,prize,label,pattern,name,card,on_paper,calls,date,")
    );
}

#[tokio::test]
async fn an_absent_guest_drops_off_the_list_and_after_a_missed_night_out_of_the_room() {
    let server = Server::start_with(&["--max-players", "5"]).await;
    let mut host = Socket::create(&server, speed_bingo()).await;
    let mut bo = host.guest(&server, "Bo").await;
    let [cy, di] = [
        host.guest(&server, "Cy").await,
        host.guest(&server, "Di").await,
    ];
    let [mut cy_again, mut di_again] = [cy.twin(&server).await, di.twin(&server).await];
    win_round(&mut host, &mut bo).await;
    // Ed has come for the new night, and his phone is asleep.
    let ed = host.guest(&server, "Ed").await;
    for guest in [cy, di, ed] {
        leave(guest, &mut host).await;
    }
    host.act(json!({"kind": "set_passcode", "passcode": "owl"}))
        .await;
    host.act(bare("new_night")).await;
    assert_eq!(listed(&mut host).await, json!(["Bo", "Ed"]));
    let back = try_join(&mut cy_again, &host, json!({})).await;
    assert_eq!(
        (&back["you"]["name"], &back["you"]["role"]),
        (&json!("Cy"), &json!("player"))
    );

    let games = di_again.ask(bare("my_games")).await;
    assert_eq!(games["games"][0]["room"], host.room);
    let newcomer = json!({"name": "Flo", "passcode": "owl"});
    let mut flo = Socket::hello(&server).await;
    assert_eq!(
        try_join(&mut flo, &host, newcomer.clone()).await["code"],
        "room_full"
    );
    win_round(&mut host, &mut bo).await;
    host.act(bare("new_night")).await;
    assert_eq!(listed(&mut host).await, json!(["Bo", "Cy"]));
    assert_eq!(di_again.ask(bare("my_games")).await["games"], json!([]));
    assert_eq!(
        try_join(&mut di_again, &host, json!({})).await["code"],
        "wrong_passcode"
    );
    assert_eq!(try_join(&mut flo, &host, newcomer).await["type"], "joined");
}

#[tokio::test]
async fn a_raffle_draws_each_guest_and_ticket_once_a_night() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, speed_bingo()).await;
    host.act(json!({"kind": "set_cards", "player": host.player, "cards": 1}))
        .await;
    let _bo = host.guest(&server, "Bo").await;
    let top = u32::MAX;
    let tickets = json!({"kind": "draw_raffle", "tickets": {"first": top - 19, "last": top}});
    for (draw, count) in [(bare("draw_raffle"), 1), (tickets, 20)] {
        for _ in 0..count {
            host.act(draw.clone()).await;
        }
        host.refused("no_balls_left", draw).await;
    }
    assert_eq!(host.view["raffle"][0]["name"], "Bo");
    let mut drawn = numbers(&each(&host.view["raffle"], "ticket").as_array().unwrap()[1..].into());
    assert!(!drawn.is_sorted());
    drawn.sort_unstable();
    assert_eq!(drawn, Vec::from_iter((top - 19..=top).map(u64::from)));

    host.act(bare("new_night")).await;
    assert_eq!(
        (&host.view["raffle"], &host.view["shows_raffle"]),
        (&json!([]), &json!(false))
    );
    for _ in 0..100 {
        host.act(json!({"kind": "draw_raffle", "tickets": {"first": 0, "last": top}}))
            .await;
    }
    host.refused("log_full", bare("draw_raffle")).await;
    assert_eq!(
        results(&mut host, json!(1)).await.as_array().unwrap().len(),
        21
    );
}
