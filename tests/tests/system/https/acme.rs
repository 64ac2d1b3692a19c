//! `--domain`, against Pebble.

use parlor_tests::{Pebble, Socket, request};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use x509_cert::der::Decode;

use super::{play_a_whole_game, until_logged};
use crate::bare;
use crate::operating::poll;

const NAME: &str = "games.example.org";
const DAY: u64 = 86_400;

#[tokio::test]
async fn one_command_gives_https_and_a_restart_keeps_the_certificate() {
    let Some(mut pebble) = Pebble::new(90 * DAY) else {
        return;
    };
    let (data, ip) = (TempDir::new().unwrap(), Pebble::unused_ip());
    pebble.run(&[(NAME, ip)]).await;
    let flags = ["--hello-timeout", "1m"];
    let mut server = pebble
        .server(data.path(), "Games.Example.org.", ip, &flags)
        .await;
    let root = format!("https://{NAME}:{}", server.address().port());
    assert_eq!(server.url, root);

    // The first handshake waits for the certificate.
    let client = pebble.client(NAME).await;
    let issued = client.served_certificate(server.address()).await.unwrap();
    let certificate = x509_cert::Certificate::from_der(&issued).unwrap();
    let key = certificate.tbs_certificate.subject_public_key_info;
    assert_eq!(
        key.subject_public_key.raw_bytes().len(),
        65,
        "a point on P-256"
    );
    server.tls = Some(client.clone());
    play_a_whole_game(&server).await;
    let addresses: Value = serde_json::from_str(&server.text_of("/addresses").await).unwrap();
    assert_eq!(addresses, json!({"public": format!("{root}/"), "lan": []}));

    let get = async |path: &str| {
        let stream = TcpStream::connect(Pebble::http_address(ip)).await.unwrap();
        request(stream, &format!("GET {path}"), &["Host: a"], b"").await
    };
    let (status, head, _) = get("/r/KXQ7PM").await;
    assert!(
        status == 307 && head.contains(&format!("{root}/r/KXQ7PM")),
        "{head}"
    );
    assert_eq!(get("/.well-known/acme-challenge/%3Cb%3E").await.0, 404);

    drop(pebble);
    server.crash_and_restart().await;
    assert_eq!(
        client.served_certificate(server.address()).await.unwrap(),
        issued
    );
    assert_eq!(server.log().matches("asking for a certificate").count(), 1);
}

#[tokio::test]
async fn a_certificate_is_renewed_while_sockets_stay_open() {
    let Some(mut pebble) = Pebble::new(10) else {
        return;
    };
    let (data, ip) = (TempDir::new().unwrap(), Pebble::unused_ip());
    pebble.run(&[(NAME, ip)]).await;
    let server = pebble.server(data.path(), NAME, ip, &[]).await;
    let client = pebble.client(NAME).await;
    let address = server.address();
    // On a busy machine so short a certificate may lapse, so this waits for one that is accepted.
    let mut accepted = None;
    poll(async || {
        accepted = client.connect(address).await.ok();
        accepted.is_some()
    })
    .await;
    let stream = accepted.unwrap();
    let first = stream.get_ref().1.peer_certificates().unwrap()[0].to_vec();
    let mut socket = Socket::over(Box::new(stream)).await;
    socket.send(json!({"type": "hello", "protocol": 1})).await;
    assert_eq!(socket.next().await["type"], "welcome");

    poll(async || {
        client
            .served_certificate(address)
            .await
            .is_ok_and(|now| now != first)
    })
    .await;
    socket
        .entering(json!({"type": "create", "name": "Aki", "game": bare("nim")}))
        .await;
}

#[tokio::test]
async fn a_server_that_starts_before_its_network_gets_a_certificate_later() {
    let Some(mut pebble) = Pebble::new(DAY) else {
        return;
    };
    let (data, ip) = (TempDir::new().unwrap(), Pebble::unused_ip());
    let server = pebble.server(data.path(), NAME, ip, &[]).await;
    until_logged(&server, "Check the internet connection").await;
    let (status, _, why) = server.http("GET /", b"").await;
    assert!(status == 503 && why.contains("no certificate yet"), "{why}");

    pebble.run(&[(NAME, ip)]).await;
    until_logged(&server, "serving a certificate").await;
    pebble
        .client(NAME)
        .await
        .connect(server.address())
        .await
        .unwrap();
}

#[tokio::test]
async fn a_wrong_dns_entry_or_a_closed_port_gets_a_sentence_that_says_what_to_do() {
    let Some(mut pebble) = Pebble::new(DAY) else {
        return;
    };
    let (nobody, somebody_else) = (Pebble::unused_ip(), Pebble::unused_ip());
    pebble
        .run(&[
            ("closed.example.org", nobody),
            ("other.example.org", somebody_else),
        ])
        .await;
    let other = TcpListener::bind(Pebble::http_address(somebody_else))
        .await
        .unwrap();
    tokio::spawn(async move {
        while let Ok((mut stream, _)) = other.accept().await {
            let _ = stream.read(&mut [0; 4096]).await;
            let _ = stream.write_all(b"HTTP/1.0 404 Not Found\r\n\r\n").await;
        }
    });
    for (name, advice) in [
        (
            "missing.example.org",
            "Add an A record that points missing.example.org",
        ),
        ("closed.example.org", "Open ports 80 and 443"),
        ("other.example.org", "Another server answers"),
    ] {
        let data = TempDir::new().unwrap();
        let server = pebble
            .server(data.path(), name, Pebble::unused_ip(), &[])
            .await;
        until_logged(&server, "The next try is in 2m").await;
        assert!(server.log().contains(advice), "{}", server.log());
    }
}
