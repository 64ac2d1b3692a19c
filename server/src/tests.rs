//! Tests of rare faults, on a server in this process so that a panic can be planted in it.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use futures::{SinkExt, StreamExt};
use parlor_engine::{Request, Room};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::addresses::Addresses;
use crate::cli::options::Options;
use crate::http::{self, Listeners, Site};
use crate::push::Push;
use crate::rooms::Rooms;
use crate::store::Sqlite;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A room's task calls this when the engine has already applied the request.
pub fn panic_if_asked(request: &Request, room: &dyn Room) {
    match request {
        Request::Act(_, act) => assert_ne!(act.id, "panic"),
        Request::Tick { .. } => assert!(room.keys().iter().all(|key| key.holder != "panic")),
        _ => {}
    }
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

async fn serve(folder: &Path) -> SocketAddr {
    let Options {
        access,
        limits,
        push,
        ..
    } = Options::parse_from(["parlor-server"]);
    let listeners = Listeners::bind("127.0.0.1:0".parse().unwrap(), None).unwrap();
    let address = listeners.address().unwrap();
    let store = Arc::new(Sqlite::open(folder).await.unwrap());
    let (rooms, _) = Rooms::new(
        store,
        None,
        Arc::new(crate::engines::Engines::default()),
        limits.clone(),
    );
    let push = Push::new(push, rooms.clone());
    let site = Site::new(
        rooms,
        push,
        Addresses::new(address, None),
        None,
        &access,
        &limits,
        None,
    );
    tokio::spawn(http::serve(
        listeners,
        Arc::new(site),
        axum::Router::new(),
        std::future::pending(),
    ));
    address
}

async fn create(address: SocketAddr, name: &str, game: Value) -> Socket {
    let (mut socket, _) = connect_async(format!("ws://{address}/ws")).await.unwrap();
    request(&mut socket, json!({"type": "hello", "protocol": 1})).await;
    let create = json!({"type": "create", "id": "a", "name": name, "game": game});
    assert_eq!(request(&mut socket, create).await["type"], "joined");
    socket
}

/// `None` if the connection ends with no close frame.
async fn close_code(socket: &mut Socket) -> Option<u16> {
    let closed = async {
        loop {
            if let Message::Close(frame) = socket.next().await?.ok()? {
                return Some(frame?.code.into());
            }
        }
    };
    let patience = Duration::from_secs(30);
    timeout(patience, closed).await.expect("a close")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_costs_only_the_request_that_met_it() {
    let folder = tempfile::tempdir().unwrap();
    let address = serve(folder.path()).await;
    let mut sockets = Vec::new();
    for _ in 0..2 {
        let game = json!({"kind": "nim", "heaps": [9, 9, 9]});
        sockets.push(create(address, "Aki", game).await);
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

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_at_a_deadline_closes_the_sockets_of_its_room() {
    let folder = tempfile::tempdir().unwrap();
    let game = json!({"kind": "bingo", "interval_ms": 500});
    let mut socket = create(serve(folder.path()).await, "panic", game).await;
    let start = json!({"type": "act", "id": "b", "action": {"kind": "start"}});
    assert_eq!(request(&mut socket, start).await["type"], "ok");
    assert_eq!(close_code(&mut socket).await, Some(1012));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_close_with_a_forbidden_code_is_answered_as_a_protocol_error() {
    let folder = tempfile::tempdir().unwrap();
    let mut socket = create(serve(folder.path()).await, "Aki", json!({"kind": "nim"})).await;
    let frame = CloseFrame {
        code: 999.into(),
        reason: "".into(),
    };
    socket.close(Some(frame)).await.unwrap();
    assert_eq!(close_code(&mut socket).await, Some(1002));
}

#[test]
fn the_engine_and_the_flags_have_the_same_default_limits() {
    let flags = Options::parse_from(["parlor-server"]).limits;
    assert_eq!(flags.for_engine(), parlor_engine::Limits::default());
}
