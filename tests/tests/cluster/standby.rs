//! Nobody is told of a move that PostgreSQL's synchronous standby lacks.

use futures::future::join_all;
use parlor_tests::services::{Nats, Postgres};
use parlor_tests::{Cluster, Proxy, Server, Socket, code, poll, server_command, soon};
use serde_json::{Value, json};

use crate::player::{after_first_move, answer, attempt, join, moves, reconnect, stone};

const WAITING: &str = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

/// Longer than a server waits for a statement.
const IS_OLD: &str = "query_start < now() - interval '3 s'";

struct Replicated {
    primary: Postgres,
    standby: Postgres,
    /// Between the two.
    link: Proxy,
    nats: Nats,
}

impl Replicated {
    async fn start() -> Option<Self> {
        let Cluster { postgres, nats } = Cluster::start().await?;
        let link = Proxy::start(postgres.address(), 0).await;
        Some(Self {
            standby: postgres.synchronous_standby(link.address()).await,
            primary: postgres,
            link,
            nats,
        })
    }

    /// In the form that the manual gives.
    fn url(&self) -> String {
        let (primary, standby) = (self.primary.address(), self.standby.address());
        format!("postgres://parlor@{primary},{standby}/postgres?target_session_attrs=read-write")
    }

    async fn alone(&self) -> Server {
        Server::start_on(&self.url(), &["--no-rate-limits"]).await
    }

    async fn node(&self) -> Server {
        Server::start_on(
            &self.url(),
            &["--no-rate-limits", "--nats", &self.nats.url()],
        )
        .await
    }

    async fn count(&self, from: &str) -> usize {
        let query = format!("SELECT count(*) {from}");
        self.primary.query(&query).await.parse().unwrap()
    }

    /// Stalls the standby and sends White's move, which the primary commits and waits on.
    async fn stall_with_move(&self, white: &mut Socket) {
        self.link.black_out();
        white.send(second_move()).await;
        let appending = format!("{WAITING} AND query LIKE '%parlor.append%'");
        poll(async || self.count(&appending).await > 0 || has_move(&self.primary, white).await)
            .await;
    }

    /// What the link holds is never delivered.
    async fn fail_over(&mut self) {
        self.primary.crash().await;
        self.link.cut();
        self.standby.promote().await;
    }
}

fn second_move() -> Value {
    json!({"type": "act", "id": "second", "action": stone("B2", 2)})
}

/// Whether a read of this database finds White's move.
async fn has_move(postgres: &Postgres, white: &Socket) -> bool {
    let query = format!(
        "SELECT count(*) FROM parlor.log WHERE room = '{}' AND position('\"B2\"' IN batch) > 0",
        code(white)
    );
    postgres.query(&query).await == "1"
}

#[track_caller]
fn assert_unavailable(answer: Option<Value>) {
    let is_refused = answer
        .as_ref()
        .is_none_or(|answer| answer["code"] == "unavailable");
    assert!(is_refused, "{answer:?}");
}

/// Neither the room, without which nothing can be sent again, nor the lists that sum it up.
async fn assert_nothing_is_shown(white: &Socket, server: &Server) {
    let ask = |kind| json!({"type": "ask", "id": "list", "question": {"kind": kind}});
    let requests = [join(white), ask("my_games"), ask("my_record")];
    let send = |request| async move { attempt(&mut white.twin(server).await, request).await };
    for answer in join_all(requests.iter().map(send)).await {
        assert_unavailable(answer);
    }
}

async fn assert_resend_counts_once(white: &Socket, server: &Server) {
    poll(async || {
        let answer = attempt(&mut reconnect(white, server).await, &second_move()).await;
        answer.is_some_and(|answer| answer["type"] == "ok")
    })
    .await;
    assert_eq!(moves(&reconnect(white, server).await), ["C3", "B2"]);
    poll(async || server.status_of("/healthz").await == 200).await;
}

