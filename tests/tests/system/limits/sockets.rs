//! How many connections there may be, and for how long one may do nothing.

use std::time::{Duration, Instant};

use futures::future::join_all;
use futures::{SinkExt, StreamExt};
use parlor_client::protocol::{ErrorCode, nim};
use parlor_client::{Change, Client, Options};
use parlor_tests::{Lifetime, Proxy, Server, Socket, soon};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpSocket;

use super::raw_client::{RawClient, http, outcome, status, until_hung_up};
use crate::chat;
use crate::operating::poll;

/// Connects again and again until the server has a place.
async fn admitted(server: &Server) -> RawClient {
    soon(async {
        loop {
            let client = RawClient::at(server, "").await;
            if outcome(&client.greeting) == "welcome" {
                return client;
            }
        }
    })
    .await
}

#[tokio::test]
async fn past_the_cap_a_connection_is_told_so_and_gets_in_once_another_leaves() {
    let server = Server::start_with(&[
        "--max-sockets",
        "2",
        "--no-rate-limits",
        "--hello-timeout",
        "1h",
    ])
    .await;
    let mut player = Socket::create(&server, json!({"kind": "nim"})).await;
    let silent = server.connect().await;

    let refused = RawClient::at(&server, "").await.greeting;
    assert!(
        refused["code"] == "server_full" && refused["retry_after_ms"].is_u64(),
        "{refused}"
    );
    let page = http(&server, "GET /", &[]).await;
    assert!(
        status(&page) == "503" && page.contains("retry-after: 2"),
        "{page}"
    );
    let bot = Client::connect(&format!("http://{}", server.address())).await;
    assert_eq!(bot.unwrap_err().code(), Some(ErrorCode::ServerFull));
    player.act(chat("still here")).await;

    drop(silent);
    admitted(&server).await;
}

#[tokio::test]
async fn the_library_waits_out_a_full_server_when_it_reconnects() {
    let flags = ["--max-sockets", "1", "--no-rate-limits"];
    let server = Server::start_with(&flags).await;
    let proxy = Proxy::start(server.address(), 0).await;
    let mut options = Options::default();
    options.first_retry = Duration::from_millis(50);
    options.longest_retry = options.first_retry;
    let address = proxy.address().to_string();
    let mut bot = Client::connect_with(&address, options).await.unwrap();
    bot.create("Bot", nim::Settings::default()).await.unwrap();
    let mut changes = bot.changes();

    // The bot is kept out until someone else has the only place.
    proxy.keep_cutting(Lifetime {
        to_server: 0,
        to_client: 0,
    });
    let squatter = admitted(&server).await;
    let began = Instant::now();
    proxy.stop_cutting();

    // Its next try meets the full server, which asks for two seconds before the one after.
    let tries = proxy.counts().connections;
    poll(async || proxy.counts().connections >= tries + 2).await;
    assert!(began.elapsed() >= Duration::from_secs(2));

    drop(squatter);
    while soon(changes.next()).await.expect("the client lives").change != Change::Joined {}
}

#[tokio::test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs 127.0.0.2")]
async fn one_address_cannot_take_every_place_even_by_saying_nothing() {
    let server =
        Server::start_with(&["--max-sockets-per-address", "2", "--hello-timeout", "1h"]).await;
    let _silent = [server.connect().await, server.connect().await];
    assert_eq!(
        RawClient::at(&server, "192.0.2.1").await.greeting["code"],
        "server_full",
        "the header is not believed"
    );

    let other = TcpSocket::new_v4().unwrap();
    other.bind("127.0.0.2:0".parse().unwrap()).unwrap();
    let other = other.connect(server.address()).await.unwrap();
    let (mut other, _) = tokio_tungstenite::client_async("ws://localhost/ws", other)
        .await
        .unwrap();
    other
        .send(r#"{"type":"hello","protocol":1}"#.into())
        .await
        .unwrap();
    let greeting = soon(other.next()).await.unwrap().unwrap();
    assert!(
        greeting.to_text().unwrap().contains("welcome"),
        "{greeting}"
    );
}

#[tokio::test]
async fn behind_a_trusted_proxy_the_rightmost_stranger_is_counted_and_ipv6_by_its_network() {
    let flags = [
        "--max-sockets-per-address",
        "1",
        "--trusted-proxy",
        "127.0.0.1,10.0.0.0/8",
    ];
    let (server, mut held) = (Server::start_with(&flags).await, Vec::new());
    for (hops, expected) in [
        ("192.0.2.1", "welcome"),
        ("192.0.2.2", "welcome"),
        ("192.0.2.9, 192.0.2.1", "server_full"),
        ("192.0.2.9, 192.0.2.1:4711, 10.1.2.3", "server_full"),
        ("::ffff:192.0.2.2", "server_full"),
        ("2001:db8:0:1::1", "welcome"),
        ("2001:db8:0:1:ffff::2", "server_full"),
        ("2001:db8:0:2::1", "welcome"),
    ] {
        let client = RawClient::at(&server, hops).await;
        assert_eq!(outcome(&client.greeting), expected, "{hops}");
        held.push(client);
    }
}

#[tokio::test]
async fn no_rate_limits_lifts_the_cap_on_an_address() {
    let server = Server::start_with(&["--max-sockets-per-address", "1", "--no-rate-limits"]).await;
    let _both = [Socket::hello(&server).await, Socket::hello(&server).await];
}

#[tokio::test]
async fn whoever_dawdles_is_hung_up_on() {
    for server in Server::plain_and_tls(&["--hello-timeout", "1s"]).await {
        let cases = [
            ("", ""),
            ("GET / HTTP/1.1\r\nHost:", ""),
            ("GET /addresses HTTP/1.1\r\nHost: a\r\n\r\n", "200"),
            (
                "GET /addresses HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\ncat",
                "200",
            ),
            (
                "POST /words HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\ncat",
                "408",
            ),
            (
                "POST /sgf HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n(;",
                "408",
            ),
        ];
        let no_hello = async { Socket::open(&server).await.until_closed().await };
        let (responses, ()) = tokio::join!(
            join_all(cases.map(|(sent, _)| until_hung_up(&server, sent))),
            no_hello
        );
        for ((sent, expected), response) in cases.iter().zip(responses) {
            assert_eq!(status(&response), *expected, "{sent}");
        }
    }
}

#[tokio::test]
async fn a_socket_that_answers_no_ping_is_closed() {
    for server in Server::plain_and_tls(&["--heartbeat", "300ms"]).await {
        let mut client = RawClient::open(&server, &[], &Value::Null).await.unwrap();
        let mut unanswered = Vec::new();
        soon(tokio::io::copy(client.stream.get_mut(), &mut unanswered))
            .await
            .unwrap();
        assert_eq!(
            unanswered,
            [0x89, 0, 0x89, 0, 0x88, 2, 3, 0xe9],
            "two pings, and a close with 1001"
        );
    }
}

#[tokio::test]
async fn a_reader_who_never_takes_its_responses_is_hung_up_on() {
    for server in
        Server::plain_and_tls(&["--response-timeout", "200ms", "--hello-timeout", "1h"]).await
    {
        let mut stream = server.connect().await;
        let requests = "GET /schema.json HTTP/1.1\r\nHost: a\r\n\r\n".repeat(100);
        soon(async { while stream.write_all(requests.as_bytes()).await.is_ok() {} }).await;
    }
}
