//! The table in `docs/roles.md`, cell by cell.

mod setup;

use std::collections::BTreeSet;

use parlor_tests::{FakeKataGo, Server, Socket};
use serde_json::{Value, json};

use self::setup::{FORMER_HOST, OWNER, PLAYER, RoleSockets};
use crate::protocol::schema::kinds;

const HEADER: &str =
    "| Game | Action or question | Owner | Player | Member | Former host | Watcher | Outside |";

/// One kind of one game, and what each column says of it.
struct Row {
    game: String,
    kind: &'static str,
    cells: Vec<&'static str>,
}

fn table() -> Vec<Row> {
    let lines = include_str!("../../../../docs/roles.md")
        .lines()
        .skip_while(|&line| line != HEADER)
        .skip(2);
    let mut rows = Vec::new();
    for line in lines.take_while(|line| line.starts_with('|')) {
        let cells: Vec<_> = line.trim_matches('|').split('|').map(str::trim).collect();
        assert_eq!(cells.len(), 8, "{line}");
        for game in cells[0].split(", ") {
            let row = |kind| Row {
                game: game.to_lowercase(),
                kind,
                cells: cells[2..].to_vec(),
            };
            rows.extend(cells[1].split(", ").map(|kind| row(kind.trim_matches('`'))));
        }
    }
    rows
}

#[test]
fn the_table_has_one_row_for_each_action_and_question_in_the_schema() {
    let kinds = [kinds("Action"), kinds("Question")].concat();
    let games: BTreeSet<_> = kinds.iter().filter_map(|(game, _)| game.as_ref()).collect();
    let mut wanted = Vec::new();
    for (owner, kind) in &kinds {
        let has_it = games
            .iter()
            .filter(|&&game| owner.as_ref().is_none_or(|owner| owner == game));
        wanted.extend(has_it.map(|game| format!("{game} {kind}")));
    }
    let mut listed: Vec<_> = table()
        .iter()
        .map(|row| format!("{} {}", row.game, row.kind))
        .collect();
    wanted.sort();
    listed.sort();
    assert_eq!(listed, wanted);
}

/// "yes", or the code of the refusal.
async fn outcome(socket: &mut Socket, is_question: bool, body: &Value) -> String {
    let request = if is_question {
        json!({"type": "ask", "question": body})
    } else {
        json!({"type": "act", "action": body})
    };
    socket.request(request).await["code"]
        .as_str()
        .unwrap_or("yes")
        .to_owned()
}

async fn try_every_cell(game: &'static str) {
    let katago = FakeKataGo::new("");
    let flags = [
        "--no-rate-limits",
        "--push-service",
        "127.0.0.1:1",
        &katago.flag(),
    ];
    let server = Server::start_with(&flags).await;
    let (mut sockets, questions) = (RoleSockets::connect(&server, game).await, kinds("Question"));
    for Row { kind, cells, .. } in table().into_iter().filter(|row| row.game == game) {
        let is_question = questions.iter().any(|(_, question)| question == kind);
        let columns: Vec<_> = (0..cells.len())
            .filter(|&column| !sockets.column(column).is_empty())
            .collect();
        assert!(
            (0..cells.len()).all(|column| cells[column] != "–" || !columns.contains(&column)),
            "{kind}"
        );
        let (allowed, refused): (Vec<_>, Vec<_>) = columns
            .into_iter()
            .partition(|&column| matches!(cells[column], "yes" | "own"));

        // Refusals are tried first. The same request then succeeds, which shows that only the role
        // was wrong.
        let mut body = sockets.prepare(&server, kind, OWNER).await;
        for column in refused {
            let code = [
                ("no", "not_allowed"),
                ("out", "not_in_room"),
                ("none", "bad_request"),
            ]
            .into_iter()
            .find(|known| known.0 == cells[column]);
            for socket in sockets.column(column) {
                assert_eq!(
                    outcome(socket, is_question, &body).await,
                    code.unwrap().1,
                    "{kind}, column {column}"
                );
            }
        }
        for column in allowed {
            if column != OWNER && !is_question {
                body = sockets.prepare(&server, kind, column).await;
            }
            if cells[column] == "own" {
                let mut theirs = body.clone();
                theirs["card"] = sockets.card(if column == PLAYER {
                    FORMER_HOST
                } else {
                    PLAYER
                })["serial"]
                    .clone();
                assert_eq!(
                    outcome(&mut sockets.column(column)[0], false, &theirs).await,
                    "not_yours",
                    "{kind}"
                );
            }
            for socket in sockets.column(column) {
                assert_eq!(
                    outcome(socket, is_question, &body).await,
                    "yes",
                    "{kind}, column {column}"
                );
            }
        }
    }
}

#[tokio::test]
async fn each_role_may_do_just_what_the_table_says_at_bingo() {
    try_every_cell("bingo").await;
}

#[tokio::test]
async fn each_role_may_do_just_what_the_table_says_at_go() {
    try_every_cell("go").await;
}

#[tokio::test]
async fn each_role_may_do_just_what_the_table_says_at_nim() {
    try_every_cell("nim").await;
}

#[tokio::test]
async fn each_role_may_do_just_what_the_table_says_in_a_group() {
    try_every_cell("group").await;
}

#[tokio::test]
async fn removing_a_former_host_changes_the_key_and_removing_a_guest_does_not() {
    let mut server = Server::start().await;
    let mut former = Socket::create(&server, json!({"kind": "bingo"})).await;
    let (room, old) = (former.room.clone(), former.you["desk"]["key"].clone());
    let with = |key: &Value| json!({"type": "join", "room": room, "key": key});
    let guest = former.guest(&server, "Bo").await;
    let mut host = Socket::hello(&server).await.entering(with(&old)).await;
    host.act(json!({"kind": "remove", "player": guest.player}))
        .await;
    assert_eq!(host.you["desk"]["key"], old);

    host.act(json!({"kind": "remove", "player": former.player}))
        .await;
    let new = host.you["desk"]["key"].clone();
    former.until_closed().await;
    assert!(!former.frames.concat().contains(new.as_str().unwrap()));
    for _ in 0..2 {
        assert_eq!(
            former.twin(&server).await.request(with(&old)).await["code"],
            "wrong_key"
        );
        assert_eq!(
            Socket::hello(&server).await.entering(with(&new)).await.you["role"],
            "host"
        );
        server.crash_and_restart().await;
    }
}
