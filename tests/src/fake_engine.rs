//! A stand-in for a GTP engine, which a test steers through files.

use std::fs;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::process::Command;

use crate::poll;

/// It answers each `genmove` with the next line of `moves`, and passes when they are used up. All
/// its copies share that list. To hang, it waits for a process of its own.
const SCRIPT: &str = r#"
cd "$(dirname "$0")"; echo $$ >> pids
while read -r command rest; do
  answer=
  [ "$command" = genmove ] && turn=$(($(grep -c genmove commands) + 1))
  [ "$command" = genmove ] && answer=$(sed -n "${turn}p" moves) && answer=${answer:-pass}
  [ "$answer" = hang ] && { tail -f /dev/null & echo $! >> pids; }
  echo $command $rest >> commands
  case $answer in
    crash) exit 9;;
    hang) wait;;
    slow) until [ -e answer ]; do sleep 0.01; done; answer=pass;;
  esac
  printf '= %s\n\n' "$answer"
done
"#;

pub struct FakeEngine(TempDir);

impl FakeEngine {
    /// A move may also be `crash`, `hang` or `slow`.
    pub fn new(moves: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let moves = moves.replace(' ', "\n") + "\n";
        for (name, text) in [
            ("script", SCRIPT),
            ("moves", &moves),
            ("commands", ""),
            ("pids", ""),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    pub fn flag(&self) -> String {
        format!(
            "--go-engine=sh '{}'",
            self.0.path().join("script").display()
        )
    }

    /// `commands` or `pids`.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Ends the thinking on a `slow` move.
    pub fn let_answer(&self) {
        fs::write(self.0.path().join("answer"), "").unwrap();
    }

    pub async fn until_asked(&self, moves: usize) {
        poll(async || self.read("commands").matches("genmove").count() >= moves).await;
    }

    pub async fn until_all_ended(&self) {
        until_ended(&self.read("pids")).await;
    }
}

/// Waits for every process in a list of ids.
pub(crate) async fn until_ended(ids: &str) {
    assert!(!ids.is_empty(), "no process was started");
    for id in ids.lines() {
        let mut ps = Command::new("ps");
        ps.args(["-o", "stat=", "-p", id]).stdin(Stdio::null());
        // A zombie has ended, and only waits for whoever inherited it.
        poll(async || {
            matches!(
                ps.output().await.unwrap().stdout.trim_ascii(),
                [] | [b'Z', ..]
            )
        })
        .await;
    }
}
