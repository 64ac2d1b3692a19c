//! Who is connected to a room, and when to say so.

use std::collections::HashMap;

use parlor_protocol::{Millis, PlayerId, Presence};

use crate::outlet::VisitId;

/// Beyond this many members, presence gives only the number.
const MAX_LISTED: usize = 30;

const PRESENCE_INTERVAL_MS: Millis = 1000;

/// Each of this many sockets adds an interval, so that presence costs a crowd no more than a small room a head.
const SOCKETS_PER_INTERVAL: usize = 500;

#[derive(Default)]
pub struct Attendance {
    /// The player behind each visit, and whether they came as a member or only to look.
    visitors: HashMap<VisitId, (PlayerId, bool)>,
    visits: HashMap<PlayerId, Vec<VisitId>>,
    watchers: u32,
    has_changed: bool,
    told_at: Millis,
}

impl Attendance {
    pub fn is_empty(&self) -> bool {
        self.visitors.is_empty()
    }

    /// `None` if the visit is not in the room.
    pub fn actor(&self, visit: VisitId) -> Option<Option<PlayerId>> {
        self.visitors
            .get(&visit)
            .map(|&(player, is_member)| is_member.then_some(player))
    }

    pub fn visits_of(&self, player: PlayerId) -> &[VisitId] {
        self.visits.get(&player).map_or(&[], Vec::as_slice)
    }

    pub fn add(&mut self, visit: VisitId, player: PlayerId, is_member: bool) {
        self.visitors.insert(visit, (player, is_member));
        if is_member {
            self.visits
                .entry(player)
                .or_insert_with(|| Vec::with_capacity(1))
                .push(visit);
        } else {
            self.watchers += 1;
        }
        self.has_changed = true;
    }

    pub fn remove(&mut self, visit: VisitId) {
        match self.visitors.remove(&visit) {
            Some((player, true)) => {
                let visits = self.visits.entry(player).or_default();
                visits.retain(|&other| other != visit);
                if visits.is_empty() {
                    self.visits.remove(&player);
                }
            }
            Some((_, false)) => self.watchers -= 1,
            None => return,
        }
        self.has_changed = true;
    }

    /// Ends all of a player's visits, those that only look too, and names them.
    pub fn remove_player(&mut self, player: PlayerId) -> Vec<VisitId> {
        let visits: Vec<_> = self
            .visitors
            .iter()
            .filter(|(_, who)| who.0 == player)
            .map(|(&visit, _)| visit)
            .collect();
        visits.iter().for_each(|&visit| self.remove(visit));
        visits
    }

    pub fn presence_due_at(&self) -> Option<Millis> {
        let intervals = 1 + (self.visitors.len() / SOCKETS_PER_INTERVAL) as Millis;
        self.has_changed
            .then_some(self.told_at + intervals * PRESENCE_INTERVAL_MS)
    }

    pub fn take_presence(&mut self, now: Millis) -> Option<Presence> {
        self.presence_due_at().filter(|&due| due <= now)?;
        (self.has_changed, self.told_at) = (false, now);
        let here = (self.visits.len() <= MAX_LISTED).then(|| self.visits.keys().copied().collect());
        Some(Presence {
            players: self.visits.len() as u32,
            watchers: self.watchers,
            here,
        })
    }
}
