//! A real room on a store that does not say what became of a write.

use std::sync::{Arc, Mutex};

use clap::Parser;
use parlor_engine::{Act, Intent, Join, JoinOptions, Request, SubscriberId};
use parlor_protocol::player::{MyGame, PastGame};
use parlor_protocol::{Millis, PlayerId, Refusal, RoomCode, Token};
use serde_json::{from_value, json};

use super::{code, log};
use crate::config::Limits;
use crate::rooms::{Rooms, call, unavailable};
use crate::store::{
    Append, CleanUp, Cutoffs, Damage, Deletions, Expired, Outcome, Store, StoreError, Stored,
    Summary,
};

struct Doubtful {
    store: Arc<dyn Store>,
    /// If set, the next append is reported as unknown. True has it written all the same.
    next: Mutex<Option<bool>>,
}

macro_rules! pass_on {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        fn $name(&self, $($argument: $kind),*) -> Outcome<'_, $result> {
            self.store.$name($($argument),*)
        }
    )*};
}

impl Store for Doubtful {
    fn append(&self, append: Vec<Append>) -> Outcome<'_, Vec<Result<(), StoreError>>> {
        let Some(is_written) = self.next.lock().unwrap().take() else {
            return self.store.append(append);
        };
        Box::pin(async move {
            if is_written {
                self.store.append(append).await.unwrap();
            }
            Err(StoreError::unknown("no answer"))
        })
    }

    pass_on! {
        confirm(room: RoomCode, head: u64) -> ();
        load(room: RoomCode, version: u32) -> Option<Stored>;
        list() -> Vec<(RoomCode, Summary)>;
        games_of(player: PlayerId, most: u32) -> Vec<MyGame>;
        past_games_of(player: PlayerId, most: u32) -> Vec<PastGame>;
        due(by: Millis) -> Vec<RoomCode>;
        size() -> u64;
        probe() -> ();
        expire(before: Cutoffs) -> Option<Vec<RoomCode>>;
        delete(room: RoomCode, at: Millis) -> bool;
        deletions(after: u64) -> Deletions;
        clean_up() -> CleanUp;
        timed_rooms_written_after(date: Millis) -> Vec<RoomCode>;
        count_expired(before: Cutoffs) -> Expired;
        load_state(name: &'static str) -> Option<String>;
        save_state(name: &'static str, value: String) -> ();
        init_state(name: &'static str, value: String) -> String;
        find_damage() -> Damage;
    }
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    limits: Limits,
}

/// Gives nothing if the room's task ended without answering.
async fn send(rooms: &Rooms, room: u64, request: Request) -> Option<Result<(), Refusal>> {
    let outcome = rooms.with_mailbox(code(room), |mailbox| call(&mailbox, request, None));
    outcome.await.ok().map(|outcome| outcome.map(drop))
}

/// Creates a game of Nim, or enters it again, and resigns.
async fn resign(
    rooms: &Rooms,
    room: u64,
    subscriber: u64,
    before_acting: impl FnOnce(),
) -> Result<(), Refusal> {
    let subscriber = SubscriberId(subscriber);
    let enter = || {
        Request::Join(Box::new(Join {
            id: "enter".to_owned(),
            subscriber,
            player: Token::from_random([1; 20]).player(),
            options: JoinOptions {
                intent: Intent::Play {
                    name: Some("Aki".to_owned()),
                },
                passcode: None,
                is_background: false,
                ticket: None,
                is_screen: false,
            },
            create: from_value(json!({"kind": "nim", "settings": {"heaps": [1, 2]}, "key": 1}))
                .unwrap(),
        }))
    };
    // The first may meet a task that is just ending.
    let entered = match send(rooms, room, enter()).await {
        None => send(rooms, room, enter()).await,
        entered => entered,
    };
    entered.unwrap().unwrap();
    before_acting();
    let act = Act {
        id: "resign".into(),
        kind: "resign".into(),
        action: json!({"kind": "resign"}).to_string(),
        seen: None,
    };
    send(rooms, room, Request::Act(subscriber, act))
        .await
        .unwrap()
}

pub async fn action_sent_again_after_doubt_counts_once(store: Arc<dyn Store>) {
    let store = Arc::new(Doubtful {
        store,
        next: Mutex::default(),
    });
    let engines = Arc::new(crate::engines::Engines::default());
    let (rooms, _) = Rooms::new(
        store.clone(),
        None,
        engines,
        Flags::parse_from(["parlor"]).limits,
    );
    for (room, is_written) in [(1, false), (2, true)] {
        let outcome = resign(&rooms, room, 1, || {
            *store.next.lock().unwrap() = Some(is_written)
        })
        .await;
        assert_eq!(outcome, Err(unavailable()));
        assert_eq!(log(&*store, room).await.len(), 1 + usize::from(is_written));
        assert_eq!(resign(&rooms, room, 2, || ()).await, Ok(()));
        assert_eq!(log(&*store, room).await.len(), 2);
    }
}
