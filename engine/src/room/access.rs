//! Who may join and who may chat, as the host has set it.

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{Locked, NoSuchRoom, Removed, WrongPasscode};
use parlor_protocol::{PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use crate::secret::is_same_secret;

#[derive(Default, Serialize, Deserialize)]
pub struct Access {
    pub is_locked: bool,
    pub passcode: Option<String>,
    pub is_chat_off: bool,
    pub removed: BTreeSet<PlayerId>,
    #[serde(default)]
    pub muted: BTreeSet<PlayerId>,
    /// The big screens that were connected when the passcode was set. They watch without it.
    #[serde(default)]
    pub screens: BTreeSet<PlayerId>,
    /// The host has deleted the room, and the store has yet to.
    #[serde(default)]
    pub is_deleted: bool,
}

impl Access {
    /// Checks someone who is not a member. A lock keeps out only those who would take part. A
    /// passcode keeps out watchers too.
    pub fn check(
        &self,
        player: Option<PlayerId>,
        passcode: Option<&str>,
        takes_part: bool,
    ) -> Result<(), Refusal> {
        if player.is_some_and(|player| self.removed.contains(&player)) {
            return Err(removed());
        }
        let is_screen = player.is_some_and(|player| self.screens.contains(&player));
        match (&self.passcode, passcode) {
            _ if is_screen && !takes_part => Ok(()),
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
    Removed.because("You have been removed from this room.")
}

pub fn deleted() -> Refusal {
    NoSuchRoom.because("This room has been deleted.")
}
