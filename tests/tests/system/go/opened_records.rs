//! Go: a room that is made from a record, to study it.

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use parlor_tests::{Server, Socket, python};
use serde_json::{Value, json};

use super::open_record;
use super::study::add;
use crate::{assert_has, bare, chat, length};

/// Compares all that Parlor shows of two files, as sgfmill reads them. Prints the count of nodes.
const COMPARE: &str = r#"
import re, sys
from sgfmill import sgf, sgf_grammar
def read(path, index):
    tree = sgf_grammar.parse_sgf_collection(open(path, "rb").read())[index]
    return sgf.Sgf_game.from_coarse_game_tree(tree)
def shown(game):
    found, stack = [], [(game.get_root(), 0)]
    while stack:
        node, depth = stack.pop()
        value = lambda name: node.get(name) if node.has_property(name) else None
        points = [set(value(name) or []) for name in "AB AW AE TR SQ CR MA LB".split()]
        texts = [re.sub(r"[ \t]", " ", value(name) or "").strip() for name in ["C", "N"]]
        found.append((depth, node.get_move(), points, texts))
        stack += [(child, depth + 1) for child in reversed(list(node))]
    return found
before, after = shown(read(sys.argv[1], int(sys.argv[2]) - 1)), shown(read(sys.argv[3], 0))
for one, other in zip(before, after):
    assert one == other, (one, other)
assert len(before) == len(after)
print(len(after))
"#;

