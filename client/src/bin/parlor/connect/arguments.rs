//! The flags that say which server and room to connect to, and as whom.

use super::address::{RoomLink, app_address};
use super::profile::{Profile, profile_name};
use crate::failure::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "You and the server")]
pub struct Account {
    /// The server's address. A link brings its own
    #[arg(
        long,
        value_name = "URL",
        env = "PARLOR_SERVER_URL",
        default_value = "http://localhost:7420"
    )]
    server: String,
    /// Be another player than usual, as for a second one on this computer
    #[arg(long, value_parser = profile_name)]
    pub profile: Option<String>,
}

#[derive(clap::Args)]
pub struct PlayOptions {
    #[command(flatten)]
    pub account: Account,
    /// The name that others see. It is remembered [default: your login]
    #[arg(long)]
    pub name: Option<String>,
    /// For a server that asks for its key before it opens a room for anything but Nim
    #[arg(
        long,
        value_name = "KEY",
        env = "PARLOR_SERVER_KEY",
        hide_env_values = true
    )]
    pub server_key: Option<String>,
    /// Read and print plain lines, as when input or output is not a terminal
    #[arg(long)]
    pub plain: bool,
}

#[derive(clap::Args)]
pub struct JoinArguments {
    /// The room's code, or a link to it
    #[arg(value_name = "CODE-OR-LINK", value_parser = RoomLink::parse)]
    pub link: RoomLink,
    /// Only look
    #[arg(long, conflicts_with = "key")]
    pub watch: bool,
    /// For a room that has one
    #[arg(long)]
    pub passcode: Option<String>,
    /// The host's key or a Go seat's, to take that place. A host's or a seat's link holds it
    /// already
    #[arg(long)]
    pub key: Option<String>,
    /// The code on an entry ticket to bingo. A ticket's link holds it already
    #[arg(long, conflicts_with = "watch")]
    pub ticket: Option<String>,
}

impl Account {
    pub fn server(&self) -> String {
        app_address(&self.server)
    }

    pub fn profile(&self) -> Result<Profile, Failure> {
        Profile::named(self.profile.as_deref())
    }
}
