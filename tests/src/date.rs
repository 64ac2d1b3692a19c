//! A date that is shifted for one process alone, with libfaketime.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use tempfile::TempDir;
use tokio::process::Command;

use crate::program;

pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;

/// It starts as the true date. The process's monotonic clock is left as it is.
pub struct ShiftedDate {
    library: String,
    folder: TempDir,
    seconds: AtomicI64,
}

impl ShiftedDate {
    pub async fn new() -> Option<Self> {
        // Under the program itself the server would be a grandchild, which signals would miss.
        let mut faketime = Command::new(program("faketime")?);
        let output = faketime.args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]);
        let library = String::from_utf8(output.output().await.unwrap().stdout).unwrap();
        let date = Self {
            library: library.trim().to_owned(),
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
