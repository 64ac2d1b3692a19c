//! A small Go game that shows how long an unrelated room waits while the server is busy.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::json;

use super::session::Session;

/// Plays a stone and takes it back, again and again. Both are synced to disk before their `ok`,
/// and the game never ends or grows.
pub struct Neighbour {
    session: Session,
    has_stone: bool,
}

/// The longest round trip in some period.
pub struct Waits {
    pub longest: Duration,
    pub period: Duration,
}

impl Neighbour {
    pub fn create(server: SocketAddr) -> Result<Self> {
        let game = json!({"kind": "go", "size": 9, "shared_screen": true});
        let mut neighbour = Self {
            session: Session::create(server, game)?,
            has_stone: false,
        };
        // A room's first action costs more than the later ones.
        neighbour.round_trip()?;
        Ok(neighbour)
    }

    /// Moves back to back until `is_over`, which runs between moves and so must be quick.
    pub fn move_until(&mut self, mut is_over: impl FnMut() -> Result<bool>) -> Result<Waits> {
        let started = Instant::now();
        let mut longest = self.round_trip()?;
        while !is_over()? {
            longest = longest.max(self.round_trip()?);
        }
        Ok(Waits {
            longest,
            period: started.elapsed(),
        })
    }

    pub fn move_for(&mut self, period: Duration) -> Result<Waits> {
        let end = Instant::now() + period;
        self.move_until(|| Ok(Instant::now() >= end))
    }

    fn round_trip(&mut self) -> Result<Duration> {
        let sent = Instant::now();
        if self.has_stone {
            self.session.act(json!({"kind": "request_undo"}))?;
            ensure!(
                self.session.view["moves"] == json!([]),
                "The move was not taken back."
            );
        } else {
            self.session
                .act(json!({"kind": "play", "at": "D4", "number": 1}))?;
            self.session.event("played")?;
            // So that the check above passes only if the undo changes the view.
            self.session.view["moves"].take();
        }
        self.has_stone = !self.has_stone;
        Ok(sent.elapsed())
    }
}
