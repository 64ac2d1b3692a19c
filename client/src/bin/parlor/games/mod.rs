//! The list of games. This is the only existing file of this program that a new game changes.
//!
//! Each game's folder gives a `Command`, a [`GameUi`] and a `summary`, and has these files:
//!
//! | File | Its job |
//! |---|---|
//! | `mod.rs` | Implements [`GameUi`] |
//! | `arguments.rs` | The subcommand and its flags |
//! | `state.rs` | What the interface keeps between frames |
//! | `input.rs` | Keys and the mouse |
//! | `commands.rs` | Typed commands |
//! | `screen` | Drawing |
//! | `narration.rs` | Sentences for what changed |
//! | `wording.rs` | Sentences for the present state, and the line in `parlor games` |

pub mod bingo;
mod flags;
pub mod go;
mod group;
mod nim;

use std::process::ExitCode;

use parlor_client::Room;
use parlor_client::protocol::{GameView, Glance};

use crate::failure::{Exit, Failure};
use crate::play::ui::GameUi;

#[derive(clap::Subcommand)]
pub enum Command {
    Bingo(bingo::Command),
    Go(go::Command),
    Nim(nim::Command),
}

impl Command {
    /// Creates a room, and plays in it.
    pub async fn run(self) -> Result<ExitCode, Failure> {
        match self {
            Self::Bingo(command) => command.run(ui_for).await,
            Self::Go(command) => command.run(ui_for).await,
            Self::Nim(command) => command.run(ui_for).await,
        }
    }
}

// The protocol's enums are non-exhaustive, so the next two matches need a `_` arm. The lints fail
// if that arm covers a game that the protocol has.

/// A new interface for the room's game.
#[deny(
    clippy::wildcard_enum_match_arm,
    clippy::match_wildcard_for_single_variants
)]
pub fn ui_for(room: &Room) -> Result<Box<dyn GameUi>, Failure> {
    match room.view.game {
        GameView::Bingo(_) => Ok(Box::<bingo::BingoUi>::default()),
        GameView::Go(_) => Ok(Box::<go::GoUi>::default()),
        GameView::Nim(_) => Ok(Box::<nim::NimUi>::default()),
        GameView::Group(_) => Ok(Box::<group::GroupUi>::default()),
        _ => Err(Exit::Refused.because("This room's game needs a newer version of this program.")),
    }
}

/// A room's line in `parlor games`.
#[deny(
    clippy::wildcard_enum_match_arm,
    clippy::match_wildcard_for_single_variants
)]
pub fn summary(glance: &Glance) -> String {
    const UNKNOWN: &str = "A game that this program does not know";
    match glance {
        Glance::Bingo(glance) => bingo::summary(glance),
        Glance::Go(glance) => go::summary(glance),
        Glance::Nim(glance) => nim::summary(glance),
        Glance::Group(glance) => group::summary(glance),
        Glance::Unknown(_) => UNKNOWN.into(),
        _ => UNKNOWN.into(),
    }
}
