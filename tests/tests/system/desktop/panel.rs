//! Who may use the panel's routes. `tests/browser/owner.spec.ts` uses the panel itself.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use parlor_tests::{Server, Socket, command, soon};
use serde_json::{Value, json};

use super::{call, redeem};
use crate::bare;
use crate::operating::{code, poll};

async fn panel_link(server: &Server) -> String {
    let said = command(&server.data(), &["panel"]).await.unwrap();
    said.trim().to_owned()
}

async fn read(server: &Server, request: &str, secret: &str) -> Value {
    serde_json::from_str(&call(&server.url, request, secret).await.1).unwrap()
}

#[tokio::test]
async fn loopback_is_not_enough_and_a_link_works_once() {
    let server = Server::start().await;
    let host = Socket::create(&server, bare("bingo")).await;
    let (link, unused) = (panel_link(&server).await, panel_link(&server).await);
    let secret = redeem(&link).await.unwrap();
    assert_eq!(redeem(&link).await, None);
    assert_eq!(redeem(&unused.replace("owner=", "owner=a")).await, None);

    let ticket = unused.split_once('=').unwrap().1;
    let keys = format!("GET /owner/rooms/{}/keys", code(&host));
    for request in [
        "GET /owner/status",
        "GET /owner/rooms",
        &keys,
        "PUT /owner/tunnel",
        "DELETE /owner/tunnel",
        "POST /owner/stop",
    ] {
        assert_eq!(server.http(request, b"").await.0, 403, "{request}");
        for wrong in ["", ticket, &secret[1..]] {
            assert_eq!(call(&link, request, wrong).await.0, 403, "{request}");
        }
    }
    assert!(!server.log().contains(&secret) && !server.log().contains(ticket));
    let file = fs::metadata(server.data().join("parlor.running")).unwrap();
    assert_eq!(file.permissions().mode() & 0o077, 0);
}

#[tokio::test]
async fn the_owner_sees_rooms_keys_and_the_latest_backup_and_stops_the_server() {
    let mut server = Server::start().await;
    let host = Socket::create(&server, bare("bingo")).await;
    Socket::create(&server, bare("nim")).await;
    server.crash_and_restart().await;
    let secret = redeem(&panel_link(&server).await).await.unwrap();

    let rooms = read(&server, "GET /owner/rooms", &secret).await;
    assert_eq!(
        (&rooms["rooms"][0]["code"], &rooms["total"]),
        (&host.room, &json!(2))
    );
    let keys = read(
        &server,
        &format!("GET /owner/rooms/{}/keys", code(&host)),
        &secret,
    )
    .await;
    host.by_key(&server, &keys[0]["key"])
        .await
        .act(bare("start"))
        .await;
    poll(async || {
        let status = read(&server, "GET /owner/status", &secret).await;
        status["backup"]["file"]
            .as_str()
            .is_some_and(|file| fs::exists(file).unwrap())
    })
    .await;

    // The server may be gone before it has answered.
    let mut stream = server.connect().await;
    let stop =
        format!("POST /owner/stop HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {secret}\r\n\r\n");
    soon(tokio::io::copy(&mut stop.as_bytes(), &mut stream))
        .await
        .unwrap();
    assert!(server.exit().await.success());
    assert!(!server.data().join("parlor.running").exists());
}

#[tokio::test]
async fn a_server_with_an_address_of_its_own_offers_no_tunnel() {
    let own_address = ["--public-url", "https://games.example.org"];
    for (flags, is_offered) in [(&[][..], true), (&own_address, false)] {
        let server = Server::start_with(flags).await;
        let secret = redeem(&panel_link(&server).await).await.unwrap();
        let status = read(&server, "GET /owner/status", &secret).await;
        assert_eq!(!status["tunnel"].is_null(), is_offered, "{status}");
    }
}
