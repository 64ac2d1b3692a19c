//! Nim with a bug, for showing that a panic costs only the request that met it.

use parlor_protocol::{Answer, GameView, GameYou, Glance, Millis, Person, PlayerId, Refusal, Role};
use serde::{Deserialize, Serialize};

use super::nim::Nim;
use super::{Asker, Decision, Effects, Game, Need, Now};

/// It panics as a game ends, when its state has already changed.
#[derive(Serialize, Deserialize)]
pub struct Faulty(Nim);

impl Game for Faulty {
    const KIND: &str = "faulty";
    type Settings = <Nim as Game>::Settings;
    type Action = <Nim as Game>::Action;
    type Question = <Nim as Game>::Question;
    type Opening = <Nim as Game>::Opening;
    type Record = <Nim as Game>::Record;

    fn apply(&mut self, record: Self::Record, at: Millis, effects: &mut Effects) {
        self.0.apply(record, at, effects);
        assert!(
            matches!(self.view(), GameView::Nim(view) if view.winner.is_none()),
            "the planted bug"
        );
    }

    fn open(settings: Self::Settings, now: &mut Now) -> Result<Self::Opening, Refusal> {
        Nim::open(settings, now)
    }

    fn new(opening: Self::Opening, creator: Person, at: Millis) -> Self {
        Self(Nim::new(opening, creator, at))
    }

    fn admit(&self, who: &Person, now: &mut Now) -> Decision<Self> {
        self.0.admit(who, now)
    }

    fn decide(&self, who: &Person, action: Self::Action, now: &mut Now) -> Decision<Self> {
        self.0.decide(who, action, now)
    }

    fn need(&self, player: PlayerId, action: &Self::Action) -> Need {
        self.0.need(player, action)
    }

    fn view(&self) -> GameView {
        self.0.view()
    }

    fn glance(&self) -> (Glance, Vec<PlayerId>) {
        self.0.glance()
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        self.0.you(player)
    }

    fn answer(&self, asker: &Asker, question: Self::Question) -> Result<Answer, Refusal> {
        self.0.answer(asker, question)
    }
}

mod tests {
    use std::sync::Arc;

    use clap::Parser;
    use futures::{SinkExt, StreamExt};
    use serde_json::{Value, json};
    use tokio::net::TcpStream;
    use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

    use crate::net;
    use crate::options::Options;
    use crate::room::Rooms;
    use crate::store::Sqlite;

    type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

    async fn request(socket: &mut Socket, request: Value) -> Value {
        socket.send(request.to_string().into()).await.unwrap();
        loop {
            let reply: Value =
                serde_json::from_str(socket.next().await.unwrap().unwrap().to_text().unwrap())
                    .unwrap();
            if reply["id"] == request["id"] {
                return reply;
            }
        }
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn a_panic_costs_only_the_request_that_met_it() {
        let (folder, options) = (
            tempfile::tempdir().unwrap(),
            Options::parse_from(["parlor-server"]),
        );
        let listener = net::listen("127.0.0.1:0".parse().unwrap()).unwrap();
        let address = listener.local_addr().unwrap();
        let rooms = Rooms::start(
            Arc::new(Sqlite::open(folder.path()).unwrap()),
            None,
            options.limits.clone(),
        );
        tokio::spawn(net::serve(
            listener,
            net::Site::new(&options, address, rooms),
            std::future::pending(),
        ));

        let mut sockets = Vec::new();
        for kind in ["faulty", "nim"] {
            let (mut socket, _) = connect_async(format!("ws://{address}/ws")).await.unwrap();
            request(&mut socket, json!({"type": "hello", "protocol": 1})).await;
            let game = json!({"kind": kind, "heaps": [9, 9, 9]});
            request(
                &mut socket,
                json!({"type": "create", "id": "a", "name": "Aki", "game": game}),
            )
            .await;
            sockets.push(socket);
        }

        let resign = json!({"type": "act", "id": "b", "action": {"kind": "resign"}});
        assert_eq!(
            request(&mut sockets[0], resign).await["code"],
            "server_error"
        );
        // The half-made resignation is gone from its own room, and the other room never noticed.
        for socket in &mut sockets {
            let take = json!({"kind": "take", "heap": 0, "count": 1, "number": 1});
            assert_eq!(
                request(socket, json!({"type": "act", "id": "c", "action": take})).await["type"],
                "ok"
            );
        }
    }
}
