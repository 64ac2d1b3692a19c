//! One big bingo room: its players join, and hear calls, some with a Go move in another room beside them.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::games::Script;
use super::moves::{Table, seat_pairs};
use super::{Hearers, Meter, ms};
use crate::dialects::{Game, Heard};
use crate::options::Program;
use crate::report::{Figure, Figures, median};
use crate::server::Server;
use crate::swarm::Swarm;

const HOST: usize = 0;
const WARM_UP_CALLS: u32 = 5;

/// Memory and bytes are counted this long after the last join, to take in what the joins set off.
const SETTLING: Duration = Duration::from_millis(1200);

/// The pause after each call. What the server does in it counts towards that call's CPU time.
const PAUSE: Duration = Duration::from_millis(30);

struct Crowd {
    swarm: Swarm,
    guests: Range<usize>,
    join_time: Duration,
    generator_share: f64,
    bytes_each: f64,
    kib_each: f64,
}

fn gather(server: &Server, players: usize) -> Result<Crowd> {
    let mut swarm = Swarm::new(server)?;
    let host = swarm.create(Game::Bingo, 1)?;
    let seats = swarm.seats_with(host, players);
    let (empty_kib, meter) = (server.resident_kib()?, Meter::start(server)?);
    let guests = swarm.join(seats, |_, _| Ok(()))?;
    let (join_time, generator_share) = (meter.started.elapsed(), meter.generator_share()?);
    swarm.rest(Instant::now() + SETTLING)?;
    let bytes_each = swarm.bytes_received(guests.clone()) as f64 / players as f64;
    let kib_each = (server.resident_kib()? - empty_kib) / players as f64;
    Ok(Crowd {
        swarm,
        guests,
        join_time,
        generator_share,
        bytes_each,
        kib_each,
    })
}

pub fn run_tenth(server: &Server) -> Result<Figures> {
    let crowd = gather(server, server.bench.options.players / 10)?;
    Ok(vec![
        (Figure::TenthJoin, ms(crowd.join_time)),
        (Figure::TenthBytes, crowd.bytes_each),
    ])
}

pub fn run(server: &Server, script: &Script) -> Result<Figures> {
    let (players, calls) = (server.bench.options.players, server.bench.options.calls);
    let crowd = gather(server, players)?;
    let mut figures = vec![
        (Figure::Join, ms(crowd.join_time)),
        (Figure::JoinBytes, crowd.bytes_each),
        (Figure::JoinGenerator, crowd.generator_share),
        (Figure::Memory, crowd.kib_each),
    ];
    if calls == 0 {
        return Ok(figures);
    }
    let mut caller = Caller {
        swarm: crowd.swarm,
        hearers: Hearers::new(crowd.guests),
        table: Table::default(),
        number: 0,
    };
    let script = (server.program != Program::Floor).then_some(script);
    if script.is_some() {
        caller.swarm.urgent = seat_pairs(&mut caller.swarm, 1)?;
    }
    caller.calls(server, WARM_UP_CALLS, script)?;

    // Medians, so that a call which meets a heartbeat, a head count or a garbage collection counts against nobody.
    let plain = caller.calls(server, calls, None)?;
    figures.extend([
        (
            Figure::CallCpu,
            median(plain.iter().map(|call| ms(call.cpu) * 1e3 / players as f64)),
        ),
        (
            Figure::CallLast,
            median(plain.iter().map(|call| ms(call.to_last))),
        ),
        (
            Figure::CallGenerator,
            median(plain.iter().map(|call| call.generator_share)),
        ),
    ]);
    if script.is_some() {
        let with_moves = caller.calls(server, calls, script)?;
        figures.push((
            Figure::MoveInCall,
            median(with_moves.iter().filter_map(|call| call.round_trip.map(ms))),
        ));
    }
    Ok(figures)
}

struct Caller {
    swarm: Swarm,
    hearers: Hearers,
    table: Table,
    number: u32,
}

struct Call {
    cpu: Duration,
    to_last: Duration,
    round_trip: Option<Duration>,
    generator_share: f64,
}

impl Caller {
    fn calls(&mut self, server: &Server, count: u32, script: Option<&Script>) -> Result<Vec<Call>> {
        (0..count).map(|_| self.call(server, script)).collect()
    }

    /// With a script, its next move is due when the first player has the ball.
    fn call(&mut self, server: &Server, mut script: Option<&Script>) -> Result<Call> {
        self.number += 1;
        let Self {
            swarm,
            hearers,
            table,
            number,
        } = self;
        let (number, pair, meter) = (*number, swarm.urgent.clone(), Meter::start(server)?);
        swarm.send(HOST, |dialect, out| dialect.call(number, out))?;
        let (mut is_answered, mut move_due, mut round_trip, mut to_last) =
            (false, None::<Instant>, None, None);
        let to_last = loop {
            swarm.turn(None, |who, heard, frame, _| {
                match heard {
                    _ if pair.contains(&who) => {
                        table.hear(who - pair.start, heard)?;
                        round_trip = round_trip.or(move_due
                            .filter(|_| table.done() == table.sent)
                            .map(|due| due.elapsed()));
                    }
                    Heard::Ball(number) => hearers.hear(who, number)?,
                    Heard::Ack if who == HOST && !is_answered => is_answered = true,
                    _ => bail!("Unexpected: {}", frame.escape_ascii()),
                }
                Ok(())
            })?;
            if let Some(script) = script.take_if(|_| hearers.any_has(number)) {
                let played = table.sent as usize;
                (table.sent, move_due) = (table.sent + 1, Some(Instant::now()));
                swarm.send(pair.start + played % 2, |dialect, out| {
                    dialect.play(table.sent, &script[played], out)
                })?;
            }
            to_last = to_last.or_else(|| hearers.all_have(number).then(|| meter.started.elapsed()));
            if let Some(to_last) = to_last.filter(|_| is_answered && table.done() == table.sent) {
                break to_last;
            }
        };
        let (generator_share, end) = (meter.generator_share()?, Instant::now() + PAUSE);
        while Instant::now() < end {
            swarm.turn(Some(end), |who, heard, frame, _| match heard {
                // A sender's own copy may follow its answer.
                Heard::Ball(number) if who == HOST => hearers.hear(who, number),
                Heard::Move(_) if pair.contains(&who) => {
                    table.hear(who - pair.start, heard).map(drop)
                }
                _ => bail!("Unexpected: {}", frame.escape_ascii()),
            })?;
        }
        Ok(Call {
            cpu: meter.server()?,
            to_last,
            round_trip,
            generator_share,
        })
    }
}
