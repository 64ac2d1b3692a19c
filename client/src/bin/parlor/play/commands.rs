//! Typed commands: those that every room has, and the way to the game's own.

use parlor_client::protocol::Role;
use parlor_client::protocol::room::Action;

use super::sitting::Sitting;
use super::table::{Help, Intent};

pub enum Order {
    Do(Vec<Intent>),
    Help,
    /// Until it is the player's turn, or only until the game is over.
    Wait {
        for_end: bool,
    },
    Quit,
}

pub fn list(sitting: &Sitting) -> Vec<Help> {
    let mut list = sitting.table.commands(&sitting.room);
    list.extend([
        ("say TEXT", "write in the chat"),
        ("show", "tell how things stand"),
        ("link", "the invitation"),
    ]);
    if sitting.room.you.role == Role::Host {
        list.extend([
            ("lock, unlock", "keep newcomers out, or let them in"),
            ("passcode CODE|off", "ask newcomers for a passcode"),
            ("chat on|off", "let guests write, or not"),
        ]);
    }
    list.push(("quit", "leave; your place is kept"));
    list
}

pub fn read(line: &str, sitting: &mut Sitting) -> Order {
    let line = line.trim().trim_start_matches([':', '/']);
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (word, rest) = (word.to_lowercase(), rest.trim());
    let act = |action: Action, done: &str| vec![Intent::act(action), Intent::Say(done.into())];
    let problem = |text: &str| vec![Intent::Problem(text.into())];
    Order::Do(match (word.as_str(), rest) {
        ("", _) => Vec::new(),
        ("quit" | "exit" | "q", "") => return Order::Quit,
        ("help" | "?", _) => return Order::Help,
        ("wait", "" | "end") => {
            return Order::Wait {
                for_end: !rest.is_empty(),
            };
        }
        ("show", "") => sitting
            .table
            .describe(&sitting.room)
            .into_iter()
            .map(Intent::Say)
            .collect(),
        ("link", "") => vec![Intent::Say(sitting.invitation.clone())],
        ("say", text) => vec![Intent::act(Action::Chat { text: text.into() })],
        ("lock", "") => act(Action::Lock { locked: true }, "The room is locked."),
        ("unlock", "") => act(Action::Lock { locked: false }, "The room is open."),
        ("chat", "on" | "off") => act(
            Action::SetChat { on: rest == "on" },
            &format!("The chat is {rest}."),
        ),
        ("chat", _) => problem("Type `chat on` or `chat off`, or `say` and your words."),
        ("passcode", "") => problem("Type `passcode` and the code, or `passcode off`."),
        ("passcode", "off") => act(
            Action::SetPasscode { passcode: None },
            "The room has no passcode.",
        ),
        ("passcode", code) => act(
            Action::SetPasscode {
                passcode: Some(code.into()),
            },
            "The passcode is set.",
        ),
        _ => sitting
            .table
            .command(&word, rest, &sitting.room)
            .unwrap_or_else(|| {
                problem(&format!(
                    "`{line}` is no command here. Type `help` for a list."
                ))
            }),
    })
}
