//! The ladder of challenges.

use parlor_tests::{Server, Socket};
use serde_json::json;

use super::win;
use crate::{assert_has, bare};

#[tokio::test]
async fn best_play_climbs_all_twelve_steps() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let mut aki = Socket::create(&server, json!({"kind": "nim", "challenge": 1})).await;
    for step in 1..=12 {
        let last_stone = if step < 10 { "wins" } else { "loses" };
        let terms = json!({"challenge": step, "level": "perfect", "last_stone": last_stone});
        assert_has(&aki.view, terms);
        win(&mut aki).await;
        aki.act(bare("next_round")).await;
    }
    assert_eq!(aki.view["challenge"], 12);
    let passed = Vec::from_iter(1..=12);
    let record = aki.ask(bare("my_record")).await;
    assert_has(&record, json!({"nim": [], "nim_challenges": passed}));
}

#[tokio::test]
async fn a_loss_or_any_help_gives_the_same_step_with_other_heaps() {
    let server = Server::start().await;
    let mut aki = Socket::create(&server, json!({"kind": "nim", "challenge": 1})).await;
    for action in ["hint", "explain"].into_iter().chain(["resign"; 20]) {
        let heaps = aki.view["first_heaps"].clone();
        aki.act(bare(action)).await;
        if action != "resign" {
            win(&mut aki).await;
        }
        aki.act(bare("next_round")).await;
        assert_eq!(aki.view["challenge"], 1);
        assert_ne!(aki.view["first_heaps"], heaps);
    }
    assert_eq!(aki.ask(bare("my_record")).await.get("nim_challenges"), None);

    for bad in [
        json!({"kind": "nim", "challenge": 0}),
        json!({"kind": "nim", "challenge": 13}),
        json!({"kind": "nim", "challenge": 1, "heaps": [1]}),
    ] {
        let create = json!({"type": "create", "name": "Aki", "game": bad});
        assert_eq!(aki.request(create).await["code"], "bad_settings", "{bad}");
    }
}
