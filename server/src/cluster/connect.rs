//! The connection to NATS. Credentials are taken out of the addresses first, so that no error can
//! quote them.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use async_nats::{Client, ConnectError, ConnectErrorKind, ConnectOptions, Event, ServerAddr};
use percent_encoding::percent_decode_str;

use super::rotation::Rotation;
use crate::certificate::CertificateFault;

/// The client hangs up when a third ping falls due with no answer, so a network that drops
/// everything is noticed after three of these.
const PING: Duration = Duration::from_secs(1);

const RETRY: Duration = Duration::from_millis(250);

/// For one try at one server, with TLS and the password.
const HANDSHAKE: Duration = Duration::from_secs(2);

/// The least `max_payload` that is well over the largest packet.
const MIN_PAYLOAD: usize = 512 << 10;

const SHAPE: &str = "Write --nats as nats://HOST:4222 or tls://USER:PASSWORD@HOST:4222, with \
                     commas between several. In a password, percent-encode , / ? # and %.";

#[derive(PartialEq)]
enum Credentials {
    Token(String),
    Password { user: String, password: String },
}

/// Fails if no server takes the first connection. After that it reconnects for ever.
pub async fn nats(url: &str, ca: Option<&Path>, rotation: Arc<Rotation>) -> anyhow::Result<Client> {
    let (servers, credentials) = parse(url)?;
    let shown = servers
        .iter()
        .map(ServerAddr::as_url_str)
        .collect::<Vec<_>>()
        .join(", ");
    let mut options = match credentials {
        Some(Credentials::Token(token)) => ConnectOptions::with_token(token),
        Some(Credentials::Password { user, password }) => {
            ConnectOptions::with_user_and_password(user, password)
        }
        None => ConnectOptions::new(),
    };
    if let Some(ca) = ca {
        let shown = ca.display();
        let pem = std::fs::read_to_string(ca)
            .with_context(|| format!("Cannot read the certificates in {shown}"))?;
        ensure!(
            pem.contains("-----BEGIN CERTIFICATE-----"),
            "{shown} holds no certificate. Name a PEM file."
        );
        options = options.add_root_certificates(ca.to_owned());
    }
    let options = rotation
        .install(options)
        .name("parlor-server")
        .ping_interval(PING)
        .connection_timeout(HANDSHAKE)
        .max_reconnects(None)
        .reconnect_delay_callback(|attempt| if attempt <= 1 { Duration::ZERO } else { RETRY })
        .event_callback(|event| async move { log(&event) });
    let client = options
        .connect(servers)
        .await
        .map_err(|error| explain(&error, &shown))?;
    let most = client.server_info().max_payload;
    ensure!(
        most >= MIN_PAYLOAD,
        "NATS at {shown} takes messages of only {most} bytes. Raise its max_payload to 1MB."
    );
    Ok(client)
}

fn parse(url: &str) -> anyhow::Result<(Vec<ServerAddr>, Option<Credentials>)> {
    let mut servers = Vec::new();
    let mut credentials = None;
    for address in url.split(',') {
        let (server, own) = split(address.trim()).context(SHAPE)?;
        ensure!(
            own.is_none() || credentials.is_none() || own == credentials,
            "The addresses in --nats have different passwords. Give one, which is used for them \
             all."
        );
        credentials = credentials.or(own);
        servers.push(server);
    }
    Ok((servers, credentials))
}

/// Strict, because a stray `,` or `/` in a password would make the start of it look like a host.
fn split(address: &str) -> Option<(ServerAddr, Option<Credentials>)> {
    let (scheme, rest) = address
        .split_once("://")
        .filter(|(scheme, _)| matches!(*scheme, "nats" | "tls"))?;
    let rest = Some(rest.trim_end_matches('/')).filter(|rest| !rest.contains(['/', '?', '#']))?;
    let (secret, host) = rest.rsplit_once('@').unwrap_or(("", rest));
    let server = format!("{scheme}://{host}")
        .parse()
        .ok()
        .filter(|server: &ServerAddr| !server.host().is_empty())?;
    let decoded = |text| {
        percent_decode_str(text)
            .decode_utf8()
            .ok()
            .map(String::from)
    };
    let credentials = match secret.split_once(':') {
        Some((user, password)) => Some(Credentials::Password {
            user: decoded(user)?,
            password: decoded(password)?,
        }),
        None if secret.is_empty() => None,
        None => Some(Credentials::Token(decoded(secret)?)),
    };
    Some((server, credentials))
}

fn explain(error: &ConnectError, shown: &str) -> anyhow::Error {
    // What follows a semicolon is advice for a programmer.
    let whole = error.to_string();
    let reason = whole.split(';').next().unwrap_or_default();
    if let Some(fault) = CertificateFault::find(error) {
        return anyhow!(
            "Cannot trust NATS at {shown}: its certificate {} ({reason}). {}",
            fault.cause(),
            fault.remedy("--nats-ca")
        );
    }
    match error.kind() {
        ConnectErrorKind::Authentication | ConnectErrorKind::AuthorizationViolation => anyhow!(
            "NATS at {shown} refused the password or token. Give it in --nats, as \
             USER:PASSWORD@HOST or TOKEN@HOST."
        ),
        _ if reason.contains("does not offer it") => {
            anyhow!(
                "NATS at {shown} does not offer TLS. Turn it on there, or use nats:// and no \
                 --nats-ca."
            )
        }
        kind if kind == ConnectErrorKind::Tls || reason.contains("certificate") => anyhow!(
            "Cannot set up TLS with NATS at {shown} ({reason}). Check --nats-ca, and that NATS \
             asks for no client certificate."
        ),
        _ => anyhow!(
            "Cannot reach NATS at {shown} ({reason}). Start nats-server there, or correct --nats."
        ),
    }
}

fn log(event: &Event) {
    match event {
        Event::Connected => tracing::info!("connected to NATS"),
        Event::Disconnected => tracing::warn!("the connection to NATS was lost"),
        Event::ClientError(error) => tracing::warn!(%error, "cannot connect to NATS again yet"),
        Event::ServerError(error) => tracing::warn!(%error, "NATS refused something"),
        Event::SlowConsumer(_) => {
            tracing::warn!("messages from NATS came faster than they were read")
        }
        Event::LameDuckMode | Event::Draining | Event::Closed => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_decoded_and_leave_the_addresses() {
        let (servers, credentials) = parse("nats://a, tls://us%65r:p%2C%2F:@w@[::1]:5/").unwrap();
        assert_eq!(
            Vec::from_iter(servers.iter().map(ServerAddr::as_url_str)),
            ["nats://a", "tls://[::1]:5"]
        );
        assert!(
            credentials
                == Some(Credentials::Password {
                    user: "user".into(),
                    password: "p,/:@w".into()
                })
        );
        assert!(
            parse("nats://t%40k@a,nats://t%40k@b").unwrap().1
                == Some(Credentials::Token("t@k".into()))
        );
    }

    #[test]
    fn a_bad_address_is_refused_without_being_quoted() {
        let passwords = [
            "nats://secret:1,2@a",
            "nats://secret:1/2@a",
            "nats://secret#2@a",
            "nats://secret%ff@a",
        ];
        let others = [
            "",
            "secret",
            "ws://secret",
            "nats://u:secret",
            "nats://secret@",
            "nats://secret@a,nats://b@c",
        ];
        for url in passwords.into_iter().chain(others) {
            let said = format!("{:#}", parse(url).err().expect(url));
            assert!(
                said.contains("--nats") && !said.contains("secret"),
                "{said}"
            );
        }
    }
}
