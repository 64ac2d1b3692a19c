//! From the command line into a room: which server, as whom, and by which way.

use std::env;
use std::time::Duration;

use parlor_client::protocol::{Create, ErrorCode, Join, RoomCode, Settings, Token};
use parlor_client::{Client, Error, Options};
use tokio::time::timeout;

use crate::failure::{Exit, Failure};
use crate::identity::{Profile, profile_name};

/// The library would wait for ever for a server that went away just after its welcome.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(next_help_heading = "You and the server")]
pub struct Account {
    /// The server's address. A link brings its own
    #[arg(
        long,
        value_name = "URL",
        env = "PARLOR_SERVER_URL",
        default_value = "http://localhost:7420"
    )]
    server: String,
    /// Be another player than usual, as for a second one on this computer
    #[arg(long, value_parser = profile_name)]
    pub profile: Option<String>,
}

#[derive(clap::Args)]
pub struct Visit {
    #[command(flatten)]
    pub account: Account,
    /// The name that others see. It is remembered [default: your login]
    #[arg(long)]
    name: Option<String>,
    /// For a server that asks for its key before it opens a bingo or Go room
    #[arg(
        long,
        value_name = "KEY",
        env = "PARLOR_SERVER_KEY",
        hide_env_values = true
    )]
    server_key: Option<String>,
    /// Read and print plain lines, as when input or output is not a terminal
    #[arg(long)]
    pub plain: bool,
}

#[derive(clap::Args)]
pub struct Invitation {
    /// The room's code, or a link to it
    #[arg(value_name = "CODE-OR-LINK", value_parser = Link::parse)]
    link: Link,
    /// Only look
    #[arg(long, conflicts_with = "key")]
    watch: bool,
    /// For a room that has one
    #[arg(long)]
    passcode: Option<String>,
    /// The host's key, to take over as the host. The host's link holds it already
    #[arg(long)]
    key: Option<String>,
}

pub enum Way {
    Create(Settings),
    Join(Invitation),
}

/// A client that is in a room.
pub struct Seat {
    pub client: Client,
    pub name: String,
    pub server: String,
}

#[derive(Clone, Debug, PartialEq)]
struct Link {
    server: Option<String>,
    room: RoomCode,
    key: Option<String>,
}

impl Link {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let (address, extras) = text
            .trim()
            .split_once(['?', '#'])
            .unwrap_or((text.trim(), ""));
        let key = extras
            .split(['?', '#', '&'])
            .find_map(|part| part.strip_prefix("host="))
            .map(String::from);
        let (server, code) = match address.rsplit_once("/r/") {
            Some((server, rest)) => (Some(server.into()), rest.split('/').next().unwrap_or(rest)),
            None => (None, address),
        };
        let room = code
            .parse()
            .map_err(|_| "a code looks like KXQ7PM, and a link like http://host:7420/r/KXQ7PM")?;
        Ok(Self { server, room, key })
    }
}

/// One spelling for a server's app, so that a link and a flag lead to the same identity.
fn app_address(text: &str) -> String {
    let (scheme, rest) = text
        .trim()
        .split_once("://")
        .unwrap_or(("http", text.trim()));
    let rest = rest.trim_end_matches('/');
    let rest = rest
        .rsplit_once("/r/")
        .filter(|(_, code)| !code.contains('/'))
        .map_or(rest, |(app, _)| app);
    let (scheme, rest, usual_port) = match scheme.to_ascii_lowercase().as_str() {
        "http" => ("http", rest, ":80"),
        "https" => ("https", rest, ":443"),
        "ws" => ("http", rest.strip_suffix("/ws").unwrap_or(rest), ":80"),
        "wss" => ("https", rest.strip_suffix("/ws").unwrap_or(rest), ":443"),
        _ => return text.into(),
    };
    let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    format!(
        "{scheme}://{}{path}",
        host.strip_suffix(usual_port)
            .unwrap_or(host)
            .to_ascii_lowercase()
    )
}

impl Account {
    pub fn server(&self) -> String {
        app_address(&self.server)
    }

    pub fn profile(&self) -> Result<Profile, Failure> {
        Profile::named(self.profile.as_deref())
    }
}

