//! Playing in a room, whatever its game: on the full screen, or in plain lines.

mod commands;
mod plain;
mod screen;
mod session;
mod table;
pub mod ui;

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use self::session::Session;
use self::ui::UiFactory;
use crate::connect::{PlayOptions, Target};
use crate::failure::Failure;
use crate::signals;

/// Enters a room, and plays there until the user quits.
pub async fn run(
    target: Target,
    options: &PlayOptions,
    ui_for: UiFactory,
) -> Result<ExitCode, Failure> {
    let connection = options.enter(target, None).await?;
    let session = Session::new(connection, ui_for)?;
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    if options.plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        signals::until_signal(plain::run(session)).await
    } else {
        signals::until_signal(screen::run(session)).await
    }
}
