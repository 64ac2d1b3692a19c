//! `parlor` in a real terminal of 80 by 24: a tmux on a socket of its own.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use parlor_protocol::RoomCode;
use tempfile::TempDir;
use tokio::process::Command;
use tokio::time::sleep;
use unicode_width::UnicodeWidthStr;

use crate::binary::CLIENT;
use crate::user::room_in;
use crate::{TIMEOUT, User, program, send_signal};

/// tmux does not tell when its screen changes.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// A fake shell. It records the terminal's modes, and resumes a stopped program on Enter.
const SHELL: &str = r#"
set -m
stty -g >before
sh -c 'echo $$ >pid; exec "$@"' sh "$@"
code=$?
while stty -g >after; kill -0 "$(cat pid)" 2>/dev/null; do
  echo "[stopped]"; read -r _; fg; code=$?
done
echo "[exit $code]"
read -r _
"#;

pub struct Terminal {
    tmux: PathBuf,
    folder: TempDir,
}

impl Terminal {
    pub(crate) async fn open(user: &User, arguments: &[&str]) -> Option<Self> {
        let terminal = Self {
            tmux: program("tmux")?,
            folder: TempDir::new().unwrap(),
        };
        let mut tmux = user.start(&terminal.tmux);
        tmux.current_dir(&terminal.folder)
            .env("LC_ALL", "C.UTF-8")
            .arg("-S")
            .arg(terminal.socket());
        tmux.args([
            "-u",
            "-f",
            "/dev/null",
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            "sh",
            "-c",
            SHELL,
            "sh",
        ]);
        assert!(
            tmux.arg(&*CLIENT)
                .args(arguments)
                .status()
                .await
                .unwrap()
                .success()
        );
        Some(terminal)
    }

    /// Presses keys by tmux's names for them, such as `Down`, `Enter` and `C-c`.
    pub async fn keys(&self, keys: &[&str]) {
        self.tmux(&[&["send-keys"], keys].concat()).await;
    }

    pub async fn text(&self, text: &str) {
        self.keys(&["-l", "--", text]).await;
    }

    pub async fn command(&self, line: &str) {
        self.text(&format!(":{line}\r")).await;
    }

    /// Cells are counted from 0.
    pub async fn click(&self, column: u16, row: u16) {
        let (x, y) = (column + 1, row + 1);
        self.text(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
            .await;
    }

    pub async fn click_on(&self, text: &str) {
        let (column, row) = self.find(text).await;
        self.click(column, row).await;
    }

    pub async fn resize(&self, width: u16, height: u16) {
        self.tmux(&[
            "resize-window",
            "-x",
            &width.to_string(),
            "-y",
            &height.to_string(),
        ])
        .await;
    }

    /// Sends the program a signal, such as `TERM`.
    pub async fn signal(&self, name: &str) {
        assert!(send_signal(name, self.noted("pid").trim()).await);
    }

    pub async fn screen(&self) -> String {
        self.tmux(&["capture-pane", "-p"]).await
    }

    pub async fn has_color(&self) -> bool {
        let screen = self.tmux(&["capture-pane", "-p", "-e"]).await;
        let styles = screen
            .split("\x1b[")
            .skip(1)
            .filter_map(|rest| Some(rest.split_once('m')?.0));
        // 39 and 49 are the terminal's own colours.
        styles
            .flat_map(|style| style.split(';'))
            .any(|code| matches!(code.parse(), Ok(30..=38 | 40..=48 | 90..=107)))
    }

    pub async fn until(&self, text: &str) -> String {
        self.wait(text, |screen| screen.contains(text)).await
    }

    pub async fn until_screen(&self, is_wanted: impl FnMut(&str) -> bool) -> String {
        self.wait("a screen", is_wanted).await
    }

    /// Waits for the text, and gives the column and row where it first starts.
    pub async fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.until(text).await;
        screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line.split_once(text)?.0.width() as u16, row)))
            .unwrap()
    }

    pub async fn room(&self) -> RoomCode {
        room_in(&self.until("/r/").await)
    }

    pub async fn exit_code(&self) -> i32 {
        self.until("[exit ")
            .await
            .split_once("[exit ")
            .unwrap()
            .1
            .split_once(']')
            .unwrap()
            .0
            .parse()
            .unwrap()
    }

    /// Whether the program, which has ended or stopped, left the modes, screen, mouse and cursor as
    /// it found them.
    pub async fn is_restored(&self) -> bool {
        let flags = self
            .tmux(&[
                "display-message",
                "-p",
                "#{alternate_on}#{mouse_any_flag}#{cursor_flag}",
            ])
            .await;
        flags.trim() == "001" && self.noted("before") == self.noted("after")
    }

    /// tmux may be halfway through a frame, so a screen counts once it has stood for two looks.
    async fn wait(&self, what: &str, mut is_wanted: impl FnMut(&str) -> bool) -> String {
        let start = Instant::now();
        let mut previous = None;
        loop {
            let screen = self.screen().await;
            if previous.as_ref() == Some(&screen) && is_wanted(&screen) {
                return screen;
            }
            assert!(
                start.elapsed() < TIMEOUT,
                "waited in vain for {what:?}:\n{screen}"
            );
            previous = Some(screen);
            sleep(POLL_INTERVAL).await;
        }
    }

    async fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new(&self.tmux);
        let output = tmux
            .arg("-u")
            .arg("-S")
            .arg(self.socket())
            .args(arguments)
            .output()
            .await
            .unwrap();
        assert!(
            output.status.success(),
            "tmux {arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    fn noted(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap()
    }

    fn socket(&self) -> PathBuf {
        self.folder.path().join("tmux")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = std::process::Command::new(&self.tmux)
            .arg("-S")
            .arg(self.socket())
            .arg("kill-server")
            .output();
    }
}
