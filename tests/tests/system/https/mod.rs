//! The server's own TLS. The limits that hold with and without it are in `limits`.

mod acme;
mod files;
mod sockets;

use parlor_tests::Server;
use serde_json::json;

use crate::bare;
use crate::go::{play, seated};
use crate::operating::poll;

async fn play_a_whole_game(server: &Server) {
    let mut seats = seated(server, json!({})).await;
    play(&mut seats, "C3 C2 D2 B2 D1 B3").await;
    seats[0].act(bare("resign")).await;
    seats[1].assert_current(server).await;
    seats[1].catch_up().await;
    assert_eq!(seats[1].view["result"], "W+R");
}

async fn until_logged(server: &Server, text: &str) {
    poll(async || server.log().contains(text)).await;
}
