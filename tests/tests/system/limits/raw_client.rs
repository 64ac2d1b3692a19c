//! A minimal client with custom headers. It checks nothing, so hundreds of them are cheap.

use futures::{SinkExt, StreamExt};
use parlor_tests::{Server, Stream, soon};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

pub type Headers<'a> = &'a [(&'static str, &'a str)];

pub struct RawClient {
    pub stream: WebSocketStream<Stream>,
    /// The answer to its hello.
    pub greeting: Value,
}

impl RawClient {
    /// Gives the HTTP status if the handshake is refused.
    pub async fn open(server: &Server, headers: Headers<'_>, token: &Value) -> Result<Self, u16> {
        let mut request = format!("ws://{}/ws", server.address())
            .into_client_request()
            .unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = match soon(client_async(request, server.connect().await)).await {
            Ok((stream, _)) => stream,
            Err(Error::Http(response)) => return Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        };
        let mut client = Self {
            stream,
            greeting: Value::Null,
        };
        client.greeting = client
            .request(json!({"type": "hello", "protocol": 1, "token": token}))
            .await;
        Ok(client)
    }

    /// A new player at an address, if the server trusts 127.0.0.1 as a proxy.
    pub async fn at(server: &Server, address: &str) -> Self {
        Self::open(server, &[("x-forwarded-for", address)], &Value::Null)
            .await
            .unwrap()
    }

    pub async fn request(&mut self, mut request: Value) -> Value {
        request["id"] = json!(rand::random::<u64>().to_string());
        // A failure to write shows in the read.
        let _ = soon(self.stream.send(Message::text(request.to_string()))).await;
        loop {
            let Message::Text(text) = soon(self.stream.next()).await.unwrap().unwrap() else {
                continue;
            };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == "welcome" || message.get("id").is_some() {
                return message;
            }
        }
    }

    /// Gives `joined`, or the code of the refusal.
    pub async fn join(&mut self, room: &Value, mut more: Value) -> String {
        (more["type"], more["room"], more["name"]) = (json!("join"), room.clone(), json!("Bo"));
        outcome(&self.request(more).await)
    }
}

pub fn outcome(answer: &Value) -> String {
    answer
        .get("code")
        .unwrap_or(&answer["type"])
        .as_str()
        .unwrap()
        .to_owned()
}

/// Sends these bytes, and gives all that comes until the server hangs up.
pub async fn until_hung_up(server: &Server, bytes: &str) -> String {
    let (mut stream, mut response) = (server.connect().await, Vec::new());
    stream.write_all(bytes.as_bytes()).await.unwrap();
    let _ = soon(stream.read_to_end(&mut response)).await;
    String::from_utf8_lossy(&response).into()
}

/// The whole response to a request with no body.
pub async fn http(server: &Server, request: &str, headers: Headers<'_>) -> String {
    let headers: String = headers
        .iter()
        .map(|(name, value)| format!("{name}: {value}\r\n"))
        .collect();
    let host = server.address();
    until_hung_up(
        server,
        &format!("{request} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n{headers}\r\n"),
    )
    .await
}

pub fn status(response: &str) -> &str {
    response.get(9..12).unwrap_or_default()
}
