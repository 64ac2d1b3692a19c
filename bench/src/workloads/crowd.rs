//! One big bingo room: its players join, and get calls, some with a Go move in another room beside
//! them.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::call_tracker::CallTracker;
use crate::drivers::{Game, Incoming};
use crate::generator::Generator;
use crate::go_games::{GameProgress, seat_pairs};
use crate::meter::{Meter, ms};
use crate::options::Program;
use crate::report::{Figure, Figures, median};
use crate::scripts::Script;
use crate::server::Server;

const HOST: usize = 0;
const WARM_UP_CALLS: u32 = 5;

/// Memory and bytes are counted this long after the last join, to take in what the joins set off.
const SETTLING: Duration = Duration::from_millis(1200);

/// The pause after each call. What the server does in it counts towards that call's CPU time.
const PAUSE: Duration = Duration::from_millis(30);

struct Crowd {
    generator: Generator,
    guests: Range<usize>,
    join_time: Duration,
    generator_share: f64,
    bytes_each: f64,
    kib_each: f64,
    /// The server's resident size before the first guest.
    empty_kib: f64,
}

fn join_crowd(server: &Server, players: usize) -> Result<Crowd> {
    let mut generator = Generator::new(server)?;
    let host = generator.create(Game::Bingo, 1)?;
    let seats = generator.seats_with(host, players);
    let (empty_kib, meter) = (server.resident_kib()?, Meter::start(server)?);
    let guests = generator.join(seats, |_, _| Ok(()))?;
    let (join_time, generator_share) = (meter.started.elapsed(), meter.generator_share()?);
    generator.idle_until(Instant::now() + SETTLING)?;
    let bytes_each = generator.bytes_received(guests.clone()) as f64 / players as f64;
    let kib_each = (server.resident_kib()? - empty_kib) / players as f64;
    Ok(Crowd {
        generator,
        guests,
        join_time,
        generator_share,
        bytes_each,
        kib_each,
        empty_kib,
    })
}

pub fn run_tenth(server: &Server) -> Result<Figures> {
    let crowd = join_crowd(server, server.bench.options.players / 10)?;
    Ok(vec![
        (Figure::TenthJoin, ms(crowd.join_time)),
        (Figure::TenthBytes, crowd.bytes_each),
    ])
}

pub fn run(server: &Server, script: &Script) -> Result<Figures> {
    let (players, calls) = (server.bench.options.players, server.bench.options.calls);
    let crowd = join_crowd(server, players)?;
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
        generator: crowd.generator,
        tracker: CallTracker::new(crowd.guests),
        game: GameProgress::default(),
        number: 0,
    };
    let script = (server.program != Program::Floor).then_some(script);
    if script.is_some() {
        caller.generator.urgent = seat_pairs(&mut caller.generator, Game::Go, 1)?;
    }
    caller.calls(server, WARM_UP_CALLS, script)?;

    // Medians, so that a call which meets a heartbeat, a head count or a garbage collection counts
    // against nobody.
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
    let started_kib = server.resident_kib()? - crowd.empty_kib;
    figures.push((Figure::StartedMemory, started_kib / players as f64));
    Ok(figures)
}

struct Caller {
    generator: Generator,
    tracker: CallTracker,
    game: GameProgress,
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
            generator,
            tracker,
            game,
            number,
        } = self;
        let (number, pair, meter) = (*number, generator.urgent.clone(), Meter::start(server)?);
        generator.send(HOST, |driver, out| driver.call(number, out))?;
        let (mut is_answered, mut move_due, mut round_trip, mut to_last) =
            (false, None::<Instant>, None, None);
        let to_last = loop {
            generator.poll(None, |who, message, frame, _| {
                match message {
                    _ if pair.contains(&who) => {
                        game.record(who - pair.start, message)?;
                        round_trip = round_trip.or(move_due
                            .filter(|_| game.done() == game.sent)
                            .map(|due| due.elapsed()));
                    }
                    Incoming::Ball(number) => tracker.record(who, number)?,
                    Incoming::Ack if who == HOST && !is_answered => is_answered = true,
                    _ => bail!("Unexpected: {}", frame.escape_ascii()),
                }
                Ok(())
            })?;
            if let Some(script) = script.take_if(|_| tracker.any_has(number)) {
                let played = game.sent as usize;
                (game.sent, move_due) = (game.sent + 1, Some(Instant::now()));
                generator.send(pair.start + played % 2, |driver, out| {
                    driver.play(game.sent, &script[played], out)
                })?;
            }
            to_last = to_last.or_else(|| tracker.all_have(number).then(|| meter.started.elapsed()));
            if let Some(to_last) = to_last.filter(|_| is_answered && game.done() == game.sent) {
                break to_last;
            }
        };
        let (generator_share, end) = (meter.generator_share()?, Instant::now() + PAUSE);
        while Instant::now() < end {
            generator.poll(Some(end), |who, message, frame, _| match message {
                // A sender's own copy may follow its answer.
                Incoming::Ball(number) if who == HOST => tracker.record(who, number),
                Incoming::Move(_) if pair.contains(&who) => {
                    game.record(who - pair.start, message).map(drop)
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
