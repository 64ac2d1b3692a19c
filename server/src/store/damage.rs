//! What a check of the stored data found.

use std::collections::BTreeSet;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{StoreError, Stored};

/// More than this many rooms are counted, and not named.
const MAX_NAMED: usize = 50;

#[derive(Debug, Default)]
pub struct Damage {
    /// The codes of those that cannot be opened, as stored.
    pub rooms: BTreeSet<String>,
    /// The database's own first complaint about its file.
    pub file: Option<String>,
}

impl Damage {
    pub fn is_empty(&self) -> bool {
        self.rooms.is_empty() && self.file.is_none()
    }

    /// Replays a room that was loaded without any checkpoint that its log can do without.
    pub(super) fn check_room(
        &mut self,
        code: &str,
        loaded: Result<Option<Stored>, StoreError>,
    ) -> Result<(), StoreError> {
        let is_sound = match loaded {
            Ok(Some(stored)) => {
                catch_unwind(AssertUnwindSafe(|| stored.replay().is_ok())).unwrap_or(false)
            }
            // It has expired or been deleted since it was listed.
            Ok(None) | Err(StoreError::Deleted) => true,
            Err(StoreError::Damaged(_)) => false,
            Err(error) => return Err(error),
        };
        if !is_sound {
            self.rooms.insert(code.to_owned());
        }
        Ok(())
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let named = self.rooms.iter().take(MAX_NAMED);
        let unnamed = self.rooms.len().saturating_sub(MAX_NAMED);
        let parts: Vec<_> = named
            .map(|code| format!("room {}", code.escape_debug()))
            .chain((unnamed > 0).then(|| format!("{unnamed} more rooms")))
            .chain((self.file.iter()).map(|why| format!("the file ({})", why.escape_debug())))
            .collect();
        f.write_str(&parts.join(", "))
    }
}
