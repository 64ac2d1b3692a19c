//! How long another room waits while many stored Go games expire and the database shrinks.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::client::{self, Neighbour, Session};
use crate::drivers::Game;
use crate::go_games::GoGames;
use crate::meter::ms;
use crate::options::Program;
use crate::report::{Figure, Figures};
use crate::scripts::Script;
use crate::server::Bench;

/// The length of each game.
const MOVES: usize = 200;

/// `--keep` while the games are played. The server may round a room's last activity up by a
/// hundredth of it, which by default would put their expiry off by up to an hour.
const KEEP_WHILE_FILLING: &str = "60s";

/// `--keep` for the measurement, which is too long for the neighbour to expire in a stall. Time
/// switched off counts only after this much running, so the games expire about this long after the
/// start.
const KEEP: Duration = Duration::from_secs(5);

/// The database has finished shrinking once it has not shrunk for this long.
const SETTLING: Duration = Duration::from_secs(2);

/// While it has given back less than this, a pause is more likely a slow step than the end, and
/// has to last longer.
const MOSTLY_FREED_PERCENT: f64 = 80.0;
const LONG_SETTLING: Duration = Duration::from_secs(8);

/// The longest that expiring and shrinking may take.
const TIMEOUT: Duration = Duration::from_secs(120);

/// A data folder of games, filled once for all rounds.
pub struct Folder {
    data: TempDir,
    rooms: Vec<String>,
    /// How long the server ran after the earliest of the games' last moves.
    age: Duration,
}

impl Folder {
    /// The games are played at the same time, so their moves lie mixed on the disk.
    pub fn fill(bench: &Bench, scripts: &[Script]) -> Result<Self> {
        let data = bench.folder()?;
        let server = bench.start(
            Program::Parlor,
            data.path(),
            &["--keep", KEEP_WHILE_FILLING],
        )?;
        let mut games = GoGames::start(&server, Game::Go, bench.options.expiring, scripts)?;
        games.play_to(MOVES - 1)?;
        let last_active = Instant::now();
        games.play_to(MOVES)?;
        let rooms = games.rooms();
        drop(games);
        server.stop()?;
        Ok(Self {
            data,
            rooms,
            age: last_active.elapsed(),
        })
    }

    /// Starts a server on a copy, with a `--keep` that the games are about to reach.
    pub fn expire(&self, bench: &Bench) -> Result<Figures> {
        let data = bench.copy_folder(self.data.path())?;
        let due = Instant::now() + KEEP.saturating_sub(self.age);
        let keep = format!("{}ms", KEEP.as_millis());
        // The neighbour's own log must not fill up, however fast the disk is.
        let flags = [
            client::SERVER_FLAGS,
            &["--keep", &keep, "--max-log", "1GiB"],
        ]
        .concat();
        let server = bench.start(Program::Parlor, data.path(), &flags)?;
        let any_room_exists = || -> Result<bool> {
            let mut watcher = Session::connect(server.address, None)?;
            for room in &self.rooms {
                if watcher.resume(room)? {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        let mut neighbour = Neighbour::create(server.address)?;
        ensure!(any_room_exists()?, "The games expired too early.");
        // These moves also push the games' last pages from the write-ahead log into the database.
        neighbour.move_for(due.saturating_duration_since(Instant::now()))?;
        let mut database = ShrinkWatcher::new(data.path().join("parlor.db"))?;

        let mut longest = Duration::ZERO;
        loop {
            let resumed = Instant::now();
            let waits = neighbour.move_until(|| {
                ensure!(
                    due.elapsed() < TIMEOUT,
                    "The games stay, or the database does not shrink."
                );
                Ok(database.has_settled()? && resumed.elapsed() >= SETTLING)
            })?;
            longest = longest.max(waits.longest);
            if !any_room_exists()? {
                break;
            }
        }
        let period = due.elapsed();
        let quiet = neighbour.move_for(period)?;
        Ok(vec![
            (Figure::ExpiryWait, ms(longest)),
            (Figure::ExpiryQuiet, ms(quiet.longest)),
            (Figure::ExpiryFreed, database.freed_percent()),
        ])
    }
}

/// Follows the size of a file. The neighbour's moves make it grow, so only the falls are counted.
struct ShrinkWatcher {
    path: PathBuf,
    peak_size: u64,
    size: u64,
    freed: u64,
    last_shrunk: Option<Instant>,
}

impl ShrinkWatcher {
    fn new(path: PathBuf) -> Result<Self> {
        let size = fs::metadata(&path)?.len();
        Ok(Self {
            path,
            peak_size: size,
            size,
            freed: 0,
            last_shrunk: None,
        })
    }

    /// Looks at the file, and returns whether it has shrunk and then stopped shrinking.
    fn has_settled(&mut self) -> Result<bool> {
        let size = fs::metadata(&self.path)?.len();
        if size < self.size {
            self.freed += self.size - size;
            self.last_shrunk = Some(Instant::now());
        }
        self.size = size;
        self.peak_size = self.peak_size.max(size);
        let settling = if self.freed_percent() >= MOSTLY_FREED_PERCENT {
            SETTLING
        } else {
            LONG_SETTLING
        };
        Ok(self.last_shrunk.is_some_and(|at| at.elapsed() >= settling))
    }

    fn freed_percent(&self) -> f64 {
        100.0 * self.freed as f64 / self.peak_size as f64
    }
}
