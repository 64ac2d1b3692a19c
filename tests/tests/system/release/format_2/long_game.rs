//! A game of Go that takes weeks, with notices.

use parlor_tests::{PushService, Server, Socket};
use serde_json::{Value, json};

use crate::bare;
use crate::go::{move_at, play, seated};
use crate::release::sample::Sample;

const DAY: u64 = 86_400_000;

pub async fn begin(server: &Server, push: &PushService) -> Sample {
    let clock = json!({"kind": "absolute", "main_ms": 14 * DAY});
    let mut seats = seated(server, json!({"clock": clock})).await;
    seats[0].act(push.subscribe("/201/black", None)).await;
    seats[0].act(bare("unsubscribe_push")).await;
    seats[1].act(push.subscribe("/410/white", None)).await;
    seats[1].set_background(true).await;
    play(&mut seats, "C3").await;
    let is_dropped = |white: &Socket| white.you["push_endpoints"].is_null();
    seats[1].until(is_dropped).await;
    let subscribe = push.subscribe("/201/white", Some("https://a.example/"));
    seats[1].act(subscribe).await;
    Sample::new(
        "Go with notices, short of time",
        seats,
        (1, move_at("B2", 2)),
    )
}

/// The change that leaves White half a day, so that a warning is due.
pub fn weeks_later(sample: &Sample) -> Value {
    let time = &sample.members[0].view["time"];
    let mut white = time["white"].clone();
    white["main_ms"] = json!(DAY / 2);
    json!([{"time_passed": {"black": time["black"], "white": white}}])
}

/// Waits until the server has written its new address, which also wakes the room for its warning.
pub async fn await_notices(push: &mut PushService) {
    while push.next().await["notice"]["reason"] != "address_changed" {}
}
