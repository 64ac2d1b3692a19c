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
//!     Ok(())
//! }
//! ```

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
