//! The full screen's event loop.

mod input;
mod render;
mod state;
mod tty;

use std::io;
use std::process::ExitCode;
use std::time::Duration;

use crossterm::event::EventStream;
use futures::{FutureExt, StreamExt};
use tokio::time::sleep;

use self::render::render;
use self::state::{Entry, Screen};
use self::tty::Tty;
use super::session::Session;
use crate::failure::{Exit, Failure};
use crate::output::write_lines;

const TICK: Duration = Duration::from_millis(200);
/// The most changes that are handled before the next frame is drawn.
const MAX_CHANGES_PER_FRAME: usize = 64;

pub async fn run(mut session: Session) -> Result<ExitCode, Failure> {
    let broken = |error: io::Error| {
        Exit::BadInput.because(format!("Cannot use this terminal: {error}. Try --plain."))
    };
    let mut tty = Tty::take().map_err(broken)?;
    let mut events = EventStream::new();
    let log = session
        .room
        .view
        .room
        .chat
        .iter()
        .cloned()
        .map(Entry::Chat)
        .collect();
    let mut screen = Screen {
        log,
        ..Screen::default()
    };
    let exit = loop {
        screen.take_notices(&mut session);
        if let Some(exit) = screen.exit {
            break exit;
        }
        tty.draw(|frame| render(frame, &mut screen, &mut session))
            .map_err(broken)?;
        let is_ticking = session.ui.is_ticking(&session.room);
        tokio::select! {
            step = session.step() => {
                step?;
                for _ in 0..MAX_CHANGES_PER_FRAME {
                    let Some(step) = session.step().now_or_never() else { break };
                    step?;
                }
            }
            event = events.next() => match event {
                Some(event) => {
                    let event = event.map_err(broken)?;
                    screen.handle(event, &mut session, &mut tty).map_err(broken)?;
                }
                None => break 0,
            },
            () = sleep(TICK), if is_ticking => {}
        }
    };
    drop(tty);
    let link = session.invitation.rsplit(' ').next().unwrap_or_default();
    write_lines(io::stdout(), &[format!("To come back: parlor join {link}")]);
    Ok(exit.into())
}
