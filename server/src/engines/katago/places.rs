//! The bound on how many rooms take turns at KataGo.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use parlor_protocol::RoomCode;

/// A room asks for its next position well within this time, and so keeps its place.
const KEPT_FOR: Duration = Duration::from_secs(3);

pub struct Places {
    most: usize,
    held: Mutex<HashMap<RoomCode, Weak<()>>>,
}

/// The room's place is free again soon after the last of these is dropped.
pub struct Place(Arc<()>);

impl Places {
    pub fn new(most: usize) -> Self {
        let held = Mutex::default();
        Self { most, held }
    }

    /// `None` if other rooms hold them all.
    pub fn take(&self, room: RoomCode) -> Option<Place> {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        let own = held.remove(&room).and_then(|place| place.upgrade());
        held.retain(|_, place| place.strong_count() > 0);
        let place = own.or_else(|| (held.len() < self.most).then(Arc::default))?;
        held.insert(room, Arc::downgrade(&place));
        Some(Place(place))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let place = self.0.clone();
        tokio::spawn(async move {
            tokio::time::sleep(KEPT_FOR).await;
            drop(place);
        });
    }
}

#[tokio::test]
async fn a_room_keeps_its_place_between_positions_and_loses_it_afterwards() {
    let places = Places::new(1);
    let [first, second] = ["BBBBBB", "CCCCCC"].map(|code| code.parse().unwrap());
    for _ in 0..3 {
        assert!(places.take(first).is_some());
        assert!(places.take(second).is_none());
    }
    let freed = async {
        while places.take(second).is_none() {
            tokio::task::yield_now().await;
        }
    };
    tokio::time::timeout(20 * KEPT_FOR, freed).await.unwrap();
}
