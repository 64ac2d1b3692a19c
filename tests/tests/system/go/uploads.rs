//! Go records that are sent to the server to be read.

use parlor_tests::Server;
use serde_json::{Value, json};

use crate::assert_has;

pub async fn upload(server: &Server, query: &str, file: impl AsRef<[u8]>) -> (u16, Value) {
    let (status, _, body) = server
        .http(&format!("POST /sgf{query}"), file.as_ref())
        .await;
    (status, serde_json::from_str(&body).unwrap())
}

#[tokio::test]
async fn an_uploads_encoding_is_reported_and_can_be_chosen() {
    let server = Server::start().await;
    let file = b"(;PB[Jos\xe9 Mar\xeda];B[aa])";
    let (_, guessed) = upload(&server, "", file).await;
    assert_eq!(
        guessed["encoding"],
        json!({"name": "windows-1252", "guessed": true})
    );
    let (_, chosen) = upload(&server, "?encoding=windows-1251", file).await;
    assert_eq!(chosen["game"]["names"]["black"], "Josй Marнa");
}

#[tokio::test]
async fn a_file_is_answered_with_its_games_and_one_main_line() {
    let server = Server::start().await;
    let file = "(;B[aa];W[aa])(;SZ[2]PB[Aki]RE[0]AW[aa]AB[ab];B[ba]C[Taken];AE[ab])";
    let (status, answer) = upload(&server, "?game=2&language=ja", file).await;
    let summary = json!({
        "names": {"black": "Aki", "white": null}, "date": null, "result": "0", "size": 2,
        "moves": 1,
    });
    assert_eq!((status, &answer["games"][1]), (200, &summary));
    let steps = json!([
        {"setup": [], "move": {"color": "black", "at": "B2"}, "captured": ["A2"], "to_play": "white", "comment": "Taken"},
        {"setup": [{"at": "A1", "color": null}], "move": null, "captured": [], "to_play": "white", "comment": null},
    ]);
    assert_has(
        &answer["game"],
        json!({
            "rules": null, "first_board": ["O.", "X."], "first_to_play": "black", "steps": steps,
        }),
    );

    let (status, refusal) = upload(&server, "", file).await;
    assert_eq!(
        (status, &refusal["code"], &refusal["games"]),
        (422, &json!("bad_move"), &answer["games"])
    );
    assert!(refusal["message"].as_str().unwrap().contains("move 2"));
}

#[tokio::test]
async fn a_file_that_cannot_be_read_is_refused_with_its_reason() {
    let server = Server::start().await;
    for (query, file, expected) in [
        ("", "Dear Bo".to_owned(), (415, "not_sgf")),
        ("?game=2", "(;B[aa])".to_owned(), (422, "no_such_game")),
        ("?game=first", String::new(), (400, "bad_request")),
        ("", "(;B[]".repeat(20_000), (413, "too_large")),
        ("", " ".repeat((8 << 20) + 1), (413, "too_large")),
    ] {
        let (status, refusal) = upload(&server, query, file).await;
        assert_eq!((status, refusal["code"].as_str().unwrap()), expected);
    }
}

#[tokio::test]
async fn any_format_is_answered_with_notes_only_if_something_was_assumed() {
    let server = Server::start().await;
    let gib = "\\HS\n\\[GAMEBLACKNAME=Aki (1D)\\]\n\\HE\n\\GS\nINI 0 1 3 &4\nSTO 0 2 2 15 15\n";
    let (status, answer) = upload(&server, "", gib).await;
    assert_eq!(
        (status, &answer["games"][0]["names"]["black"]),
        (200, &json!("Aki"))
    );
    let placed = json!({"kind": "handicap_placed", "points": ["D4", "D16", "Q16"]});
    assert_eq!(
        answer["game"]["notes"],
        json!([{"kind": "cut_short"}, placed])
    );
    let (_, clean) = upload(&server, "", "(;RU[Japanese]KM[6.5];B[aa])").await;
    assert_eq!(
        (clean["game"]["komi"].as_f64(), clean["game"].get("notes")),
        (Some(6.5), None)
    );
}
