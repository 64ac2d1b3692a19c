//! The computer's levels.

use parlor_tests::{Server, program};
use serde_json::json;

use super::{against_computer, exchange, play, reply, server_with};

#[tokio::test]
async fn the_lowest_level_seldom_plays_the_move_of_the_engine() {
    let (server, _engine) = server_with(&["A1"; 40].join(" "), &[]).await;
    let mut aki = against_computer(&server, json!({"size": 9, "computer": {"level": 1}})).await;
    let mut of_engine = 0;
    for _ in 0..40 {
        of_engine += usize::from(exchange(&mut aki, "E5").await == "A1");
        // A failed engine is replaced by random moves too.
        assert_eq!(aki.view["engine_failed"], false);
        aki.act(json!({"kind": "request_undo"})).await;
    }
    // Four are expected, and twenty come once in more than a billion runs.
    assert!(of_engine < 20, "{of_engine}");
}

/// Copies each computer's moves into the other's room, and returns Black's lead at the count.
async fn lead_of_black(server: &Server, black: u8, white: u8) -> f64 {
    let room = |level, color| json!({"size": 9, "color": color, "computer": {"level": level}});
    let mut rooms = [
        against_computer(server, room(black, "white")).await,
        against_computer(server, room(white, "black")).await,
    ];
    loop {
        let [mover, other] = &mut rooms;
        let at = reply(mover).await;
        if mover.view["phase"] != "playing" {
            mover.until(|it| it.view["proposing"] == false).await;
            let total = |color: &str| mover.view["score"][color]["total"].as_f64().unwrap_or(0.0);
            return total("black") - total("white");
        }
        play(other, &at).await;
        rooms.reverse();
    }
}

#[tokio::test]
#[ignore = "a measurement, which takes minutes"]
async fn levels_against_each_other() {
    const GAMES: usize = 12;
    if program("gnugo").is_none() {
        return;
    }
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let mut all_wins = 0;
    let pairs = [(1, 3), (3, 5), (5, 7), (7, 10)];
    for (weak, strong) in pairs {
        let mut leads = Vec::new();
        for _ in 0..GAMES / 2 {
            leads.push(lead_of_black(&server, strong, weak).await);
            leads.push(-lead_of_black(&server, weak, strong).await);
        }
        let wins = leads.iter().filter(|&&lead| lead > 0.0).count();
        let mean = leads.iter().sum::<f64>() / GAMES as f64;
        println!(
            "level {strong} beats {weak} in {wins} of {GAMES}, by {mean:.0} points on average"
        );
        all_wins += wins;
    }
    assert!(2 * all_wins > pairs.len() * GAMES);
}
