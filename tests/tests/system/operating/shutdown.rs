//! SIGTERM: the server answers the requests in progress, closes its sockets and exits.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use parlor_tests::{Server, Socket, soon};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::{bare, chat, length};

const SERVICE_RESTART: u16 = 1012;

/// A player's socket that exposes its close frame, and buffers little.
struct RawSocket(WebSocketStream<TcpStream>);

impl RawSocket {
    async fn beside(player: &Socket, server: &Server) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(4096).unwrap();
        socket.set_nodelay(true).unwrap();
        let stream = socket.connect(server.address()).await.unwrap();
        let mut bare = Self(
            client_async(format!("ws://{}/ws", server.address()), stream)
                .await
                .unwrap()
                .0,
        );
        let hello = json!({"type": "hello", "protocol": 1, "token": player.token});
        bare.send([
            hello,
            json!({"type": "join", "id": "a", "room": player.room, "name": "Aki"}),
        ])
        .await;
        bare.until("joined").await;
        bare
    }

    /// Sends in one write.
    async fn send(&mut self, requests: impl IntoIterator<Item = Value>) {
        for request in requests {
            self.0
                .feed(Message::text(request.to_string()))
                .await
                .unwrap();
        }
        self.0.flush().await.unwrap();
    }

    async fn until(&mut self, kind: &str) {
        while parse(&soon(self.0.next()).await.unwrap().unwrap())["type"] != kind {}
    }

    /// The answers that are still to come, and the code of the close frame after them.
    async fn read_until_close(mut self) -> (Vec<Value>, u16) {
        let mut answers = Vec::new();
        loop {
            match soon(self.0.next())
                .await
                .unwrap()
                .expect("a close frame comes first")
            {
                Message::Close(frame) => return (answers, frame.unwrap().code.into()),
                frame => answers
                    .extend(Some(parse(&frame)).filter(|message| message.get("id").is_some())),
            }
        }
    }
}

fn parse(frame: &Message) -> Value {
    serde_json::from_str(frame.to_text().unwrap()).unwrap_or_default()
}

#[tokio::test]
async fn sigterm_answers_the_requests_in_hand_and_the_rest_are_safely_resent() {
    let mut server = Server::start().await;
    let requests = || {
        (0..10).map(|line| json!({"type": "act", "id": line.to_string(), "action": chat("Hello")}))
    };
    let mut tables = Vec::new();
    for _ in 0..4 {
        let player = Socket::create(&server, bare("nim")).await;
        tables.push((RawSocket::beside(&player, &server).await, player));
    }
    // While the database is locked, each socket's first action stays in progress.
    let lock = server.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    for (socket, _) in &mut tables {
        socket
            .send([json!({"type": "ping"})].into_iter().chain(requests()))
            .await;
        socket.until("pong").await;
    }
    server.signal("TERM").await;
    soon(async {
        while TcpStream::connect(server.address()).await.is_ok() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    })
    .await;
    drop(lock);

    let mut answered = Vec::new();
    for (socket, player) in tables {
        let (answers, code) = socket.read_until_close().await;
        assert_eq!(code, SERVICE_RESTART);
        answered.push((player, answers));
    }
    assert!(
        answered.iter().any(|(_, answers)| !answers.is_empty()),
        "nothing in hand was answered"
    );
    assert_eq!(server.exit().await.code(), Some(0));

    server.revive().await;
    for (player, mut answers) in answered {
        answers.retain(|answer| answer["code"] != "unavailable");
        let mut back = player.resumed(&server).await;
        assert_eq!(length(&back.view["chat"]), answers.len());
        for request in requests() {
            let answer = back.request(request).await;
            assert_eq!(answer["type"], "ok");
            assert!(
                answers
                    .iter()
                    .all(|first| first["id"] != answer["id"] || *first == answer)
            );
        }
        assert_eq!(length(&back.view["chat"]), requests().count());
    }
}

#[tokio::test]
async fn a_stalled_reader_and_a_half_sent_request_do_not_hold_up_a_stop() {
    // Only the shutdown's own timeout can end these connections.
    let flags = [
        "--hello-timeout=1h",
        "--heartbeat=1h",
        "--max-backlog=10000000",
        "--max-chat=50000",
    ];
    for signal in ["TERM", "INT"] {
        let mut server = Server::start_with(&flags).await;
        let mut half_sent = TcpStream::connect(server.address()).await.unwrap();
        half_sent
            .write_all(b"GET / HTTP/1.1\r\nHost: ")
            .await
            .unwrap();
        let mut player = Socket::create(&server, bare("nim")).await;
        let _stalled = RawSocket::beside(&player, &server).await;
        for _ in 0..8 {
            player.act(chat(&"a".repeat(50_000))).await;
        }
        let idle = RawSocket::beside(&Socket::create(&server, bare("nim")).await, &server).await;

        server.signal(signal).await;
        assert_eq!(idle.read_until_close().await, (Vec::new(), SERVICE_RESTART));
        assert_eq!(server.exit().await.code(), Some(0));
    }
}
