//! Every limit, at its edge and past it.

mod abuse;
mod access;
mod cookie;
mod crowds;
mod floods;
mod quotas;
mod rates;
pub mod raw_client;
mod sizes;
mod sockets;
