//! Sending, resending and giving up.

use futures::StreamExt;
use parlor_client::protocol::ErrorCode;
use parlor_client::{Client, Error};
use serde_json::json;
use tokio::net::TcpListener;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use crate::script::{Script, quick, say, soon};

#[tokio::test]
async fn a_request_that_was_put_off_is_sent_again_unchanged() {
    let (_script, mut peer, client) = Script::in_room(quick(), false).await;
    let said = say(&client, "hello");
    let first = peer.read().await;
    assert_eq!(
        first,
        json!({
            "type": "act", "id": first["id"], "action": {"kind": "chat", "text": "hello"},
            "seen": 5,
        })
    );
    peer.set_round(6, json!(2)).await;
    for code in ["unavailable", "rate_limited"] {
        peer.refuse(&first, code).await;
        assert_eq!(peer.read().await, first);
    }
    peer.ok(&first).await;
    assert_eq!(said.await.unwrap(), Ok(5));
}

#[tokio::test]
async fn a_refusal_is_typed_and_final() {
    let (_script, mut peer, client) = Script::in_room(quick(), false).await;
    for text in ["one", "two"] {
        let said = say(&client, text);
        let request = peer.read().await;
        assert_eq!(request["action"]["text"], text);
        peer.refuse(&request, "not_allowed").await;
        assert_eq!(
            said.await.unwrap().unwrap_err().code(),
            Some(ErrorCode::NotAllowed)
        );
    }
}

#[tokio::test]
async fn nothing_is_sent_more_than_32_past_an_unanswered_request() {
    let (_script, mut peer, client) = Script::in_room(quick(), false).await;
    let said: Vec<_> = (0..40)
        .map(|line| say(&client, &line.to_string()))
        .collect();
    let oldest = peer.read().await;
    for _ in 1..32 {
        let request = peer.read().await;
        peer.ok(&request).await;
    }
    peer.refuse(&oldest, "unavailable").await;
    assert_eq!(peer.read().await, oldest);
    peer.ok(&oldest).await;
    for _ in 32..40 {
        let request = peer.read().await;
        peer.ok(&request).await;
    }
    for said in said {
        assert_eq!(said.await.unwrap(), Ok(5));
    }
}

#[tokio::test]
async fn a_request_that_closed_the_link_by_its_size_is_given_up() {
    let (script, mut peer, client) = Script::in_room(quick(), false).await;
    let (large, small) = (say(&client, &"long".repeat(100)), say(&client, "short"));
    let (_, second) = (peer.read().await, peer.read().await);
    peer.0
        .close(Some(CloseFrame {
            code: CloseCode::Size,
            reason: "".into(),
        }))
        .await
        .unwrap();
    assert_eq!(large.await.unwrap(), Err(Error::TooLarge));

    let mut peer = script.welcome_back().await;
    peer.admit(5).await;
    assert_eq!(peer.read().await, second);
    peer.ok(&second).await;
    assert_eq!(small.await.unwrap(), Ok(5));
}

#[tokio::test]
async fn dropping_the_client_hangs_up_and_ends_its_changes() {
    let (_script, mut peer, client) = Script::in_room(quick(), false).await;
    let mut changes = client.changes();
    drop(client);
    assert!(soon(peer.0.next()).await.unwrap().unwrap().is_close());
    assert!(soon(changes.next()).await.is_none());
}

#[tokio::test]
async fn something_that_is_no_parlor_server_is_an_error_and_not_a_wait() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let place = listener.local_addr().unwrap();
    for scheme in ["http", "https"] {
        let address = format!("{scheme}://{place}");
        let (client, ()) = tokio::join!(soon(Client::connect(&address)), async {
            drop(listener.accept().await)
        });
        let error = client.unwrap_err();
        assert!(
            matches!(error, Error::Unreachable { .. })
                && error.to_string().contains(&place.to_string())
        );
    }
}
