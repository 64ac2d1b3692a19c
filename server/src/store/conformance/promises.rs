//! Every method of `Store`.

use std::sync::Arc;

use parlor_engine::GameResult;
use parlor_protocol::{Glance, PlayerId, Recap, Token, nim};
use serde_json::json;

use super::{AppendOne, batch, code, is_conflict, log, summary};
use crate::store::{Append, Checkpoint, CleanUp, Cutoffs, Lists, Store, StoreError, Summary};

/// What a database is most likely to trip over.
const AWKWARD: &str = "a\0b \\u0000 '\"\\ 碁 🎱\n{}\n";

const NEVER: Cutoffs = Cutoffs {
    used: 0,
    unused: 0,
    results: 0,
};

fn player(number: u8) -> PlayerId {
    Token::from_random([number; 20]).player()
}

fn glance(name: &str) -> Glance {
    let player = json!({"player": player(0), "name": name});
    serde_json::from_value(
        json!({"kind": "nim", "player": player, "level": nim::Level::Easy, "heaps": [1]}),
    )
    .unwrap()
}

fn played(hinted: bool) -> Recap {
    let terms = nim::Terms {
        preset: None,
        heaps: Some(vec![1]),
        max_take: None,
        last_stone: nim::LastStone::Loses,
    };
    Recap::Nim(nim::Recap {
        terms,
        level: nim::Level::Easy,
        first_heaps: Vec::new(),
        opponent: None,
        challenge: None,
        hinted,
        winner: None,
    })
}

fn result(started_at: u64, round: u32, hinted: bool) -> GameResult {
    GameResult {
        player: player(1),
        started_at,
        round,
        played: played(hinted),
    }
}

fn with_results(room: u64, position: u64, results: Vec<GameResult>) -> Append {
    Append {
        lists: Lists {
            results,
            ..Lists::default()
        },
        ..batch(room, position, "")
    }
}

pub async fn log_comes_back_as_written(store: Arc<dyn Store>) {
    assert!(store.load(code(1), 0).await.unwrap().is_none());
    let texts = ["first", AWKWARD, "", &"long".repeat(100_000)];
    for (text, position) in texts.iter().zip(1..) {
        store.append_one(batch(1, position, text)).await.unwrap();
    }
    store.probe().await.unwrap();
    store.probe().await.unwrap();
    store.confirm(code(1), 4).await.unwrap();
    let stored = store.load(code(1), 0).await.unwrap().unwrap();
    assert_eq!(
        (stored.head, stored.summary, stored.checkpoint),
        (4, summary(), None)
    );
    assert_eq!(stored.batches, texts);
}

pub async fn conflict_writes_nothing_and_spares_the_group(store: Arc<dyn Store>) {
    store.append_one(batch(5, 1, "first")).await.unwrap();
    let group = [
        batch(9, 1, "new"),
        Append {
            summary: Some(Summary {
                deadline: Some(1),
                ..summary()
            }),
            ..with_results(5, 1, vec![result(1, 0, true)])
        },
        batch(5, 3, "after a gap"),
        batch(7, 2, "in no room"),
        batch(5, 2, "second"),
        batch(5, 2, "its rival"),
        batch(2, 1, "also new"),
    ];
    let outcomes = store.append(group.into()).await.unwrap();
    assert_eq!(
        outcomes.into_iter().map(is_conflict).collect::<Vec<_>>(),
        [false, true, true, true, false, true, false]
    );
    assert_eq!(log(&*store, 5).await, ["first", "second"]);
    assert_eq!(
        [log(&*store, 9).await, log(&*store, 2).await],
        [["new"], ["also new"]]
    );
    assert!(store.load(code(7), 0).await.unwrap().is_none());
    assert!(store.due(10).await.unwrap().is_empty());
    assert!(store.past_games_of(player(1), 10).await.unwrap().is_empty());
}

pub async fn checkpoint_stands_for_the_log_before_it(store: Arc<dyn Store>) {
    for (position, state) in [(1, Some("old")), (2, Some(AWKWARD)), (3, None)] {
        let checkpoint = state.map(|state| Checkpoint {
            version: 7,
            state: state.to_owned(),
        });
        let append = Append {
            checkpoint,
            ..batch(1, position, &position.to_string())
        };
        // Beside another room's batch, whose state it must not be taken for.
        let outcomes = store.append(vec![batch(2, position, ""), append]).await;
        assert!(outcomes.unwrap().iter().all(Result::is_ok));
    }
    let stored = store.load(code(1), 7).await.unwrap().unwrap();
    assert_eq!(
        (stored.head, stored.checkpoint.as_deref(), stored.batches),
        (3, Some(AWKWARD), vec!["3".to_owned()])
    );
    let stored = store.load(code(1), 8).await.unwrap().unwrap();
    assert_eq!(stored.checkpoint, None);
    assert_eq!(stored.batches, ["1", "2", "3"]);
}

pub async fn summaries_give_the_list_and_the_deadlines(store: Arc<dyn Store>) {
    let timed = Summary {
        deadline: Some(500),
        active_at: 200,
        is_used: false,
        ..summary()
    };
    store.append_one(batch(1, 1, "")).await.unwrap();
    store
        .append_one(Append {
            summary: Some(timed.clone()),
            ..batch(2, 1, "")
        })
        .await
        .unwrap();
    store.append_one(batch(2, 2, "")).await.unwrap();
    assert_eq!(
        store.list().await.unwrap(),
        [(code(2), timed), (code(1), summary())]
    );
    assert_eq!(
        [store.due(499).await.unwrap(), store.due(500).await.unwrap()],
        [vec![], vec![code(2)]]
    );
    store
        .append_one(Append {
            summary: Some(summary()),
            ..batch(2, 3, "")
        })
        .await
        .unwrap();
    assert!(store.due(500).await.unwrap().is_empty());
}

