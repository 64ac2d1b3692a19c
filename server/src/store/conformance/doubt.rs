//! A real room on a store that does not say what became of a write.

use std::sync::{Arc, Mutex};

use clap::Parser;
use parlor_protocol::player::{MyGame, PastGame};
use parlor_protocol::{Millis, PlayerId, Refusal, RoomCode, Token};
use serde_json::{from_value, json};
use tokio::sync::oneshot;

use super::{code, log};
use crate::limits::Limits;
use crate::room::{Act, Arrival, Entrance, Mail, Purpose, Request, Rooms, unavailable};
use crate::store::{Append, Cutoffs, Deletions, Outcome, Store, StoreError, Stored, Summary};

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
    fn append(&self, append: Append) -> Outcome<'_, ()> {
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
        shrink() -> bool;
    }
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    limits: Limits,
}

/// Gives nothing if the room's task ended without answering.
async fn send(rooms: &Arc<Rooms>, room: u64, request: Request) -> Option<Result<(), Refusal>> {
    let ((mailbox, task), (reply, outcome)) = (rooms.mailbox(code(room)), oneshot::channel());
    let _ = mailbox.send(Box::new(Mail::Request(request, reply)));
    task.map(|task| tokio::spawn(task.run()));
    outcome.await.ok().map(|outcome| outcome.map(drop))
}

/// Creates a game of Nim, or enters it again, and resigns.
async fn resign(
    rooms: &Arc<Rooms>,
    room: u64,
    visit: u64,
    before_acting: impl FnOnce(),
) -> Result<(), Refusal> {
    let (visit, player) = (
        from_value(json!(visit)).unwrap(),
        Token::from_random([1; 20]).player(),
    );
    let enter = || Request::Enter {
        arrival: Arrival {
            id: "enter".to_owned(),
            visit,
            player,
            outlet: None,
        },
        how: Entrance {
            purpose: Purpose::TakePart {
                name: Some("Aki".to_owned()),
            },
            passcode: None,
        },
        create: from_value(json!({"kind": "nim", "settings": {"heaps": [1, 2]}, "key": 1}))
            .unwrap(),
    };
    // The first may meet a task that is just ending.
    let entered = match send(rooms, room, enter()).await {
        None => send(rooms, room, enter()).await,
        entered => entered,
    };
    entered.unwrap().unwrap();
    before_acting();
    let act = Act {
        id: "resign".to_owned(),
        action: json!({"kind": "resign"}),
        seen: None,
    };
    send(rooms, room, Request::Act(visit, act)).await.unwrap()
}

pub async fn action_sent_again_after_doubt_counts_once(store: Arc<dyn Store>) {
    let store = Arc::new(Doubtful {
        store,
        next: Mutex::default(),
    });
    let rooms = Rooms::start(store.clone(), None, Flags::parse_from(["parlor"]).limits);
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
