//! One room and four players, with no sockets and no store. The fuzz target uses it too.
//!
//! A line of a script is a player's digit and the text of a message, or `+` and the milliseconds that pass, or `!` for a
//! restart. In a message `$I` stands for a new id, `$K` for the host's key, and `$0` to `$3` for the players' ids.

use std::sync::Arc;

use clap::Parser;
use parlor_protocol::ErrorCode::{NoSuchRoom, NotAWin, NotInRoom};
use parlor_protocol::{Millis, Person, PlayerId, Refusal, Token, View};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;
use serde_json::Value;

use crate::games::{Asker, Now};
use crate::limits::Limits;
use crate::net::{Request, parse};
use crate::room::mail::Create;
use crate::room::state::{self, State, Step};

const PLAYERS: usize = 4;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    limits: Limits,
}

pub struct Rig {
    limits: Arc<Limits>,
    seed: u64,
    lines: u64,
    at: Millis,
    players: [PlayerId; PLAYERS],
    /// For each player in the room, whether they came as a member.
    visits: [Option<bool>; PLAYERS],
    room: Option<Room>,
    pub log: Vec<String>,
    /// All that anyone was told, as JSON.
    pub said: Vec<String>,
}

struct Room {
    state: Box<dyn State>,
    /// The first view, with every later event applied.
    followed: View,
    /// The checkpoint after the last change.
    checkpoint: String,
}

impl Rig {
    pub fn new(seed: u64, flags: &[&str]) -> Self {
        let limits = Arc::new(Flags::parse_from(["rig"].iter().chain(flags)).limits);
        let players = std::array::from_fn(|index| Token::from_random([index as u8; 20]).player());
        let (visits, room, log, said) = Default::default();
        Self {
            limits,
            seed,
            lines: 0,
            at: 1_800_000_000_000,
            players,
            visits,
            room,
            log,
            said,
        }
    }

    /// A rig that goes on from here by itself.
    pub fn fork(&self) -> Self {
        let room = self
            .room
            .as_ref()
            .map(|room| Room::new(room.state.kind(), Some(&room.checkpoint), &[]));
        Self {
            limits: self.limits.clone(),
            room,
            log: self.log.clone(),
            said: Vec::new(),
            ..*self
        }
    }

    /// Panics if the line breaks a promise.
    pub fn run(&mut self, line: &str) -> Result<(), Refusal> {
        self.lines += 1;
        let mut signs = line.chars();
        let outcome = match (signs.next(), signs.as_str()) {
            (Some('+'), time) => self.wait(time.parse::<u32>().unwrap_or(1).into()),
            (Some('!'), _) => self.restart(),
            (Some(digit), text) => self.send(digit as usize % PLAYERS, &self.fill_in(text)),
            (None, _) => Ok(()),
        };
        outcome.inspect_err(|refusal| self.say(refusal))
    }

    /// The log alone gives the live state, and so does a checkpoint alone.
    pub fn check_loading(&self) {
        let Some(Room {
            state: live,
            checkpoint,
            followed,
        }) = &self.room
        else {
            return;
        };
        for loaded in [
            Room::new(live.kind(), None, &self.log),
            Room::new(live.kind(), Some(checkpoint), &[]),
        ] {
            assert_eq!(
                in_order(&loaded.checkpoint),
                in_order(checkpoint),
                "the loaded state differs"
            );
            assert_eq!(
                &loaded.followed, followed,
                "the first view plus the events is not the true view"
            );
            assert_eq!(loaded.state.deadline(), live.deadline());
            self.players.iter().for_each(|&player| {
                assert_eq!(loaded.state.you(Some(player)), live.you(Some(player)))
            });
        }
    }

    /// Throws the state away, and replays the log as it now is.
    pub fn reload(&mut self) {
        self.room = self
            .room
            .take()
            .map(|room| Room::new(room.state.kind(), None, &self.log));
    }

    fn fill_in(&self, text: &str) -> String {
        let (_, key) = self
            .room
            .as_ref()
            .and_then(|room| room.state.host())
            .unwrap_or_default();
        let text = text
            .replace("$I", &self.lines.to_string())
            .replace("$K", &key);
        self.players
            .iter()
            .zip(0..)
            .fold(text, |text, (id, index)| {
                text.replace(&format!("${index}"), &id.to_string())
            })
    }

