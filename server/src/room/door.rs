//! Who may come in and who may chat, as the host has set it.

use std::collections::HashSet;

use parlor_protocol::ErrorCode::{Locked, Removed, WrongPasscode};
use parlor_protocol::{PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use super::entry::hash;

#[derive(Default, Serialize, Deserialize)]
pub struct Door {
    pub is_locked: bool,
    pub passcode: Option<String>,
    pub is_chat_off: bool,
    pub removed: HashSet<PlayerId>,
}

impl Door {
    /// For someone who is not a member. A lock keeps out those who would take part, and a passcode watchers too.
    pub fn check(
        &self,
        player: Option<PlayerId>,
        passcode: Option<&str>,
        takes_part: bool,
    ) -> Result<(), Refusal> {
        if player.is_some_and(|player| self.removed.contains(&player)) {
            return Err(removed());
        }
        match (&self.passcode, passcode) {
            (Some(_), None) => {
                Err(WrongPasscode.because("This room needs its passcode. Ask the host for it."))
            }
            (Some(wanted), Some(given)) if !is_same_secret(wanted, given) => {
                Err(WrongPasscode.because("That is not this room's passcode."))
            }
            _ if self.is_locked && takes_part => {
                Err(Locked.because("The host has locked this room."))
            }
            _ => Ok(()),
        }
    }
}

pub fn removed() -> Refusal {
    Removed.because("The host has removed you from this room.")
}

/// Ignores case, spaces and hyphens, as people who type do. It compares hashes, so its timing gives nothing away.
pub fn is_same_secret(wanted: &str, given: &str) -> bool {
    let plain = |text: &str| {
        hash(
            text.to_lowercase()
                .replace(|sign: char| sign.is_whitespace() || sign == '-', "")
                .as_bytes(),
        )
    };
    plain(wanted) == plain(given)
}
