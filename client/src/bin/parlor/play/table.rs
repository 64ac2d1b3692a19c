//! Going from a group to one's game in it.

use std::time::Duration;

use parlor_client::protocol::group::Action;
use parlor_client::protocol::{GameYou, Join};
use parlor_client::{Client, Error, Room};

/// The group's request for the room can be lost, and is then made again.
const RETRY: Duration = Duration::from_secs(3);

pub async fn enter(client: &mut Client) -> Result<(), Error> {
    loop {
        if let Some(join) = table_of(&*client.room()?) {
            return client.join_with(join).await.map(drop);
        }
        client.act(Action::OpenGame).await?;
        let opened = client.until(|room| table_of(room).is_some());
        let _ = tokio::time::timeout(RETRY, opened).await;
    }
}

fn table_of(room: &Room) -> Option<Join> {
    let GameYou::Group(you) = &room.you.game else {
        return None;
    };
    let seat = you.seat.as_ref()?;
    let mut join = Join::resuming(seat.room?);
    join.resume = seat.key.is_none();
    join.key.clone_from(&seat.key);
    Some(join)
}
