//! Bingo with a programme, over several nights, with tickets, with clues, and with no caller.

use parlor_tests::pictures::{LOGO, LOGO_ID};
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::act_all;
use crate::bare;
use crate::release::format_1::bingo::{night, paper};
use crate::release::sample::Sample;

pub async fn samples(server: &Server) -> Vec<Sample> {
    vec![
        intermission(server).await,
        wild_balls(server).await,
        second_night(server).await,
        tickets(server).await,
        clues(server).await,
        no_caller(server).await,
    ]
}

/// A host and a guest, after the first game of a programme.
async fn after_first_game(server: &Server) -> [Socket; 2] {
    let prize = json!({
        "pattern": "line", "or": [{"pattern": "x"}], "jackpot": {"calls": 20, "label": "£50"},
    });
    let programme = json!([
        {"name": "Blue", "color": "blue", "intermission": {"length_ms": 600_000, "message": "Tea"}},
        {"name": "Pink", "variant": "80", "wild": "last_digit", "prizes": [prize]},
    ]);
    let game = json!({"kind": "bingo", "title": "Friday", "variant": "30", "programme": programme});
    let mut host = Socket::create(server, game).await;
    let guest = host.guest(server, "Aki").await;
    act_all(
        &mut host,
        json!([{"kind": "add_books", "count": 2, "cards": 2}]),
    )
    .await;
    let books = book_numbers(&host);
    let actions = json!([
        {"kind": "hand_out", "cards": [books]},
        {"kind": "start"},
        {"kind": "call"},
        {"kind": "next_round"},
    ]);
    act_all(&mut host, actions).await;
    [host, guest]
}

fn book_numbers(host: &Socket) -> Value {
    let set = &host.you["desk"]["books"][0];
    json!({"first": set["first"], "last": set["last"]})
}

async fn intermission(server: &Server) -> Sample {
    let [mut host, guest] = after_first_game(server).await;
    let actions = json!([
        {"kind": "set_title", "title": "Friday bingo"},
        {"kind": "set_theme", "theme": "red"},
        {"kind": "set_logo", "picture": LOGO},
        {"kind": "show_invitation", "shown": false},
        {"kind": "set_intermission", "intermission": {"length_ms": 900_000, "message": "Raffle"}},
        {"kind": "draw_raffle", "tickets": null, "label": "Cake"},
    ]);
    act_all(&mut host, actions).await;
    let mut books = book_numbers(&host);
    books["kind"] = json!("books");
    let raffle = json!({"kind": "draw_raffle", "tickets": {"first": 1, "last": 99}});
    Sample::new("a raffle between games", [host, guest], (0, bare("start")))
        .acting(0, raffle)
        .await
        .asking(0, books)
        .await
        .asking(0, bare("programme"))
        .await
        .asking(1, json!({"kind": "picture", "id": LOGO_ID}))
        .await
        .asking(1, json!({"kind": "proof", "round": 1}))
        .await
}

async fn wild_balls(server: &Server) -> Sample {
    let members = after_first_game(server).await;
    Sample::new("wild balls and a jackpot", members, (0, bare("call")))
        .acting(0, bare("start"))
        .await
        .acting(0, bare("call"))
        .await
}

async fn second_night(server: &Server) -> Sample {
    let [mut host, mut guest] = night(server, json!({"variant": "30"}), 30).await;
    let pest = host.guest(server, "Pest").await;
    let card = guest.you["cards"][0]["serial"].clone();
    guest.act(json!({"kind": "claim", "card": card})).await;
    let first_paper = paper(&host)["first"].take();
    let actions = json!([
        {"kind": "rename", "player": guest.player, "name": "Bo"},
        {"kind": "remove_many", "players": [pest.player]},
        {"kind": "draw_raffle", "tickets": null},
        {"kind": "close_raffle"},
        {"kind": "new_night"},
        {"kind": "delete_paper", "first": first_paper},
        {"kind": "set_programme", "programme": [{"name": "Red"}, {"name": "Green"}]},
    ]);
    act_all(&mut host, actions).await;
    Sample::new("a second night", [host, guest], (0, bare("start")))
        .acting(0, json!({"kind": "go_to_game", "game": 1}))
        .await
        .asking(0, bare("nights"))
        .await
        .asking(0, night_results())
        .await
        .asking(1, json!({"kind": "proof", "round": 1}))
        .await
        .refusing(&pest.token, "removed")
}

fn night_results() -> Value {
    json!({"kind": "night_results", "night": 1, "time_zone": "UTC", "names": {}})
}

async fn tickets(server: &Server) -> Sample {
    let mut host = Socket::create(server, bare("bingo")).await;
    let lost = host.guest(server, "Bo").await;
    let found = host.guest(server, "Bo").await;
    let actions = json!([
        {"kind": "set_cards", "player": lost.player, "cards": 2},
        {"kind": "move_cards", "from": lost.player, "to": found.player},
        {"kind": "add_tickets", "count": 1, "cards": 1},
        {"kind": "add_tickets", "count": 2, "cards": 3},
        {"kind": "delete_tickets", "first": 1},
        {"kind": "require_tickets", "required": true},
    ]);
    act_all(&mut host, actions).await;
    let ticket = host.ask(bare("tickets")).await["sets"][0]["tickets"][0]["code"].take();
    let join = json!({"type": "join", "room": host.room, "name": "Cy", "ticket": ticket});
    let holder = Socket::hello(server).await.entering(join).await;
    let members = [host, found, holder];
    Sample::new("tickets and moved cards", members, (0, bare("start")))
        .asking(0, bare("tickets"))
        .await
        .refusing(&Socket::hello(server).await.token, "ticket_needed")
}

async fn clues(server: &Server) -> Sample {
    let words: Vec<_> = "cat dog owl fox elk bee ant yak".split(' ').collect();
    let clues: Vec<_> = words.iter().map(|word| word.to_uppercase()).collect();
    let game = json!({
        "kind": "bingo", "variant": "words", "size": 3, "words": words, "clues": clues,
        "pictures": vec![LOGO_ID; 8], "voice_language": "fr",
    });
    let mut host = Socket::create(server, game).await;
    let guest = host.guest(server, "Bo").await;
    let actions = json!([
        {"kind": "add_picture", "picture": LOGO},
        {"kind": "start"},
        {"kind": "call"},
        {"kind": "reveal"},
    ]);
    act_all(&mut host, actions).await;
    Sample::new("an unanswered clue", [host, guest], (0, bare("reveal")))
        .acting(0, bare("call"))
        .await
        .asking(0, bare("settings"))
        .await
}

async fn no_caller(server: &Server) -> Sample {
    let prizes = ["early_five", "top_line", "blackout"].map(|name| json!({"pattern": name}));
    let game = json!({
        "kind": "bingo", "variant": "90", "caller": "none", "prize_order": "any", "prizes": prizes,
    });
    let mut host = Socket::create(server, game).await;
    let guest = host.guest(server, "Bo").await;
    host.act(json!({"kind": "add_paper", "count": 6})).await;
    let cards = paper(&host);
    Sample::new("no caller", [host, guest], (0, bare("end_round")))
        .acting(0, json!({"kind": "award", "card": cards["first"]}))
        .await
        .acting(0, json!({"kind": "disallow", "card": cards["first"]}))
        .await
        .acting(0, json!({"kind": "award", "card": cards["last"]}))
        .await
}
