//! Go engines as players: GNU Go, and a scripted fake.

use std::fs;
use std::sync::Arc;

use parlor_client::protocol::go::{Action, Color, Margin, Outcome, Phase, Settings, View};
use parlor_client::{Client, Room};
use parlor_tests::{Server, User, program, soon};
use serde_json::{Value, json};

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

fn fake_engine(user: &User, arguments: &str) -> String {
    let script = user.folder().join("stand in");
    fs::write(&script, FAKE_ENGINE).unwrap();
    format!("sh '{}' {arguments}", script.display())
}

/// Prints a banner, and logs before, within and after every answer.
fn noisy_engine(user: &User, arguments: &str) -> String {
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

fn engine_log(user: &User, what: &str) -> String {
    fs::read_to_string(user.folder().join(format!("stand in.{what}"))).unwrap()
}

async fn signal(user: &User, signal: &str) -> bool {
    let script = format!("kill -{signal} {}", engine_log(user, "pid"));
    tokio::process::Command::new("sh")
        .args(["-c", &script])
        .output()
        .await
        .unwrap()
        .status
        .success()
}

fn gnugo(seed: u8) -> Option<String> {
    Some(format!(
        "'{}' --mode gtp --level 0 --seed {seed} --never-resign",
        program("gnugo")?.display()
    ))
}

/// The engine's opponent, who makes the room.
struct Opponent {
    client: Client,
    code: String,
}

impl Opponent {
    async fn invite(server: &Server, settings: Value) -> Self {
        let mut client = server.client().await;
        let room = client
            .create("Ann", serde_json::from_value::<Settings>(settings).unwrap())
            .await
            .unwrap();
        Self {
            client,
            code: room.code.to_string(),
        }
    }

    async fn sees(&self, is_wanted: impl Fn(&View) -> bool) -> View {
        let room: Arc<Room> = soon(self.client.until(|room| room.go().is_some_and(&is_wanted)))
            .await
            .unwrap();
        room.go().unwrap().clone()
    }

    async fn turn(&self) -> View {
        let color = self.client.room().unwrap().color().unwrap();
        self.sees(|game| game.phase == Phase::Playing && game.to_play == color)
            .await
    }

    async fn plays(&self, at: &str) {
        let number = self.turn().await.moves.len() + 1;
        self.does(
            at.parse()
                .map_or(Action::Pass { number }, |at| Action::Play { at, number }),
        )
        .await;
    }

    async fn does(&self, action: Action) {
        soon(self.client.act(action)).await.unwrap();
    }
}

#[tokio::test]
async fn two_gnu_go_engines_finish_and_count_a_game() {
    let (Some(black), Some(white)) = (gnugo(1), gnugo(2)) else {
        return;
    };
    let server = Server::start().await;
    let user = User::new(&server);
    let mut host = user.lines(&["go", "--size", "9", "--color", "black", "--engine", &black]);
    let code = host.room().await;
    let guest = user
        .run(&["join", &code.to_string(), "--engine", &white], "")
        .await;
    assert_eq!(
        (guest.code, host.exit().await.code),
        (0, 0),
        "{}",
        guest.err
    );

    let room = server.client().await.watch(code).await.unwrap();
    let game = room.go().unwrap();
    assert!(game.moves.len() > 20 && game.score.is_some(), "{game:?}");
    // A third GNU Go counts the same moves by itself.
    let mut script = "boardsize 9\nkomi 6.5\n".to_owned();
    for played in &game.moves {
        script += &format!(
            "play {:?} {}\n",
            played.color,
            played.at.map_or("pass".into(), |at| at.to_string())
        );
    }
    let file = user.folder().join("moves");
    fs::write(&file, script + "final_score\n").unwrap();
    let mut referee = tokio::process::Command::new(program("gnugo").unwrap());
    let said = referee
        .args(["--mode", "gtp", "--seed", "1", "--gtp-input"])
        .arg(file)
        .output()
        .await
        .unwrap()
        .stdout;
    assert_eq!(
        String::from_utf8(said)
            .unwrap()
            .split_whitespace()
            .last()
            .unwrap(),
        game.result.unwrap().to_string()
    );
}

#[tokio::test]
async fn gnu_go_plays_either_side_of_a_free_or_fixed_handicap() {
    let Some(engine) = gnugo(1) else { return };
    let server = Server::start().await;
    for (placement, color) in [
        ("free", "white"),
        ("free", "black"),
        ("fixed", "white"),
        ("fixed", "black"),
    ] {
        let ann = Opponent::invite(
            &server,
            json!({"size": 9, "handicap": 3, "placement": placement, "color": color}),
        )
        .await;
        let user = User::new(&server);
        let lines = user.lines(&["join", &ann.code, "--engine", &engine]);
        match (placement, color) {
            (_, "white") => ann.plays("A1").await,
            ("free", _) => {
                for at in ["E5", "C3", "G7"] {
                    ann.plays(at).await;
                }
            }
            _ => {}
        }
        let game = ann.turn().await;
        assert_eq!(
            game.first_board
                .points()
                .filter_map(|at| game.first_board.get(at))
                .collect::<Vec<_>>(),
            [Color::Black; 3]
        );
        assert!(game.moves.last().unwrap().at.is_some());
        ann.does(Action::Resign).await;
        assert_eq!(lines.exit().await.code, 0);
    }
}

#[tokio::test]
async fn engine_is_told_the_terms_and_the_position_again_after_an_undo() {
    let server = Server::start().await;
    let clock = json!({"kind": "byo_yomi", "main_ms": 600_000, "period_ms": 30_000, "periods": 5});
    let start = json!({
        "board": ["....", ".O..", "....", "X..."], "moves": [{"color": "white", "at": "D4"}],
    });
    let ann = Opponent::invite(
        &server,
        json!({"rules": "aga", "color": "black", "clock": clock, "start": start}),
    )
    .await;
    let user = User::new(&server);
    let lines = user.lines(&[
        "join",
        &ann.code,
        "--engine",
        &fake_engine(&user, "'' c3 resign"),
    ]);
    ann.plays("B2").await;
    ann.turn().await;
    ann.does(Action::RequestUndo).await;
    ann.sees(|game| game.moves.len() == 1).await;
    ann.does(Action::RequestPause).await;
    ann.sees(|game| game.paused).await;
    ann.does(Action::CancelPause).await;
    ann.plays("C2").await;
    assert_eq!(lines.exit().await.code, 0);
    let game = ann.sees(|game| game.result.is_some()).await;
    assert_eq!(
        game.result,
        Some(Outcome::Win(Color::Black, Margin::Resignation))
    );

    let log = engine_log(&user, "log");
    let (times, commands): (Vec<_>, Vec<_>) = log
        .lines()
        .partition(|line| line.starts_with("time_left white "));
    let start = "clear_board, play black A1, play white B3, play white D4";
    let expected = format!(
        "list_commands, boardsize 4, kgs-rules aga, komi 7.5, kgs-time_settings byoyomi 600 30 5, \
         {start}, play black B2, genmove white, {start}, play black C2, genmove white, quit"
    );
    assert_eq!((commands.join(", "), times.len()), (expected, 2));
}

#[tokio::test]
async fn move_for_a_position_that_was_undone_is_dropped() {
    let server = Server::start().await;
    let ann = Opponent::invite(&server, json!({"size": 9, "color": "black"})).await;
    let user = User::new(&server);
    let fifo = user.folder().join("stand in.fifo");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&fifo)
            .status()
            .unwrap()
            .success()
    );
    let _lines = user.lines(&[
        "join",
        &ann.code,
        "--engine",
        &fake_engine(&user, "'' slow G7"),
    ]);
    ann.plays("C3").await;
    // It opens once the engine is thinking.
    let thought = soon(tokio::fs::OpenOptions::new().write(true).open(&fifo))
        .await
        .unwrap();
    ann.does(Action::RequestUndo).await;
    ann.plays("D4").await;
    std::io::Write::write_all(&mut thought.into_std().await, b"A1\n").unwrap();
    assert_eq!(ann.turn().await.moves[1].at, "G7".parse().ok());
}

