//! Finding the test files of a set.

use std::error::Error;
use std::fs;
use std::path::Path;

/// Reads every `.json` file in and below the folder, in the order of their paths. `read` gets the
/// path below the folder, and the bytes.
pub fn read_all<T>(
    folder: &Path,
    read: impl Fn(&Path, &[u8]) -> Result<T, Box<dyn Error>>,
) -> Result<Vec<T>, Box<dyn Error>> {
    let mut files = Vec::new();
    let mut paths = vec![folder.to_owned()];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            for entry in fs::read_dir(path)? {
                paths.push(entry?.path());
            }
        } else if path.extension().is_some_and(|it| it == "json") {
            files.push(path);
        }
    }
    if files.is_empty() {
        return Err(format!("There are no positions in {}.", folder.display()).into());
    }
    files.sort();
    let read_file = |path: &Path| {
        read(path.strip_prefix(folder)?, &fs::read(path)?)
            .map_err(|error| format!("{}: {error}", path.display()).into())
    };
    files.iter().map(|path| read_file(path)).collect()
}
