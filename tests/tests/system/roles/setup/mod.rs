//! Sets up rooms with someone in every role, in a state where a given request is valid.

mod bingo;
mod go;
mod group;
mod nim;

use parlor_tests::pictures::LOGO_ID;
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::chat;

/// The columns of the table.
pub const OWNER: usize = 0;
pub const PLAYER: usize = 1;
const MEMBER: usize = 2;
pub const FORMER_HOST: usize = 3;
const WATCHER: usize = 4;
const OUTSIDE: usize = 5;

/// The curve's generator, which is as good as any public key.
const P256_KEY: &str =
    "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU";

/// The sockets for each role. They are reused from room to room.
pub struct RoleSockets {
    game: &'static str,
    columns: [Vec<Socket>; 6],
}

impl RoleSockets {
    pub async fn connect(server: &Server, game: &'static str) -> Self {
        let mut columns: [Vec<Socket>; 6] = Default::default();
        let has_host = game == "bingo";
        for (column, has_role) in [true, true, game != "group", has_host, true, true]
            .into_iter()
            .enumerate()
        {
            if has_role {
                columns[column].push(Socket::hello(server).await);
            }
        }
        for (column, of) in [(WATCHER, OWNER), (WATCHER, PLAYER), (OUTSIDE, OWNER)] {
            if let Some(socket) = columns[of].first() {
                let twin = socket.twin(server).await;
                columns[column].push(twin);
            }
        }
        Self { game, columns }
    }

    pub fn column(&mut self, column: usize) -> &mut [Socket] {
        &mut self.columns[column]
    }

    pub fn card(&self, column: usize) -> &Value {
        &self.columns[column][0].you["cards"][0]
    }

    /// Opens a room in which this column could make a request of this kind, and gives the request.
    pub async fn prepare(&mut self, server: &Server, kind: &str, actor: usize) -> Value {
        let mut body = match self.game {
            "bingo" => self.bingo(server, kind, actor).await,
            "go" => self.go(server, kind, actor).await,
            "nim" => self.nim(kind, actor).await,
            _ => self.group(server, kind).await,
        };
        body = match kind {
            "chat" => chat("Hello"),
            "lock" => json!({"locked": true}),
            "set_passcode" => json!({"passcode": "owl"}),
            "set_chat" => json!({"on": false}),
            "remove" | "mute" => {
                json!({"player": self.one(OWNER).guest(server, "Ed").await.player, "muted": true})
            }
            "remove_many" => json!({"players": [self.one(OWNER).guest(server, "Ed").await.player]}),
            "rename" => json!({"player": self.one(PLAYER).player, "name": "Ed"}),
            "picture" => json!({"id": LOGO_ID}),
            "hide" => json!({"hidden": true}),
            "subscribe_push" => json!({"subscription": {
                "endpoint": "https://127.0.0.1:1/", "p256dh": P256_KEY, "auth": "A".repeat(22),
            }}),
            _ => body,
        };
        body["kind"] = json!(kind);
        body
    }

    fn one(&mut self, column: usize) -> &mut Socket {
        &mut self.columns[column][0]
    }

    async fn open(&mut self, creator: usize, game: Value) -> Value {
        enter(
            self.one(creator),
            json!({"type": "create", "name": "Aki", "game": game}),
        )
        .await;
        let room = self.one(creator).room.clone();
        if creator != OWNER {
            let key = self.one(creator).you["desk"]["key"].clone();
            enter(
                self.one(OWNER),
                json!({"type": "join", "room": room, "key": key}),
            )
            .await;
        }
        for column in [PLAYER, MEMBER, FORMER_HOST, WATCHER] {
            for socket in self.column(column) {
                enter(
                    socket,
                    json!({"type": "join", "room": room, "name": "Bo", "watch": column == WATCHER}),
                )
                .await;
            }
        }
        room
    }
}

async fn enter(socket: &mut Socket, request: Value) {
    let answer = socket.request(request).await;
    assert_eq!(answer["type"], "joined", "{answer}");
}
