//! Plays a game of Nim against the computer: `cargo run -p parlor-client --example nim -- ADDRESS`.

use parlor_client::Client;
use parlor_client::protocol::nim;

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let address = std::env::args().nth(1).ok_or("give the server's address")?;
    let mut client = Client::connect(&address).await?;
    let mut room = client.create("Bot", nim::Settings::default()).await?;
    println!("Playing in room {}.", room.code);
    while let Some(game) = room.nim() {
        let position = game.position();
        let Some(take) = position
            .winning_takes()
            .pop()
            .or(position.takes().first().copied())
        else {
            println!(
                "{}",
                if game.winner == Some(nim::Side::Player) {
                    "The bot won."
                } else {
                    "The computer won."
                }
            );
            break;
        };
        println!(
            "{:?}: taking {} from heap {}.",
            game.heaps,
            take.count,
            take.heap + 1
        );
        client.act_on(&room, nim::Action::take(game, take)).await?;
        room = client.room()?;
    }
    Ok(())
}
