//! Every limit, at its edge and past it.

mod access;
mod crowds;
mod floods;
mod quotas;
mod rates;
mod raw_client;
mod sizes;
mod sockets;
