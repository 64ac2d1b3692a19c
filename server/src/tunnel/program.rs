//! Where cloudflared may be, and how to get it on this system.

use std::env;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};

use serde::Serialize;

const DOWNLOADS: &str = "https://github.com/cloudflare/cloudflared/releases/latest/download";

/// What the owner's panel needs to explain an installation with no command.
#[derive(Clone, Serialize)]
pub struct Install {
    url: String,
    /// Whether the download must be unpacked.
    is_archive: bool,
    folder: String,
}

impl Install {
    pub fn for_this_system() -> Self {
        let name = download_name();
        Self {
            url: format!("{DOWNLOADS}/{name}"),
            is_archive: name.ends_with(".tgz"),
            folder: own_folder().unwrap_or_default().display().to_string(),
        }
    }
}

pub const MISSING: &str = "--share needs the program cloudflared, which is neither on the PATH nor \
    beside parlor-server. Install it with \"brew install cloudflared\", with \"winget install \
    Cloudflare.cloudflared\" or from https://github.com/cloudflare/cloudflared/releases, and start \
    again. It needs no account.";

/// The programs to try, in order.
pub fn candidates() -> impl Iterator<Item = PathBuf> {
    let names = [format!("cloudflared{EXE_SUFFIX}"), download_name()];
    let beside = (names.into_iter().filter(|name| !name.ends_with(".tgz")))
        .filter_map(|name| Some(own_folder()?.join(name)))
        .inspect(|path| make_executable(path));
    // Its Windows installer changes the PATH only for programs that start afterwards.
    let installed = env::var_os("ProgramFiles(x86)")
        .map(|folder| PathBuf::from(folder).join("cloudflared/cloudflared.exe"));
    std::iter::once("cloudflared".into())
        .chain(beside)
        .chain(installed)
}

fn own_folder() -> Option<PathBuf> {
    Some(env::current_exe().ok()?.parent()?.to_owned())
}

fn download_name() -> String {
    let processor = match ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "386",
        other => other,
    };
    match OS {
        "macos" => format!("cloudflared-darwin-{processor}.tgz"),
        "windows" => "cloudflared-windows-amd64.exe".to_owned(),
        system => format!("cloudflared-{system}-{processor}"),
    }
}

/// A browser saves a download without this permission, and giving it takes a command.
#[cfg_attr(not(unix), expect(unused_variables))]
fn make_executable(path: &Path) {
    #[cfg(unix)]
    if let Ok(file) = std::fs::metadata(path) {
        use std::os::unix::fs::PermissionsExt;
        let mode = file.permissions().mode() | 0o100;
        let _ = std::fs::set_permissions(path, PermissionsExt::from_mode(mode));
    }
}