#[tokio::test]
async fn failing_engine_is_reported_and_ended_and_another_plays_on() {
    let server = Server::start().await;
    let mut ann = Opponent::invite(&server, json!({"size": 9, "color": "black"})).await;
    let user = User::new(&server);
    let mut waiting = user.lines(&["join", &ann.code, "--engine", &fake_engine(&user, "'' G7")]);
    ann.plays("C3").await;
    waiting.until("G7").await;
    assert!(signal(&user, "KILL").await);
    let ran = waiting.exit().await;
    assert!(
        ran.code == 4 && ran.out.contains("The engine has stopped (signal: 9"),
        "{}",
        ran.out
    );

    ann.plays("D4").await;
    let cases = [
        (
            "die",
            "stopped (exit status: 9). It last wrote: \\u{1b}[2Jout of memory",
        ),
        ("C3", "illegal move, C3"),
        ("T19", "illegal move, T19"),
        (
            "banana",
            "`genmove white` makes no sense in GTP: \"banana\"",
        ),
    ];
    for (answer, report) in cases {
        let ran = user
            .run(
                &[
                    "join",
                    &ann.code,
                    "--engine",
                    &fake_engine(&user, &format!("'' {answer}")),
                ],
                "",
            )
            .await;
        assert!(ran.code == 4 && ran.err.contains(report), "{}", ran.err);
        assert!(!signal(&user, "0").await);
    }
    let _lines = user.lines(&["join", &ann.code, "--engine", &fake_engine(&user, "'' F6")]);
    assert_eq!(ann.turn().await.moves[3].at, "F6".parse().ok());

    ann = Opponent::invite(&server, json!({"size": 7})).await;
    let cases = [
        ("'gnugo", 2, "inside a quotation"),
        ("no-such-engine", 4, "could not be started"),
        ("echo hello", 4, "makes no sense"),
        (
            &fake_engine(&user, "''"),
            4,
            "refused `boardsize 7`: \"unacceptable size\"",
        ),
    ];
    for (engine, code, report) in cases {
        let ran = user.run(&["join", &ann.code, "--engine", engine], "").await;
        assert!(ran.code == code && ran.err.contains(report), "{}", ran.err);
    }
}

