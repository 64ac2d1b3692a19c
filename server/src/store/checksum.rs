//! The checksum of a batch or a checkpoint. It is part of the stored format.

use sha2::{Digest, Sha256};

use super::StoreError;

/// The first 32 bits of the SHA-256 of the room, the position and the record, joined by spaces.
/// With the first two in it, a sound record in the wrong place is damage too.
pub fn of(room: &str, position: u64, record: &[u8]) -> i32 {
    let mut hash = Sha256::new();
    hash.update(compact_str::format_compact!("{room} {position} "));
    hash.update(record);
    (hash.finalize().first_chunk()).map_or(0, |&first| i32::from_be_bytes(first))
}

pub fn verify(room: &str, position: u64, record: &[u8], stored: i64) -> Result<(), StoreError> {
    if i64::from(of(room, position, record)) == stored {
        return Ok(());
    }
    let why = format!("the record at position {position} does not match its checksum");
    Err(StoreError::Damaged(why))
}

/// The value is from `printf 'KXQ7PM 12 {}' | sha256sum`.
#[test]
fn the_checksum_stays_as_it_is_stored() {
    assert_eq!(of("KXQ7PM", 12, b"{}") as u32, 0x2730_37ce);
}
