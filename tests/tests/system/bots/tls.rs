//! The library over `wss://`, through a TLS-terminating proxy such as a public server has.

use std::net::SocketAddr;
use std::sync::Arc;
use std::{env, fs};

use parlor_client::{Client, Error};
use parlor_protocol::nim;
use parlor_tests::{Server, soon};
use tokio::net::{TcpListener, TcpStream};
use tokio::process::Command;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;
use tokio_rustls::rustls::{ServerConfig, crypto};

/// Starts a proxy with a new certificate for this name. Returns its address, and the certificate as
/// PEM.
#[allow(
    deprecated,
    reason = "ring is the provider that the library is built with"
)]
async fn tls_proxy(server: SocketAddr, name: &str) -> (String, String) {
    let made = rcgen::generate_simple_self_signed([name.to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    let builder = ServerConfig::builder_with_provider(Arc::new(crypto::ring::default_provider()));
    let builder = builder
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth();
    let acceptor = TlsAcceptor::from(Arc::new(
        builder
            .with_single_cert(vec![made.cert.der().clone()], key)
            .unwrap(),
    ));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("https://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        loop {
            let handshake = acceptor.accept(listener.accept().await.unwrap().0);
            tokio::spawn(async move {
                tokio::io::copy_bidirectional(
                    &mut handshake.await?,
                    &mut TcpStream::connect(server).await?,
                )
                .await
            });
        }
    });
    (address, made.cert.pem())
}

/// A process reads its certificates once, so the test runs itself again as the bot, with
/// `SSL_CERT_FILE` set.
#[tokio::test]
async fn a_bot_plays_over_tls_and_only_with_a_trusted_certificate() {
    const PROXIES: &str = "PARLOR_TEST_FRONTS";
    if let Ok(proxies) = env::var(PROXIES) {
        return run_bot(serde_json::from_str(&proxies).unwrap()).await;
    }
    let server = Server::start().await;
    let (trusted, certificate) = tls_proxy(server.address(), "127.0.0.1").await;
    let (misnamed, other_certificate) = tls_proxy(server.address(), "parlor.test").await;
    let (unknown, _) = tls_proxy(server.address(), "127.0.0.1").await;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trusted.pem");
    fs::write(&file, certificate + &other_certificate).unwrap();

    let mut bot = Command::new(env::current_exe().unwrap());
    bot.args([
        "--exact",
        "--nocapture",
        "bots::tls::a_bot_plays_over_tls_and_only_with_a_trusted_certificate",
    ]);
    bot.env(
        PROXIES,
        serde_json::to_string(&[trusted, misnamed, unknown]).unwrap(),
    );
    let output = soon(bot.env("SSL_CERT_FILE", file).kill_on_drop(true).output())
        .await
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    let code = printed
        .split_once("Played in ")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap()
        .parse()
        .unwrap();
    let room = server.client().await.watch(code).await.unwrap();
    assert_eq!(room.nim().unwrap().winner, Some(nim::Side::Player));
}

async fn run_bot([trusted, misnamed, unknown]: [String; 3]) {
    for address in [misnamed, unknown] {
        let error = Client::connect(&address).await.unwrap_err();
        assert!(
            matches!(error, Error::Untrusted { .. }) && error.to_string().contains("SSL_CERT_FILE"),
            "{error}"
        );
    }
    let mut bot = Client::connect(&trusted).await.unwrap();
    let mut settings = nim::Settings::default();
    settings.heaps = Some(vec![5]);
    let code = bot.create("Bot", settings).await.unwrap().code;
    bot.act(nim::Action::Take {
        heap: 0,
        count: 4,
        number: 1,
    })
    .await
    .unwrap();
    println!("Played in {code}");
}