/// Two living groups.
fn settled(rules: &str) -> Value {
    let board = [".XXOO.", "XXXOOO", ".XXOO.", "XXXOOO", ".XXOO.", "XXXOOO"];
    json!({"rules": rules, "color": "black", "start": {"board": board}})
}

#[tokio::test]
async fn disputed_count_is_played_on_once_and_then_follows_the_proposal() {
    let server = Server::start().await;
    let ann = Opponent::invite(&server, settled("chinese")).await;
    let user = User::new(&server);
    let lines = user.lines(&["join", &ann.code, "--engine", &fake_engine(&user, "B2")]);
    ann.plays("pass").await;
    assert_eq!(ann.sees(|game| game.accepted.white).await.dead.len(), 15);
    ann.does(Action::MarkDead {
        at: "B2".parse().unwrap(),
        dead: false,
    })
    .await;
    ann.plays("pass").await;
    assert_eq!(ann.sees(|game| game.accepted.white).await.dead, []);
    // The opponent cannot dictate the result either.
    ann.does(Action::MarkDead {
        at: "E2".parse().unwrap(),
        dead: true,
    })
    .await;
    assert_eq!(ann.sees(|game| game.accepted.white).await.dead, []);
    ann.does(Action::MarkNeutral {
        at: "F2".parse().unwrap(),
        neutral: true,
        region: true,
    })
    .await;
    assert_eq!(
        ann.sees(|game| game.accepted.white)
            .await
            .corrections
            .neutral,
        []
    );
    ann.does(Action::AcceptScore { dead: Vec::new() }).await;
    assert_eq!(lines.exit().await.code, 0);
    assert!(engine_log(&user, "log").contains("kgs-genmove_cleanup white"));
}

