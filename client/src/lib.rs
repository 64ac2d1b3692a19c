//! Plays on a Parlor server. A [`Client`] keeps a room's state up to date. When its connection
//! breaks it reconnects, resumes and resends by itself, so that each action is applied once.
//!
//! ```no_run
//! use parlor_client::Client;
//! use parlor_client::protocol::nim;
//!
//! #[tokio::main]
//! async fn main() -> Result<(), parlor_client::Error> {
//!     let mut client = Client::connect("http://localhost:7420").await?;
//!     client.create("Bot", nim::Settings::default()).await?;
//!     while let Some(game) = client.room()?.nim().filter(|game| game.winner.is_none()) {
//!         let position = game.position();
//!         let take = position.winning_takes().pop().unwrap_or(position.takes()[0]);
//!         client.act(nim::Action::take(game, take)).await?;
//!     }
//!     assert_eq!(client.room()?.nim().unwrap().phase, nim::Phase::Finished);
//!     Ok(())
//! }
//! ```
//!
//! Two players meet through a room's code. Each waits for the state that it needs, and a refusal
//! says why in its code:
//!
//! ```no_run
//! use parlor_client::Client;
//! use parlor_client::protocol::{ErrorCode, go};
//!
//! #[tokio::main]
//! async fn main() -> Result<(), Box<dyn std::error::Error>> {
//!     let mut settings = go::Settings::default();
//!     settings.color = go::ColorChoice::Black;
//!     let mut black = Client::connect("http://localhost:7420").await?;
//!     let code = black.create("Aki", settings).await?.code;
//!     let mut white = Client::connect("http://localhost:7420").await?;
//!     assert_eq!(white.join(code, "Bo").await?.color(), Some(go::Color::White));
//!
//!     let at = "D4".parse()?;
//!     black.act(go::Action::Play { at, number: 1 }).await?;
//!     let room = white.until(|room| room.go().is_some_and(|game| game.moves.len() == 1)).await?;
//!     let refused = white.act_on(&room, go::Action::Play { at, number: 2 }).await;
//!     assert_eq!(refused.unwrap_err().code(), Some(ErrorCode::Occupied));
//!     Ok(())
//! }
//! ```
//!
//! [`Client::changes`] reports each change as it comes, and [`Options::with_token`] connects as the
//! same player again. The messages and each game's types are in [`protocol`].

#![warn(missing_docs)]

mod address;
mod client;
mod error;
mod options;
mod outbox;
mod room;
mod socket;
mod task;
#[cfg(feature = "tls")]
mod tls;

pub use client::Client;
pub use error::Error;
pub use options::Options;
pub use parlor_protocol as protocol;
pub use room::{Change, Room, Update};
