//! Reading all the data, to find damage.

use parlor_engine::room::SNAPSHOT_VERSION;
use rusqlite::Connection;

use super::read;
use crate::store::{Damage, StoreError};

pub fn find_damage(db: &mut Connection) -> Result<Damage, StoreError> {
    let mut damage = Damage::default();
    let verdict = db.query_row("PRAGMA main.integrity_check(1)", [], |row| row.get(0));
    damage.file = match verdict.map_err(StoreError::from) {
        Ok(verdict) => Some(verdict).filter(|verdict| verdict != "ok"),
        Err(StoreError::Damaged(why)) => Some(why),
        Err(error) => return Err(error),
    };
    let codes = match all_codes(db) {
        Err(_) if damage.file.is_some() => Vec::new(),
        codes => codes?,
    };
    // Each room is read by itself, so that a running server can empty its write-ahead log meanwhile.
    for code in codes {
        damage.check_room(&code, read::load(db, &code, SNAPSHOT_VERSION))?;
    }
    Ok(damage)
}

/// Also those that are no longer valid codes.
fn all_codes(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let mut query = db.prepare("SELECT code FROM rooms")?;
    let codes = query.query_map([], |row| {
        Ok(String::from_utf8_lossy(row.get_ref(0)?.as_bytes().unwrap_or_default()).into_owned())
    })?;
    codes.collect()
}
