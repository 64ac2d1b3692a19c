//! Bingo in the terminal. Where a certain card must win, the round is played with a cage.

use parlor_tests::{Server, Socket, User, soon, tool};
use serde_json::{Value, json};

use crate::bare;

async fn socket_in(server: &Server, room: &str) -> Socket {
    Socket::hello(server)
        .await
        .entering(json!({"type": "join", "room": room, "name": "Cy"}))
        .await
}

/// The top row of the 75-ball card on the screen.
fn top_row(screen: &str) -> Vec<u64> {
    let numbers = |line: &str| -> Vec<u64> {
        let squares = line.split('│').skip(1).take(5);
        squares
            .filter_map(|square| square.trim_matches([' ', '>', '<', '[', ']']).parse().ok())
            .collect()
    };
    screen
        .lines()
        .map(numbers)
        .find(|row| row.len() == 5)
        .unwrap_or_else(|| panic!("no card in\n{screen}"))
}

fn first_winner(socket: &Socket) -> &Value {
    &socket.view["winners"][0]
}

#[tokio::test]
async fn a_host_and_a_guest_play_a_round_by_keyboard_and_mouse() {
    let server = Server::start().await;
    let (aki, bo) = (User::new(&server), User::new(&server));
    let Some(host) = aki
        .terminal(&[
            "bingo",
            "--name",
            "Aki",
            "--cage",
            "--pattern",
            "line=A cake",
        ])
        .await
    else {
        return;
    };
    let room = host.room().await.to_string();
    let mut cy = socket_in(&server, &room).await;
    let Some(guest) = bo.terminal(&["join", &room, "--name", "Bo"]).await else {
        return;
    };
    let dealt = top_row(&guest.until("┴").await);
    guest.keys(&["s"]).await;
    let row = top_row(&guest.until_screen(|screen| top_row(screen) != dealt).await);

    host.keys(&["Space"]).await;
    for ball in &row[..4] {
        host.command(&format!("call {ball}")).await;
    }
    guest.until("Ball 4 of 75").await;
    guest.keys(&["Enter", "Right"]).await;
    guest.until(&format!("[{:>2}]", row[0])).await;
    guest.click_on(&format!("{}   │", row[2])).await;
    guest.keys(&["Down"]).await;
    guest.until(&format!("[{}]", row[2])).await;
    guest.keys(&["b"]).await;
    guest.until(&format!("still needs {}", row[4])).await;

    host.command(&format!("call {}", row[4])).await;
    guest.until("1: BINGO").await;
    guest.click_on("Bingo! ]").await;
    cy.until(|cy| cy.view["phase"] == "finished").await;
    assert_eq!(first_winner(&cy)["name"], "Bo");
    guest.until("Round 1 is over.").await;
    host.until("Bo wins any line (A cake)").await;
    host.until(" 1 Bo").await;
    host.keys(&["n"]).await;
    guest.until("Round 2 has not started.").await;
}

#[tokio::test]
async fn twelve_cards_are_reached_by_paging() {
    let server = Server::start().await;
    let host = Socket::create(&server, json!({"kind": "bingo", "variant": "90"})).await;
    let (user, key) = (
        User::new(&server),
        host.you["desk"]["key"].as_str().unwrap().to_owned(),
    );
    let arguments = [
        "join",
        host.room.as_str().unwrap(),
        "--name",
        "Bo",
        "--key",
        &key,
    ];
    let Some(terminal) = user.terminal(&arguments).await else {
        return;
    };
    terminal.until("Round 1").await;
    terminal.command("play 12").await;
    terminal.until("Page 1 of 4").await;
    terminal.click_on("Page 1").await;
    terminal.until(" 4: 5 to go").await;
    terminal.keys(&["BTab", "BTab", "BTab", "BTab"]).await;
    terminal.until(" 12: 5 to go").await;
}

