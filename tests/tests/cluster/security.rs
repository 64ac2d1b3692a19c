//! TLS and passwords for both services. No password may show anywhere, whether or not it works.

use std::path::Path;

use parlor_tests::services::{Nats, Postgres, Setup};
use parlor_tests::{Server, Socket, poll, server_command, soon};
use serde_json::json;

use crate::secured::{Certificate, ENCODED, PASSWORD, WRONG, data_url, nats_url};
use crate::startup::{assert_no_password, assert_refused, assert_starts, verbose};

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