async fn refusal(server: &Server, game: Value) -> String {
    let create = json!({"type": "create", "name": "Aki", "game": game});
    let reply = Socket::hello(server).await.request(create).await;
    assert_eq!(reply["code"], "bad_settings");
    reply["message"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_record_makes_a_finished_room_that_counts_in_no_statistics() {
    let mut server = Server::start().await;
    let sgf = "(;CA[GBK]SZ[5]KM[0.5]PB[柯洁]RE[B+R];AB[aa];W[bb](;B[cc];AE[aa];W[dd])(;B[dd]))";
    let owner = open_record(&server, sgf).await;
    server.crash_and_restart().await;
    let mut owner = owner.resumed(&server).await;
    let moves = json!([{"color": "white", "at": "B4"}, {"color": "black", "at": "C3"}]);
    assert_has(
        &owner.view,
        json!({"phase": "finished", "result": "B+R", "moves": moves}),
    );
    assert_eq!(owner.view["record"]["names"]["black"], "柯洁");
    assert_has(&owner.ask(bare("study")).await, json!({"fixed": 6}));
    owner.act(json!({"kind": "show_node", "node": 5})).await;
    assert_eq!(
        owner.view["review"]["board"],
        json!([".....", ".O...", "..X..", "...O.", "....."])
    );
    owner
        .act(json!({"kind": "review", "from": 1, "line": ["E1"]}))
        .await;
    owner
        .refused(
            "wrong_phase",
            json!({"kind": "offer_rematch", "room": "BBBBBB"}),
        )
        .await;
    assert_eq!(owner.guest(&server, "Bo").await.you["role"], "watcher");
    let nothing = json!({"go": {"wins": 0, "losses": 0, "draws": 0}});
    assert_has(&owner.ask(bare("my_record")).await, nothing);

    let broken = json!({"kind": "go", "record": "(;B[aa];W[aa])"});
    assert!(refusal(&server, broken).await.contains("At move 2"));
    let mixed = json!({"kind": "go", "record": "(;B[aa])", "size": 9});
    assert!(refusal(&server, mixed).await.contains("no other setting"));
}

#[tokio::test]
async fn the_largest_study_refuses_more_and_its_file_opens_again() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let line = format!("(;B[aa]C[{}]{})", "a".repeat(1_050), ";W[]".repeat(49));
    let mut owner = open_record(
        &server,
        &format!("(;{}{})", line.repeat(999), "(;B[bb])".repeat(49)),
    )
    .await;
    owner.refused("log_full", add(0, "black", "K10")).await;
    let text = "b".repeat(1_100);
    let comment = json!({"kind": "set_comment", "node": 0, "text": text, "edits": 0});
    owner.refused("log_full", comment).await;
    for number in 0..150 {
        owner
            .act(chat(&format!("{number}{}", "碁".repeat(490))))
            .await;
    }
    let saved = owner.ask(bare("sgf")).await;
    let saved = saved["sgf"].as_str().unwrap();
    assert!(saved.contains("Aki: 149碁") && !saved.contains("Aki: 0碁"));
    let mut again = open_record(&server, saved).await;
    let mut from = json!(0);
    let mut nodes = 0;
    while !from.is_null() {
        let mut part = again.ask(json!({"kind": "study", "from": from})).await;
        assert_eq!(part["nodes"][0]["id"], nodes);
        nodes += length(&part["nodes"]);
        from = part["next"].take();
    }
    assert_eq!(nodes, 50_000);
}

#[tokio::test]
async fn a_file_opens_again_with_the_same_main_line_whatever_was_added() {
    let server = Server::start().await;
    let mut sgf = format!("(;SZ[9]C[{}];B[aa])", "a".repeat(1_249_900));
    for at in ["E5", "E6"] {
        let mut owner = open_record(&server, &sgf).await;
        assert_eq!(length(&owner.view["moves"]), 1);
        owner.act(add(1, "white", at)).await;
        owner.act(chat(&"x".repeat(400))).await;
        owner.act(chat(at)).await;
        sgf = owner.ask(bare("sgf")).await["sgf"]
            .as_str()
            .unwrap()
            .to_owned();
    }
    let end = "Aki: E5\n\nAki: E6]\n;B[aa]\n(;)\n(;W[ee])\n(;W[ed]))\n";
    assert_eq!(&sgf[sgf.len() - end.len()..], end);
}

#[tokio::test]
async fn an_event_does_not_cut_off_a_large_answer_that_is_still_being_read() {
    let server = Server::start().await;
    let mut owner = open_record(&server, &format!("(;C[{}])", "a".repeat(1_000_000))).await;
    let mut slow = owner.guest(&server, "Bo").await;
    slow.send(json!({"type": "ask", "id": "large", "question": bare("sgf")}))
        .await;
    slow.send(json!({"type": "act", "id": "after", "action": chat("Sent")}))
        .await;
    owner.until(|owner| length(&owner.view["chat"]) == 1).await;
    owner.act(chat("Seen")).await;
    slow.until(|slow| length(&slow.view["chat"]) == 2).await;
    assert!(slow.frames.iter().any(|frame| frame.len() > 1_000_000));
}

#[tokio::test]
async fn sgfmill_finds_nothing_lost_from_real_reviews_that_were_opened_and_saved() {
    let Some(python) = python("sgfmill") else {
        return;
    };
    let Some(data) = env::var_os("PARLOR_TEST_DATA") else {
        // Straight to the stream, since the test runner hides what `eprintln!` says.
        let note = b"skipped the real reviews: PARLOR_TEST_DATA is not set\n";
        return std::io::stderr().write_all(note).unwrap();
    };
    let server = Server::start().await;
    let saved = tempfile::NamedTempFile::new().unwrap();
    for (name, game, least) in [
        ("sgfparser--ff4_ex", 1, 50),
        ("sgfparser--ff4_ex", 2, 5),
        ("sabaki--complex", 1, 280),
        ("sgfparser--redrose-tartrate", 1, 180),
        ("katrain--LS_vs_AG_-_G4_-_English", 1, 180),
        ("katrain--ogs", 1, 110),
    ] {
        let file = PathBuf::from(&data).join(format!("go/sgf-oddities/{name}.sgf"));
        let route = format!("POST /sgf?whole=true&game={game}");
        let (_, _, body) = server.http(&route, &fs::read(&file).unwrap()).await;
        let read: Value = serde_json::from_str(&body).unwrap();
        let mut owner = open_record(&server, read["sgf"].as_str().unwrap()).await;
        fs::write(
            &saved,
            owner.ask(bare("sgf")).await["sgf"].as_str().unwrap(),
        )
        .unwrap();
        let mut compare = Command::new(&python);
        compare
            .args(["-c", COMPARE])
            .arg(file)
            .arg(game.to_string())
            .arg(saved.path());
        let output = compare.output().unwrap();
        assert!(
            output.status.success(),
            "{name}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        let nodes: usize = String::from_utf8(output.stdout)
            .unwrap()
            .trim()
            .parse()
            .unwrap();
        assert!(nodes >= least, "{name}: {nodes}");
    }
}
