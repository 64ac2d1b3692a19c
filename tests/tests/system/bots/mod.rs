//! Programs that play: the Rust library, and the Python examples in the docs.

mod example;
mod library;
mod python;
mod tls;
