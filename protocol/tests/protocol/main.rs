//! The wire types: how they are written, and what they refuse.

mod codes;
mod proofs;
mod schema;
mod tokens;
mod wire;
