//! HTTP: accepting connections, serving the app and its routes, and upgrading to WebSockets.

mod app;
mod connection;
mod files;
mod identity;
mod invitation;
mod listener;
mod redirect;
mod response;
mod routes;
mod site;
mod status;
mod upgrade;
mod write_timeout;

pub use self::listener::{Listeners, listen, serve};
pub use self::site::Site;
