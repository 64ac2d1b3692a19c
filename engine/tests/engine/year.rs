//! A club's year on one laptop, simulated: bingo in one room and a game of Go every week, while
//! the laptop sleeps, freezes, restarts and has the wrong date.

use parlor_engine::Limits;
use parlor_engine::harness::Harness;
use parlor_engine::time::{ExpiryClock, MAX_GRACE_MS, Now, UptimeClock};
use parlor_protocol::Millis;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{act, ask, create, join};

const SECOND: Millis = 1_000;
const HOUR: Millis = 3_600 * SECOND;
const DAY: Millis = 24 * HOUR;
const WEEK: Millis = 7 * DAY;
const START: Millis = 1_800_000_000_000;

const CALL_INTERVAL: Millis = 4 * SECOND;
const GO_PERIOD: Millis = 20 * SECOND;

struct Laptop {
    rng: StdRng,
    true_date: Millis,
    /// What the laptop's date is off by.
    error: i64,
    monotonic: Millis,
    clock: UptimeClock,
    now: Now,
    expiry: ExpiryClock,
    /// The expiry clock as it was last stored.
    stored_expiry: String,
    interruptions: u32,
}

impl Laptop {
    fn new(seed: u64) -> Self {
        let mut clock = UptimeClock::new(START, 0);
        Self {
            rng: StdRng::seed_from_u64(seed),
            true_date: START,
            error: 0,
            monotonic: 0,
            now: clock.read(START, 0),
            clock,
            expiry: ExpiryClock::default(),
            stored_expiry: json!(ExpiryClock::default()).to_string(),
            interruptions: 0,
        }
    }

    /// Lets true time pass, of which the monotonic clock sees `seen`.
    fn pass(&mut self, time: Millis, seen: Millis) {
        self.true_date += time;
        self.monotonic += seen;
        let before = self.now.uptime;
        self.now = self.clock.read(self.date(), self.monotonic);
        if self.expiry.advance(self.now.date, self.now.uptime - before) {
            self.store_expiry();
        }
    }

    fn run(&mut self, time: Millis) {
        for second in 1..=time / SECOND {
            self.true_date += SECOND;
            self.monotonic += SECOND;
            self.clock.read(self.date(), self.monotonic);
            if second % 3_600 == 0 {
                self.pass(0, 0);
            }
        }
        self.pass(0, 0);
    }

    fn date(&self) -> Millis {
        self.true_date.saturating_add_signed(self.error)
    }

    fn store_expiry(&mut self) {
        self.stored_expiry = json!(self.expiry).to_string();
    }

    fn restart_after(&mut self, time: Millis) {
        self.true_date += time;
        self.expiry = serde_json::from_str(&self.stored_expiry).unwrap();
        self.clock = UptimeClock::new(self.date(), self.monotonic);
        self.now = self.clock.read(self.date(), self.monotonic);
        self.pass(0, 0);
    }

    /// One second of an evening, in which something may go wrong. Returns whether it did.
    fn second(&mut self, room: &mut Harness) -> bool {
        let time = self.rng.random_range(2 * SECOND..10 * 60 * SECOND);
        let fault = self.rng.random_range(0..150);
        match fault {
            0 => self.pass(time, 0),
            1 => self.pass(time, time),
            2 => {
                self.restart_after(time);
                room.reload_from_checkpoint();
            }
            3 => {
                let errors = [HOUR, DAY, 365 * DAY, 20 * 365 * DAY];
                let error = errors[self.rng.random_range(0..errors.len())] as i64;
                let error = if self.rng.random() { error } else { -error };
                self.error = if self.error == 0 { error } else { 0 };
                self.pass(0, 0);
            }
            _ => self.pass(SECOND, SECOND),
        }
        // A server's task sleeps until one of these.
        if fault <= 3 || room.room().deadline().is_some_and(|at| at <= self.now.date) {
            room.tick_at(self.now);
        }
        self.interruptions += u32::from(fault <= 3);
        fault <= 3
    }

    /// The rest of the week, at the start of which somebody corrects the date.
    fn wait_until(&mut self, date: Millis) {
        self.error = 0;
        self.pass(0, 0);
        self.store_expiry();
        let time = date - self.true_date;
        match self.rng.random_range(0..10) {
            0 => self.run(time),
            1..5 => self.pass(time, 0),
            _ => self.restart_after(time),
        }
    }

    fn may_delete(&self, active_at: Millis) -> bool {
        active_at < self.expiry.cutoff(Limits::default().keep_ms)
    }
}

fn view(room: &Harness) -> Value {
    json!(room.room().view())
}

