//! A room that is made in order to be stored, and the notes by which a later version is checked.

use parlor_tests::stored::greeted;
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::bare;

/// A room, with requests whose answers must never change.
pub struct Sample {
    title: String,
    pub members: Vec<Socket>,
    exchanges: Vec<Value>,
    /// Which member can act next, and with what.
    next: (usize, Value),
}

impl Sample {
    pub fn new(title: &str, members: impl Into<Vec<Socket>>, next: (usize, Value)) -> Self {
        Self {
            title: title.into(),
            members: members.into(),
            exchanges: Vec::new(),
            next,
        }
    }

    pub fn code(&self) -> &str {
        self.members[0].room.as_str().unwrap()
    }

    /// A member's request. An action among these is later sent again under the same id.
    async fn noting(mut self, by: usize, mut request: Value) -> Self {
        request["id"] = json!(format!("noted-{}", self.exchanges.len()));
        let member = &mut self.members[by];
        let answer = member.request(request.clone()).await;
        assert_ne!(answer["type"], "error", "{}: {answer}", self.title);
        self.exchanges.push(
            json!({"token": member.token, "is_inside": true, "request": request, "answer": answer}),
        );
        self
    }

    pub async fn acting(self, by: usize, action: Value) -> Self {
        self.noting(by, json!({"type": "act", "action": action}))
            .await
    }

    pub async fn asking(self, by: usize, question: Value) -> Self {
        self.noting(by, json!({"type": "ask", "question": question}))
            .await
    }

    /// Notes that a join with this token gets this error.
    pub fn refusing(mut self, token: &Value, code: &str) -> Self {
        let request = json!({"type": "join", "room": self.code(), "name": "Eve"});
        self.exchanges.push(json!({
            "token": token, "is_inside": false, "request": request, "answer": {"code": code},
        }));
        self
    }

    /// Brings the members back after a restart.
    pub async fn resume(&mut self, server: &Server) {
        for member in &mut self.members {
            *member = member.resumed(server).await;
        }
    }

    /// All that `stored::assert_rooms_play_on` checks.
    pub async fn describe(&mut self, server: &Server) -> Value {
        let mut members = Vec::new();
        for member in &mut self.members {
            member.catch_up().await;
            let mut outside = greeted(server, &member.token).await;
            let mut games = outside.ask(bare("my_games")).await;
            let record = outside.ask(bare("my_record")).await;
            // A restart is written to a room that has a clock.
            for game in games["games"].as_array_mut().unwrap() {
                game.as_object_mut().unwrap().remove("updated_at");
            }
            members.push(
                json!({"token": member.token, "you": member.you, "games": games, "record": record}),
            );
        }
        let first = &self.members[0];
        let mut view = first.view.clone();
        if let Some(time) = view.get_mut("time").and_then(Value::as_object_mut) {
            time.remove("since");
        }
        let (by, action) = &self.next;
        json!({
            "title": self.title, "code": first.room, "seq": first.seq, "view": view,
            "members": members, "exchanges": self.exchanges,
            "next": {"by": by, "action": action, "view": {}},
        })
    }

    /// Does the next action, and gives what it must bring. For bingo, that is the ball that was
    /// drawn before the room was stored.
    pub async fn view_after_next_action(&mut self) -> Value {
        let (by, action) = self.next.clone();
        self.members[by].act(action).await;
        let mut view = self.members[by].view.clone();
        let lasting = ["phase", "calls", "board", "result", "round"];
        (view.as_object_mut().unwrap()).retain(|name, _| lasting.contains(&name.as_str()));
        view
    }
}