    fn send(&mut self, index: usize, text: &str) -> Result<(), Refusal> {
        let player = self.players[index];
        let actor = self.visits[index].map(|is_member| is_member.then_some(player));
        let actor = actor.ok_or_else(|| NotInRoom.because("Join a room first."));
        match parse(text, &self.limits).1? {
            Request::Create {
                name,
                kind,
                settings,
                ..
            } => {
                let create = Create {
                    kind,
                    settings,
                    key: 0,
                };
                let (state, line) =
                    state::create(Person { player, name }, &create, self.now(&self.limits))?;
                self.check_loading();
                self.room = Some(Room {
                    followed: state.view().clone(),
                    checkpoint: state.checkpoint(),
                    state,
                });
                (self.log, self.visits) = (vec![line], [None; PLAYERS]);
                self.send(index, r#"{"type":"join","id":"","room":"KXQ7PM"}"#)?;
            }
            Request::Join { how, .. } => {
                let is_member =
                    self.step(|state, now, step| state.enter(player, &how, now, step))?;
                self.visits[index] = Some(is_member);
                let state = self.state()?;
                self.say(&(
                    state.facts().seq,
                    state.view().clone(),
                    state.you(is_member.then_some(player)),
                ));
            }
            Request::Act(act) => {
                let actor = actor?;
                let seq = self.step(|state, now, step| state.act(actor, &act, now, step))?;
                self.say(&seq);
            }
            Request::Ask { question, .. } => {
                let answer = self.state()?.answer(
                    &Asker {
                        player: actor?,
                        is_here: &|_| true,
                    },
                    &question,
                )?;
                self.say(&answer);
            }
            _ => {}
        }
        Ok(())
    }

    fn wait(&mut self, time: Millis) -> Result<(), Refusal> {
        self.at += time;
        let Some(deadline) = self
            .state()?
            .deadline()
            .filter(|&deadline| deadline <= self.at)
        else {
            return Ok(());
        };
        self.step(|state, now, step| {
            state.reach_deadline(now, step);
            assert!(
                state.deadline().is_none_or(|next| next > deadline) || !step.lines.is_empty(),
                "a deadline is stuck"
            );
            Ok(())
        })
    }

    fn restart(&mut self) -> Result<(), Refusal> {
        self.check_loading();
        self.reload();
        self.step(|state, now, step| {
            state.excuse_outage(now.at, now.at, step);
            Ok(())
        })
    }

    fn step<T>(
        &mut self,
        change: impl FnOnce(&mut dyn State, &mut Now, &mut Step) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (limits, mut step) = (self.limits.clone(), Step::default());
        let mut now = self.now(&limits);
        let Room {
            state,
            followed,
            checkpoint,
        } = self.room.as_mut().ok_or_else(no_room)?;
        let (seq, yous) = (
            state.facts().seq,
            self.players.map(|player| state.you(Some(player))),
        );
        let outcome = change(&mut **state, &mut now, &mut step);

        let before = std::mem::replace(checkpoint, state.checkpoint());
        assert!(
            !step.lines.is_empty() || before == *checkpoint,
            "the state changed, and the log did not"
        );
        if let Err(refusal) = &outcome {
            let is_made_to_wait = refusal.code == NotAWin && refusal.retry_after_ms.is_some();
            assert!(
                step.events.is_empty() && (step.lines.is_empty() || is_made_to_wait),
                "a refusal left a trace"
            );
        }
        for ((told, event), due) in step.events.iter().zip(seq + 1..) {
            assert!(
                *told == due && followed.apply(event).is_ok(),
                "event {told} does not follow"
            );
        }
        assert_eq!(
            (&*followed, seq + step.events.len() as u64),
            (state.view(), state.facts().seq)
        );

        let mut told = Vec::new();
        for ((&player, visit), before) in self.players.iter().zip(&mut self.visits).zip(yous) {
            let you = state.you(Some(player));
            if step.removed == Some(player) {
                *visit = None;
            } else if step.touched.contains(&player) {
                told.push(you);
            } else if *visit == Some(true) {
                assert_eq!(before, you, "a player was not told of a change");
            }
        }
        let glance = state.glance();
        self.say(&(step.events, told, glance));
        self.log
            .extend(Some(step.lines).filter(|lines| !lines.is_empty()));
        outcome
    }

    fn now<'a>(&self, limits: &'a Limits) -> Now<'a> {
        Now {
            rng: StdRng::seed_from_u64(self.seed << 32 | self.lines),
            ..Now::new(self.at, limits)
        }
    }

    fn state(&self) -> Result<&dyn State, Refusal> {
        self.room
            .as_ref()
            .map(|room| &*room.state)
            .ok_or_else(no_room)
    }

    fn say(&mut self, what: &impl Serialize) {
        self.said.push(serde_json::to_string(what).unwrap());
    }
}

impl Room {
    fn new(kind: &str, checkpoint: Option<&str>, log: &[String]) -> Self {
        let state = state::load(kind, checkpoint, log).unwrap();
        Self {
            followed: state.view().clone(),
            checkpoint: state.checkpoint(),
            state,
        }
    }
}

fn no_room() -> Refusal {
    NoSuchRoom.because("Create a room first.")
}

/// A checkpoint lists its sets in any order.
fn in_order(checkpoint: &str) -> Value {
    let mut state: Value = serde_json::from_str(checkpoint).unwrap();
    for set in ["/door/removed", "/game/cards/taken"] {
        if let Some(Value::Array(items)) = state.pointer_mut(set) {
            items.sort_by_cached_key(Value::to_string);
        }
    }
    state
}
