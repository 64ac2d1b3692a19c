//! Two NATS servers lose the route between them, while every node still reaches PostgreSQL.

use std::net::SocketAddr;

use parlor_tests::services::{Nats, Postgres, Setup};
use parlor_tests::{Cluster, Lifetime, Proxy, Server, Socket, bare, poll};

use crate::player::{
    act_until_ok, after_first_move, attempt, follow, join, moves, reconnect, stone,
};

const CUT_OFF: &str = "cut off";

/// Without advertising, the servers find no route but the given one, and nodes no other server.
const ROUTING: &str = "name: games, listen: \"127.0.0.1:-1\", no_advertise: true";

struct TwoSides {
    postgres: Postgres,
    east: Nats,
    west: Nats,
    route: Proxy,
}

impl TwoSides {
    async fn start() -> Option<Self> {
        let Cluster { postgres, .. } = Cluster::start().await?;
        let east = nats(&format!("cluster {{ {ROUTING} }}")).await?;
        let route = Proxy::start(route_address(&east).await, 0).await;
        let routes = format!("routes: [\"nats://{}\"]", route.address());
        let west = nats(&format!("cluster {{ {ROUTING}, {routes} }}")).await?;
        poll(async || east.log().contains("Route connection created")).await;
        Some(Self {
            postgres,
            east,
            west,
            route,
        })
    }

    async fn node(&self, nats: &Nats) -> Server {
        Cluster::node_through(self.postgres.address(), nats.address()).await
    }

    fn split(&self) {
        self.route.black_out();
        self.route.cut();
    }
}

async fn nats(config: &str) -> Option<Nats> {
    Nats::start_with(Setup { config, files: &[] }).await
}

/// NATS says that it is ready before it listens for routes.
async fn route_address(nats: &Nats) -> SocketAddr {
    let mut address = None;
    poll(async || {
        let log = nats.log();
        let rest = log.split_once("Listening for route connections on ");
        address = rest.and_then(|(_, rest)| rest.split_once('\n')?.0.parse().ok());
        address.is_some()
    })
    .await;
    address.unwrap()
}

async fn until_cut_off(node: &Server) {
    poll(async || {
        let (status, _, reason) = node.http("GET /healthz", b"").await;
        status == 503 && reason.contains(CUT_OFF) && reason.contains("NATS")
    })
    .await;
    poll(async || node.log().contains(CUT_OFF)).await;
}

async fn assert_never_cut_off(node: &Server) {
    assert_eq!(node.status_of("/healthz").await, 200);
    assert!(!node.log().contains(CUT_OFF));
}

#[tokio::test]
async fn the_smaller_side_says_so_and_hands_over_its_rooms_until_the_split_heals() {
    let Some(sides) = TwoSides::start().await else {
        return;
    };
    let oldest = sides.node(&sides.east).await;
    let (second, third) = tokio::join!(sides.node(&sides.west), sides.node(&sides.west));
    let [mut black, mut white] = after_first_move(&oldest, &second).await;

    sides.split();
    until_cut_off(&oldest).await;
    black.until_closed().await;
    let answer = attempt(&mut black.twin(&oldest).await, &join(&black)).await;
    assert_eq!(answer.unwrap()["code"], "unavailable");
    act_until_ok(&mut white, &second, stone("B2", 2)).await;
    let mut black = black.resumed(&third).await;
    black.act(stone("D4", 3)).await;
    until_cut_off(&oldest).await;

    sides.route.release();
    poll(async || oldest.status_of("/healthz").await == 200).await;
    let mut white = white.resumed(&oldest).await;
    act_until_ok(&mut white, &oldest, stone("B4", 4)).await;
    follow(&mut black, &third, white.seq).await;
    assert_eq!(moves(&black), ["C3", "B2", "D4", "B4"]);
    assert_never_cut_off(&second).await;
    assert_never_cut_off(&third).await;
}

#[tokio::test]
async fn of_equal_sides_the_newer_yields_and_takes_over_when_the_other_dies() {
    let Some(sides) = TwoSides::start().await else {
        return;
    };
    let mut older = sides.node(&sides.east).await;
    let newer = sides.node(&sides.west).await;
    let [_black, mut white] = after_first_move(&older, &newer).await;

    sides.split();
    until_cut_off(&newer).await;
    assert_never_cut_off(&older).await;
    older.kill().await;
    act_until_ok(&mut white, &newer, stone("B2", 2)).await;
    assert_eq!(moves(&white), ["C3", "B2"]);
    poll(async || newer.status_of("/healthz").await == 200).await;
}

#[tokio::test]
async fn a_node_that_is_cut_off_moves_to_a_nats_server_on_the_other_side() {
    let Some(sides) = TwoSides::start().await else {
        return;
    };
    let older = sides.node(&sides.east).await;
    // The node begins in the west, and has seen the east fail.
    let to_east = Proxy::start(sides.east.address(), 0).await;
    let to_west = Proxy::start(sides.west.address(), 0).await;
    to_east.keep_cutting(Lifetime {
        to_server: 0,
        to_client: 0,
    });
    let both = format!("nats://{},nats://{}", to_east.address(), to_west.address());
    let newer = Server::start_on(
        &sides.postgres.url(),
        &["--no-rate-limits", "--nats", &both],
    )
    .await;
    poll(async || {
        let has_failed = to_east.counts().connections > 0;
        if !has_failed {
            to_west.cut();
        }
        has_failed
    })
    .await;
    let [mut black, white] = after_first_move(&older, &older).await;
    let mut white = reconnect(&white, &newer).await;

    sides.split();
    to_east.stop_cutting();
    poll(async || newer.log().contains(CUT_OFF)).await;
    act_until_ok(&mut white, &newer, stone("B2", 2)).await;
    follow(&mut black, &older, white.seq).await;
    assert_eq!(moves(&black), ["C3", "B2"]);
    assert_never_cut_off(&older).await;
}

#[tokio::test]
async fn older_nodes_that_die_or_lose_nats_do_not_make_a_healthy_one_yield() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let to_nats = Proxy::start(cluster.nats.address(), 0).await;
    let _deaf = Cluster::node_through(cluster.postgres.address(), to_nats.address()).await;
    let [mut killed, frozen] = cluster.nodes().await;
    let [healthy] = cluster.nodes().await;
    let mut host = Socket::create(&healthy, bare("bingo")).await;

    to_nats.black_out();
    killed.kill().await;
    frozen.signal("STOP").await;
    poll(async || {
        cluster
            .postgres
            .query("SELECT count(*) FROM parlor.nodes")
            .await
            == "1"
    })
    .await;
    host.act(bare("start")).await;
    assert_never_cut_off(&healthy).await;
}