#[tokio::test]
async fn a_move_that_a_promotion_loses_was_never_shown_even_by_a_restarted_server() {
    let Some(mut pair) = Replicated::start().await else {
        return;
    };
    let mut server = pair.alone().await;
    let [mut black, mut white] = after_first_move(&server, &server).await;
    pair.stall_with_move(&mut white).await;
    assert_unavailable(answer(&mut white, &second_move()).await);
    poll(async || has_move(&pair.primary, &white).await).await;
    assert_nothing_is_shown(&white, &server).await;
    black.until_closed().await;
    assert_eq!(moves(&black), ["C3"]);

    // After this, no process knows that a commit was in doubt.
    server.kill().await;
    pair.primary.crash().await;
    pair.primary.revive().await;
    server.revive().await;
    assert!(has_move(&pair.primary, &white).await);
    assert_nothing_is_shown(&white, &server).await;

    pair.fail_over().await;
    assert_eq!(moves(&reconnect(&white, &server).await), ["C3"]);
    assert_resend_counts_once(&white, &server).await;
}

#[tokio::test]
async fn a_cancelled_wait_for_the_standby_is_no_success_and_the_nodes_follow_a_promotion() {
    let Some(mut pair) = Replicated::start().await else {
        return;
    };
    let (owner, other) = tokio::join!(pair.node(), pair.node());
    let [mut black, mut white] = after_first_move(&owner, &other).await;
    pair.stall_with_move(&mut white).await;
    let cancel_all = poll(async || {
        let cancel = format!("SELECT pg_cancel_backend(pid) {WAITING}");
        pair.primary.query(&cancel).await;
        false
    });
    let observe = async {
        assert_unavailable(answer(&mut white, &second_move()).await);
        poll(async || has_move(&pair.primary, &white).await).await;
        black.until_closed().await;
        assert_eq!(moves(&black), ["C3"]);
        for node in [&owner, &other] {
            assert_nothing_is_shown(&white, node).await;
            poll(async || node.status_of("/healthz").await == 503).await;
        }
    };
    tokio::select! {
        () = cancel_all => {}
        () = observe => {}
    }

    pair.fail_over().await;
    assert_eq!(moves(&reconnect(&white, &other).await), ["C3"]);
    assert_resend_counts_once(&white, &other).await;
}

#[tokio::test]
async fn sessions_do_not_pile_up_behind_a_stalled_standby_and_all_recovers() {
    let Some(pair) = Replicated::start().await else {
        return;
    };
    let server = pair.alone().await;
    let [_black, mut white] = after_first_move(&server, &server).await;
    pair.stall_with_move(&mut white).await;
    for _ in 0..2 {
        join_all((0..8).map(|_| assert_nothing_is_shown(&white, &server))).await;
    }
    let waiting = pair.count(WAITING).await;
    assert!((1..=10).contains(&waiting), "{waiting} sessions wait");
    assert_eq!(server.status_of("/healthz").await, 503);
    assert!(server.log().contains("synchronous standby"));

    pair.link.release();
    assert_resend_counts_once(&white, &server).await;
    poll(async || has_move(&pair.standby, &white).await).await;
}

#[tokio::test]
async fn a_node_that_is_restarted_over_and_over_leaves_no_pile_of_sessions() {
    let Some(pair) = Replicated::start().await else {
        return;
    };
    let mut node = pair.node().await;
    pair.link.black_out();
    poll(async || pair.count(WAITING).await > 0).await;
    node.kill().await;
    poll(async || pair.count(&format!("{WAITING} AND NOT {IS_OLD}")).await == 0).await;

    let mut again = server_command("127.0.0.1:0", pair.url().as_ref());
    let output = soon(again.args(["--nats", &pair.nats.url()]).output())
        .await
        .unwrap();
    assert_eq!(pair.count(WAITING).await, 1);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && said.contains("synchronous standby"),
        "{said}"
    );

    pair.link.release();
    node.revive().await;
    poll(async || node.status_of("/healthz").await == 200).await;
}
