//! Telling waiting players that the server has a new public address.

use std::time::Duration;

use parlor_engine::Request;
use parlor_protocol::ErrorCode::Unavailable;
use parlor_protocol::Refusal;
use serde_json::json;
use tokio::sync::watch;

use crate::rooms::Rooms;

/// The address of which everyone has been told. It saves loading their rooms at each start.
const STATE: &str = "announced_address";

/// Each room stays in memory for a while, so they are not all loaded at once.
const TIME_PER_ROOM: Duration = Duration::from_millis(10);

const RETRY_TIME: Duration = Duration::from_secs(5);

/// Runs for as long as the server. A room logs what it has announced, so nobody is told twice when
/// several nodes do this, or when it is begun again after a crash.
pub async fn announce_addresses(rooms: Rooms, mut public: watch::Receiver<Option<String>>) {
    loop {
        let address = public.borrow_and_update().clone();
        if announce(&rooms, address).await.is_err() {
            tokio::time::sleep(RETRY_TIME).await;
        } else if public.changed().await.is_err() {
            return;
        }
    }
}

async fn announce(rooms: &Rooms, address: Option<String>) -> Result<(), Refusal> {
    let state = json!(address).to_string();
    if rooms.load_state(STATE).await?.as_deref().unwrap_or("null") == state {
        return Ok(());
    }
    if let Some(address) = address {
        for code in rooms.with_push_subscribers().await? {
            let request = || Request::AddressChanged(address.clone());
            match rooms.tell(code, request).await {
                Err(refusal) if refusal.code == Unavailable => return Err(refusal),
                _ => tokio::time::sleep(TIME_PER_ROOM).await,
            }
        }
    }
    rooms.save_state(STATE, state).await
}