#[tokio::test]
async fn engine_that_prints_stray_lines_plays_and_counts() {
    let server = Server::start().await;
    for (dead, marked) in [("''", 0), ("A6", 1)] {
        let ann = Opponent::invite(&server, json!({"size": 9, "color": "black"})).await;
        let user = User::new(&server);
        let engine = noisy_engine(&user, &format!("{dead} G7"));
        let lines = user.lines(&["join", &ann.code, "--engine", &engine]);
        ann.plays("A6").await;
        assert_eq!(ann.turn().await.moves[1].at, "G7".parse().ok());
        ann.plays("pass").await;
        let dead = ann.sees(|game| game.accepted.white).await.dead;
        assert_eq!(dead.len(), marked);
        ann.does(Action::AcceptScore { dead }).await;
        assert_eq!(lines.exit().await.code, 0);
    }
}

#[tokio::test]
async fn under_tromp_taylor_the_engine_cleans_up_and_marks_nothing() {
    let server = Server::start().await;
    let ann = Opponent::invite(&server, settled("tromp_taylor")).await;
    let user = User::new(&server);
    let lines = user.lines(&["join", &ann.code, "--engine", &fake_engine(&user, "B2")]);
    ann.plays("pass").await;
    ann.sees(|game| game.accepted.white).await;
    ann.does(Action::AcceptScore { dead: Vec::new() }).await;
    assert_eq!(lines.exit().await.code, 0);
    let log = engine_log(&user, "log");
    assert!(
        log.contains("kgs-genmove_cleanup white") && !log.contains("final_status_list"),
        "{log}"
    );
}

#[tokio::test]
async fn two_engines_that_disagree_still_finish() {
    let server = Server::start().await;
    let (one, other) = (User::new(&server), User::new(&server));
    let mut host = one.lines(&[
        "go",
        "--size",
        "9",
        "--color",
        "black",
        "--engine",
        &fake_engine(&one, "G7 C3"),
    ]);
    let code = host.room().await;
    let guest = other
        .run(
            &[
                "join",
                &code.to_string(),
                "--engine",
                &fake_engine(&other, "C3 G7"),
            ],
            "",
        )
        .await;
    assert_eq!(
        (guest.code, host.exit().await.code),
        (0, 0),
        "{}",
        guest.err
    );
    let room = server.client().await.watch(code).await.unwrap();
    assert!(room.go().unwrap().score.is_some());
}

#[tokio::test]
async fn signal_ends_an_engine_in_the_middle_of_its_thought() {
    let server = Server::start().await;
    let ann = Opponent::invite(&server, json!({"size": 9, "color": "white"})).await;
    let user = User::new(&server);
    let fifo = user.folder().join("stand in.fifo");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&fifo)
            .status()
            .unwrap()
            .success()
    );
    let mut parlor = user.command(&[
        "join",
        &ann.code,
        "--engine",
        &fake_engine(&user, "'' slow"),
    ]);
    let mut parlor = parlor.stdout(std::process::Stdio::null()).spawn().unwrap();
    let mut thought = soon(tokio::fs::OpenOptions::new().write(true).open(&fifo))
        .await
        .unwrap()
        .into_std()
        .await;
    let kill = format!("kill {}", parlor.id().unwrap());
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(soon(parlor.wait()).await.unwrap().code(), Some(143));
    // With no end of line, a living engine would read on for ever.
    soon(async {
        while std::io::Write::write_all(&mut thought, b" ").is_ok() {
            tokio::task::yield_now().await;
        }
    })
    .await;
}
