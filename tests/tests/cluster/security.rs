//! TLS and passwords for both services. No password may show anywhere, whether or not it works.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use parlor_tests::services::{Nats, Postgres, Setup};
use parlor_tests::{Server, Socket, server_command, soon};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

use crate::player::poll;

/// Every password here starts with this, which is the same when percent-encoded.
const PASSWORD_PREFIX: &str = "swordfish";
const PASSWORD: &str = "swordfish@,/:?#%";
const ENCODED: &str = "swordfish%40%2C%2F%3A%3F%23%25";
const WRONG: &str = "swordfish2";

/// A server's certificate for 127.0.0.1, and the file of whoever signed it.
struct Certificate {
    pem: String,
    key: String,
    authority: String,
    _folder: TempDir,
}

impl Certificate {
    fn new() -> Self {
        let mut authority = CertificateParams::default();
        authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        authority
            .distinguished_name
            .push(DnType::CommonName, "Authority");
        let issuer = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
        let (key, folder) = (KeyPair::generate().unwrap(), TempDir::new().unwrap());
        let pem = CertificateParams::new(["127.0.0.1".into()])
            .unwrap()
            .signed_by(&key, &issuer)
            .unwrap()
            .pem();
        let file = folder.path().join("ca.pem");
        fs::write(&file, issuer.pem()).unwrap();
        Self {
            pem,
            key: key.serialize_pem(),
            authority: file.to_str().unwrap().into(),
            _folder: folder,
        }
    }

    /// It requires TLS and a password. Its user is not a superuser, just as an operator's would not
    /// be.
    async fn postgres(&self) -> Option<Postgres> {
        let access = "local all all trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n";
        let files = [
            ("server.crt", &*self.pem),
            ("server.key", &*self.key),
            ("pg_hba.conf", access),
        ];
        let postgres = Postgres::start_with(Setup {
            config: "ssl = on",
            files: &files,
        })
        .await?;
        postgres
            .query(&format!("CREATE USER games PASSWORD '{PASSWORD}'"))
            .await;
        postgres.query("CREATE DATABASE games OWNER games").await;
        Some(postgres)
    }

    /// Set up as the manual says.
    async fn nats(&self) -> Option<Nats> {
        let manual = include_str!("../../../docs/cluster.md");
        let config = manual
            .split_once("```text\n")
            .unwrap()
            .1
            .split_once("```")
            .unwrap()
            .0;
        let files = [("server.pem", &*self.pem), ("server.key", &*self.key)];
        Nats::start_with(Setup {
            config: &config.replace("PASSWORD", PASSWORD),
            files: &files,
        })
        .await
    }
}

fn data_url(postgres: &Postgres, password: &str, trusted: &Certificate) -> String {
    let (address, authority) = (postgres.address(), &trusted.authority);
    format!(
        "postgres://games:{password}@{address}/games?sslmode=verify-full&sslrootcert={authority}"
    )
}

fn nats_url(nats: &Nats, password: &str) -> String {
    format!("tls://parlor:{password}@{}", nats.address())
}

pub fn verbose(data: &str, flags: &[&str]) -> Command {
    let mut command = server_command("127.0.0.1:0", Path::new(data));
    command
        .args(["--log-level", "debug"])
        .args(flags)
        .env_remove("PGPASSWORD");
    command
}

#[track_caller]
fn assert_no_password(text: &str) {
    assert!(
        !text.contains(PASSWORD_PREFIX),
        "a password shows in {text}"
    );
}

/// What the server says as it refuses to start.
pub async fn refusal(data: &str, flags: &[&str]) -> String {
    let output = soon(verbose(data, flags).output()).await.unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert_no_password(&said);
    said
}

/// The server does not start, and says all of this.
async fn assert_refused(data: &str, flags: &[&str], words: &[&str]) {
    let said = refusal(data, flags).await;
    assert!(
        words.iter().all(|word| said.contains(word)),
        "{words:?}: {said}"
    );
}

