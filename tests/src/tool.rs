//! Outside programs that some tests need.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

/// Returns what was found. If nothing was, the test is reported as skipped, or fails under
/// `PARLOR_REQUIRE_TOOLS`.
pub fn tool(found: Option<PathBuf>, name: &str) -> Option<PathBuf> {
    if found.is_none() {
        assert!(
            env::var_os("PARLOR_REQUIRE_TOOLS").is_none(),
            "{name} is missing"
        );
        report_skip(name);
    }
    found
}

/// Writes straight to stderr, since the test runner hides a passing test's `eprintln!`.
pub fn report_skip(need: &str) {
    let line = format!("skipped: a test needs {need}\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
}

/// A [`tool`] on the path, or where Debian keeps games.
pub fn program(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut places = env::split_paths(&path)
        .chain([PathBuf::from("/usr/games")])
        .map(|folder| folder.join(name));
    tool(places.find(|place| place.is_file()), name)
}

/// A [`tool`]: the Python that `PARLOR_PYTHON` names, which must have this package.
pub fn python(package: &str) -> Option<PathBuf> {
    let found = env::var_os("PARLOR_PYTHON").map(PathBuf::from);
    tool(found, &format!("PARLOR_PYTHON, a Python with {package}"))
}
