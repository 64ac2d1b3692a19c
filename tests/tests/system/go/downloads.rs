//! Go records to download, as other programs read them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use parlor_tests::{Server, Socket, program, python};
use serde_json::{Value, json};

use super::uploads::upload;
use super::{move_at, play, seated};
use crate::{bare, length, merged};

const SGFMILL: &str = r#"
import json, sys
from sgfmill import sgf, sgf_moves
game = sgf.Sgf_game.from_bytes(open(sys.argv[1], "rb").read())
board, moves = sgf_moves.get_setup_and_moves(game)
for color, at in moves:
    if at: board.play(*at, color)
lines = range(board.side)
rows = ["".join({"b": "X", "w": "O", None: "."}[board.get(row, column)] for column in lines) for row in reversed(lines)]
print(json.dumps([rows, len(moves), game.get_komi(), game.get_handicap() or 0, game.get_player_name("w")]))
"#;

const AWKWARD_NAME: &str = r#"柯洁 "a/b]\"#;

async fn download(server: &Server, member: &Socket) -> (u16, String, String) {
    server
        .http(
            &format!("GET /r/{}/game.sgf", member.room.as_str().unwrap()),
            b"",
        )
        .await
}

/// Saves games with captures, passes, both kinds of handicap and a set-up position. Gives each file
/// with its view.
async fn saved_games(folder: &Path) -> Vec<(PathBuf, Value)> {
    let server = Server::start().await;
    let start = json!({"board": ["OX...", ".....", "..O..", ".....", "....X"], "to_play": "white"});
    let mut saved = Vec::new();
    for (settings, placed, moves) in [
        (json!({"size": 19}), "", "B1 A1 A2 pass T19 K10"),
        (json!({"size": 19, "handicap": 9}), "", "A1 B1 pass A2"),
        (
            json!({"size": 9, "handicap": 3, "rules": "chinese"}),
            "A2 E5 J9",
            "A1 B1 pass pass",
        ),
        (json!({"start": start, "komi": -3}), "", "D2 A4"),
    ] {
        let game = merged(json!({"kind": "go", "color": "black"}), settings);
        let black = Socket::create(&server, game).await;
        let white = black.guest(&server, AWKWARD_NAME).await;
        let mut seats = [black, white];
        for at in placed.split_whitespace() {
            seats[0].act(move_at(at, 1)).await;
        }
        play(&mut seats, moves).await;
        let file = folder.join(format!("{}.sgf", saved.len()));
        fs::write(&file, download(&server, &seats[0]).await.2).unwrap();
        saved.push((file, seats[0].view.clone()));
    }
    saved
}

#[tokio::test]
async fn sgfmill_reads_a_download_back() {
    let Some(python) = python("sgfmill") else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    for (file, view) in saved_games(folder.path()).await {
        let output = Command::new(&python)
            .args(["-c", SGFMILL])
            .arg(file)
            .stderr(Stdio::inherit())
            .output()
            .unwrap();
        let expected = json!([
            view["board"],
            length(&view["moves"]),
            view["komi"],
            view["handicap"],
            AWKWARD_NAME
        ]);
        assert_eq!(
            serde_json::from_slice::<Value>(&output.stdout).unwrap(),
            expected
        );
    }
}

#[tokio::test]
async fn gnu_go_reads_a_download_back() {
    let Some(gnugo) = program("gnugo") else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("commands");
    for (file, view) in saved_games(folder.path()).await {
        // After `loadsgf`, `get_handicap` is 0 even for GNU Go's own files. The stones and the turn
        // show the handicap.
        let commands = "list_stones black\nlist_stones white\nget_komi\n";
        fs::write(&script, format!("loadsgf {}\n{commands}", file.display())).unwrap();
        let output = Command::new(&gnugo)
            .args(["--mode", "gtp", "--gtp-input"])
            .arg(&script)
            .output()
            .unwrap();
        let output = String::from_utf8(output.stdout).unwrap();
        let answers: Vec<&str> = output
            .split_terminator("\n\n")
            .map(|answer| answer[1..].trim())
            .collect();
        let rows = view["board"].as_array().unwrap();
        let stones = |sign| {
            let points = rows
                .iter()
                .zip((1..=rows.len()).rev())
                .flat_map(|(row, number)| {
                    let cells = row
                        .as_str()
                        .unwrap()
                        .chars()
                        .zip("ABCDEFGHJKLMNOPQRST".chars());
                    cells
                        .filter(move |&(cell, _)| cell == sign)
                        .map(move |(_, column)| format!("{column}{number}"))
                });
            points.collect::<Vec<_>>().join(" ")
        };
        let komi = view["komi"].to_string();
        assert_eq!(
            answers,
            [
                view["to_play"].as_str().unwrap(),
                &stones('X'),
                &stones('O'),
                &komi
            ]
        );
    }
}

#[tokio::test]
async fn a_download_has_the_terms_and_the_result_at_any_point() {
    let server = Server::start().await;
    let clock = json!({"kind": "byo_yomi", "main_ms": 600_000, "period_ms": 30_000, "periods": 5});
    let mut seats = seated(
        &server,
        json!({"size": 9, "handicap": 2, "rules": "aga", "clock": clock}),
    )
    .await;
    let sgf = download(&server, &seats[0]).await.2;
    for part in [
        "(;FF[4]CA[UTF-8]GM[1]",
        "SZ[9]RU[AGA]KM[0.5]HA[2]TM[600]OT[5x30 byo-yomi]",
        "PW[Bo]DT[2",
        "AB[cg][gc]",
    ] {
        assert!(
            sgf.contains(part) && !sgf.contains("RE["),
            "{part} in {sgf}"
        );
    }
    play(&mut seats, "E5 pass").await;
    seats[1].act(bare("resign")).await;
    let sgf = download(&server, &seats[0]).await.2;
    assert!(
        sgf.contains("RE[B+R]") && sgf.ends_with(";W[ee]\n;B[])\n"),
        "{sgf}"
    );
    assert_eq!(seats[0].ask(bare("sgf")).await["sgf"], sgf);
}

#[tokio::test]
async fn any_name_gives_a_valid_header_and_file() {
    let server = Server::start().await;
    let creator = Socket::create(&server, json!({"kind": "go", "color": "black"})).await;
    assert!(
        download(&server, &creator)
            .await
            .1
            .contains(" vs White.sgf\"")
    );
    let _guest = creator.guest(&server, AWKWARD_NAME).await;
    let (status, head, sgf) = download(&server, &creator).await;
    assert!(
        status == 200
            && head.is_ascii()
            && head.contains("content-disposition: attachment; filename=\"2"),
        "{head}"
    );
    assert!(
        head.contains(" vs __ _a_b__.sgf\"; filename*=UTF-8''2"),
        "{head}"
    );
    assert!(
        head.contains("vs%20%E6%9F%AF%E6%B4%81%20%5Fa%5Fb%5D%5F.sgf\r\n"),
        "{head}"
    );
    assert_eq!(
        upload(&server, "", sgf).await.1["game"]["names"]["white"],
        AWKWARD_NAME
    );
}

#[tokio::test]
async fn only_a_game_of_go_has_a_record() {
    let server = Server::start().await;
    for kind in ["nim", "bingo"] {
        assert_eq!(
            download(&server, &Socket::create(&server, bare(kind)).await)
                .await
                .0,
            404
        );
    }
    for code in ["KXQ7PM", "nonsense"] {
        assert_eq!(server.status_of(&format!("/r/{code}/game.sgf")).await, 404);
    }
}