pub async fn connect(server: &str, profile: &Profile) -> Result<Client, Failure> {
    // The server prints one of these two, and the default is the other.
    let entry = server.replacen("://127.0.0.1:", "://localhost:", 1);
    let as_known =
        async |token: Token| match Client::connect_with(server, Options::with_token(token)).await {
            Err(error) if error.code() == Some(ErrorCode::BadToken) => Err(Exit::Refused.because(
                format!("{server} does not accept your identity. Start anew with --profile."),
            )),
            outcome => Ok(outcome?),
        };
    if let Some(token) = profile.read()?.tokens.remove(&entry) {
        return as_known(token).await;
    }
    let client = Client::connect(server).await?;
    // Another copy may have been welcomed meanwhile. The first to write is the player.
    let kept = profile.change(|identity| {
        identity
            .tokens
            .entry(entry)
            .or_insert(client.token().clone())
            .clone()
    })?;
    if kept.player() == client.player() {
        Ok(client)
    } else {
        as_known(kept).await
    }
}

pub async fn in_time<T>(request: impl Future<Output = Result<T, Error>>) -> Result<T, Failure> {
    let outcome = timeout(PATIENCE, request)
        .await
        .map_err(|_| Exit::NoServer.because("The server does not answer."))?;
    outcome.map_err(|error| match error.code() {
        Some(ErrorCode::WrongPasscode) => {
            Exit::Refused.because(format!("{error} Give it with --passcode."))
        }
        Some(ErrorCode::ServerKeyNeeded) => Exit::Refused.because(format!(
            "{error} Give it with --server-key or PARLOR_SERVER_KEY."
        )),
        Some(ErrorCode::BadSettings | ErrorCode::BadRequest) => {
            Exit::BadInput.because(error.to_string())
        }
        _ => error.into(),
    })
}

impl Visit {
    /// `own_name` is an engine's, and goes before the one remembered.
    pub async fn enter(&self, way: Way, own_name: Option<String>) -> Result<Seat, Failure> {
        let server = match &way {
            Way::Join(Invitation {
                link:
                    Link {
                        server: Some(server),
                        ..
                    },
                ..
            }) => app_address(server),
            _ => self.account.server(),
        };
        let profile = self.account.profile()?;
        let login = || {
            env::var("USER")
                .or_else(|_| env::var("USERNAME"))
                .ok()
                .filter(|login| !login.is_empty())
        };
        let name = self
            .name
            .clone()
            .or(own_name)
            .or(profile.read()?.name)
            .or_else(|| self.account.profile.clone());
        let name = name.or_else(login).unwrap_or_else(|| "Guest".into());

        let mut client = connect(&server, &profile).await?;
        match way {
            Way::Create(settings) => {
                let mut create = Create::new(&name, settings);
                create.server_key.clone_from(&self.server_key);
                in_time(client.create_with(create)).await?
            }
            Way::Join(Invitation {
                link,
                watch,
                passcode,
                key,
            }) => {
                let mut join = if watch {
                    Join::watching(link.room)
                } else {
                    Join::named(link.room, &name)
                };
                (join.passcode, join.key) = (passcode, key.or(link.key).filter(|_| !watch));
                in_time(client.join_with(join)).await?
            }
        };
        if self.name.is_some() {
            profile.change(|identity| identity.name.clone_from(&self.name))?;
        }
        Ok(Seat {
            client,
            name,
            server,
        })
    }
}

impl Seat {
    pub fn link(&self, room: RoomCode) -> String {
        format!("{}/r/{room}", self.server)
    }

    pub fn invitation(&self, room: RoomCode) -> String {
        format!("Room {room}: {}", self.link(room))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_has_one_spelling() {
        for text in [
            "Parlor.test/a/",
            "HTTP://parlor.test:80/a",
            "ws://parlor.test/a/ws",
            "parlor.test/a/r/KXQ7PM",
        ] {
            assert_eq!(app_address(text), "http://parlor.test/a");
        }
    }

    #[test]
    fn a_link_gives_its_server_room_and_key() {
        let Link { server, room, key } =
            Link::parse("https://parlor.test/a/r/kxq7pm/?lang=ja#host=BCDF-GHJK").unwrap();
        assert_eq!(server.as_deref(), Some("https://parlor.test/a"));
        assert_eq!(
            (room.as_str(), key.as_deref()),
            ("KXQ7PM", Some("BCDF-GHJK"))
        );
        assert_eq!(Link::parse("kxq-7pm").unwrap().server, None);
        assert!(Link::parse("https://parlor.test/").is_err());
    }
}
