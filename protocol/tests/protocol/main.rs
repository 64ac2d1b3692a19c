//! The wire types: how they are written, and what they refuse.

mod codes;
mod described;
mod proofs;
mod tokens;
mod wire;
