//! The people who have given a name in a room, their latest actions, and what they have logged.

use std::collections::{HashMap, VecDeque};

use parlor_protocol::{ErrorCode, Person, PlayerId, REMEMBERED_ACTIONS, Refusal, Seq};
use serde::{Deserialize, Serialize};

use super::log::ActId;

#[derive(Default, Serialize, Deserialize)]
pub struct Members {
    by_player: HashMap<PlayerId, Member>,
    /// The sum over all members.
    bytes_logged: u64,
}

#[derive(Serialize, Deserialize)]
struct Member {
    name: String,
    accepted: VecDeque<Accepted>,
    /// In this round.
    bytes_logged: u64,
}

/// The hashes of an id and its action, and the `seq` of its `ok`.
#[derive(Serialize, Deserialize)]
struct Accepted(u64, u32, Seq);

impl Members {
    pub fn count(&self) -> usize {
        self.by_player.len()
    }

    pub fn get(&self, player: PlayerId) -> Option<Person> {
        self.by_player.get(&player).map(|member| Person {
            player,
            name: member.name.clone(),
        })
    }

    pub fn add(&mut self, who: Person) {
        self.by_player.insert(
            who.player,
            Member {
                name: who.name,
                accepted: VecDeque::new(),
                bytes_logged: 0,
            },
        );
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.by_player.keys().copied()
    }

    pub fn rename(&mut self, who: Person) {
        if let Some(member) = self.by_player.get_mut(&who.player) {
            member.name = who.name;
        }
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.bytes_logged -= self.bytes_logged_by(player);
        self.by_player.remove(&player);
    }

    pub fn bytes_logged(&self) -> u64 {
        self.bytes_logged
    }

    pub fn bytes_logged_by(&self, player: PlayerId) -> u64 {
        let member = self.by_player.get(&player);
        member.map_or(0, |member| member.bytes_logged)
    }

    pub fn count_bytes(&mut self, player: PlayerId, bytes: u64) {
        if let Some(member) = self.by_player.get_mut(&player) {
            member.bytes_logged += bytes;
            self.bytes_logged += bytes;
        }
    }

    pub fn reset_bytes(&mut self) {
        self.bytes_logged = 0;
        for member in self.by_player.values_mut() {
            member.bytes_logged = 0;
        }
    }

    /// The `seq` that this action was answered with, if it has been accepted before.
    pub fn recall(&self, act: ActId) -> Result<Option<Seq>, Refusal> {
        match self
            .by_player
            .get(&act.by)
            .and_then(|member| member.accepted.iter().find(|old| old.0 == act.id))
        {
            Some(&Accepted(_, action, seq)) if action == act.action => Ok(Some(seq)),
            Some(_) => {
                Err(ErrorCode::IdReused
                    .because("That id was used for another action. Draw a new one."))
            }
            None => Ok(None),
        }
    }

    pub fn remember(&mut self, act: ActId, seq: Seq) {
        if let Some(Member { accepted, .. }) = self.by_player.get_mut(&act.by) {
            if accepted.len() >= REMEMBERED_ACTIONS {
                accepted.pop_front();
            }
            accepted.push_back(Accepted(act.id, act.action, seq));
        }
    }
}
