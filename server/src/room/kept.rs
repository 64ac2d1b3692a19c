//! All that follows from a room's log, and how each entry changes it.

use parlor_protocol::{Millis, Seq, View, room};
use serde::{Deserialize, Serialize};

use super::door::Door;
use super::entry::{ActId, Opened, RoomRecord};
use super::members::Members;
use crate::games::{Effects, Game};

/// Between releases, raise this when `Kept` or the state of any game changes its shape or meaning.
const REVISION: u32 = 1;

/// Each release has its own. A checkpoint of another is passed over, and the room is replayed from its first line.
pub const CHECKPOINT_VERSION: u32 = {
    let (mut version, mut text) = (REVISION, env!("CARGO_PKG_VERSION").as_bytes());
    while let [first, rest @ ..] = text {
        (version, text) = ((version * 131 + *first as u32) % 16_777_213, rest);
    }
    version + 1
};

#[derive(Serialize, Deserialize)]
pub struct Kept<G> {
    pub facts: Facts,
    pub members: Members,
    pub door: Door,
    chat: Vec<room::ChatLine>,
    pub game: G,
}

/// The plain facts of a room.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Facts {
    pub key: u64,
    pub seq: Seq,
    /// An action that has not seen this event is stale.
    pub outdated_until: Seq,
    pub written_at: Millis,
    /// The last action, or the creation.
    pub active_at: Millis,
    pub is_used: bool,
    /// The length of the log, without its first line.
    pub log_bytes: u64,
}

impl<G: Game> Kept<G> {
    pub fn new(
        Opened {
            at,
            creator,
            key,
            game,
        }: Opened<G::Opening>,
    ) -> Self {
        let facts = Facts {
            key,
            seq: 0,
            outdated_until: 0,
            written_at: at,
            active_at: at,
            is_used: false,
            log_bytes: 0,
        };
        let mut members = Members::default();
        members.add(creator.clone());
        Self {
            facts,
            members,
            door: Door::default(),
            chat: Vec::new(),
            game: G::new(game, creator, at),
        }
    }

    pub fn view(&self) -> View {
        let Door {
            is_locked: locked,
            ref passcode,
            is_chat_off,
            ..
        } = self.door;
        let room = room::View {
            chat: self.chat.clone(),
            chat_on: !is_chat_off,
            locked,
            has_passcode: passcode.is_some(),
        };
        View {
            game: self.game.view(),
            room,
        }
    }

    pub fn apply(&mut self, room: Option<RoomRecord>, game: Vec<G::Record>, at: Millis) -> Effects {
        let mut effects = Effects::default();
        let mut is_announced = matches!(
            room,
            None | Some(RoomRecord::Joined(_) | RoomRecord::Chatted(_))
        );
        if let Some(record) = room {
            self.apply_own(record, &mut effects);
        }
        for record in game {
            self.game.apply(record, at, &mut effects);
            is_announced &= std::mem::take(&mut effects.is_announced);
        }
        Effects {
            is_announced,
            ..effects
        }
    }

    /// Follows `apply`, once the entry's events have been counted.
    pub fn close_entry(&mut self, act: Option<ActId>, effects: &Effects, seq: Seq, at: Millis) {
        (self.facts.seq, self.facts.written_at) = (seq, at);
        if effects.outdates_actions {
            self.facts.outdated_until = seq;
        }
        if let Some(act) = act {
            self.members.remember(act, seq);
            (self.facts.active_at, self.facts.is_used) = (at, true);
        }
    }

    fn apply_own(&mut self, record: RoomRecord, effects: &mut Effects) {
        match record {
            RoomRecord::Joined(who) => {
                self.door.removed.remove(&who.player);
                self.members.add(who);
            }
            RoomRecord::Chatted(line) => {
                self.chat.push(line.clone());
                self.chat
                    .drain(..self.chat.len().saturating_sub(room::CHAT_KEPT));
                effects.events.push(room::Event::Chatted(line).into());
            }
            RoomRecord::ChatSet { on } => self.door.is_chat_off = !on,
            RoomRecord::Locked { locked } => self.door.is_locked = locked,
            RoomRecord::PasscodeSet { passcode } => {
                self.door.passcode = passcode;
                effects
                    .touched
                    .extend(self.game.host().map(|(host, _)| host.player));
            }
            RoomRecord::Removed { player } => {
                self.members.remove(player);
                self.door.removed.insert(player);
                self.chat.retain(|line| line.player != player);
            }
        }
    }
}