pub async fn games_that_wait_for_a_player_come_first(store: Arc<dyn Store>) {
    let me = player(1);
    let leaver = player(2);
    for room in 1..=3 {
        let members = vec![(me, false), (me, true), (leaver, true), (leaver, room == 3)];
        let waiting_for = Some(vec![if room == 1 { me } else { leaver }]);
        let lists = Lists {
            glance: Some(glance("Aki")),
            waiting_for,
            members,
            results: Vec::new(),
        };
        store
            .append_one(Append {
                at: room,
                lists,
                ..batch(room, 1, "")
            })
            .await
            .unwrap();
    }
    let games = async |player, most| -> Vec<_> {
        let games = store.games_of(player, most).await.unwrap();
        games
            .into_iter()
            .map(|game| (game.room, game.my_turn, game.updated_at, game.game))
            .collect()
    };
    assert_eq!(games(leaver, 9).await, [(code(3), true, 3, glance("Aki"))]);

    let lists = Lists {
        glance: Some(glance("碁 \\u0000 '\"")),
        members: vec![(leaver, false)],
        ..Lists::default()
    };
    store
        .append_one(Append {
            at: 9,
            lists,
            ..batch(3, 2, "")
        })
        .await
        .unwrap();
    store
        .append_one(Append {
            at: 4,
            ..batch(1, 2, "")
        })
        .await
        .unwrap();
    assert_eq!(
        games(me, 2).await,
        [
            (code(1), true, 4, glance("Aki")),
            (code(3), false, 9, glance("碁 \\u0000 '\""))
        ]
    );
    assert_eq!(games(leaver, 9).await, []);
}

pub async fn game_counts_once_and_outlasts_its_room(store: Arc<dyn Store>) {
    let results = vec![
        result(30, 1, false),
        result(30, 1, true),
        result(10, 0, false),
        result(30, 0, true),
    ];
    store.append_one(with_results(1, 1, results)).await.unwrap();
    store
        .append_one(with_results(1, 2, vec![result(30, 0, false)]))
        .await
        .unwrap();
    assert!(store.delete(code(1), 50).await.unwrap());
    assert_eq!(store.past_games_of(player(1), 9).await.unwrap().len(), 3);
    let latest = store.past_games_of(player(1), 2).await.unwrap();
    let latest: Vec<_> = latest
        .into_iter()
        .map(|game| (game.room, game.started_at, game.game))
        .collect();
    assert_eq!(
        latest,
        [(code(1), 30, played(false)), (code(1), 30, played(true))]
    );
    assert!(store.past_games_of(player(2), 9).await.unwrap().is_empty());
}

pub async fn deleted_room_is_barred_and_announced(store: Arc<dyn Store>) {
    assert!(!store.delete(code(1), 50).await.unwrap());
    let mut last = 0;
    for room in [1, 2] {
        store.append_one(batch(room, 1, "")).await.unwrap();
        assert!(store.delete(code(room), 50).await.unwrap());
        assert!(matches!(
            store.load(code(room), 0).await,
            Err(StoreError::Deleted)
        ));
        assert!(is_conflict(store.append_one(batch(room, 2, "")).await));
        let deletions = store.deletions(last).await.unwrap();
        assert_eq!(deletions.rooms, [code(room)]);
        last = deletions.last;
    }
    let none = store.deletions(last).await.unwrap();
    assert_eq!((none.rooms, none.last), (vec![], last));
    assert_eq!(
        store.expire(Cutoffs { used: 51, ..NEVER }).await.unwrap(),
        Some(vec![])
    );
    assert!(store.load(code(1), 0).await.unwrap().is_none());
}

pub async fn only_what_is_too_old_expires(store: Arc<dyn Store>) {
    store
        .append_one(with_results(
            1,
            1,
            vec![result(10, 0, false), result(20, 0, false)],
        ))
        .await
        .unwrap();
    store
        .append_one(Append {
            summary: Some(Summary {
                is_used: false,
                ..summary()
            }),
            ..batch(2, 1, "")
        })
        .await
        .unwrap();
    assert_eq!(
        store
            .expire(Cutoffs {
                used: 100,
                unused: 100,
                results: 10
            })
            .await
            .unwrap(),
        None
    );
    assert_eq!(
        store
            .expire(Cutoffs {
                unused: 101,
                ..NEVER
            })
            .await
            .unwrap(),
        Some(vec![code(2)])
    );
    assert_eq!(
        store.expire(Cutoffs { used: 101, ..NEVER }).await.unwrap(),
        Some(vec![code(1)])
    );
    assert_eq!(
        store
            .expire(Cutoffs {
                results: 11,
                ..NEVER
            })
            .await
            .unwrap(),
        Some(vec![])
    );
    assert_eq!(
        store
            .past_games_of(player(1), 9)
            .await
            .unwrap()
            .iter()
            .map(|game| game.started_at)
            .collect::<Vec<_>>(),
        [20]
    );
    store.append_one(batch(1, 1, "again")).await.unwrap();
    assert_eq!(log(&*store, 1).await, ["again"]);
}

pub async fn size_follows_the_log(store: Arc<dyn Store>) {
    let empty = store.size().await.unwrap();
    store
        .append_one(batch(1, 1, &"x".repeat(1 << 20)))
        .await
        .unwrap();
    assert!(store.size().await.unwrap() >= empty + (1 << 20) - (8 << 10));
    store.delete(code(1), 50).await.unwrap();
    while store.clean_up().await.unwrap() == CleanUp::More {}
    assert_eq!(store.clean_up().await.unwrap(), CleanUp::Done);
    assert!(store.size().await.unwrap() < empty + (64 << 10));
}
