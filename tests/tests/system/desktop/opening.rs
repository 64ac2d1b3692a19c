//! When a browser is opened, and at what.

use std::fs;
use std::process::Stdio;

use parlor_tests::{program, soon};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;
use tokio::process::{Child, Command};

use super::{Desktop, call, redeem, start};

/// Runs a line of shell on a terminal, which is the process's input and output.
fn in_terminal(desktop: &Desktop, line: &str) -> Option<Command> {
    let mut command = desktop.command(program("script")?);
    command.args(["--quiet", "--return", "--command", line, "/dev/null"]);
    command.env("SHELL", "/bin/sh").stdin(Stdio::piped());
    Some(command)
}

async fn read_until(process: &mut Child, wanted: &str) -> String {
    let (output, mut shown) = (process.stdout.as_mut().unwrap(), Vec::new());
    while !String::from_utf8_lossy(&shown).contains(wanted) {
        assert_ne!(
            soon(output.read_buf(&mut shown)).await.unwrap(),
            0,
            "{wanted}"
        );
    }
    String::from_utf8_lossy(&shown).into()
}

/// Starts a server, and then a second one that opens it. Says whether the first opened a browser too.
async fn opens_browser(desktop: &Desktop, command: &mut Command) -> bool {
    let mut server = command.spawn().unwrap();
    read_until(&mut server, "Ctrl+C").await;
    let mut second = desktop.double_click();
    second.env(
        "BROWSER",
        format!("/bin/sh {} second", desktop.file("browser").display()),
    );
    assert!(soon(second.status()).await.unwrap().success());
    desktop.until_opened(1).await != ["second"]
}

#[tokio::test]
async fn a_double_click_opens_the_page_and_a_second_opens_the_same_server() {
    let desktop = Desktop::new();
    let (_server, address) = start(&mut desktop.double_click()).await;
    desktop.until_opened(1).await;
    let (mut second, same) = start(&mut desktop.double_click()).await;
    assert!(soon(second.wait()).await.unwrap().success());
    assert_eq!(same, address);

    let links = desktop.until_opened(2).await;
    assert!(
        links
            .iter()
            .all(|link| link.starts_with(&format!("{address}/#owner=")))
    );
    let secrets = [
        redeem(&links[0]).await.unwrap(),
        redeem(&links[1]).await.unwrap(),
    ];
    assert_eq!(secrets[0], secrets[1]);
}

#[tokio::test]
async fn the_browser_is_outside_the_process_group_that_ctrl_c_ends() {
    let desktop = Desktop::new();
    let note_group = r#"read -r _ _ _ _ group _ </proc/$$/stat; echo "$group" >>"$HOME/opened""#;
    fs::write(desktop.file("browser"), note_group).unwrap();
    let (server, _) = start(desktop.double_click().process_group(0)).await;
    let group: u32 = desktop.until_opened(1).await[0].parse().unwrap();
    assert_ne!(Some(group), server.id());
}

#[tokio::test]
async fn after_a_crash_a_double_click_starts_a_server_with_a_new_secret() {
    let desktop = Desktop::new();
    let (mut server, _) = start(&mut desktop.double_click()).await;
    let old = redeem(&desktop.until_opened(1).await[0]).await.unwrap();
    server.kill().await.unwrap();
    let panel = desktop
        .command(desktop.file("parlor-server"))
        .arg("panel")
        .output();
    let output = soon(panel).await.unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && said.contains("No server is using"),
        "{said}"
    );

    let (_server, address) = start(&mut desktop.double_click()).await;
    assert!(redeem(&desktop.until_opened(2).await[1]).await.is_some());
    assert_eq!(call(&address, "GET /owner/status", &old).await.0, 403);
}

#[tokio::test]
async fn a_command_typed_on_a_desktop_and_open_both_open_the_page() {
    let desktop = Desktop::new();
    let mut asked = desktop.command(desktop.file("parlor-server"));
    let _server = start(asked.arg("--open").env_remove("DISPLAY")).await;
    desktop.until_opened(1).await;

    let desktop = Desktop::new();
    let Some(mut typed) = in_terminal(&desktop, "exec parlor-server") else {
        return;
    };
    let _server = typed.spawn().unwrap();
    desktop.until_opened(1).await;
}

#[tokio::test]
async fn a_script_a_service_and_a_remote_shell_get_no_browser() {
    let service = Desktop::new();
    assert!(
        !opens_browser(
            &service,
            &mut service.command(service.file("parlor-server"))
        )
        .await
    );
    let declined = Desktop::new();
    assert!(!opens_browser(&declined, declined.double_click().arg("--no-open")).await);
    for line in [
        "parlor-server; true",
        "exec parlor-server --metrics",
        "PARLOR_NO_OPEN=1 exec parlor-server",
        "SSH_CONNECTION=a exec parlor-server",
        "DISPLAY= exec parlor-server",
    ] {
        let desktop = Desktop::new();
        let Some(mut command) = in_terminal(&desktop, line) else {
            return;
        };
        assert!(!opens_browser(&desktop, &mut command).await, "{line}");
    }
}

#[tokio::test]
async fn a_failure_stays_in_its_window_until_enter() {
    let desktop = Desktop::new();
    fs::write(desktop.file("notes"), "").unwrap();
    let Some(mut command) = in_terminal(&desktop, "exec parlor-server") else {
        return;
    };
    let mut window = command.env("PARLOR_DATA", "notes").spawn().unwrap();
    let shown = read_until(&mut window, "Press Enter to close.").await;
    assert!(shown.contains("Cannot write to the data folder"), "{shown}");
    assert!(window.try_wait().unwrap().is_none());
    window
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"\n")
        .await
        .unwrap();
    assert_eq!(soon(window.wait()).await.unwrap().code(), Some(1));
}

#[tokio::test]
async fn a_failure_with_no_window_is_shown_in_the_browser() {
    let desktop = Desktop::new();
    let other_program = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let taken = other_program.local_addr().unwrap().to_string();
    let mut server = desktop
        .double_click()
        .env("PARLOR_LISTEN", taken)
        .spawn()
        .unwrap();
    let link = &desktop.until_opened(1).await[0];
    let (_, page) = call(link, &format!("GET {link}"), "").await;
    assert!(page.contains("already in use"), "{page}");
    assert_eq!(soon(server.wait()).await.unwrap().code(), Some(1));
}
