//! How an event changes a view, written from the protocol's description and sharing no code with
//! the server.

use serde_json::{Value, json};

pub fn fold(view: &mut Value, event: &Value) {
    let mut body = event.clone();
    body.as_object_mut().unwrap().remove("kind");
    match event["kind"].as_str().unwrap() {
        "changed" => view
            .as_object_mut()
            .unwrap()
            .extend(event["view"].as_object().unwrap().clone()),
        "chatted" => {
            let chat = list(view, "chat");
            chat.push(body);
            chat.drain(..chat.len().saturating_sub(50));
        }
        "called" => {
            list(view, "calls").push(event["ball"].clone());
            if let Some(clue) = event.get("clue") {
                list(view, "called_clues").push(clue.clone());
            }
        }
        "won" => list(view, "winners").push(body),
        "took" => {
            list(view, "moves")
                .push(json!({"by": event["by"], "heap": event["heap"], "count": event["count"]}));
            view["heaps"] = event["heaps"].clone();
        }
        "study_edited" => view["study"]["edits"] = event["edits"].clone(),
        "played" => {
            let (color, captured) = (
                event["color"].as_str().unwrap(),
                event["captured"].as_array().unwrap(),
            );
            let (stone, other) = if color == "black" {
                ("X", "white")
            } else {
                ("O", "black")
            };
            put(view, &event["at"], stone);
            captured.iter().for_each(|at| put(view, at, "."));
            let captures = &mut view["captures"][if captured.contains(&event["at"]) {
                other
            } else {
                color
            }];
            *captures = json!(captures.as_u64().unwrap() + captured.len() as u64);
            list(view, "moves").push(json!({"color": color, "at": event["at"]}));
            view["to_play"] = json!(other);
        }
        _ => {}
    }
}

fn list<'a>(view: &'a mut Value, field: &str) -> &'a mut Vec<Value> {
    view[field].as_array_mut().unwrap()
}

fn put(view: &mut Value, at: &Value, sign: &str) {
    let Some((letter, number)) = at.as_str().map(|at| at.split_at(1)) else {
        return;
    };
    let column = "ABCDEFGHJKLMNOPQRSTUVWXYZ".find(letter).unwrap();
    let board = list(view, "board");
    let index = board.len() - number.parse::<usize>().unwrap();
    let mut row = board[index].as_str().unwrap().to_owned();
    row.replace_range(column..=column, sign);
    board[index] = json!(row);
}
