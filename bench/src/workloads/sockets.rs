//! The most sockets that Parlor holds at once. Each has joined a room, and then hears a call.

use std::time::Duration;

use anyhow::Result;

use crate::call_tracker::CallTracker;
use crate::drivers::{Game, Incoming};
use crate::generator::Generator;
use crate::report::{Figure, Figures};
use crate::server::Server;

/// A full server may leave a newcomer waiting instead of refusing them.
const JOIN_TIMEOUT: Duration = Duration::from_secs(3);

pub fn run(server: &Server) -> Result<Figures> {
    let options = &server.bench.options;
    let most = options.sockets.min(server.bench.file_limit);
    let mut generator = Generator::new(server)?;
    let hosts = generator.create(Game::Bingo, most.div_ceil(options.players))?;
    generator.join(
        generator.seats_with(hosts.clone(), most / 10 * 8),
        |_, _| Ok(()),
    )?;

    // The rest come one by one, so that the first to be turned away gives the exact number.
    let timeout = std::mem::replace(&mut generator.timeout, JOIN_TIMEOUT);
    for seat in generator.seats_with(hosts.clone(), most - generator.count()) {
        let held = generator.count();
        if let Err(error) = generator.join(vec![seat], |_, _| Ok(())) {
            eprintln!("No more than {held} sockets: {error:#}");
            generator.keep_first(held);
            break;
        }
    }
    generator.timeout = timeout;

    let mut tracker = CallTracker::new(hosts.end..generator.count());
    hosts
        .clone()
        .try_for_each(|host| generator.send(host, |driver, out| driver.call(1, out)))?;
    while !tracker.all_have(1) {
        generator.poll(None, |who, message, _, _| match message {
            Incoming::Ball(number) => tracker.record(who, number),
            _ => Ok(()),
        })?;
    }
    Ok(vec![(Figure::Sockets, generator.count() as f64)])
}
