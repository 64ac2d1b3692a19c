//! Tests that need a fault planted inside the server.

use std::sync::Arc;

use clap::Parser;
use futures::{SinkExt, StreamExt};
use parlor_engine::Request;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::http::{self, Addresses, Site};
use crate::options::Options;
use crate::rooms::Rooms;
use crate::store::Sqlite;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A room's task calls this when the engine has already applied the request.
pub fn panic_if_asked(request: &Request) {
    assert!(!matches!(request, Request::Act(_, act) if act.id == "panic"));
}

async fn request(socket: &mut Socket, request: Value) -> Value {
    socket.send(request.to_string().into()).await.unwrap();
    loop {
        let frame = socket.next().await.unwrap().unwrap();
        let reply: Value = serde_json::from_str(frame.to_text().unwrap()).unwrap();
        if reply["id"] == request["id"] {
            return reply;
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_costs_only_the_request_that_met_it() {
    let folder = tempfile::tempdir().unwrap();
    let Options { access, limits, .. } = Options::parse_from(["parlor-server"]);
    let listener = http::listen("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = listener.local_addr().unwrap();
    let store = Arc::new(Sqlite::open(folder.path()).unwrap());
    let rooms = Rooms::new(store, None, limits.clone());
    let site = Site::new(rooms, Addresses::new(address, None), &access, &limits, None);
    tokio::spawn(http::serve(
        listener,
        Arc::new(site),
        std::future::pending(),
    ));

    let mut sockets = Vec::new();
    for _ in 0..2 {
        let (mut socket, _) = connect_async(format!("ws://{address}/ws")).await.unwrap();
        request(&mut socket, json!({"type": "hello", "protocol": 1})).await;
        let game = json!({"kind": "nim", "heaps": [9, 9, 9]});
        let create = json!({"type": "create", "id": "a", "name": "Aki", "game": game});
        request(&mut socket, create).await;
        sockets.push(socket);
    }

    let resign = json!({"type": "act", "id": "panic", "action": {"kind": "resign"}});
    assert_eq!(
        request(&mut sockets[0], resign).await["code"],
        "server_error"
    );
    // The resignation is gone from its own room, and the other room never noticed.
    for socket in &mut sockets {
        let take = json!({"kind": "take", "heap": 0, "count": 1, "number": 1});
        let act = json!({"type": "act", "id": "c", "action": take});
        assert_eq!(request(socket, act).await["type"], "ok");
    }
}

#[test]
fn the_engine_and_the_flags_have_the_same_default_limits() {
    let flags = Options::parse_from(["parlor-server"]).limits;
    assert_eq!(flags.for_engine(), parlor_engine::Limits::default());
}