/// The server starts, and has shown no password by the end of its banner.
pub async fn assert_starts(command: &mut Command) {
    let mut server = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut lines, mut said) = (
        BufReader::new(server.stdout.take().unwrap()).lines(),
        String::new(),
    );
    while !said.contains("Ctrl+C") {
        let Some(line) = soon(lines.next_line()).await.unwrap() else {
            break;
        };
        said += &line;
    }
    let _ = server.start_kill();
    said += &String::from_utf8(soon(server.wait_with_output()).await.unwrap().stderr).unwrap();
    assert!(said.contains("Games are kept in PostgreSQL"), "{said}");
    assert_no_password(&said);
}

#[tokio::test]
async fn nodes_play_over_tls_and_show_no_password_even_in_an_outage() {
    let certificate = Certificate::new();
    let (Some(mut postgres), Some(mut nats)) =
        tokio::join!(certificate.postgres(), certificate.nats())
    else {
        return;
    };
    let (data, bus) = (
        data_url(&postgres, ENCODED, &certificate),
        nats_url(&nats, ENCODED),
    );
    let flags = [
        "--nats",
        &bus,
        "--nats-ca",
        &certificate.authority,
        "--metrics",
        "--log-level",
        "debug",
    ];
    let nodes = [
        Server::start_on(&data, &flags).await,
        Server::start_on(&data, &flags).await,
    ];
    let chat = async || {
        let mut host = Socket::create(&nodes[0], json!({"kind": "bingo"})).await;
        let seq = host
            .guest(&nodes[1], "Bo")
            .await
            .act(json!({"kind": "chat", "text": "hello"}))
            .await;
        host.until(|host| host.seq >= seq).await;
        assert_eq!(host.view["chat"][0]["text"], "hello");
    };
    let until_health_is = async |wanted: u16| {
        for node in &nodes {
            poll(async || {
                let (status, head, body) = node.http("GET /healthz", b"").await;
                assert_no_password(&(head + &body + &node.text_of("/metrics").await + &node.log()));
                status == wanted
            })
            .await;
        }
    };
    chat().await;
    nats.crash().await;
    until_health_is(503).await;
    nats.revive().await;
    until_health_is(200).await;
    postgres.crash().await;
    until_health_is(503).await;
    postgres.revive().await;
    until_health_is(200).await;
    assert_starts(&mut verbose(&data, &flags[..4])).await;
}

#[tokio::test]
async fn each_trouble_with_postgresql_says_what_to_do() {
    let (certificate, stranger) = (Certificate::new(), Certificate::new());
    let Some(mut postgres) = certificate.postgres().await else {
        return;
    };
    let good = data_url(&postgres, ENCODED, &certificate);
    let bare = good.replace(&format!(":{ENCODED}"), "");
    assert_starts(verbose(&bare, &[]).env("PGPASSWORD", PASSWORD)).await;

    for url in [&data_url(&postgres, WRONG, &certificate), &bare] {
        assert_refused(url, &[], &["PostgreSQL", "password", "PGPASSWORD"]).await;
    }
    let misnamed = good.replace("127.0.0.1", "localhost");
    assert_refused(
        &misnamed,
        &[],
        &["PostgreSQL", "certificate", "host name", "subjectAltName"],
    )
    .await;
    let untrusted = data_url(&postgres, ENCODED, &stranger);
    assert_refused(
        &untrusted,
        &[],
        &["PostgreSQL", "certificate", "sslrootcert=FILE"],
    )
    .await;
    assert_refused(
        &good.replace("ca.pem", "absent.pem"),
        &[],
        &["Cannot read", "sslrootcert"],
    )
    .await;
    assert_refused(&good.replace("verify-full", "always"), &[], &["sslmode"]).await;
    assert_refused(
        &good.replace("postgres://", "postgress://"),
        &[],
        &["postgres://"],
    )
    .await;
    postgres.stop().await;
    for command in [&[][..], &["rooms"]] {
        assert_refused(
            &good,
            command,
            &["Cannot connect to PostgreSQL", "Check that it is running"],
        )
        .await;
    }
}

