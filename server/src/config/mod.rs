//! The operator's settings that other modules read. `options` gathers them into the command line.

mod access;
mod engines;
mod https;
mod limits;
mod push;

use std::net::SocketAddr;

pub use self::access::{Access, ServerKey, origin_of};
pub use self::engines::EngineOptions;
pub use self::https::HttpsOptions;
pub use self::limits::Limits;
pub use self::push::PushOptions;

pub fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let whole = match text.rsplit_once(':') {
        None => format!("0.0.0.0:{text}"),
        Some(("", port)) => format!("0.0.0.0:{port}"),
        Some(("localhost", port)) => format!("127.0.0.1:{port}"),
        Some(_) => text.to_owned(),
    };
    whole
        .parse()
        .map_err(|_| "write an address and a port, as in 0.0.0.0:7420, or only a port")
}
