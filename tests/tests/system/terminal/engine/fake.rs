//! A scripted engine, which keeps its files in a user's folder.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use parlor_tests::{User, send_signal, soon};

/// A fake engine. Its arguments are the stones that it calls dead, and then its moves. It logs its
/// process id and each command.
const FAKE_ENGINE: &str = r#"
echo $$ > "$0.pid"; dead=$1; shift
while read -r command rest; do
  echo $command $rest >> "$0.log"; answer=
  case $command in
    list_commands) answer='final_status_list kgs-genmove_cleanup kgs-rules kgs-time_settings time_left set_free_handicap';;
    boardsize) [ "$rest" = 7 ] && { printf '? unacceptable size\n\n'; continue; };;
    final_status_list) answer=$dead;;
    *genmove*) answer=${1:-pass}; [ $# = 0 ] || shift;;
  esac
  case $answer in
    die) printf '\033[2Jout of memory\n' >&2; exit 9;;
    slow) read -r answer < "$0.fifo";;
  esac
  printf '= %s\r\n\r\n' "$answer"
done
"#;

pub fn fake_engine(user: &User, arguments: &str) -> String {
    let script = user.folder().join("stand in");
    fs::write(&script, FAKE_ENGINE).unwrap();
    format!("sh '{}' {arguments}", script.display())
}

/// Prints a banner, and logs before, within and after every answer.
pub fn noisy_engine(user: &User, arguments: &str) -> String {
    let command = fake_engine(user, arguments);
    let answer = r#"printf '= %s\r\n\r\n' "$answer""#;
    let noisy = r#"printf 'info: A1\n\n= %s\nplayouts 50 at A1\n\nidle\n' "$answer""#;
    assert!(FAKE_ENGINE.contains(answer));
    let script = format!(
        "echo '=== Bot 1.0 ==='{}",
        FAKE_ENGINE.replace(answer, noisy)
    );
    fs::write(user.folder().join("stand in"), script).unwrap();
    command
}

pub fn engine_log(user: &User, what: &str) -> String {
    fs::read_to_string(user.folder().join(format!("stand in.{what}"))).unwrap()
}

/// Signals the user's latest engine, and says whether it was still running.
pub async fn signal(user: &User, name: &str) -> bool {
    send_signal(name, engine_log(user, "pid").trim()).await
}

/// The pipe from which the engine reads its answer to a `slow` move.
pub struct SlowAnswers(PathBuf);

impl SlowAnswers {
    pub fn new(user: &User) -> Self {
        let fifo = user.folder().join("stand in.fifo");
        assert!(
            Command::new("mkfifo")
                .arg(&fifo)
                .status()
                .unwrap()
                .success()
        );
        Self(fifo)
    }

    /// The pipe opens for writing only once the engine reads it.
    pub async fn once_thinking(&self) -> File {
        let pipe = soon(tokio::fs::File::options().write(true).open(&self.0)).await;
        pipe.unwrap().into_std().await
    }
}
