//! Pages of other origins, and the server key.

use parlor_tests::{Server, Socket, User, server_command};
use serde_json::{Value, json};

use super::raw_client::{Headers, RawClient, http, outcome, status};

const KEY: &str = "correct horse";

async fn is_admitted(server: &Server, headers: Headers<'_>) -> bool {
    let (socket, post) = (
        RawClient::open(server, headers, &Value::Null).await,
        http(server, "POST /words", headers).await,
    );
    assert_eq!(
        socket.as_ref().err() == Some(&403),
        status(&post) == "403",
        "{headers:?}"
    );
    socket.is_ok()
}

#[tokio::test]
async fn a_page_of_another_origin_is_refused_unless_it_is_named() {
    let flags = [
        "--allow-origin",
        "https://Friend.example/",
        "--public-url",
        "https://games.example:443/parlor",
    ];
    let server = Server::start_with(&flags).await;
    assert!(is_admitted(&server, &[]).await);
    for origin in [
        &format!("http://{}", server.address()),
        "https://friend.example",
        "https://games.example",
    ] {
        assert!(
            is_admitted(&server, &[("origin", origin)]).await,
            "{origin}"
        );
    }
    for origin in [
        "null",
        "http://127.0.0.1:1",
        "http://friend.example",
        "https://friend.example.org",
        "https://a.example",
    ] {
        assert!(
            !is_admitted(
                &server,
                &[("origin", origin), ("x-forwarded-host", "a.example")]
            )
            .await,
            "{origin}"
        );
    }
    for request in ["OPTIONS /words", "POST /words"] {
        let response = http(&server, request, &[("origin", "https://friend.example")]).await;
        assert!(
            response.contains("access-control-allow-origin: https://friend.example"),
            "{response}"
        );
    }
}

#[tokio::test]
async fn a_trusted_proxy_may_say_which_host_the_page_is_from() {
    let server = Server::start_with(&["--trusted-proxy", "127.0.0.0/8"]).await;
    assert!(
        is_admitted(
            &server,
            &[
                ("origin", "https://a.example"),
                ("x-forwarded-host", "a.example:443")
            ]
        )
        .await
    );
    assert!(
        !is_admitted(
            &server,
            &[
                ("origin", "https://b.example"),
                ("x-forwarded-host", "a.example")
            ]
        )
        .await
    );
}

async fn create(server: &Server, kind: &str, key: Option<&str>) -> String {
    let create =
        json!({"type": "create", "name": "Aki", "game": {"kind": kind}, "server_key": key});
    outcome(&Socket::hello(server).await.request(create).await)
}

#[tokio::test]
async fn bingo_and_go_rooms_need_the_server_key_which_cannot_be_guessed_at_speed() {
    let server = Server::start_with(&["--server-key", KEY, "--wrong-secret-rate", "1"]).await;
    for kind in ["bingo", "go"] {
        assert_eq!(create(&server, kind, None).await, "server_key_needed");
        assert_eq!(create(&server, kind, Some(KEY)).await, "joined");
    }
    let (mut bot, go) = (
        server.client().await,
        parlor_client::protocol::go::Settings::default(),
    );
    let mut keyed = parlor_protocol::Create::new("Bot", go);
    keyed.server_key = Some(KEY.into());
    let room = bot.create_with(keyed).await.unwrap().code;
    server.client().await.join(room, "Bo").await.unwrap();

    for _ in 0..10 {
        assert_eq!(
            create(&server, "go", Some("correct")).await,
            "server_key_needed"
        );
    }
    assert_eq!(create(&server, "go", Some(KEY)).await, "rate_limited");
    assert_eq!(create(&server, "nim", None).await, "joined");
    assert!(!server.log().contains("correct"));
}

#[tokio::test]
async fn the_terminal_gives_the_server_key_and_no_help_shows_it() {
    let server = Server::start_with(&["--host-key", KEY]).await;
    let refused = User::new(&server).run(&["go"], "").await;
    assert!(
        refused.code == 1 && refused.err.contains("--server-key"),
        "{}",
        refused.err
    );
    User::new(&server)
        .lines(&["go", "--server-key", KEY])
        .room()
        .await;
    let user = User::new(&server).with_variable("PARLOR_SERVER_KEY", KEY);
    user.lines(&["go"]).room().await;

    let mut help = server_command("0", &server.data());
    let help = help
        .env("PARLOR_SERVER_KEY", KEY)
        .arg("--help")
        .output()
        .await
        .unwrap()
        .stdout;
    for help in [
        String::from_utf8(help).unwrap(),
        user.run(&["go", "--help"], "").await.out,
    ] {
        assert!(
            help.contains("PARLOR_SERVER_KEY") && !help.contains("horse"),
            "{help}"
        );
    }
}

#[tokio::test]
async fn assets_are_compressed_as_the_browser_accepts() {
    let server = Server::start().await;
    let page = server.text_of("/").await;
    let script = page.split('"').find(|part| part.ends_with(".js")).unwrap();
    for (accepted, sent) in [
        ("gzip;q=1.0", Some("gzip")),
        ("gzip, deflate, br;q=0.9", Some("br")),
        ("br;q=0, gzip;q=0.5", Some("gzip")),
        ("gzip;q=0, identity", None),
    ] {
        let headers = [("accept-encoding", accepted)];
        let response = http(&server, &format!("HEAD /{script}"), &headers).await;
        let mut lines = response.lines();
        let encoding = lines.find_map(|line| line.strip_prefix("content-encoding: "));
        assert_eq!(encoding, sent, "{accepted}");
    }
}
