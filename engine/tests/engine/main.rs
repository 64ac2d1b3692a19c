//! Messages sent through the parser to a room. The harness checks the invariants after each.

mod bingo;
mod bounds;
mod evaluations;
mod hidden_order;
mod mutants;
mod warnings;
mod year;

use serde_json::{Value, json};

fn create(game: Value) -> String {
    format!(
        "0{}",
        json!({"type": "create", "id": "$I", "name": "Aki", "game": game})
    )
}

fn join(player: usize, mut how: Value) -> String {
    (how["type"], how["id"], how["room"]) = (json!("join"), json!("$I"), json!("KXQ7PM"));
    format!("{player}{how}")
}

fn act(player: usize, action: Value) -> String {
    format!(
        "{player}{}",
        json!({"type": "act", "id": "$I", "action": action})
    )
}

fn ask(player: usize, question: Value) -> String {
    format!(
        "{player}{}",
        json!({"type": "ask", "id": "$I", "question": question})
    )
}
