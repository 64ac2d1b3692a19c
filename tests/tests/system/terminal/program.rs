//! Behaviour common to every game: the terminal, the identity and the exit codes.

use std::fs;

use futures::future::join_all;
use parlor_tests::{Server, User};

#[tokio::test]
async fn the_terminal_is_restored_on_each_way_out() {
    let server = Server::start().await;
    let user = User::new(&server);
    for (way, code) in [
        ("q", 0),
        ("C-c", 130),
        ("TERM", 143),
        ("HUP", 129),
        ("C-z", 0),
    ] {
        let Some(term) = user.terminal(&["nim"]).await else {
            return;
        };
        term.until("Your turn.").await;
        assert!(!term.is_restored().await);
        if matches!(way, "TERM" | "HUP") {
            term.signal(way).await
        } else {
            term.keys(&[way]).await
        }
        if way == "C-z" {
            term.until("[stopped]").await;
            assert!(term.is_restored().await);
            term.keys(&["Enter"]).await;
            term.until("Your turn.").await;
            term.keys(&["q"]).await;
        }
        assert_eq!(
            (term.exit_code().await, term.is_restored().await),
            (code, true),
            "{way}"
        );
    }
}

#[tokio::test]
async fn the_screen_shows_wide_chat_a_lost_server_and_a_small_window_without_colour() {
    let mut server = Server::start().await;
    let user = User::new(&server).with_variable("NO_COLOR", "1");
    let Some(term) = user.terminal(&["nim", "--name", "柯洁"]).await else {
        return;
    };
    term.until("Your turn.").await;
    term.text("tこんにちは\r").await;
    term.until("柯洁: こんにちは").await;
    assert!(!term.has_color().await);
    server.kill().await;
    term.until("Offline, reconnecting").await;
    server.revive().await;
    term.until("Back online.").await;
    term.resize(60, 10).await;
    term.until("needs 80x24").await;
}

#[tokio::test]
async fn escape_codes_are_spelled_out() {
    let server = Server::start().await;
    let ran = User::new(&server)
        .run(&["nim"], "\x1b[2J\nsay a\x1b]0;title\x07b\n")
        .await;
    assert!(ran.err.contains("\\u{1b}[2J") && !(ran.out + &ran.err).contains(['\x1b', '\x07']));
}

#[tokio::test]
async fn copies_started_together_are_one_player_in_a_private_file() {
    let server = Server::start().await;
    let user = User::new(&server);
    join_all([(); 4].map(|()| user.run(&["nim"], ""))).await;
    assert_eq!(user.run(&["games"], "").await.out.lines().count(), 4);
    let ran = user.run(&["games", "--profile", "guest"], "").await;
    assert!(ran.code == 0 && ran.out.is_empty(), "{ran:?}");
    let file = user.folder().join("default.json");
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(&file).unwrap()) & 0o777,
        0o600
    );

    fs::write(&file, "{broken").unwrap();
    let ran = user.run(&["nim"], "").await;
    assert!(ran.code == 2 && ran.err.contains("damaged"), "{ran:?}");
    assert_eq!(fs::read_to_string(&file).unwrap(), "{broken");
}

#[tokio::test]
async fn exit_codes_tell_failures_apart() {
    let mut server = Server::start().await;
    let user = User::new(&server);
    for (line, code) in [
        ("--version", 0),
        ("completions bash", 0),
        ("join BBBBBB", 1),
        ("join nonsense", 2),
        ("nim --heaps 0", 2),
        ("nim --profile ../up", 2),
        ("sgf no-such-file", 2),
    ] {
        assert_eq!(
            user.run(&line.split(' ').collect::<Vec<_>>(), "")
                .await
                .code,
            code,
            "{line}"
        );
    }
    server.kill().await;
    let ran = user.run(&["nim"], "").await;
    assert!(
        ran.code == 3 && ran.err.contains("`parlor-server`"),
        "{ran:?}"
    );
}
