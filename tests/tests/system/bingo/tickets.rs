//! Entry tickets.

use super::*;

/// A room that needs tickets, and the codes of four that are worth five cards each.
async fn with_tickets(server: &Server) -> (Socket, Value) {
    let game = json!({"kind": "bingo", "variant": "30", "cage": true, "cards": 5});
    let mut host = Socket::create(server, game).await;
    host.act(json!({"kind": "add_tickets", "count": 4, "cards": 5}))
        .await;
    host.act(json!({"kind": "require_tickets", "required": true}))
        .await;
    let codes = each(
        &host.ask(bare("tickets")).await["sets"][0]["tickets"],
        "code",
    );
    (host, codes)
}

/// How many cards the guest then holds, or the code of the refusal.
async fn show(guest: &mut Socket, host: &Socket, ticket: &Value) -> Value {
    let answer = try_join(guest, host, json!({"name": "Bo", "ticket": ticket})).await;
    let cards = answer["you"]["cards"].as_array();
    cards.map_or(answer["code"].clone(), |cards| cards.len().into())
}

#[tokio::test]
async fn a_ticket_gives_its_cards_once_even_across_a_crash() {
    let mut server = Server::start().await;
    let (host, codes) = with_tickets(&server).await;
    let [mut bo, mut cy] = [Socket::hello(&server).await, Socket::hello(&server).await];
    assert_eq!(show(&mut bo, &host, &Value::Null).await, "ticket_needed");
    assert_eq!(
        show(&mut bo, &host, &json!("BBBB-BBBB-BBBB")).await,
        "wrong_ticket"
    );
    let (first, second) = tokio::join!(
        show(&mut bo, &host, &codes[0]),
        show(&mut cy, &host, &codes[0])
    );
    let (bo, other) = if first == 5 {
        (bo, second)
    } else {
        (cy, first)
    };
    assert_eq!(other, "ticket_used");
    let secret = codes[1].as_str().unwrap();
    assert!(!bo.frames.concat().contains(secret) && !server.log().contains(secret));

    server.crash_and_restart().await;
    let [mut host, mut bo] = [host.resumed(&server).await, bo.twin(&server).await];
    let mut stranger = Socket::hello(&server).await;
    assert_eq!(show(&mut stranger, &host, &codes[0]).await, "ticket_used");
    assert_eq!(show(&mut bo, &host, &codes[0]).await, 5);
    host.act(configure(json!({"cards": 1}))).await;
    assert_eq!(show(&mut bo, &host, &codes[1]).await, 10);
    assert_eq!(show(&mut bo, &host, &codes[2]).await, "bad_request");
    assert_eq!(show(&mut stranger, &host, &codes[2]).await, 5);

    host.act(json!({"kind": "delete_tickets", "first": 1}))
        .await;
    assert_eq!(show(&mut stranger, &host, &codes[3]).await, "wrong_ticket");
    host.refused(
        "bad_request",
        json!({"kind": "add_tickets", "count": 5001, "cards": 1}),
    )
    .await;
}

#[tokio::test]
async fn last_weeks_ticket_gives_no_cards_on_a_new_night() {
    let server = Server::start().await;
    let (mut host, codes) = with_tickets(&server).await;
    let [mut bo, mut cy] = [Socket::hello(&server).await, Socket::hello(&server).await];
    show(&mut bo, &host, &codes[0]).await;
    show(&mut cy, &host, &codes[1]).await;
    win_round(&mut host, &mut bo).await;
    // Cy shows this week's ticket before the host has begun the night.
    assert_eq!(show(&mut cy, &host, &codes[2]).await, 10);
    host.act(bare("new_night")).await;
    assert_eq!(show(&mut cy, &host, &Value::Null).await, 5);
    assert_eq!(show(&mut bo, &host, &Value::Null).await, "ticket_needed");
    assert_eq!(show(&mut bo, &host, &codes[0]).await, "ticket_used");
    assert_eq!(show(&mut bo, &host, &codes[3]).await, 5);
}

#[tokio::test]
async fn in_an_open_room_a_tickets_cards_last_one_night() {
    let server = Server::start().await;
    let (mut host, codes) = with_tickets(&server).await;
    host.act(json!({"kind": "require_tickets", "required": false}))
        .await;
    host.act(configure(json!({"variant": "30", "cage": true})))
        .await;
    let mut bo = Socket::hello(&server).await;
    assert_eq!(show(&mut bo, &host, &codes[0]).await, 5);
    win_round(&mut host, &mut bo).await;
    host.act(bare("new_night")).await;
    assert_eq!(show(&mut bo, &host, &Value::Null).await, 1);
    assert_eq!(show(&mut bo, &host, &codes[1]).await, 5);
}
