//! Connections to a server that speaks TLS.

use futures::future::join_all;
use parlor_tests::{Pebble, Server, Socket, request, soon};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::play_a_whole_game;
use crate::chat;

async fn plain(server: &Server) -> TcpStream {
    TcpStream::connect(server.address()).await.unwrap()
}

#[tokio::test]
async fn the_first_line_is_https_and_a_game_is_played_over_wss() {
    let server = Server::start_tls(&[]).await;
    assert_eq!(server.url, format!("https://{}", server.address()));
    assert!(server.text_of("/").await.contains("<title>Parlor"));
    play_a_whole_game(&server).await;
}

#[tokio::test]
async fn messages_of_many_records_arrive_whole_and_in_order_at_a_late_reader() {
    let server = Server::start_tls(&["--no-rate-limits"]).await;
    let words: Vec<_> = (0..400).map(|word| format!("w{word:055}")).collect();
    let game = json!({"kind": "bingo", "variant": "words", "words": words});
    let mut host = Socket::create(&server, game).await;
    let mut guests = join_all(["Bo", "Cy", "Di"].map(|name| host.guest(&server, name))).await;
    let talk = guests.iter_mut().map(async |guest| {
        for _ in 0..100 {
            guest.act(chat(&"字".repeat(280))).await;
        }
    });
    join_all(talk).await;
    // The socket checks that no event is missing.
    host.assert_current(&server).await;
    assert!(host.seq >= 300);
}

#[tokio::test]
async fn a_frame_in_the_same_record_as_the_upgrade_is_answered() {
    let server = Server::start_tls(&[]).await;
    // It is too long for hyper's first read, so its end is still in the TLS buffer.
    let hello = format!(r#"{{"type":"hello","protocol":1{}}}"#, " ".repeat(12_000));
    let head = "GET /ws HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
                Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    let length = (hello.len() as u16).to_be_bytes();
    let bytes = [
        head.as_bytes(),
        b"\x81\xfe",
        &length,
        &[0; 4],
        hello.as_bytes(),
    ]
    .concat();
    let (mut stream, mut answer) = (server.connect().await, Vec::new());
    stream.write_all(&bytes).await.unwrap();
    while !String::from_utf8_lossy(&answer).contains("welcome") {
        assert_ne!(soon(stream.read_buf(&mut answer)).await.unwrap(), 0);
    }
}

#[tokio::test]
async fn a_handshake_that_stalls_or_is_no_handshake_is_hung_up_on() {
    let server = Server::start_tls(&["--hello-timeout", "1s"]).await;
    let beginnings = [&b""[..], b"\x16", b"\x16\x03\x01\x02\x00\x01", &[0xff; 64]];
    let hung_up = beginnings.map(async |bytes| {
        let mut stream = plain(&server).await;
        stream.write_all(bytes).await.unwrap();
        let _ = soon(stream.read_to_end(&mut Vec::new())).await;
    });
    join_all(hung_up).await;
}

#[tokio::test]
async fn a_connection_counts_before_its_handshake_and_the_next_is_told_so() {
    let server = Server::start_tls(&["--max-sockets", "1", "--hello-timeout", "1h"]).await;
    let _silent = plain(&server).await;
    assert_eq!(server.status_of("/").await, 503);
    assert_eq!(
        Socket::open(&server).await.next().await["code"],
        "server_full"
    );
}

#[tokio::test]
async fn plain_http_on_the_same_port_is_redirected() {
    let server = Server::start_tls(&[]).await;
    let host = ["Host: hall.example:1"];
    let (status, head, _) = request(plain(&server).await, "GET //r/KXQ7PM?a=b", &host, b"").await;
    let wanted = format!(
        "location: https://hall.example:{}/r/KXQ7PM?a=b",
        server.address().port()
    );
    assert!(status == 307 && head.contains(&wanted), "{head}");
}

#[tokio::test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs all of 127.0.0.0/8")]
async fn the_http_port_serves_nothing_but_redirects_to_the_public_address() {
    let http = Pebble::http_address(Pebble::unused_ip());
    let flags = [
        "--http-listen",
        &http.to_string(),
        "--public-url",
        "https://games.example.org",
    ];
    let _server = Server::start_tls(&flags).await;
    for path in ["/", "/ws", "/owner/status"] {
        let stream = TcpStream::connect(http).await.unwrap();
        let (status, head, _) = request(stream, &format!("GET {path}"), &["Host: a"], b"").await;
        let wanted = format!("location: https://games.example.org{path}\r\n");
        assert!(status == 307 && head.contains(&wanted), "{head}");
    }
}
