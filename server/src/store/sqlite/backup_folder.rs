//! The copies that the server keeps by itself, in `backups` inside the data folder.
//!
//! They are named like `0012-2027-01-08.db`. The number gives their order, since the date may have
//! been wrong.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::clock;

const FOLDER: &str = "backups";

/// What a name may say after its date. A daily backup in which nothing is wrong says nothing.
pub const DAMAGED: &str = "-damaged";
pub const BEFORE_UPGRADE: &str = "-before-upgrade";
pub const BEFORE_RESTORE: &str = "-before-restore";

/// The start of the name of a folder in which a copy is being written.
pub const SCRATCH: &str = ".parlor-backup-";

pub struct Backup {
    pub path: PathBuf,
    number: u64,
    pub date: String,
    pub label: String,
}

impl Backup {
    fn parse(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".db")?;
        let (number, rest) = name.split_once('-')?;
        let (date, label) = rest.split_at_checked("2027-01-08".len())?;
        let is_ours = ["", DAMAGED, BEFORE_UPGRADE, BEFORE_RESTORE].contains(&label)
            && humantime::parse_rfc3339(&format!("{date}T00:00:00Z")).is_ok();
        let backup = Self {
            number: number.parse().ok()?,
            date: date.to_owned(),
            label: label.to_owned(),
            path: path.clone(),
        };
        is_ours.then_some(backup)
    }

    pub fn is_sound(&self) -> bool {
        ["", BEFORE_UPGRADE].contains(&&*self.label)
    }

    pub fn remove(&self) -> io::Result<()> {
        // Only data that a restore moved aside can have one.
        let _ = fs::remove_file(self.path.with_extension("db-wal"));
        fs::remove_file(&self.path)
    }
}

/// The latest first. Files with other names are somebody's own, and are left alone.
pub fn list(data: &Path) -> Vec<Backup> {
    let mut backups: Vec<_> = entries(&data.join(FOLDER))
        .filter_map(Backup::parse)
        .collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
    backups
}

/// The latest that the server made as a backup, and not in moving data aside for a restore.
pub fn latest(data: &Path) -> Option<Backup> {
    list(data)
        .into_iter()
        .find(|backup| backup.label != BEFORE_RESTORE)
}

/// In UTC.
pub fn today() -> String {
    let time = clock::format(clock::now());
    time.split('T').next().unwrap_or_default().to_owned()
}

/// Makes the folder of backups if there is none, and returns it.
pub fn create(data: &Path) -> io::Result<PathBuf> {
    let folder = data.join(FOLDER);
    fs::create_dir_all(&folder).map(|()| folder)
}

pub fn next_path(data: &Path, label: &str) -> io::Result<PathBuf> {
    let number = list(data).first().map_or(1, |latest| latest.number + 1);
    Ok(create(data)?.join(format!("{number:04}-{}{label}.db", today())))
}

/// Removes whatever has `count` daily backups after it, but never the latest one with no damage.
pub fn remove_old(data: &Path, count: usize) -> io::Result<()> {
    let backups = list(data);
    let sound = backups.iter().position(Backup::is_sound);
    let mut later_dailies = 0;
    for (index, backup) in backups.iter().enumerate() {
        if later_dailies >= count && Some(index) != sound {
            backup.remove()?;
        }
        later_dailies += usize::from(["", DAMAGED].contains(&&*backup.label));
    }
    Ok(())
}

/// Removes what a killed server had begun to copy.
pub fn remove_unfinished(data: &Path) {
    for path in entries(&data.join(FOLDER)) {
        if (path.file_name()).is_some_and(|name| name.to_string_lossy().starts_with(SCRATCH)) {
            let _ = fs::remove_dir_all(path);
        }
    }
}

/// What to do about a database that is lost.
pub fn advice(data: &Path) -> String {
    const AFRESH: &str = "To start afresh, name another folder with --data.";
    let backups = list(data);
    let latest = latest(data);
    let latest = latest.as_ref();
    let sound = backups.iter().find(|backup| backup.is_sound());
    let instead = match (latest, sound) {
        (Some(latest), Some(sound)) if !latest.is_sound() => {
            format!(" The latest with no damage is {}.", sound.path.display())
        }
        _ => String::new(),
    };
    match latest.or(backups.first()) {
        Some(Backup { path, .. }) => format!(
            "The latest backup is {}.{instead} Put it back with `parlor-server restore FILE`. \
             {AFRESH}",
            path.display()
        ),
        None => format!(
            "There is no backup in its folder. If you have one elsewhere, put it back with \
             `parlor-server restore FILE`. {AFRESH}"
        ),
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}
