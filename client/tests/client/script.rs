//! A mock server that sends only what the test tells it to.

use std::sync::Arc;
use std::time::Duration;

use futures::{SinkExt, StreamExt};
use parlor_client::protocol::{Seq, Token, room};
use parlor_client::{Client, Error, Options};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

/// Awaits a future, and fails the test if it takes too long.
pub async fn soon<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(30), future)
        .await
        .expect("it never happened")
}

pub fn token() -> Token {
    format!("secret_{}", "01".repeat(20)).parse().unwrap()
}

pub fn quick() -> Options {
    let mut options = Options::default();
    options.first_retry = Duration::from_millis(2);
    options
}

pub fn say(client: &Arc<Client>, text: &str) -> JoinHandle<Result<Seq, Error>> {
    let (client, text) = (client.clone(), text.to_owned());
    tokio::spawn(async move { soon(client.act(room::Action::Chat { text })).await })
}

pub struct Script(TcpListener);

impl Script {
    /// A client that has entered a room at `seq` 5, and the server's end of its socket.
    pub async fn in_room(options: Options, watch: bool) -> (Self, Peer, Arc<Client>) {
        let script = Self(TcpListener::bind("127.0.0.1:0").await.unwrap());
        let address = format!("http://{}", script.0.local_addr().unwrap());
        let enter = async {
            let (mut client, code) = (
                Client::connect_with(&address, options).await.unwrap(),
                "KXQ7PM".parse().unwrap(),
            );
            if watch {
                client.watch(code).await
            } else {
                client.join(code, "Bo").await
            }
            .unwrap();
            client
        };
        let admit = async {
            let mut peer = script.accept().await;
            assert_eq!(peer.read().await, json!({"type": "hello", "protocol": 1}));
            peer.welcome().await;
            peer.admit(5).await;
            peer
        };
        let (client, peer) = soon(async { tokio::join!(enter, admit) }).await;
        (script, peer, Arc::new(client))
    }

    pub async fn accept(&self) -> Peer {
        Peer(
            tokio_tungstenite::accept_async(soon(self.0.accept()).await.unwrap().0)
                .await
                .unwrap(),
        )
    }

    /// Takes the client's next socket, on which it must show its token.
    pub async fn welcome_back(&self) -> Peer {
        let mut peer = self.accept().await;
        assert_eq!(
            peer.read().await,
            json!({"type": "hello", "protocol": 1, "token": token()})
        );
        peer.welcome().await;
        peer
    }
}

pub struct Peer(pub WebSocketStream<TcpStream>);

impl Peer {
    pub async fn read(&mut self) -> Value {
        serde_json::from_str(
            soon(self.0.next())
                .await
                .unwrap()
                .unwrap()
                .to_text()
                .unwrap(),
        )
        .unwrap()
    }

    pub async fn write(&mut self, message: Value) {
        self.0
            .send(Message::text(message.to_string()))
            .await
            .unwrap();
    }

    /// Answers a `join`, and gives it.
    pub async fn admit(&mut self, seq: Seq) -> Value {
        let join = self.read().await;
        assert_eq!(
            (&join["type"], &join["room"]),
            (&json!("join"), &json!("KXQ7PM"))
        );
        let view = json!({
            "kind": "nim", "player": {"player": token().player(), "name": "Bo"}, "preset": null,
            "level": "easy",
            "first": "player", "last_stone": "loses", "max_take": null, "round": 1,
            "phase": "playing",
            "first_heaps": [9], "heaps": [9], "moves": [], "winner": null, "chat": [],
            "hints": true, "hinted": false, "hint": null, "lesson": null,
            "chat_on": true, "locked": false, "has_passcode": false,
        });
        let you = json!({"kind": "nim", "role": "player", "name": "Bo"});
        self.write(json!({
            "type": "joined", "id": join["id"], "room": "KXQ7PM", "seq": seq, "view": view,
            "you": you,
        }))
        .await;
        join
    }

    pub async fn ok(&mut self, request: &Value) {
        self.write(json!({"type": "ok", "id": request["id"], "seq": 5}))
            .await;
    }

    pub async fn refuse(&mut self, request: &Value, code: &str) {
        self.write(json!({
            "type": "error", "id": request["id"], "code": code, "message": "No.",
            "retry_after_ms": 5,
        }))
        .await;
    }

    pub async fn set_round(&mut self, seq: Seq, round: Value) {
        self.write(json!({
            "type": "event", "seq": seq, "event": {"kind": "changed", "view": {"round": round}},
        }))
        .await;
    }

    async fn welcome(&mut self) {
        let token = token();
        self.write(json!({
            "type": "welcome", "protocol": 1, "player": token.player(), "token": token, "now": 0,
        }))
        .await;
    }
}
