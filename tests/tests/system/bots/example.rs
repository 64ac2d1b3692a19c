//! The bingo bot among the library's examples.

use parlor_tests::{Server, Socket, soon, tool};
use serde_json::json;

use crate::bare;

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
    assert_eq!(host.view["winners"][0]["name"], "Bot");
}
