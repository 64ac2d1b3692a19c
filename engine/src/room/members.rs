//! The people who have given a name in a room, and the latest actions of each.

use std::collections::{HashMap, VecDeque};

use parlor_protocol::{ErrorCode, Person, PlayerId, REMEMBERED_ACTIONS, Refusal, Seq};
use serde::{Deserialize, Serialize};

use super::log::ActId;

#[derive(Default, Serialize, Deserialize)]
pub struct Members(HashMap<PlayerId, Member>);

#[derive(Serialize, Deserialize)]
struct Member {
    name: String,
    accepted: VecDeque<Accepted>,
}

/// The hashes of an id and its action, and the `seq` of its `ok`.
#[derive(Serialize, Deserialize)]
struct Accepted(u64, u32, Seq);

impl Members {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, player: PlayerId) -> Option<Person> {
        self.0.get(&player).map(|member| Person {
            player,
            name: member.name.clone(),
        })
    }

    pub fn add(&mut self, who: Person) {
        self.0.insert(
            who.player,
            Member {
                name: who.name,
                accepted: VecDeque::new(),
            },
        );
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.0.remove(&player);
    }

    /// The `seq` that this action was answered with, if it has been accepted before.
    pub fn recall(&self, act: ActId) -> Result<Option<Seq>, Refusal> {
        match self
            .0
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
        if let Some(Member { accepted, .. }) = self.0.get_mut(&act.by) {
            if accepted.len() >= REMEMBERED_ACTIONS {
                accepted.pop_front();
            }
            accepted.push_back(Accepted(act.id, act.action, seq));
        }
    }
}