#[tokio::test]
async fn each_trouble_with_nats_says_what_to_do() {
    let (certificate, stranger) = (Certificate::new(), Certificate::new());
    let (Some(postgres), Some(mut nats)) = tokio::join!(Postgres::start(), certificate.nats())
    else {
        return;
    };
    let (data, good, authority) = (
        postgres.url(),
        nats_url(&nats, ENCODED),
        &*certificate.authority,
    );
    let refused = async |url: &str, authority: &str, words: &[&str]| {
        assert_refused(&data, &["--nats", url, "--nats-ca", authority], words).await;
    };
    for url in [nats_url(&nats, WRONG), nats.url()] {
        refused(
            &url,
            authority,
            &["refused the password", "USER:PASSWORD@HOST"],
        )
        .await;
    }
    let untrusted = ["Cannot trust NATS", "--nats-ca"];
    refused(&good, &stranger.authority, &untrusted).await;
    refused(
        &good.replace("127.0.0.1", "localhost"),
        authority,
        &["Cannot trust NATS", "host name", "subjectAltName"],
    )
    .await;
    assert_refused(&data, &["--nats", &good], &untrusted).await;
    refused(&good, "absent.pem", &["Cannot read", "absent.pem"]).await;
    refused(&nats_url(&nats, PASSWORD), authority, &["percent-encode"]).await;
    nats.stop().await;
    refused(
        &good,
        authority,
        &["Cannot reach NATS", "Start nats-server"],
    )
    .await;
}

#[tokio::test]
async fn tls_that_is_asked_for_is_never_done_without() {
    let (certificate, token) = (
        Certificate::new(),
        format!("authorization {{ token: \"{PASSWORD}\" }}"),
    );
    let nats = Nats::start_with(Setup {
        config: &token,
        files: &[],
    });
    let (Some(postgres), Some(nats)) = tokio::join!(Postgres::start(), nats) else {
        return;
    };
    let (data, plain) = (
        postgres.url(),
        format!("nats://{ENCODED}@{}", nats.address()),
    );
    assert_starts(&mut verbose(&data, &["--nats", &plain])).await;

    let words = ["does not offer TLS", "Turn it on"];
    assert_refused(&data, &["--nats", &plain.replace("nats:", "tls:")], &words).await;
    assert_refused(
        &data,
        &["--nats", &plain, "--nats-ca", &certificate.authority],
        &words,
    )
    .await;
    for mode in ["require", "verify-full"] {
        let url = format!(
            "{data}?sslmode={mode}&sslrootcert={}",
            certificate.authority
        );
        assert_refused(&url, &[], &["PostgreSQL", "TLS", "sslmode"]).await;
    }
}

#[tokio::test]
async fn too_small_a_payload_is_refused_at_the_start() {
    let nats = Nats::start_with(Setup {
        config: "max_payload: 64KB",
        files: &[],
    });
    let (Some(postgres), Some(nats)) = tokio::join!(Postgres::start(), nats) else {
        return;
    };
    assert_refused(
        &postgres.url(),
        &["--nats", &nats.url()],
        &["Raise its max_payload"],
    )
    .await;
}

#[tokio::test]
async fn help_shows_no_password_from_the_environment() {
    for words in [
        &["--help"][..],
        &["-h"],
        &["copy", "--help"],
        &["rooms", "--help"],
    ] {
        let mut command = server_command("127.0.0.1:0", Path::new("unused"));
        command.env(
            "PARLOR_DATA",
            format!("postgres://games:{WRONG}@127.0.0.1/games"),
        );
        command
            .env("PARLOR_NATS", format!("nats://{WRONG}@127.0.0.1"))
            .args(words);
        let help = String::from_utf8(soon(command.output()).await.unwrap().stdout).unwrap();
        assert!(help.contains("PARLOR_DATA"), "{help}");
        assert_no_password(&help);
    }
}
