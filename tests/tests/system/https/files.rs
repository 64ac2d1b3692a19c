//! `--tls-cert` and `--tls-key`.

use std::fs;

use parlor_tests::tls::{TlsClient, certificate};
use parlor_tests::{Server, Socket, server_command, soon};
use tempfile::TempDir;

use super::until_logged;
use crate::operating::poll;
use crate::{bare, chat};

/// What a server says as it refuses to start.
async fn refusal(flags: &[&str], files: [&[u8]; 2]) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cert"), files[0]).unwrap();
    fs::write(folder.path().join("key"), files[1]).unwrap();
    let mut server = server_command("127.0.0.1:0", "data".as_ref());
    let output = soon(server.args(flags).current_dir(&folder).output())
        .await
        .unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn a_renewal_is_picked_up_and_a_bad_one_is_not_while_sockets_stay_open() {
    let mut server = Server::start_tls(&[]).await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let [renewed, key] = certificate("127.0.0.1");
    let [_, other_key] = certificate("127.0.0.1");

    // In one step, so that the server never reads half a file and warns of that instead.
    let mismatched = server.certificate_file().with_extension("new");
    fs::write(&mismatched, renewed.clone() + &other_key).unwrap();
    fs::rename(mismatched, server.certificate_file()).unwrap();
    until_logged(&server, "does not belong").await;
    assert_eq!(server.status_of("/healthz").await, 200);

    fs::write(server.certificate_file(), renewed.clone() + &key).unwrap();
    let client = TlsClient::new(&renewed, "127.0.0.1");
    poll(async || client.connect(server.address()).await.is_ok()).await;
    server.tls = Some(client);
    host.act(chat("still here")).await;
    host.assert_current(&server).await;
}

#[tokio::test]
async fn files_are_read_as_editors_and_tools_save_them() {
    let mut server = Server::start_tls(&[]).await;
    let pem = fs::read_to_string(server.certificate_file()).unwrap();
    let (certificate, key) = pem.split_at(pem.find("-----BEGIN PRIVATE").unwrap());
    let windows = format!("\u{feff}{}", pem.replace('\n', "\r\n"));
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        pem.trim_end().into(),
        format!("Bag Attributes\n    friendlyName: café\n{key}\nsubject=CN = a\n{certificate}")
            .into(),
    ] {
        fs::write(server.certificate_file(), bytes).unwrap();
        server.crash_and_restart().await;
        assert_eq!(server.status_of("/healthz").await, 200);
    }
}

#[tokio::test]
async fn an_expired_certificate_is_served_with_a_warning() {
    let mut server = Server::start_tls(&[]).await;
    let key = rcgen::KeyPair::generate().unwrap();
    let mut old = rcgen::CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
    old.not_after = rcgen::date_time_ymd(2001, 2, 3);
    let pem = old.self_signed(&key).unwrap().pem() + &key.serialize_pem();
    fs::write(server.certificate_file(), &pem).unwrap();
    server.crash_and_restart().await;
    until_logged(&server, "expired at 2001-02-03T00:00:00Z").await;
    let client = TlsClient::new(&pem, "127.0.0.1");
    let error = client.connect(server.address()).await.unwrap_err();
    assert!(error.to_string().contains("certificate expired"), "{error}");
}

#[tokio::test]
async fn a_bad_file_gets_a_sentence_that_says_what_to_do() {
    let [own, key] = certificate("a.example").map(String::into_bytes);
    let [issuer, other_key] = certificate("b.example").map(String::into_bytes);
    let locked = String::from_utf8_lossy(&key).replace("PRIVATE", "ENCRYPTED PRIVATE");
    let cases: [([&[u8]; 2], &str); 9] = [
        ([b"", b""], "cert holds no whole certificate"),
        ([&own[..200], &key], "cert holds no whole certificate"),
        ([b"\x30\x82\x01\xff\x30\x82", &key], "Convert DER"),
        ([&key, &own], "holds a key and no certificate"),
        ([&own, &own], "key holds no whole private key"),
        ([&own, locked.as_bytes()], "has a passphrase"),
        ([&own, &other_key], "does not belong"),
        ([&[&issuer[..], &own].concat(), &key], "before its issuers"),
        ([&vec![b'a'; 2 << 20], &key], "over 1 MiB"),
    ];
    for (files, wanted) in cases {
        let said = refusal(&["--tls-cert", "cert", "--tls-key", "key"], files).await;
        assert!(said.contains(wanted), "{wanted:?} in {said}");
    }
}

#[tokio::test]
async fn flags_that_do_not_fit_are_refused() {
    for (flags, wanted) in [
        ("--tls-cert nowhere --tls-key key", "Cannot read nowhere"),
        ("--tls-cert cert", "--tls-key"),
        ("--tls-key key", "--tls-cert"),
        (
            "--tls-cert cert --tls-key key --domain a.example",
            "cannot be used with",
        ),
        (
            "--tls-cert cert --tls-key key --share",
            "cannot be used with",
        ),
        ("--http-listen 127.0.0.1:0", "--domain"),
        ("--domain https://a.example/", "no https://"),
        ("--domain *.a.example", "one name"),
        ("--domain 192.0.2.1", "not an IP address"),
    ] {
        // Should one of these start after all, it must not reach a real authority.
        let flags = format!("{flags} --acme-directory https://127.0.0.1:1/");
        let said = refusal(&Vec::from_iter(flags.split(' ')), [b"", b""]).await;
        assert!(said.contains(wanted), "{flags}: {said}");
    }
}
