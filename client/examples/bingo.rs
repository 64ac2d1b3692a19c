//! Plays bingo in someone's room, to the end of a round: `cargo run -p parlor-client --example
//! bingo -- ADDRESS CODE`.

use parlor_client::protocol::bingo::{Action, Phase};
use parlor_client::{Client, Error};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let (address, code) = arguments
        .next()
        .zip(arguments.next())
        .ok_or("give the server's address and a room code")?;
    let mut client = Client::connect(&address).await?;
    let mut room = client.join(code.parse()?, "Bot").await?;
    loop {
        let game = room.bingo().ok_or("that room does not play bingo")?;
        if game.phase == Phase::Finished {
            let has_won = game
                .winners
                .iter()
                .any(|winner| winner.player == Some(client.player()));
            println!(
                "{}",
                if has_won {
                    "The bot won."
                } else {
                    "The bot did not win."
                }
            );
            return Ok(());
        }
        for held in room.cards() {
            let card = held.serial;
            let masks = game.masks.get(game.prize).ok_or("the room has no prize")?;
            let claim = held
                .rows
                .wins(masks, &game.calls.iter().collect())
                .then_some(Action::Claim { card });
            let due = game
                .calls
                .iter()
                .filter(|&ball| held.rows.cell_of(*ball).is_some() && !held.marks.contains(ball));
            for action in due
                .map(|&ball| Action::Mark {
                    card,
                    ball,
                    marked: true,
                })
                .chain(claim)
            {
                match client.act_on(&room, action).await {
                    // Someone else may have been quicker, which is no reason to stop.
                    Err(Error::Refused(refusal)) => println!("{refusal}"),
                    outcome => drop(outcome?),
                }
            }
        }
        room = client.until(|now| now.seq > room.seq).await?;
    }
}
