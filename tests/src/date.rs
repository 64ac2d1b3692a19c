//! A date that is shifted for one process alone, with libfaketime.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use tempfile::TempDir;

use crate::tool;

pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;

/// It starts as the true date. The process's monotonic clock is left as it is.
pub struct ShiftedDate {
    library: String,
    folder: TempDir,
    seconds: AtomicI64,
}

impl ShiftedDate {
    pub fn new() -> Option<Self> {
        let date = Self {
            library: tool(library(), "libfaketime")?.display().to_string(),
            folder: TempDir::new().unwrap(),
            seconds: AtomicI64::new(0),
        };
        date.shift_to(0);
        Some(date)
    }

    /// From now on the process sees the true date plus this many seconds.
    pub fn shift_to(&self, seconds: i64) {
        let draft = self.folder.path().join("draft");
        fs::write(&draft, format!("{seconds:+}\n")).unwrap();
        fs::rename(draft, self.file()).unwrap();
        self.seconds.store(seconds, Ordering::Relaxed);
    }

    /// What the process sees, in Unix milliseconds.
    pub fn now(&self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
        (now.as_millis() as u64).saturating_add_signed(self.seconds.load(Ordering::Relaxed) * 1000)
    }

    pub(crate) fn environment(&self) -> Vec<(&'static str, String)> {
        vec![
            ("LD_PRELOAD", self.library.clone()),
            ("FAKETIME_TIMESTAMP_FILE", self.file().display().to_string()),
            ("FAKETIME_NO_CACHE", "1".into()),
            ("FAKETIME_DONT_FAKE_MONOTONIC", "1".into()),
            ("NO_FAKE_STAT", "1".into()),
        ]
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("shift")
    }
}

/// The `faketime` program is not used, even to find this: under it the server would be a grandchild,
/// which signals would miss, and it fails if a killed process with its id has left a semaphore.
fn library() -> Option<PathBuf> {
    let debian = format!("/usr/lib/{}-linux-gnu", std::env::consts::ARCH);
    [&debian, "/usr/lib64", "/usr/lib", "/usr/local/lib"]
        .map(|folder| Path::new(folder).join("faketime/libfaketimeMT.so.1"))
        .into_iter()
        .find(|file| file.is_file())
}

/// Unlinks what libfaketime made for a running process, which would be left behind by a kill.
pub(crate) fn unlink_shared_memory(process: u32) {
    for name in ["faketime_shm", "sem.faketime_sem"] {
        let _ = fs::remove_file(format!("/dev/shm/{name}_{process}"));
    }
}
