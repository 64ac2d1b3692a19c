//! What only PostgreSQL promises: leases, owners, and who may share a database.

use std::time::Duration;

use futures::future::join_all;

use super::{AppendOne, batch, code, is_conflict, log, services, summary};
use crate::store::{Append, Claim, Cutoffs, Postgres, Role, Store, Summary};

pub const LONG: Duration = Duration::from_secs(3600);

pub async fn node(url: &str, address: u64) -> Postgres {
    let node = Postgres::open(url, Role::Node).await.unwrap();
    node.renew(address, LONG).await.unwrap();
    node
}

pub async fn refusal(url: &str, role: Role) -> String {
    Postgres::open(url, role)
        .await
        .err()
        .expect("it was let in")
        .to_string()
}

#[tokio::test]
async fn lapsed_node_loses_its_rooms_and_can_write_nothing() {
    let Some(server) = services::Postgres::start().await else {
        return;
    };
    let old = node(&server.url(), 1).await;
    let new = node(&server.url(), 2).await;
    assert_eq!(old.claim(code(1)).await.unwrap(), Claim::Missing);
    for room in [1, 2] {
        let summary = Some(Summary {
            deadline: Some(5),
            ..summary()
        });
        old.append_one(Append {
            summary,
            ..batch(room, 1, "old")
        })
        .await
        .unwrap();
    }
    assert_eq!(
        [
            old.claim(code(1)).await.unwrap(),
            new.claim(code(1)).await.unwrap()
        ],
        [Claim::Kept, Claim::HeldBy(1)]
    );
    assert!(
        is_conflict(new.append_one(batch(1, 2, "early")).await)
            && is_conflict(old.confirm(code(1), 2).await)
    );
    assert_eq!(
        [
            old.due(5).await.unwrap().len(),
            new.due(5).await.unwrap().len()
        ],
        [2, 0]
    );
    assert_eq!(
        new.expire(Cutoffs {
            used: 999,
            unused: 999,
            results: 0
        })
        .await
        .unwrap(),
        None
    );

    let standing = old.renew(1, Duration::ZERO).await.unwrap();
    assert_eq!((standing.is_new, standing.addresses), (false, vec![1, 2]));
    assert!(
        is_conflict(old.append_one(batch(1, 2, "lapsed")).await)
            && is_conflict(old.confirm(code(1), 1).await)
    );
    assert_eq!(new.renew(2, LONG).await.unwrap().addresses, [2]);
    assert_eq!(
        [
            new.due(5).await.unwrap().len(),
            new.due(0).await.unwrap().len()
        ],
        [2, 2]
    );
    assert_eq!(new.claim(code(1)).await.unwrap(), Claim::TakenOver);
    assert!(
        is_conflict(old.append_one(batch(1, 2, "late")).await)
            && is_conflict(old.confirm(code(1), 1).await)
    );
    new.append_one(batch(1, 2, "new")).await.unwrap();
    assert_eq!(log(&new, 1).await, ["old", "new"]);

    assert!(old.renew(1, LONG).await.unwrap().is_new);
    assert!(is_conflict(old.append_one(batch(2, 2, "as before")).await));
    assert_eq!(old.claim(code(2)).await.unwrap(), Claim::TakenOver);
    new.resign().await;
    old.resign().await;
    assert!(
        old.claim(code(1)).await.is_err(),
        "a node with no lease took a room"
    );
}

#[tokio::test]
async fn of_racing_heirs_one_wins_and_sees_all_that_was_committed() {
    let Some(server) = services::Postgres::start().await else {
        return;
    };
    let url = server.url();
    let old = node(&url, 9).await;
    let heirs = [node(&url, 0).await, node(&url, 1).await];
    for room in 0..30 {
        old.renew(9, LONG).await.unwrap();
        old.append_one(batch(room, 1, "")).await.unwrap();
        let write = async {
            let mut head = 1;
            while !is_conflict(old.append_one(batch(room, head + 1, "")).await) {
                head += 1;
                assert!(head < 10_000, "the old owner was never fenced");
            }
            head as usize
        };
        let inherit = async |heir| {
            (
                Postgres::claim(heir, code(room)).await.unwrap(),
                log(heir, room).await.len(),
            )
        };
        let succession = async {
            old.resign().await;
            join_all(heirs.iter().map(inherit)).await
        };
        let (head, mut seen) = tokio::join!(write, succession);
        let winner = seen
            .iter()
            .position(|(claim, _)| *claim == Claim::TakenOver)
            .unwrap();
        assert_eq!(seen.remove(winner).1, head);
        assert_eq!(seen[0].0, Claim::HeldBy(winner as u64));
    }
}

#[tokio::test]
async fn nodes_migrate_once_and_leave_a_newer_format_alone() {
    let Some(server) = services::Postgres::start().await else {
        return;
    };
    let url = server.url();
    let nodes = join_all((0..5).map(|address| node(&url, address))).await;
    let name = server.query("SELECT name FROM parlor.cluster").await;
    assert!(
        nodes.iter().all(|node| node.cluster_name() == name)
            && name.chars().all(|character| character.is_ascii_hexdigit())
    );

    server.query("INSERT INTO parlor.formats VALUES (99)").await;
    for role in [Role::Alone, Role::Node, Role::Command] {
        assert!(
            refusal(&url, role)
                .await
                .contains("newer Parlor (format 99")
        );
    }
    assert_eq!(
        server
            .query("SELECT number FROM parlor.formats ORDER BY 1")
            .await,
        "1\n2\n99"
    );
}

#[tokio::test]
async fn commits_wait_for_the_disk_whatever_the_database_prefers() {
    let Some(server) = services::Postgres::start().await else {
        return;
    };
    for (preferred, used) in [
        ("off", "on"),
        ("local", "on"),
        ("remote_apply", "remote_apply"),
    ] {
        let prefer = format!("ALTER DATABASE postgres SET synchronous_commit = {preferred}");
        server.query(&prefer).await;
        let db = node(&server.url(), 1).await.connection().await.unwrap();
        let show = db.query_one_scalar::<String, _>("SHOW synchronous_commit", &[]);
        assert_eq!(show.await.unwrap(), used);
    }
}
