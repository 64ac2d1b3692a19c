//! Plays whole games with all logging and metrics on, and then searches all the server's output for
//! secrets.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::{bare, chat, length};

const SERVER_KEY: &str = "marmalade-skylight";
const PASSCODE: &str = "quinceharbour";

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// Also finds a secret in another case, without its hyphens, or as the list of bytes that `Debug`
/// would print.
#[track_caller]
fn assert_absent(secret: &str, place: &str, bytes: &str) {
    let plain = |text: &str| text.to_lowercase().replace(['-', ' '], "");
    let core = secret.rsplit('_').next().unwrap();
    let listed = |bytes: Vec<u8>| format!("{bytes:?}").trim_matches(['[', ']']).to_owned();
    let digits = core
        .as_bytes()
        .chunks(2)
        .map(|pair| u8::from_str_radix(str::from_utf8(pair).unwrap(), 16).ok());
    for form in [
        Some(core.to_owned()),
        Some(listed(core.into())),
        digits.collect::<Option<_>>().map(listed),
    ] {
        assert!(
            form.is_none_or(|form| !plain(bytes).contains(&plain(&form))),
            "{secret} is in {place}"
        );
    }
}

async fn create(server: &Server, game: Value) -> Socket {
    let request = json!({"type": "create", "name": "Aki", "game": game, "server_key": SERVER_KEY});
    Socket::hello(server).await.entering(request).await
}

/// What a stranger can fetch about these rooms, and what the operator is shown.
async fn published(server: &Server, rooms: &[&Value]) -> String {
    let mut paths = [
        "/",
        "/me",
        "/new/bingo",
        "/addresses",
        "/healthz",
        "/metrics",
    ]
    .map(str::to_owned)
    .to_vec();
    for room in rooms {
        paths.extend(
            ["", "/screen", "/print", "/game.sgf"].map(|page| format!("/r/{}{page}", text(room))),
        );
    }
    let mut all = String::new();
    for path in paths {
        let (status, head, body) = server.http(&format!("GET {path}"), b"").await;
        assert!(status == 200 || path.starts_with("/r/"), "{path}");
        all += &(head + &body);
    }
    all + &server.log()
}

