//! What a relay and a room's owner send each other. A tag pairs a request with its reply.

use parlor_engine::{Reply, Request, SubscriberId};
use parlor_protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::rooms::Delivery;

#[derive(Serialize, Deserialize)]
pub enum ToOwner {
    Request(u64, Request),
    Leave(SubscriberId),
}

#[derive(Serialize, Deserialize)]
pub enum FromOwner {
    Delivery(Delivery),
    Reply(u64, Result<Reply, Refusal>),
}