fn calls(room: &Harness) -> usize {
    view(room)["calls"].as_array().unwrap().len()
}

/// Every ball comes after one whole interval with no interruption, no sooner and no later.
fn play_bingo(laptop: &mut Laptop, room: &mut Harness) {
    room.tick_at(laptop.now);
    room.run(&act(0, json!({"kind": "start"}))).unwrap();
    let mut waited = 0;
    let mut called = 0;
    loop {
        waited = if laptop.second(room) {
            0
        } else {
            waited + SECOND
        };
        called += usize::from(waited == CALL_INTERVAL);
        assert_eq!(calls(room), called);
        assert!(!laptop.may_delete(room.room().metadata().active_at));
        if waited == CALL_INTERVAL {
            waited = 0;
            let claim = |guest| act(guest, json!({"kind": "claim", "card": guest}));
            if called >= 20 && (1..=3).any(|guest| room.run(&claim(guest)).is_ok()) {
                break;
            }
        }
    }
    room.run(&act(0, json!({"kind": "next_round"}))).unwrap();
}

/// Nobody who moves within the period loses on time. Black then leaves, and loses after one whole
/// period with no interruption.
fn play_go(laptop: &mut Laptop, room: &mut Harness) {
    room.tick_at(laptop.now);
    let clock = json!({"kind": "byo_yomi", "main_ms": 0, "period_ms": GO_PERIOD, "periods": 1});
    let game = json!({"kind": "go", "size": 5, "color": "black", "clock": clock});
    room.run(&create(game)).unwrap();
    room.run(&join(1, json!({"name": "Bo"}))).unwrap();
    for (index, at) in ["C3", "B2", "D4", "B4"].into_iter().enumerate() {
        for _ in 0..laptop.rng.random_range(0..GO_PERIOD / SECOND) {
            laptop.second(room);
        }
        room.tick_at(laptop.now);
        let play = json!({"kind": "play", "at": at, "number": index + 1});
        room.run(&act(index % 2, play)).unwrap();
    }
    let mut waited = 0;
    while waited < GO_PERIOD {
        assert_eq!(view(room)["phase"], "playing");
        waited = if laptop.second(room) {
            0
        } else {
            waited + SECOND
        };
    }
    assert_eq!(view(room)["result"], "W+T");
}

/// Returns all that the bingo room stored and that both rooms sent.
fn year(seed: u64) -> Vec<String> {
    let mut laptop = Laptop::new(seed);
    let [mut bingo, mut go] = [seed, !seed].map(|seed| Harness::new(seed, Limits::default()));
    bingo.tick_at(laptop.now);
    let game = json!({"kind": "bingo", "variant": "30", "interval_ms": CALL_INTERVAL});
    bingo.run(&create(game)).unwrap();
    for guest in 1..=3 {
        bingo.run(&join(guest, json!({"name": "Bo"}))).unwrap();
    }

    let mut forgotten_room_went_at = None;
    for week in 1..=52 {
        play_bingo(&mut laptop, &mut bingo);
        play_go(&mut laptop, &mut go);
        laptop.wait_until(START + week * WEEK);
        assert!(!laptop.may_delete(bingo.room().metadata().active_at));
        if laptop.may_delete(START) {
            forgotten_room_went_at.get_or_insert(laptop.true_date);
        }
    }
    laptop.run(MAX_GRACE_MS);
    assert!(
        laptop.may_delete(START),
        "a forgotten room is kept for ever"
    );
    assert!(forgotten_room_went_at.is_none_or(|at| at > START + Limits::default().keep_ms));
    assert!(laptop.interruptions > 100);

    bingo.check_loading();
    for round in [1, 52] {
        let proof = json!({"kind": "proof", "round": round});
        bingo.run(&ask(1, proof)).unwrap();
    }
    bingo.run(&ask(0, json!({"kind": "results"}))).unwrap();
    assert_eq!(bingo.sent.last().unwrap().matches("\\r\\n").count(), 1 + 52);
    [bingo.log, bingo.sent, go.sent].concat()
}

/// `YEAR_SEED` plays another year.
#[test]
fn a_year_of_weekly_play_loses_nothing_and_its_seed_repeats_it() {
    let seed = std::env::var("YEAR_SEED").map_or(1, |seed| seed.parse().unwrap());
    let [first, again, other] = std::thread::scope(|scope| {
        let years = [seed, seed, seed + 1].map(|seed| scope.spawn(move || year(seed)));
        years.map(|year| year.join().unwrap())
    });
    assert!(first == again && first != other);
}
