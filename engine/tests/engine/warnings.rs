//! Long Go clocks: the warning before one runs out, and a server that is often down.

use parlor_engine::harness::Harness;
use parlor_protocol::push::Reason;
use serde_json::json;

use crate::{act, create, join};

const HOUR: u64 = 3_600_000;

/// Black has moved, and White has subscribed and is not looking.
fn game(period_ms: u64) -> Harness {
    let clock = json!({"kind": "byo_yomi", "main_ms": 0, "period_ms": period_ms, "periods": 1});
    let subscription = json!({"endpoint": "e", "p256dh": "k", "auth": "a"});
    let mut harness = Harness::new(0, Default::default());
    for line in [
        create(json!({"kind": "go", "color": "black", "clock": clock})),
        join(1, json!({"name": "Bo"})),
        act(
            1,
            json!({"kind": "subscribe_push", "subscription": subscription}),
        ),
        join(1, json!({"resume": true, "background": true})),
        act(0, json!({"kind": "play", "at": "C3", "number": 1})),
    ] {
        harness.run(&line).unwrap();
    }
    assert_eq!(harness.notices.remove(0).reason, Reason::YourMove);
    harness
}

fn after(harness: &mut Harness, ms: u64) -> Vec<Reason> {
    harness.run(&format!("+{ms}")).unwrap();
    harness.notices.drain(..).map(|it| it.reason).collect()
}

#[test]
fn there_is_one_warning_in_a_turn_even_across_a_restart() {
    let mut harness = game(72 * HOUR);
    assert_eq!(after(&mut harness, 54 * HOUR - 1), []);
    assert_eq!(after(&mut harness, 1), [Reason::TimeLow]);
    harness.run("!").unwrap();
    assert_eq!(after(&mut harness, 17 * HOUR), []);

    for (player, at, number) in [(1, "D4", 2), (0, "E5", 3)] {
        let play = json!({"kind": "play", "at": at, "number": number});
        harness.run(&act(player, play)).unwrap();
    }
    assert_eq!(
        after(&mut harness, 60 * HOUR),
        [Reason::YourMove, Reason::TimeLow]
    );
    assert_eq!(after(&mut harness, 12 * HOUR), [Reason::GameOver]);
}

#[test]
fn it_comes_a_day_before_at_the_most_and_not_for_a_short_clock() {
    let mut week = game(168 * HOUR);
    assert_eq!(after(&mut week, 144 * HOUR - 1), []);
    assert_eq!(after(&mut week, 1), [Reason::TimeLow]);

    let mut short = game(HOUR - 1);
    assert_eq!(after(&mut short, HOUR - 2), []);
    assert_eq!(after(&mut short, 1), [Reason::GameOver]);
}

#[test]
fn three_days_run_out_in_nine_on_a_server_that_runs_for_eight_hours_of_each() {
    let mut harness = game(72 * HOUR);
    let moved_at = harness.room().metadata().updated_at();
    let mut heard = Vec::new();
    for hour in 1..=72 {
        assert_eq!(harness.room().metadata().updated_at(), moved_at);
        heard.extend(after(&mut harness, HOUR).into_iter().map(|it| (hour, it)));
        if hour % 8 == 0 {
            harness.run("!").unwrap();
        }
    }
    assert_eq!(heard, [(54, Reason::TimeLow), (72, Reason::GameOver)]);
}
