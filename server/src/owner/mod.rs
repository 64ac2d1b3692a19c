//! The owner's panel: who may use it, and what it can do.

mod routes;
mod running;
mod secret;

pub use self::routes::Panel;
pub use self::running::{RunningFile, RunningServer};
pub use self::secret::Secret;
