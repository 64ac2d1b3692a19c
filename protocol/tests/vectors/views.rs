//! Folding events into a view, as `View::apply` does it.

use parlor_protocol::{Token, View, bingo, go, nim, room};
use parlor_rules::bingo::Layout;
use parlor_rules::go::Rules;
use serde_json::{Value, json};

use crate::random::Random;
use crate::{Sections, parse};

pub fn vectors() -> Sections {
    let random = &mut Random(1);
    let rulesets = [
        Rules::Japanese,
        Rules::NewZealand,
        Rules::TrompTaylor,
        Rules::TrompTaylor,
    ];
    vec![
        ("bingo", (0..3).map(|_| bingo_room(random)).collect()),
        ("go", rulesets.map(|rules| go_room(rules, random)).into()),
        ("nim", (0..4).map(|_| nim_room(random)).collect()),
        ("chat", vec![overflowing_chat(random)]),
    ]
}

fn person() -> Value {
    json!({ "player": Token::from_random([1; 20]).player(), "name": "Aki" })
}

fn chatted(at: usize) -> Value {
    let player = &person()["player"];
    json!({ "kind": "chatted", "player": player, "name": "Aki", "text": "Hi", "at": at })
}

/// Mixes events that any room can have among a game's own, and applies them all.
fn case(mut fields: Value, game_events: Vec<Value>, random: &mut Random) -> Value {
    fields["chat"] = json!([]);
    fields["chat_on"] = json!(true);
    fields["locked"] = json!(false);
    fields["has_passcode"] = json!(false);
    let first: View = parse(fields);

    let mut events = Vec::new();
    for event in game_events {
        events.push(event);
        match random.below(12) {
            0 => events.push(chatted(events.len())),
            1 => events.push(json!({ "kind": "changed", "view": { "locked": random.one_in(2) } })),
            2 => events.push(json!({ "kind": "from_a_later_version", "ball": 1 })),
            _ => {}
        }
    }
    let mut last = first.clone();
    for event in &events {
        last.apply(&parse(event.clone())).unwrap();
    }
    json!({ "first": first, "events": events, "last": last })
}

fn bingo_room(random: &mut Random) -> Value {
    let view = json!({
        "kind": "bingo", "variant": "75", "words": [], "size": 5, "free_center": true, "cards": 1,
        "prizes": [{ "pattern": "line" }], "skip_columns": false, "interval_ms": 5000,
        "cage": false, "tie_ms": 0, "winners_per_prize": 9, "late_cards_win": false,
        "needs_latest_ball": false, "false_claim_ms": 0, "auto_mark": false, "host": person(),
        "masks": [[31]], "skipped": [], "phase": "calling", "round": 1, "prize": 0,
        "paused": false, "held": false, "calls": [], "winners": [], "leaderboard": [],
    });
    let mut balls: Vec<bingo::Ball> = (1..=75).collect();
    let mut events = Vec::new();
    for number in 1..=20 {
        let ball = random.take(&mut balls);
        events.push(json!(bingo::Event::Called {
            ball,
            number,
            clue: None
        }));
        if random.one_in(8) {
            events.push(json!(bingo::Event::Won(bingo::Winner {
                clues: Vec::new(),
                prize: 0,
                player: None,
                name: "Bo".into(),
                card: number as u32,
                rows: crate::bingo::random_card(Layout::BALLS_75, random),
                mask: 31,
                calls: number,
                namesake: None,
                book: None,
                pattern: None,
                jackpot: false,
            })));
        }
    }
    // A null replaces a field too.
    events.push(json!({ "kind": "changed", "view": { "interval_ms": null, "phase": "finished" } }));
    case(view, events, random)
}

fn go_room(rules: Rules, random: &mut Random) -> Value {
    let game = crate::go::random_game(rules, random);
    let view = json!({
        "kind": "go", "size": game.start().size(), "rules": rules, "komi": 6.5, "handicap": 0,
        "placement": "fixed", "color": "black", "shared_screen": true, "creator": person(),
        "players": { "black": person(), "white": person() }, "can_free_seat": false,
        "phase": "playing", "first_board": game.start(), "given_moves": 0, "to_place": 0,
        "board": game.start(), "moves": [], "to_play": "black",
        "captures": { "black": 0, "white": 0 }, "follows_pass": false, "paused": false,
        "dead": [], "accepted": { "black": false, "white": false },
    });
    // An odd number of moves, so that the turn ends up with the other colour.
    let events = game.played().iter().zip(1..50).map(|(played, number)| {
        json!(go::Event::Played {
            color: played.color,
            at: played.at,
            number,
            captured: played.captured.clone()
        })
    });
    case(view, events.collect(), random)
}

fn nim_view(position: &nim::Position) -> Value {
    json!({
        "kind": "nim", "player": person(), "level": "easy", "first": "player",
        "last_stone": position.last_stone, "hints": true, "max_take": position.max_take,
        "round": 1, "phase": "playing", "first_heaps": position.heaps, "heaps": position.heaps,
        "moves": [], "hinted": false,
    })
}

fn nim_room(random: &mut Random) -> Value {
    let mut position = crate::nim::random_position(random);
    let view = nim_view(&position);
    let mut by = nim::Side::Player;
    let mut events = Vec::new();
    while !position.is_over() && events.len() < 5 {
        let take = random.pick(&position.takes());
        position = position.after(take).unwrap();
        events.push(json!(nim::Event::Took {
            by,
            heap: take.heap,
            count: take.count,
            heaps: position.heaps.clone()
        }));
        by = by.other();
    }
    case(view, events, random)
}

fn overflowing_chat(random: &mut Random) -> Value {
    let view = nim_view(&crate::nim::random_position(random));
    case(
        view,
        (0..room::CHAT_KEPT + 5).map(chatted).collect(),
        random,
    )
}
