//! The flags of `parlor bingo`, and the files that they name.

use std::fs;

use parlor_tests::{Server, User};
use serde_json::json;

use super::socket_in;
use crate::bingo::on_card;
use crate::{assert_has, length};

#[tokio::test]
async fn a_word_list_is_printed_as_it_was_understood() {
    let server = Server::start().await;
    let user = User::new(&server);
    let file = user.folder().join("words.csv");
    fs::write(&file, b"Word;Clue\ncaf\xe9 noir;a drink\n1,000;a number").unwrap();
    // Two words are too few, so the program ends.
    let ran = user
        .run(
            &["bingo", "--name", "Aki", "--words", file.to_str().unwrap()],
            "",
        )
        .await;
    for line in [
        "Read 2 words: café noir | 1,000",
        "Left out as headings: Word | Clue.",
        "--all-columns would give 4 words",
        "guessed to be windows-1252",
    ] {
        assert!(ran.err.contains(line), "{}", ran.err);
    }
}

#[tokio::test]
async fn bad_settings_are_explained_before_any_room_is_made() {
    let server = Server::start().await;
    let user = User::new(&server);
    let file = user.folder().join("words.pdf");
    fs::write(&file, b"%PDF-1.7\n\0\0").unwrap();
    for (flags, reason) in [
        (["--words", file.to_str().unwrap()], "this is a PDF"),
        (["--pattern", "squiggle"], "four-corners"),
        (["--every", "soon"], "5s"),
        (["--variant", "words"], "--words"),
    ] {
        let ran = user.run(&["bingo", flags[0], flags[1]], "").await;
        assert!(
            ran.code == 2 && ran.err.contains(reason) && ran.out.is_empty(),
            "{flags:?}: {}",
            ran.err
        );
    }
}

/// Eight words, each with a clue but perhaps the last.
fn capitals(user: &User, last_clue: &str) -> String {
    let list = "Paris,France\nRome,Italy\nOslo,Norway\nLima,Peru\nCairo,Egypt\nTokyo,Japan\n";
    let file = user.folder().join("capitals.csv");
    fs::write(&file, format!("{list}Accra,Ghana\nSuva,{last_clue}\n")).unwrap();
    file.display().to_string()
}

#[tokio::test]
async fn with_clues_each_word_is_called_by_the_clue_beside_it() {
    let server = Server::start().await;
    let user = User::new(&server);
    let file = capitals(&user, "Fiji");
    let mut host = user.lines(&["bingo", "--words", &file, "--size=3", "--clues", "--cage"]);
    let mut cy = socket_in(&server, host.room().await.as_str()).await;

    host.send("start\ncall Oslo").await;
    cy.until(|cy| length(&cy.view["calls"]) == 1).await;
    assert_has(&cy.view, json!({"called_clues": ["Norway"], "calls": [0]}));

    host.send("reveal").await;
    host.until("Clue 1: Norway = Oslo").await;
}

#[tokio::test]
async fn with_no_caller_play_begins_at_once_and_marks_win() {
    let server = Server::start().await;
    let user = User::new(&server);
    let mut host = user.lines(&["bingo", "--no-caller"]);
    let mut cy = socket_in(&server, host.room().await.as_str()).await;
    assert_has(&cy.view, json!({"caller": "none", "phase": "calling"}));

    let card = cy.you["cards"][0].clone();
    for ball in card["rows"][0].as_array().unwrap() {
        cy.act(json!({"kind": "mark", "card": card["serial"], "ball": ball, "marked": true}))
            .await;
    }
    cy.act(on_card("claim", &cy)).await;
    host.until("Cy wins any line").await;
}

#[tokio::test]
async fn only_with_any_order_is_the_second_prize_won_first() {
    let server = Server::start().await;
    let user = User::new(&server);
    let game = ["bingo", "--cage", "--pattern=blackout", "--pattern=line"];
    for flags in [&[][..], &["--any-order"]] {
        let mut host = user.lines(&[&game, flags].concat());
        let mut cy = socket_in(&server, host.room().await.as_str()).await;
        host.send("start").await;
        for ball in cy.you["cards"][0]["rows"][0].as_array().unwrap() {
            host.send(&format!("call {ball}")).await;
        }
        cy.until(|cy| length(&cy.view["calls"]) == 5).await;

        if flags.is_empty() {
            cy.refused("not_a_win", on_card("claim", &cy)).await;
        } else {
            cy.act(on_card("claim", &cy)).await;
            assert_eq!(cy.view["open_prizes"], json!([0]));
            host.until("Cy wins any line").await;
        }
    }
}

#[tokio::test]
async fn clues_need_a_caller_and_a_list_with_one_for_each_word() {
    let server = Server::start().await;
    let user = User::new(&server);
    let file = capitals(&user, "");
    for (flags, reason) in [
        (&[][..], "required arguments"),
        (&["--words", &file, "--size=3"], "Suva has no clue."),
        (&["--words", &file, "--no-caller"], "cannot be used with"),
    ] {
        let ran = user.run(&[&["bingo", "--clues"], flags].concat(), "").await;
        assert!(ran.code == 2 && ran.err.contains(reason), "{ran:?}");
    }
}
