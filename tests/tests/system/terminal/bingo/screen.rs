//! Bingo on the full screen.

use parlor_tests::{Server, Socket, User};
use serde_json::json;

use super::socket_in;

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
    assert_eq!(cy.view["winners"][0]["name"], "Bo");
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
