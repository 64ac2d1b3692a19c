//! Chat.

use parlor_tests::{Server, Socket};
use serde_json::json;

use crate::{assert_has, bare, chat, length};

#[tokio::test]
async fn names_and_chat_in_any_script_stay_text() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let texts = [
        "柯洁",
        "مرحبا",
        "नमस्ते",
        "Zoë 👩‍👩‍👧",
        "می‌خواهم",
        "<b>\"&\\</b>",
        "'); DROP TABLE x;--",
    ];
    for text in texts {
        let mut guest = host.guest(&server, text).await;
        guest.act(chat(text)).await;
        let line = guest.view["chat"].as_array().unwrap().last().unwrap();
        assert_has(
            line,
            json!({"player": guest.player, "name": text, "text": text}),
        );
    }
    host.assert_current(&server).await;
    server.crash_and_restart().await;
    host.assert_current(&server).await;
    assert_eq!(length(&host.view["chat"]), texts.len());
}

#[tokio::test]
async fn a_view_keeps_the_last_fifty_lines_of_chat() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    for guest in 0..11 {
        let mut socket = host.guest(&server, "Bo").await;
        for line in 0..5 {
            socket
                .act(chat(&format!("line {}", guest * 5 + line)))
                .await;
        }
    }
    host.assert_current(&server).await;
    assert_eq!(
        (length(&host.view["chat"]), &host.view["chat"][0]["text"]),
        (50, &json!("line 5"))
    );
}
