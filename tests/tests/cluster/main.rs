//! Several servers as one, on a real PostgreSQL and a real NATS. A room's first owner is the node
//! that created it.

mod certificates;
mod computer;
mod copy;
mod failover;
mod fixture;
mod games;
mod group;
mod https;
mod lasting;
mod long_games;
mod messages;
mod nats_proxy;
mod operating;
mod outages;
mod owner;
mod player;
mod secured;
mod security;
mod split;
mod standby;
mod startup;
mod timing;
