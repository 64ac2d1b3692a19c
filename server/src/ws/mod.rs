//! WebSockets: reading a client's messages, and passing them to its room. Nothing here knows a
//! game or the store.

mod decoder;
#[cfg(test)]
mod echo;
mod gateway;
mod long_message;
mod reader;
mod session;

pub use self::gateway::Gateway;
pub use self::reader::SocketReader;
pub use self::session::{refuse, run};