#[tokio::test]
async fn a_script_waits_for_its_card_and_wins_in_plain_lines() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "variant": "30"})).await;
    let user = User::new(&server);
    let mut guest = user.lines(&["join", host.room.as_str().unwrap(), "--name", "Bo"]);
    guest.until("Card 1: 9 to go.").await;
    host.act(bare("start")).await;
    guest.send("bingo").await;
    guest.until("Not yet. This card still needs").await;
    guest.send("call").await;
    guest.until("Only the host can do that.").await;
    guest.send("wait\nbingo\nmark\ncards").await;
    for _ in 0..30 {
        if host
            .request(json!({"type": "act", "action": bare("call")}))
            .await["type"]
            != "ok"
        {
            break;
        }
    }
    guest.until("Bo wins blackout").await;
    guest.until("Every called ball is marked: 9 new.").await;
    assert_eq!(guest.until("Row 3:").await.matches("marked").count(), 3);
}

#[tokio::test]
async fn a_host_checks_and_awards_a_paper_card_in_plain_lines() {
    let server = Server::start().await;
    let user = User::new(&server);
    let script = format!(
        "paper 2\nhandout 1-2\nstart\ncheck 2\n{}check 2\naward 2 Gran\nnext\n",
        "call\n".repeat(30)
    );
    let ran = user
        .run(&["bingo", "--name", "Aki", "--variant", "30"], &script)
        .await;
    assert_eq!(ran.code, 0, "{}", ran.err);
    let mut rest = ran.out.as_str();
    for wanted in [
        "Paper cards 1 to 2 are ready.",
        "Paper card 2: Not yet.",
        "Ball 30: ",
        "Paper card 2 is good for blackout.",
        "Gran wins blackout on ball 30.",
        "Wins tonight: Gran 1.",
        "Round 2 has not started.",
    ] {
        rest = rest
            .split_once(wanted)
            .unwrap_or_else(|| panic!("no {wanted:?} in its place in\n{}", ran.out))
            .1;
    }
}

#[tokio::test]
async fn words_saved_by_a_spreadsheet_are_shown_as_text_in_straight_columns() {
    let server = Server::start().await;
    let (aki, bo) = (User::new(&server), User::new(&server));
    let list = "猫,犬,寿司\r\n\"fish, fried\",🎲,\u{1b}[2Jwipe\r\n東京タワー,café,Café\r\n";
    let file = aki.folder().join("words.csv");
    std::fs::write(
        &file,
        format!("\u{feff}{list}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    )
    .unwrap();
    let mut host = aki.lines(&[
        "bingo",
        "--name",
        "Aki",
        "--words",
        file.to_str().unwrap(),
        "--size",
        "3",
        "--cage",
    ]);
    let room = host.room().await.to_string();
    let words = [
        "猫",
        "犬",
        "寿司",
        "fish, fried",
        "🎲",
        "[2Jwipe",
        "東京タワー",
        "café",
    ];
    assert_eq!(socket_in(&server, &room).await.view["words"], json!(words));

    let Some(guest) = bo.terminal(&["join", &room, "--name", "Bo"]).await else {
        return;
    };
    guest
        .until_screen(|screen| words.iter().all(|word| screen.contains(word)))
        .await;
    host.send("start\ncall 寿司").await;
    host.until("Ball 1: 寿司.").await;
    guest.until("Ball 1 of 8").await;
    guest.keys(&["m"]).await;
    let screen = guest.until("✓ 寿司").await;
    let width = |text: &str| {
        text.chars()
            .map(|sign| if sign > '\u{3000}' { 2 } else { 1 })
            .sum::<usize>()
    };
    let edges: Vec<usize> = screen
        .lines()
        .filter_map(|line| Some(width(line.rsplit_once('│')?.0)))
        .collect();
    assert!(
        edges.len() >= 9 && edges.iter().all(|&edge| edge == edges[0]),
        "{screen}"
    );
}

#[tokio::test]
async fn a_word_list_is_printed_as_it_was_understood() {
    let server = Server::start().await;
    let user = User::new(&server);
    let file = user.folder().join("words.csv");
    std::fs::write(&file, b"Word;Clue\ncaf\xe9 noir;a drink\n1,000;a number").unwrap();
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
    std::fs::write(&file, b"%PDF-1.7\n\0\0").unwrap();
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

#[tokio::test]
async fn the_example_bot_plays_to_a_win() {
    // Cargo keeps examples beside the folder of test programs.
    let name = format!("../examples/bingo{}", std::env::consts::EXE_SUFFIX);
    let built = std::env::current_exe().unwrap().with_file_name(name);
    let Some(example) = tool(
        built.is_file().then_some(built),
        "`cargo build --workspace --examples`",
    ) else {
        return;
    };
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "variant": "30"})).await;
    let mut bot = tokio::process::Command::new(example);
    bot.args([&server.address().to_string(), host.room.as_str().unwrap()])
        .kill_on_drop(true);
    let call = async {
        host.until(|host| {
            host.presence["here"]
                .as_array()
                .is_some_and(|here| here.len() == 2)
        })
        .await;
        host.act(bare("start")).await;
        while host
            .request(json!({"type": "act", "action": bare("call")}))
            .await["type"]
            == "ok"
        {}
        host.until(|host| host.view["phase"] == "finished").await;
    };
    let (output, ()) = tokio::join!(soon(bot.output()), call);
    assert!(
        String::from_utf8(output.unwrap().stdout)
            .unwrap()
            .ends_with("The bot won.\n")
    );
    assert_eq!(first_winner(&host)["name"], "Bot");
}

