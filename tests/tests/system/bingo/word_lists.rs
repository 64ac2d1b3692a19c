//! Word lists, from a file to a room.

use parlor_tests::{Cluster, Server, Socket};
use serde_json::{Value, json};

async fn read(server: &Server, query: &str, file: &[u8]) -> (u16, Value) {
    let (status, _, body) = server.http(&format!("POST /words?{query}"), file).await;
    (status, serde_json::from_str(&body).unwrap())
}

fn longest_words(sign: &str) -> Vec<String> {
    (100..600)
        .map(|number| format!("{}{number}", sign.repeat(57)))
        .collect()
}

async fn assert_longest_words_fit(first: &Server, second: &Server) {
    let game = |sign| json!({"kind": "bingo", "variant": "words", "words": longest_words(sign)});
    let owner = Socket::create(first, game("あ")).await;
    assert_eq!(owner.view["words"], json!(longest_words("あ")));
    let mut host = owner.resumed(second).await;
    let settings = json!({"variant": "words", "words": longest_words("語")});
    host.act(json!({"kind": "configure", "settings": settings}))
        .await;
    assert_eq!(
        host.guest(first, "Bo").await.view["words"],
        settings["words"]
    );
}

#[tokio::test]
async fn the_longest_list_in_japanese_is_read_and_played() {
    let server = Server::start().await;
    let words = longest_words("あ");
    let clue = "語".repeat(200);
    let file: String = words
        .iter()
        .map(|word| format!("{word},{clue}\r\n"))
        .collect();
    let (_, list) = read(&server, "", file.as_bytes()).await;
    assert_eq!(list["words"], json!(words));
    assert_eq!(list["clues"], json!(vec![clue; 500]));
    assert_longest_words_fit(&server, &server).await;
}

#[tokio::test]
async fn the_longest_list_passes_between_the_nodes_of_a_cluster() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [first, second] = cluster.nodes().await;
    assert_longest_words_fit(&first, &second).await;
}

#[tokio::test]
async fn each_guess_is_reported_and_can_be_overruled() {
    let server = Server::start().await;
    let file = b"Word;Clue\ncaf\xe9 noir;a drink\nth\xe9 vert;another";
    let (_, list) = read(&server, "", file).await;
    assert_eq!(list["words"], json!(["café noir", "thé vert"]));
    assert_eq!(list["headings"], json!(["Word", "Clue"]));
    assert_eq!(
        list["encoding"],
        json!({"name": "windows-1252", "guessed": true})
    );
    let (_, list) = read(
        &server,
        "encoding=windows-1251&column=1&keep_headings=true",
        file,
    )
    .await;
    assert_eq!(list["clues"], json!(["Word", "cafй noir", "thй vert"]));
    assert_eq!(read(&server, "encoding=nonsense", file).await.0, 400);
}
