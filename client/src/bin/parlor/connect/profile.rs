//! The user's saved identity on each server. A profile is one file in the config folder, readable
//! only by the user.

use std::collections::BTreeMap;
use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::{env, fmt};

use parlor_client::protocol::Token;
use serde::{Deserialize, Serialize};

use crate::failure::{Exit, Failure};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    pub name: Option<String>,
    /// Keyed by the server's address, since a token must never be sent to another server.
    pub tokens: BTreeMap<String, Token>,
}

pub struct Profile {
    folder: PathBuf,
    file: PathBuf,
}

impl Profile {
    pub fn named(name: Option<&str>) -> Result<Self, Failure> {
        let folder = env::var_os("PARLOR_CONFIG_DIR")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from)
            .or_else(|| Some(dirs::config_dir()?.join("parlor")))
            .ok_or_else(|| {
                Exit::BadInput
                    .because("You have no config folder. Name one with PARLOR_CONFIG_DIR.")
            })?;
        Ok(Self {
            file: folder.join(format!("{}.json", name.unwrap_or("default"))),
            folder,
        })
    }

    pub fn read(&self) -> Result<Identity, Failure> {
        match fs::read(&self.file) {
            Ok(bytes) => serde_json::from_slice(&bytes).map_err(|error| {
                // The error's message is left out, since it may quote a token.
                self.failure(format_args!(
                    "it is damaged at line {}. It was left as it is: mend it, or move it away to \
                     start as a new player",
                    error.line()
                ))
            }),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Identity::default()),
            Err(error) => Err(self.failure(error)),
        }
    }

    /// Reads, changes and replaces the file under a lock, so that two copies of the program lose
    /// nothing.
    pub fn update<T>(&self, update: impl FnOnce(&mut Identity) -> T) -> Result<T, Failure> {
        let _lock = self.lock().map_err(|error| self.failure(error))?;
        let mut identity = self.read()?;
        let result = update(&mut identity);
        self.write(&identity).map_err(|error| self.failure(error))?;
        Ok(result)
    }

    fn lock(&self) -> io::Result<File> {
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.folder)?;
        let lock = private().create(true).open(self.folder.join(".lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    fn write(&self, identity: &Identity) -> io::Result<()> {
        let temporary = self.file.with_extension("new");
        // One may be left from a crash.
        let _ = fs::remove_file(&temporary);
        let mut file = private().create_new(true).open(&temporary)?;
        writeln!(file, "{}", serde_json::to_string_pretty(identity)?)?;
        file.sync_all()?;
        fs::rename(temporary, &self.file)
    }

    fn failure(&self, why: impl fmt::Display) -> Failure {
        Exit::BadInput.because(format!(
            "Cannot keep your identity in {}: {why}.",
            self.file.display()
        ))
    }
}

fn private() -> OpenOptions {
    let mut options = File::options();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Validates a profile's name. It becomes a file name, so it must not lead out of the folder.
pub fn profile_name(text: &str) -> Result<String, &'static str> {
    let is_plain = text
        .chars()
        .all(|character| character.is_alphanumeric() || matches!(character, '-' | '_'));
    if is_plain && (1..=64).contains(&text.len()) {
        Ok(text.into())
    } else {
        Err("use letters, digits, - and _")
    }
}
