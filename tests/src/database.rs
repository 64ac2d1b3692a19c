//! A server's database, seen from outside.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;

pub struct Database(Connection);

impl Database {
    /// Its place in a data folder.
    pub fn file(data: &Path) -> PathBuf {
        data.join("parlor.db")
    }

    /// The bytes of the database and of its write-ahead log.
    pub fn bytes(data: &Path) -> [Vec<u8>; 2] {
        [Self::file(data), data.join("parlor.db-wal")]
            .map(|file| fs::read(file).unwrap_or_default())
    }

    /// Whether the write-ahead log is empty, as it is once a server has been idle for a moment.
    pub fn is_settled(data: &Path) -> bool {
        fs::metadata(data.join("parlor.db-wal")).is_ok_and(|wal| wal.len() == 0)
    }

    /// What it writes stays in the write-ahead log, as after a crash.
    pub fn open(data: &Path) -> Self {
        let db = Connection::open(Self::file(data)).unwrap();
        db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
            .unwrap();
        Self(db)
    }

    pub fn checkpoints(&self) -> u32 {
        self.count("SELECT count(*) FROM checkpoints")
    }

    /// How many rooms have a deadline.
    pub fn deadlines(&self) -> u32 {
        self.count("SELECT count(deadline) FROM rooms")
    }

    pub fn set_format(&self, format: u32) {
        self.0.pragma_update(None, "user_version", format).unwrap();
    }

    /// Nobody else can write until this is dropped.
    pub fn locked(self) -> Self {
        self.0.execute_batch("BEGIN IMMEDIATE").unwrap();
        self
    }

    /// Makes every write to a room's log fail at once, until this is called with false.
    pub fn refuse_batches(&self, refuse: bool) {
        let fail = "CREATE TRIGGER refuse BEFORE INSERT ON log BEGIN SELECT json('not JSON'); END";
        self.0
            .execute_batch(if refuse { fail } else { "DROP TRIGGER refuse" })
            .unwrap();
    }

    fn count(&self, query: &str) -> u32 {
        self.0.query_row(query, [], |row| row.get(0)).unwrap()
    }
}
