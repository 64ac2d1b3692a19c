//! The host of a 75-ball room in which only paper cards play, and the server draws the balls.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::session::Session;

/// The most paper cards that the server makes at a time.
const SET_SIZE: usize = 3_000;

/// About as many calls as a real round takes.
const USUAL_CALLS: usize = 30;

const FREE_CELL: u64 = 0;

pub struct BingoHost {
    pub session: Session,
    /// The rows of the first set's cards, among which winners are looked for. Serials start at 1.
    first_set: Vec<Vec<Vec<u64>>>,
    calls: Vec<u64>,
}

impl BingoHost {
    /// Creates the room, and hands out the cards with serials 1 to `cards`.
    pub fn create(server: SocketAddr, cards: usize, tie_ms: u64) -> Result<Self> {
        let mut session = Session::create(server, json!({"kind": "bingo", "tie_ms": tie_ms}))?;
        for made in (0..cards).step_by(SET_SIZE) {
            session.act(json!({"kind": "add_paper", "count": SET_SIZE.min(cards - made)}))?;
        }
        session.act(json!({"kind": "hand_out", "cards": [{"first": 1, "last": cards}]}))?;
        let question = json!({"kind": "paper", "first": 1, "last": SET_SIZE.min(cards)});
        let first_set = serde_json::from_value(session.ask(question)?["cards"].take())?;
        Ok(Self {
            session,
            first_set,
            calls: Vec::new(),
        })
    }

    pub fn start(&mut self) -> Result<()> {
        self.calls.clear();
        self.session.act(json!({"kind": "start"}))?;
        self.session.expect_phase("calling")
    }

    fn call(&mut self) -> Result<()> {
        self.send_call()?;
        self.wait_for_call()
    }

    pub fn send_call(&mut self) -> Result<()> {
        self.session.send_action(json!({"kind": "call"}))
    }

    pub fn wait_for_call(&mut self) -> Result<()> {
        self.session.wait_for_ok()?;
        let called = self.session.event("called")?;
        self.calls
            .push(called["ball"].as_u64().context("A call has no ball.")?);
        ensure!(called["number"] == self.calls.len(), "Unexpected: {called}");
        Ok(())
    }

    /// Calls the usual number of balls, and more until some card has a row. Returns its serial.
    pub fn call_until_win(&mut self) -> Result<usize> {
        for _ in 0..USUAL_CALLS {
            self.call()?;
        }
        loop {
            let is_covered = |cell: &u64| *cell == FREE_CELL || self.calls.contains(cell);
            let has_row = |rows: &Vec<Vec<u64>>| rows.iter().any(|row| row.iter().all(is_covered));
            match self.first_set.iter().position(has_row) {
                Some(index) => return Ok(index + 1),
                None => self.call()?,
            }
        }
    }

    pub fn award(&mut self, card: usize) -> Result<()> {
        self.send_award(card)?;
        self.wait_for_award(card)
    }

    pub fn send_award(&mut self, card: usize) -> Result<()> {
        let name = format!("Guest {card}");
        self.session
            .send_action(json!({"kind": "award", "card": card, "name": name}))
    }

    /// Checks that the card won on the latest ball.
    pub fn wait_for_award(&mut self, card: usize) -> Result<()> {
        self.session.wait_for_ok()?;
        let won = self.session.event("won")?;
        ensure!(
            won["card"] == card && won["calls"] == self.calls.len(),
            "Unexpected: {won}"
        );
        Ok(())
    }

    /// Checks that a proof is of the latest round, which `winner` won among so many `cards`.
    pub fn check_proof(&self, proof: &Value, cards: usize, winner: usize) -> Result<()> {
        let listed = proof["cards"].as_array().map_or(0, Vec::len);
        ensure!(listed == cards, "The proof has {listed} of {cards} cards.");
        ensure!(
            proof["calls"] == json!(self.calls),
            "The proof has other calls."
        );
        ensure!(
            proof["winners"][0]["card"] == winner,
            "The proof has another winner."
        );
        Ok(())
    }

    pub fn next_round(&mut self) -> Result<()> {
        self.session.act(json!({"kind": "next_round"}))?;
        self.session.expect_phase("waiting")
    }
}
