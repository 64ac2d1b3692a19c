//! The most sockets that Parlor holds at once. Each has joined a room, and then hears a call.

use std::time::Duration;

use anyhow::Result;

use super::Hearers;
use crate::dialects::{Game, Heard};
use crate::report::{Figure, Figures};
use crate::server::Server;
use crate::swarm::Swarm;

/// A full server may leave a newcomer waiting instead of refusing them.
const TURNED_AWAY_AFTER: Duration = Duration::from_secs(3);

pub fn run(server: &Server) -> Result<Figures> {
    let options = &server.bench.options;
    let most = options.sockets.min(server.bench.file_limit);
    let mut swarm = Swarm::new(server)?;
    let hosts = swarm.create(Game::Bingo, most.div_ceil(options.players))?;
    swarm.join(
        swarm.seats_with(hosts.clone(), most / 10 * 8),
        |_, _| Ok(()),
    )?;

    // The rest come one by one, so that the first to be turned away gives the exact number.
    let patience = std::mem::replace(&mut swarm.patience, TURNED_AWAY_AFTER);
    for seat in swarm.seats_with(hosts.clone(), most - swarm.count()) {
        let held = swarm.count();
        if let Err(error) = swarm.join(vec![seat], |_, _| Ok(())) {
            eprintln!("No more than {held} sockets: {error:#}");
            swarm.keep_first(held);
            break;
        }
    }
    swarm.patience = patience;

    let mut hearers = Hearers::new(hosts.end..swarm.count());
    hosts
        .clone()
        .try_for_each(|host| swarm.send(host, |dialect, out| dialect.call(1, out)))?;
    while !hearers.all_have(1) {
        swarm.turn(None, |who, heard, _, _| match heard {
            Heard::Ball(number) => hearers.hear(who, number),
            _ => Ok(()),
        })?;
    }
    Ok(vec![(Figure::Sockets, swarm.count() as f64)])
}
