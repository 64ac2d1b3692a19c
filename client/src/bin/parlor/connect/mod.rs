//! Connects to a server as the user, and creates or joins a room.

mod address;
mod arguments;
mod profile;

use std::env;
use std::time::Duration;

use parlor_client::protocol::{Create, ErrorCode, Join, RoomCode, Settings, Token};
use parlor_client::{Client, Error, Options};
use tokio::time::timeout;

use self::address::app_address;
pub use self::arguments::{Account, JoinArguments, PlayOptions};
use self::profile::Profile;
use crate::failure::{Exit, Failure};

/// The library waits for ever on a server that goes away just after its welcome, so requests get a
/// timeout here.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);

/// The room to enter.
pub enum Target {
    Create(Settings),
    Join(JoinArguments),
}

/// A client that is in a room.
pub struct Connection {
    pub client: Client,
    pub name: String,
    pub server: String,
}

/// Connects with the profile's token for this server, or else as a new player, whose token is
/// saved.
pub async fn connect(server: &str, profile: &Profile) -> Result<Client, Failure> {
    // The server prints 127.0.0.1 and the default is localhost. Both must find the same token.
    let entry = server.replacen("://127.0.0.1:", "://localhost:", 1);
    let connect_as =
        async |token: Token| match Client::connect_with(server, Options::with_token(token)).await {
            Err(error) if error.code() == Some(ErrorCode::BadToken) => Err(Exit::Refused.because(
                format!("{server} does not accept your identity. Start anew with --profile."),
            )),
            outcome => Ok(outcome?),
        };
    if let Some(token) = profile.read()?.tokens.remove(&entry) {
        return connect_as(token).await;
    }
    let client = Client::connect(server).await?;
    // Another process may have got a token meanwhile. The first one saved is used.
    let stored = profile.update(|identity| {
        identity
            .tokens
            .entry(entry)
            .or_insert(client.token().clone())
            .clone()
    })?;
    if stored.player() == client.player() {
        Ok(client)
    } else {
        connect_as(stored).await
    }
}

/// Awaits a request, and turns a refusal into a message that names the flag to use.
pub async fn with_timeout<T>(
    request: impl Future<Output = Result<T, Error>>,
) -> Result<T, Failure> {
    let outcome = timeout(REQUEST_TIMEOUT, request)
        .await
        .map_err(|_| Exit::NoServer.because("The server does not answer."))?;
    outcome.map_err(|error| match error.code() {
        Some(ErrorCode::WrongPasscode) => {
            Exit::Refused.because(format!("{error} Give it with --passcode."))
        }
        Some(ErrorCode::TicketNeeded) => {
            Exit::Refused.because(format!("{error} Give its code with --ticket."))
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

impl PlayOptions {
    /// Connects, and creates or joins the room. `own_name` is an engine's name, which takes
    /// priority over the saved one.
    pub async fn enter(
        &self,
        target: Target,
        own_name: Option<String>,
    ) -> Result<Connection, Failure> {
        let server = match &target {
            Target::Join(arguments) => arguments.link.server.as_deref().map(app_address),
            Target::Create(_) => None,
        };
        let is_from_link = server.is_some();
        let server = server.unwrap_or_else(|| self.account.server());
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

        let connected = connect(&server, &profile).await;
        let mut client = connected.map_err(|failure| match is_from_link {
            true => failure.for_link(),
            false => failure,
        })?;
        match target {
            Target::Create(settings) => {
                let mut create = Create::new(&name, settings);
                create.server_key.clone_from(&self.server_key);
                with_timeout(client.create_with(create)).await?
            }
            Target::Join(JoinArguments {
                link,
                watch,
                passcode,
                key,
                ticket,
            }) => {
                let mut join = if watch {
                    Join::watching(link.room)
                } else {
                    Join::named(link.room, &name)
                };
                join.passcode = passcode;
                join.key = key.or(link.key).filter(|_| !watch);
                join.ticket = ticket.or(link.ticket);
                with_timeout(client.join_with(join)).await?
            }
        };
        if self.name.is_some() {
            profile.update(|identity| identity.name.clone_from(&self.name))?;
        }
        Ok(Connection {
            client,
            name,
            server,
        })
    }
}

impl Connection {
    pub fn link(&self, room: RoomCode) -> String {
        format!("{}/r/{room}", self.server)
    }

    pub fn invitation(&self, room: RoomCode) -> String {
        format!("Room {room}: {}", self.link(room))
    }
}
