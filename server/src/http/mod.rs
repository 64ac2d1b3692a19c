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

#[cfg(test)]
pub use self::listener::listen;
pub use self::listener::{Listeners, serve};
pub use self::site::Site;
