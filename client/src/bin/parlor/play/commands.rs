//! Parses typed commands. Those that every room has are handled here, and the rest go to the game.

use parlor_client::protocol::Role;
use parlor_client::protocol::room::Action;

use super::session::Session;
use super::ui::{Help, Intent};

/// What a typed line asks for.
pub enum Input {
    Do(Vec<Intent>),
    Help,
    /// Read no more input until it is the player's turn or, with `for_end`, until the game is over.
    Wait {
        for_end: bool,
    },
    Quit,
}

pub fn list(session: &Session) -> Vec<Help> {
    let mut list = session.ui.commands(&session.room);
    list.extend([
        ("say TEXT", "write in the chat"),
        ("show", "tell how things stand"),
        ("link", "the invitation"),
    ]);
    if session.room.you.role == Role::Host {
        list.extend([
            ("lock, unlock", "keep newcomers out, or let them in"),
            ("passcode CODE|off", "ask newcomers for a passcode"),
            ("chat on|off", "let guests write, or not"),
        ]);
    }
    list.push(("quit", "leave; your place is kept"));
    list
}

pub fn read(line: &str, session: &mut Session) -> Input {
    let line = line.trim().trim_start_matches([':', '/']);
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let word = word.to_lowercase();
    let rest = rest.trim();
    let act = |action: Action, done: &str| vec![Intent::act(action), Intent::Say(done.into())];
    let problem = |text: &str| vec![Intent::Problem(text.into())];
    Input::Do(match (word.as_str(), rest) {
        ("", _) => Vec::new(),
        ("quit" | "exit" | "q", "") => return Input::Quit,
        ("help" | "?", _) => return Input::Help,
        ("wait", "" | "end") => {
            return Input::Wait {
                for_end: !rest.is_empty(),
            };
        }
        ("show", "") => session
            .ui
            .describe(&session.room)
            .into_iter()
            .map(Intent::Say)
            .collect(),
        ("link", "") => vec![Intent::Say(session.invitation.clone())],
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
        _ => session
            .ui
            .command(&word, rest, &session.room)
            .unwrap_or_else(|| {
                problem(&format!(
                    "`{line}` is no command here. Type `help` for a list."
                ))
            }),
    })
}
