//! Space that is set aside, because even deleting a room has to write.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use fs4::FileExt;

const FILE: &str = "parlor.reserve";

/// Enough to move a full write-ahead log into the database, which then frees that log's space.
pub const BYTES: u64 = 8 << 20;

/// It takes no more than this share of what is free.
const SHARE: u64 = 4;

/// If this fails, only a full disk will show it.
pub fn make(folder: &Path) {
    let path = folder.join(FILE);
    let held = fs::metadata(&path).map_or(0, |file| file.len());
    let wanted = BYTES.min((fs4::available_space(folder).unwrap_or(0) + held) / SHARE);
    if held < wanted {
        let _ = File::create(path).and_then(|file| file.allocate(wanted));
    }
}

/// What to do about a disk that may be full.
pub fn advice(folder: &Path) -> String {
    let free = "If the disk is full, free some space and try again: no game is lost.";
    match folder.join(FILE).exists() {
        true => format!("{free} `parlor-server delete CODE` works even on a full disk."),
        false => free.to_owned(),
    }
}

/// The reserve is made again when this is dropped.
pub struct Released(PathBuf);

/// Gives the reserve's space to a command, if the disk is nearly full.
pub fn release_if_needed(folder: &Path) -> Option<Released> {
    let is_needed = fs4::available_space(folder).is_ok_and(|left| left < BYTES);
    (is_needed && fs::remove_file(folder.join(FILE)).is_ok()).then(|| Released(folder.to_owned()))
}

impl Drop for Released {
    fn drop(&mut self) {
        make(&self.0);
    }
}
