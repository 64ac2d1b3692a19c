//! `--share`, with a fake cloudflared whose log the test writes. The real service is never reached.

use std::fs;

use futures::{SinkExt, StreamExt};
use parlor_tests::{Proxy, send_signal, soon};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::shared_server::{CONNECTED, SharedServer, URL, line_with, sharing};
use crate::limits::raw_client::outcome;

/// Says hello as a page at the tunnel's address does. Gives `welcome` or the code of the refusal,
/// and the socket.
async fn hello_through_tunnel(tunnel: &Proxy, from: &str) -> (String, impl Sized + use<>) {
    let mut request = format!("ws://{}/ws", tunnel.address())
        .into_client_request()
        .unwrap();
    for (name, value) in [
        ("host", &URL["https://".len()..]),
        ("origin", URL),
        ("x-forwarded-for", from),
    ] {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let (mut socket, _) = soon(tokio_tungstenite::connect_async(request))
        .await
        .unwrap();
    // A failure to write shows in the read.
    let hello = json!({"type": "hello", "protocol": 1});
    let _ = socket.send(hello.to_string().into()).await;
    let reply = soon(socket.next()).await.unwrap().unwrap().into_data();
    (outcome(&serde_json::from_slice(&reply).unwrap()), socket)
}

#[tokio::test]
async fn invitations_and_the_qr_code_use_the_tunnel() {
    let mut shared = SharedServer::connected(&[]).await;
    line_with(&mut shared.banner, "▀").await;
    assert_eq!(shared.public().await, format!("{URL}/"));
    let tunnel = Proxy::start(shared.address, 1).await;
    let (answer, _) = hello_through_tunnel(&tunnel, "203.0.113.1").await;
    assert_eq!(answer, "welcome");
}

#[tokio::test]
async fn settings_for_the_users_other_tunnels_are_left_out() {
    let shared = SharedServer::start(&[]).await;
    let config = shared.folder.path().join("data/cloudflared.yml");
    assert_eq!(
        shared.arguments,
        format!(
            "--config {} --protocol http2 --url http://{} name=\n",
            config.display(),
            shared.address
        )
    );
    assert_eq!(fs::read_to_string(config).unwrap(), "no-autoupdate: true\n");
}

#[tokio::test]
async fn the_operators_choice_of_protocol_is_kept() {
    let shared = SharedServer::start_in(&[], &[("TUNNEL_TRANSPORT_PROTOCOL", "quic")]).await;
    assert!(
        !shared.arguments.contains("--protocol"),
        "{}",
        shared.arguments
    );
}

#[tokio::test]
async fn missing_program_is_explained() {
    let folder = TempDir::new().unwrap();
    let output = soon(sharing(&folder).output()).await.unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("brew install cloudflared"));
}

#[tokio::test]
async fn failure_to_get_a_tunnel_is_quoted_and_its_address_not_taken() {
    let mut shared = SharedServer::start(&[]).await;
    shared.write_log(r#"failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host"#);
    let (warning, banner) = shared.stop_and_read().await;
    assert!(warning.contains("no such host"), "{warning}");
    assert!(!banner.contains("trycloudflare"), "{banner}");
}

#[tokio::test]
async fn a_dead_tunnel_leaves_invitations_and_is_started_again_at_a_new_address() {
    let mut shared = SharedServer::connected(&[]).await;
    shared.feed = None;
    assert!(
        line_with(&mut shared.log, "cloudflared has stopped")
            .await
            .contains("started again")
    );
    assert_eq!(shared.public().await, Value::Null);

    shared.until_restarted_after(0).await;
    shared.write_log("INF |  https://second-run.trycloudflare.com  |");
    line_with(&mut shared.banner, "second-run").await;
    assert_eq!(
        shared.public().await,
        "https://second-run.trycloudflare.com/"
    );
}

#[tokio::test]
async fn after_a_failure_to_connect_an_address_is_given_out_only_once_it_has_connected() {
    let mut shared = SharedServer::start(&[]).await;
    shared.write_log("ERR Unable to establish connection with Cloudflare edge");
    shared.feed = None;
    line_with(&mut shared.log, "cloudflared has stopped").await;

    shared.until_restarted_after(0).await;
    shared.write_log("INF |  https://never-connects.trycloudflare.com  |");
    shared.feed = None;

    shared.until_restarted_after(1).await;
    shared.write_log(&format!("INF |  {URL}  |"));
    shared.write_log(CONNECTED);
    assert!(
        line_with(&mut shared.banner, "From anywhere")
            .await
            .contains(URL)
    );
}

#[tokio::test]
async fn address_quoted_from_a_guests_request_is_not_taken() {
    let mut shared = SharedServer::connected(&[]).await;
    shared.write_log(&format!(
        "ERR Request failed dest={URL}/?|https://other.trycloudflare.com|"
    ));
    let (_, banner) = shared.stop_and_read().await;
    assert!(!banner.contains("other.trycloudflare"), "{banner}");
}

#[tokio::test]
async fn tunnel_that_the_service_forgot_is_ended() {
    let mut shared = SharedServer::connected(&[]).await;
    shared.write_log(
        r#"ERR Register tunnel error from server side error="Unauthorized: Tunnel not found""#,
    );
    line_with(&mut shared.log, "Cloudflare has closed the tunnel").await;
    assert_eq!(shared.public().await, Value::Null);
    shared.until_run_ends(0).await;
}

#[tokio::test]
async fn tunnel_that_is_slow_to_connect_is_unused_until_it_does() {
    let mut shared = SharedServer::start(&["--share-timeout", "300ms"]).await;
    shared.write_log(&format!("INF |  {URL}  |"));
    assert!(
        line_with(&mut shared.log, "has not connected")
            .await
            .contains("firewall")
    );
    assert_eq!(shared.public().await, Value::Null);
    shared.write_log(CONNECTED);
    soon(async { while shared.public().await != format!("{URL}/") {} }).await;
}

#[tokio::test]
async fn tunnel_ends_with_the_server_however_that_ends() {
    for signal in ["TERM", "KILL"] {
        let mut shared = SharedServer::connected(&[]).await;
        assert!(send_signal(signal, shared.server.id().unwrap()).await);
        shared.until_fake_exits().await;
    }
}

#[tokio::test]
async fn guests_through_the_tunnel_are_counted_by_their_own_addresses() {
    let shared = SharedServer::connected(&["--max-sockets-per-address", "1"]).await;
    let tunnel = Proxy::start(shared.address, 1).await;
    let guests = [
        hello_through_tunnel(&tunnel, "203.0.113.1").await,
        hello_through_tunnel(&tunnel, "203.0.113.2").await,
        hello_through_tunnel(&tunnel, "203.0.113.1").await,
    ];
    let answers = guests.map(|(answer, _)| answer);
    assert_eq!(answers, ["welcome", "welcome", "server_full"]);
}