#[tokio::test]
async fn no_token_passcode_key_or_draw_secret_reaches_another_player_a_page_the_log_or_the_metrics()
{
    let mut server = Server::start_with(&[
        "--log-level",
        "debug",
        "--metrics",
        "--server-key",
        SERVER_KEY,
    ])
    .await;

    let mut black = create(&server, json!({"kind": "go", "size": 5, "color": "black"})).await;
    let mut white = black.guest(&server, "Bo").await;
    black
        .act(json!({"kind": "play", "at": "C3", "number": 1}))
        .await;
    white.act(bare("resign")).await;
    let mut nim = create(&server, json!({"kind": "nim", "heaps": [2]})).await;
    let mut onlooker = nim.watcher(&server).await;
    nim.act(json!({"kind": "take", "heap": 0, "count": 1, "number": 1}))
        .await;

    // The words stand for the balls, so that an undrawn one can be searched for.
    let words: Vec<_> = (10..40).map(|number| format!("ballword{number}")).collect();
    let game = json!({
        "kind": "bingo", "variant": "words", "size": 3, "words": words,
        "prizes": [{"pattern": "blackout"}],
    });
    let mut host = create(&server, game).await;
    let (room, key) = (host.room.clone(), text(&host.you["desk"]["key"]));
    let mut early = host.watcher(&server).await;
    host.act(json!({"kind": "set_passcode", "passcode": PASSCODE}))
        .await;
    let join = |watch: bool| {
        json!({
            "type": "join", "room": room, "name": "Cy", "watch": watch, "passcode": PASSCODE,
        })
    };
    let mut guest = Socket::hello(&server).await.entering(join(false)).await;
    let mut screen = host.twin(&server).await.entering(join(true)).await;
    let mut stranger = Socket::hello(&server).await;
    for (code, request) in [
        (
            "wrong_passcode",
            json!({"type": "join", "room": room, "name": "Di", "passcode": "owl"}),
        ),
        (
            "wrong_key",
            json!({"type": "join", "room": room, "key": "owl"}),
        ),
    ] {
        assert_eq!(stranger.request(request).await["code"], code);
    }
    let keyless =
        json!({"type": "create", "name": "Di", "game": {"kind": "bingo"}, "server_key": "owl"});
    assert_eq!(stranger.request(keyless).await["code"], "server_key_needed");
    let mut tablet = host
        .twin(&server)
        .await
        .entering(json!({"type": "join", "room": room, "key": key}))
        .await;

    host.act(json!({"kind": "start", "phrase": "owl"})).await;
    guest.act(chat("Good luck")).await;
    while length(&host.view["calls"]) < words.len() - 1 {
        host.act(bare("call")).await;
    }
    host.ask(bare("guests")).await;
    host.ask(bare("results")).await;
    let rooms = [&room, &black.room, &nim.room].map(Value::clone);
    let mut during = published(&server, &rooms.each_ref()).await;
    let undrawn = (1..).zip(&words).find(|(ball, _)| {
        !host.view["calls"]
            .as_array()
            .unwrap()
            .contains(&json!(ball))
    });
    assert_absent(undrawn.unwrap().1, "a page or the log", &during);
    for socket in [&mut host, &mut guest, &mut screen, &mut early] {
        socket
            .ask_refused("wrong_phase", json!({"kind": "proof", "round": 1}))
            .await;
        during += &socket.frames.concat();
    }
    host.act(bare("call")).await;
    guest.act(crate::bingo::on_card("claim", &guest)).await;
    assert_absent(
        &text(&guest.view["draw"]["secret"]),
        "what was sent during the round",
        &during,
    );
    host.act(bare("next_round")).await;
    let stored = server.stored_lines(&text(&room)).pop().unwrap();
    let next_secret =
        text(&serde_json::from_str::<Value>(&stored).unwrap()["game"][0]["next_round"]["secret"]);

    let mut sockets = vec![
        &mut host,
        &mut tablet,
        &mut screen,
        &mut guest,
        &mut early,
        &mut black,
        &mut white,
        &mut nim,
        &mut onlooker,
    ];
    for socket in &mut sockets {
        for kind in ["my_games", "my_record", "glance"] {
            socket.ask(bare(kind)).await;
        }
    }
    sockets.push(&mut stranger);
    let tokens: Vec<_> = sockets.iter().map(|socket| text(&socket.token)).collect();
    for (index, socket) in sockets.iter().enumerate() {
        let (place, sent) = (format!("socket {index}"), socket.frames[1..].concat());
        tokens
            .iter()
            .for_each(|token| assert_absent(token, &place, &sent));
        [SERVER_KEY, &next_secret]
            .iter()
            .for_each(|secret| assert_absent(secret, &place, &sent));
        // Only the first two sockets are the host's.
        for secret in [PASSCODE, &key] {
            if index < 2 {
                assert!(sent.contains(secret))
            } else {
                assert_absent(secret, &place, &sent)
            }
        }
    }

    let mut public = published(&server, &rooms.each_ref()).await;
    server.crash_and_restart().await;
    public += &published(&server, &rooms.each_ref()).await;
    assert!(
        server.log().contains("INFO") && public.contains("# TYPE parlor_"),
        "nothing was searched"
    );
    for secret in
        tokens
            .iter()
            .map(String::as_str)
            .chain([SERVER_KEY, PASSCODE, &key, &next_secret])
    {
        assert_absent(secret, "a page, the metrics or the log", &public);
    }
    let stored: String = rooms
        .iter()
        .flat_map(|room| server.stored_lines(&text(room)))
        .collect();
    tokens
        .iter()
        .for_each(|token| assert_absent(token, "the store", &stored));
}
