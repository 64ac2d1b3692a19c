//! Parlor's browser app, as files for a server to carry in its binary.
//!
//! ```
//! assert!(parlor_web::file("index.html").is_some());
//! ```

#![warn(missing_docs)]

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// A file of the bundle: `index.html`, or one under `assets/`. Each asset also comes with
/// `.gz` and `.br` added.
pub fn file(path: &str) -> Option<&'static [u8]> {
    FILES
        .iter()
        .find(|(name, _)| *name == path)
        .map(|&(_, bytes)| bytes)
}
