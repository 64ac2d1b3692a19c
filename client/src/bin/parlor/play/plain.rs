//! Plain lines, for scripts and screen readers. A command is answered before the next is read.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::commands::{self, Input};
use super::session::{Notice, Session};
use super::ui::Intent;
use crate::failure::{Exit, Failure};
use crate::output::{sanitize, write_lines};

/// Far above any command.
const MAX_LINE_BYTES: usize = 16 << 10;
/// Long enough for a server to restart. A script must not hang for ever on one that has gone.
const MAX_OFFLINE: Duration = Duration::from_secs(300);

pub async fn run(mut session: Session) -> Result<ExitCode, Failure> {
    let mut input = read_input();
    let mut printer = Printer::default();
    let mut waits_for_end = None;
    let mut offline_since = None;
    loop {
        if printer.print(&mut session).is_err() {
            // The pipe was closed, as by `head`.
            break;
        }
        let Session { ui, room, .. } = &session;
        waits_for_end =
            waits_for_end.filter(|&for_end| !ui.is_over(room) && (for_end || !ui.is_my_turn(room)));
        offline_since = (!room.is_online).then(|| offline_since.unwrap_or_else(Instant::now));
        let give_up = offline_since.unwrap_or_else(Instant::now) + MAX_OFFLINE;
        let is_ready = !session.is_busy() && waits_for_end.is_none();
        tokio::select! {
            biased;
            step = session.step() => step?,
            line = input.recv(), if is_ready => match line {
                None => break,
                Some(Err(problem)) => session.submit(vec![Intent::Problem(problem.into())]),
                Some(Ok(line)) => match commands::read(&line, &mut session) {
                    Input::Do(intents) => {
                        session.submit(intents.into_iter().map(confirmed).collect());
                    }
                    Input::Help => session.submit(help(&session)),
                    Input::Wait { for_end } => waits_for_end = Some(for_end),
                    Input::Quit => break,
                },
            },
            () = sleep_until(give_up), if offline_since.is_some() => {
                return Err(Exit::NoServer.because("The server has not come back."));
            }
        }
    }
    Ok(if printer.has_refused {
        Exit::Refused.into()
    } else {
        ExitCode::SUCCESS
    })
}

fn confirmed(intent: Intent) -> Intent {
    if let Intent::Confirm(_, then) = intent {
        confirmed(*then)
    } else {
        intent
    }
}

fn help(session: &Session) -> Vec<Intent> {
    let waits = [
        ("wait", "read on when it is your turn"),
        ("wait end", "read on when the game is over"),
    ];
    let list = commands::list(session).into_iter().chain(waits);
    list.map(|(command, meaning)| Intent::Say(format!("{command}: {meaning}")))
        .collect()
}

#[derive(Default)]
struct Printer {
    invitation: String,
    has_refused: bool,
}

impl Printer {
    fn print(&mut self, session: &mut Session) -> io::Result<()> {
        let say = |line: &str| writeln!(io::stdout(), "{}", sanitize(line));
        for notice in std::mem::take(&mut session.notices) {
            match notice {
                Notice::Said(text) | Notice::Confirm(text, _) => say(&text)?,
                // The prefix keeps a chat line from posing as the game's own output.
                Notice::Chat(line) => say(&format!("Chat, {}: {}", line.name, line.text))?,
                Notice::Problem(text) => {
                    self.has_refused = true;
                    write_lines(io::stderr(), &[format!("Cannot: {text}")]);
                }
                Notice::Entered => {
                    if self.invitation != session.invitation {
                        self.invitation.clone_from(&session.invitation);
                        say(&self.invitation)?;
                    }
                    session
                        .ui
                        .describe(&session.room)
                        .iter()
                        .try_for_each(|line| say(line))?;
                }
                Notice::Prompt(_) => {}
            }
        }
        Ok(())
    }
}

fn read_input() -> mpsc::Receiver<Result<String, &'static str>> {
    let (sender, receiver) = mpsc::channel(1);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            let mut bytes = Vec::new();
            let line = match input
                .by_ref()
                .take(MAX_LINE_BYTES as u64)
                .read_until(b'\n', &mut bytes)
            {
                Ok(0) | Err(_) => return,
                Ok(MAX_LINE_BYTES) if !bytes.ends_with(b"\n") => {
                    let _ = input.skip_until(b'\n');
                    Err("That line is too long.")
                }
                Ok(_) => String::from_utf8(bytes).map_err(|_| "That line is not UTF-8."),
            };
            if sender.blocking_send(line).is_err() {
                return;
            }
        }
    });
    receiver
}
