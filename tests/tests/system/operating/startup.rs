//! Starting, and failing to start.

use std::fs;
use std::path::Path;

use parlor_tests::{Server, Socket, server_command, soon};
use tempfile::TempDir;

use crate::{bare, chat};

/// The error message of a server that cannot start.
async fn startup_error(listen: &str, data: &Path) -> String {
    let output = soon(server_command(listen, data).output()).await.unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        !output.status.success() && output.stdout.is_empty() && !said.contains("panicked"),
        "{said}"
    );
    said
}

#[tokio::test]
async fn the_first_line_holds_an_address_that_already_answers() {
    let server = Server::start().await;
    assert_eq!(server.status_of("/healthz").await, 200);
    let host = Socket::create(&server, bare("bingo")).await;
    for path in ["/".into(), format!("/r/{}", host.room.as_str().unwrap())] {
        assert_eq!(server.status_of(&path).await, 200, "{path}");
    }
}

#[tokio::test]
async fn a_port_in_use_is_named_with_the_way_out() {
    let (server, data) = (Server::start().await, TempDir::new().unwrap());
    let said = startup_error(&server.address().to_string(), data.path()).await;
    assert!(
        said.contains(&server.address().port().to_string()) && said.contains("--listen"),
        "{said}"
    );
}

#[tokio::test]
async fn a_data_folder_held_by_another_server_is_left_to_it() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let said = startup_error("127.0.0.1:0", &server.data()).await;
    assert!(
        said.contains(server.data().to_str().unwrap()) && said.contains("--data"),
        "{said}"
    );
    host.act(chat("still here")).await;
}

#[tokio::test]
async fn an_unusable_data_folder_is_named_with_the_way_out() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("notes");
    fs::write(&file, "mine").unwrap();
    for data in [file.clone(), file.join("inside")] {
        let said = startup_error("127.0.0.1:0", &data).await;
        assert!(
            said.contains(data.to_str().unwrap()) && said.contains("--data"),
            "{said}"
        );
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "mine");
}

#[tokio::test]
async fn a_malformed_address_is_refused() {
    assert!(
        startup_error("127.0.0.1:http", TempDir::new().unwrap().path())
            .await
            .contains("--listen")
    );
}