#[tokio::test]
async fn a_guest_with_a_ticket_follows_a_programme_with_wild_numbers() {
    let server = Server::start().await;
    let programme = json!([{"name": "Blue", "wild": "odd"}, {"name": "Pink"}]);
    let game = json!({"kind": "bingo", "variant": "30", "cage": true, "programme": programme});
    let mut host = Socket::create(&server, game).await;
    host.act(json!({"kind": "add_tickets", "count": 1, "cards": 1}))
        .await;
    host.act(json!({"kind": "require_tickets", "required": true}))
        .await;
    let ticket = host.ask(bare("tickets")).await["sets"][0]["tickets"][0]["code"].take();
    let (user, room) = (User::new(&server), host.room.as_str().unwrap().to_owned());
    assert!(
        user.run(&["join", &room], "")
            .await
            .err
            .contains("--ticket")
    );

    let link = format!("{room}#ticket={}", ticket.as_str().unwrap());
    let mut guest = user.lines(&["join", &link, "--name", "Aki"]);
    guest.until("Game 1 of 2 (Blue) has not started.").await;
    guest.until("Wild numbers: 1, 3, 5,").await;
    host.act(json!({"kind": "chat", "text": "Eyes down"})).await;
    guest.until("Chat, (host) Aki: Eyes down").await;
    host.act(bare("start")).await;
    for ball in (2..=30).step_by(2) {
        host.act(json!({"kind": "call", "ball": ball})).await;
    }
    guest.until("You have a winning card.").await;
    guest.send("bingo").await;
    guest.until("Aki (2) wins blackout").await;
    guest.until("Next: Game 2 of 2 (Pink).").await;
}

#[tokio::test]
async fn a_guest_hears_clues_and_plays_with_no_caller_and_for_open_prizes() {
    let server = Server::start().await;
    let words = ["a", "b", "c", "d", "e", "f", "g", "h"];
    let clues = words.map(|word| format!("After {word}"));
    let game = json!({"kind": "bingo", "variant": "words", "size": 3, "words": words,
        "clues": clues, "cage": true});
    let mut host = Socket::create(&server, game).await;
    let user = User::new(&server);
    let mut guest = user.lines(&["join", host.room.as_str().unwrap(), "--name", "Bo"]);
    guest.until("Row 3:").await;
    host.act(bare("start")).await;
    host.act(json!({"kind": "call", "ball": 2})).await;
    assert!(!guest.until("Clue 1: After b").await.contains('='));
    guest.send("bingo").await;
    guest.until("Mark the whole pattern first.").await;
    host.act(bare("reveal")).await;
    guest.until("Clue 1: After b = b").await;

    host.act(bare("next_round")).await;
    let settings = json!({"variant": "words", "size": 3, "words": words, "caller": "none",
        "prize_order": "any", "prizes": [{"pattern": "line"}, {"pattern": "x"}]});
    host.act(json!({"kind": "configure", "settings": settings}))
        .await;
    guest.until("Still to be won: any line, letter X.").await;
    for word in words {
        guest.send(&format!("mark {word}")).await;
    }
    guest.until("Marked h.").await;
    guest.send("bingo").await;
    guest.until("Bo wins letter X with card 1.").await;
}
