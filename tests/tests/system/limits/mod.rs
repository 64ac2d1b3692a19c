//! Every limit, at its edge and past it.

mod access;
mod crowds;
mod floods;
mod rates;
mod sizes;
mod sockets;
mod space;
mod wire;
