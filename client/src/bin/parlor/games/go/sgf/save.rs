//! Saves a game's record, and never overwrites a file.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

const MAX_COPIES: u32 = 1000;
/// Even in four-byte letters, a name then fits in the 255 bytes that file systems allow.
const MAX_NAME_CHARS: usize = 60;

/// Saves at `chosen`, or else in the working folder under a free name like the server's. Gives the
/// path.
pub fn save(sgf: &str, chosen: Option<PathBuf>, suggested: &str) -> Result<PathBuf, String> {
    let explain = |path: &Path, error: io::Error| match error.kind() {
        ErrorKind::AlreadyExists => {
            format!("{} already exists. Give another name.", path.display())
        }
        _ => format!("{} was not saved: {error}.", path.display()),
    };
    let (mut path, copies) =
        chosen.map_or_else(|| (name(suggested, 1), MAX_COPIES), |path| (path, 1));
    let mut copy = 1;
    loop {
        match File::create_new(&path).and_then(|mut file| file.write_all(sgf.as_bytes())) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists && copy < copies => copy += 1,
            Err(error) => return Err(explain(&path, error)),
        }
        path = name(suggested, copy);
    }
}

/// The suggestion comes from the server, which must not get to pick a folder or a kind of file.
fn name(suggested: &str, copy: u32) -> PathBuf {
    let letters = suggested
        .trim_end_matches(".sgf")
        .chars()
        .take(MAX_NAME_CHARS);
    let stem: String = letters
        .map(|letter| {
            if letter.is_alphanumeric() {
                letter
            } else {
                '-'
            }
        })
        .collect();
    let stem = Some(stem.trim_matches('-'))
        .filter(|stem| !stem.is_empty())
        .unwrap_or("game");
    if copy == 1 {
        format!("{stem}.sgf")
    } else {
        format!("{stem}-{copy}.sgf")
    }
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggested_name_stays_an_sgf_file_in_this_folder() {
        assert_eq!(name("../../.profile", 1), Path::new("profile.sgf"));
        assert_eq!(name("/", 2), Path::new("game-2.sgf"));
    }
}
