//! Bingo in plain lines, as a script or a screen reader plays it.

use parlor_tests::{Server, Socket, User};
use serde_json::json;

use crate::bare;

#[tokio::test]
async fn a_script_waits_for_its_card_and_wins_in_plain_lines() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "variant": "30"})).await;
    let user = User::new(&server);
    let mut guest = user.lines(&["join", host.room.as_str().unwrap(), "--name", "Bo"]);
    guest.until("Card 1: 9 to go.").await;
    host.act(bare("start")).await;
    guest.send("bingo").await;
    guest.until("Not yet. This card still needs").await;
    guest.send("call").await;
    guest.until("Only the host can do that.").await;
    guest.send("wait\nbingo\nmark\ncards").await;
    for _ in 0..30 {
        if host
            .request(json!({"type": "act", "action": bare("call")}))
            .await["type"]
            != "ok"
        {
            break;
        }
    }
    guest.until("Bo wins blackout").await;
    guest.until("Every called ball is marked: 9 new.").await;
    assert_eq!(guest.until("Row 3:").await.matches("marked").count(), 3);
}

#[tokio::test]
async fn a_host_checks_and_awards_a_paper_card_in_plain_lines() {
    let server = Server::start().await;
    let user = User::new(&server);
    let script = format!(
        "paper 2\nhandout 1-2\nstart\ncheck 2\n{}check 2\naward 2 Gran\nnext\n",
        "call\n".repeat(30)
    );
    let ran = user
        .run(&["bingo", "--name", "Aki", "--variant", "30"], &script)
        .await;
    assert_eq!(ran.code, 0, "{}", ran.err);
    let mut rest = ran.out.as_str();
    for wanted in [
        "Paper cards 1 to 2 are ready.",
        "Paper card 2: Not yet.",
        "Ball 30: ",
        "Paper card 2 is good for blackout.",
        "Gran wins blackout on ball 30.",
        "Wins tonight: Gran 1.",
        "Round 2 has not started.",
    ] {
        rest = rest
            .split_once(wanted)
            .unwrap_or_else(|| panic!("no {wanted:?} in its place in\n{}", ran.out))
            .1;
    }
}

#[tokio::test]
async fn a_guest_with_a_ticket_follows_a_programme_with_wild_numbers() {
    let server = Server::start().await;
    let programme = json!([{"name": "Blue", "wild": "odd"}, {"name": "Pink"}]);
    let game = json!({"kind": "bingo", "variant": "30", "cage": true, "programme": programme});
    let mut host = Socket::create(&server, game).await;
    host.act(json!({"kind": "add_tickets", "count": 1, "cards": 1}))
        .await;
    host.act(json!({"kind": "require_tickets", "required": true}))
        .await;
    let ticket = host.ask(bare("tickets")).await["sets"][0]["tickets"][0]["code"].take();
    let (user, room) = (User::new(&server), host.room.as_str().unwrap().to_owned());
    assert!(
        user.run(&["join", &room], "")
            .await
            .err
            .contains("--ticket")
    );

    let link = format!("{room}#ticket={}", ticket.as_str().unwrap());
    let mut guest = user.lines(&["join", &link, "--name", "Aki"]);
    guest.until("Game 1 of 2 (Blue) has not started.").await;
    guest.until("Wild numbers: 1, 3, 5,").await;
    host.act(json!({"kind": "chat", "text": "Eyes down"})).await;
    guest.until("Chat, (host) Aki: Eyes down").await;
    host.act(bare("start")).await;
    for ball in (2..=30).step_by(2) {
        host.act(json!({"kind": "call", "ball": ball})).await;
    }
    guest.until("You have a winning card.").await;
    guest.send("bingo").await;
    guest.until("Aki (2) wins blackout").await;
    guest.until("Next: Game 2 of 2 (Pink).").await;
}

#[tokio::test]
async fn a_guest_hears_clues_and_plays_with_no_caller_and_for_open_prizes() {
    let server = Server::start().await;
    let words = ["a", "b", "c", "d", "e", "f", "g", "h"];
    let clues = words.map(|word| format!("After {word}"));
    let game = json!({"kind": "bingo", "variant": "words", "size": 3, "words": words,
        "clues": clues, "cage": true});
    let mut host = Socket::create(&server, game).await;
    let user = User::new(&server);
    let mut guest = user.lines(&["join", host.room.as_str().unwrap(), "--name", "Bo"]);
    guest.until("Row 3:").await;
    host.act(bare("start")).await;
    host.act(json!({"kind": "call", "ball": 2})).await;
    assert!(!guest.until("Clue 1: After b").await.contains('='));
    guest.send("bingo").await;
    guest.until("Mark the whole pattern first.").await;
    host.act(bare("reveal")).await;
    guest.until("Clue 1: After b = b").await;

    host.act(bare("next_round")).await;
    let settings = json!({"variant": "words", "size": 3, "words": words, "caller": "none",
        "prize_order": "any", "prizes": [{"pattern": "line"}, {"pattern": "x"}]});
    host.act(json!({"kind": "configure", "settings": settings}))
        .await;
    guest.until("Still to be won: any line, letter X.").await;
    for word in words {
        guest.send(&format!("mark {word}")).await;
    }
    guest.until("Marked h.").await;
    guest.send("bingo").await;
    guest.until("Bo wins letter X with card 1.").await;
}
