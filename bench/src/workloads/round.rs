//! A real round on Parlor: balls come on time whatever the server does, and everyone marks their
//! card at once.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::call_tracker::CallTracker;
use crate::drivers::{Game, Incoming, number_after, parlor};
use crate::generator::Generator;
use crate::meter::{Meter, ms};
use crate::report::{Figure, Figures, median};
use crate::server::Server;

const HOST: usize = 0;

#[derive(Clone, Default)]
struct Card {
    serial: u64,
    balls: Vec<u32>,
    /// For each unanswered mark, when its ball was due.
    waiting: VecDeque<Instant>,
}

impl Card {
    fn dealt(joined: &[u8]) -> Option<Self> {
        let joined: Value = serde_json::from_slice(joined).ok()?;
        let card = &joined["you"]["cards"][0];
        let cells = card["rows"]
            .as_array()?
            .iter()
            .filter_map(Value::as_array)
            .flatten();
        let balls = cells
            .filter_map(|cell| cell.as_u64()?.try_into().ok())
            .collect();
        Some(Self {
            serial: card["serial"].as_u64()?,
            balls,
            waiting: VecDeque::new(),
        })
    }
}

pub fn run(server: &Server) -> Result<Figures> {
    let options = &server.bench.options;
    let mut generator = Generator::new(server)?;
    let host = generator.create(Game::Bingo, 1)?;
    let mut cards = vec![Card::default(); 1 + options.players];
    let mut tracker = CallTracker::new(generator.join(
        generator.seats_with(host, options.players),
        |who, joined| {
            cards[who] = Card::dealt(joined).context("No card was dealt.")?;
            Ok(())
        },
    )?);

    let meter = Meter::start(server)?;
    let due = |number: u32| {
        meter.started + Duration::from_millis(options.interval_ms.into()) * (number - 1)
    };
    let (mut called, mut unanswered, mut delays) = (0, 0_usize, Vec::new());
    while called < options.balls || unanswered > 0 || !tracker.all_have(called) {
        let next = (called < options.balls).then(|| due(called + 1));
        if next.is_some_and(|next| next <= Instant::now()) {
            (called, unanswered) = (called + 1, unanswered + 1);
            generator.send(HOST, |driver, out| driver.call(called, out))?;
        }
        generator.poll(next, |who, message, frame, out| {
            let card = &mut cards[who];
            match message {
                Incoming::Ball(number) => {
                    tracker.record(who, number)?;
                    let ball = number_after(frame, br#""ball":"#).context("A call has no ball.")?;
                    if card.balls.contains(&ball) {
                        parlor::mark(card.serial, ball, out);
                        card.waiting.push_back(due(number));
                        unanswered += 1;
                    }
                }
                Incoming::Ack => {
                    if who != HOST {
                        delays.push(ms(card
                            .waiting
                            .pop_front()
                            .context("An answer came for no mark.")?
                            .elapsed()));
                    }
                    unanswered = unanswered
                        .checked_sub(1)
                        .context("An answer came for no call.")?;
                }
                _ => bail!("Unexpected: {}", frame.escape_ascii()),
            }
            Ok(())
        })?;
    }
    Ok(vec![
        (
            Figure::SlowestMark,
            delays
                .iter()
                .copied()
                .reduce(f64::max)
                .context("Nobody had a ball to mark.")?,
        ),
        (Figure::MedianMark, median(delays)),
        (Figure::RoundGenerator, meter.generator_share()?),
    ])
}
