//! How an entry of the log changes a room's state, as it is written or replayed.

use std::collections::BTreeSet;

use parlor_protocol::push::Reason;
use parlor_protocol::{Millis, Person, PlayerId, Seq, room};

use super::log::{Cause, PushChange, RoomChange};
use super::state::RoomState;
use crate::game::{Effects, Game};

impl<G: Game> RoomState<G> {
    /// Returns the players in whose lists the room is no longer hidden.
    pub(super) fn apply(
        &mut self,
        cause: Cause,
        room: Option<RoomChange>,
        game: Vec<G::Change>,
        at: Millis,
        effects: &mut Effects,
    ) -> Vec<PlayerId> {
        // The page renews a subscription by itself, so that shows no interest in the game.
        let actor =
            (cause.player()).filter(|_| matches!(room, None | Some(RoomChange::Chatted(_))));
        let renamed = match &room {
            Some(RoomChange::Renamed(who)) => Some(who.clone()),
            _ => None,
        };
        if let Some(change) = room {
            self.apply_room_change(change, effects);
        }
        for change in game {
            self.game.apply(change, at, effects);
        }
        if let Some(Person { player, name }) = renamed {
            for line in self.chat.iter_mut().filter(|line| line.player == player) {
                line.name.clone_from(&name);
                line.namesake = self.game.namesake(player);
            }
        }
        for &player in &effects.dropped_members {
            self.forget_member(player);
        }
        if let Some(who) = effects.renamed.take() {
            self.members.rename(who);
        }
        if let Some((from, to)) = effects.same_player {
            self.push.hand_over(from, to);
        }
        if let Some(player) = effects.seated {
            self.access.muted.remove(&player);
        }
        self.unhide(actor, &effects.notices)
    }

    fn apply_room_change(&mut self, change: RoomChange, effects: &mut Effects) {
        match change {
            RoomChange::Joined(who) => {
                self.access.removed.remove(&who.player);
                self.members.add(who);
            }
            RoomChange::Chatted(line) => {
                self.game.note_chat(&line);
                self.chat.push(line.clone());
                self.chat
                    .drain(..self.chat.len().saturating_sub(room::CHAT_KEPT));
                effects.announce(room::Event::Chatted(line));
            }
            RoomChange::ChatSet { on } => self.access.is_chat_off = !on,
            RoomChange::Locked { locked } => self.access.is_locked = locked,
            RoomChange::PasscodeSet { passcode, screens } => {
                self.access.screens = screens;
                self.access.passcode = passcode;
                effects
                    .updated_players
                    .extend(self.game.host().map(|host| host.player));
            }
            RoomChange::Removed { player } => self.remove_members([player].into()),
            RoomChange::RemovedMany { players } => self.remove_members(players),
            RoomChange::Renamed(who) => {
                effects.updated_players.push(who.player);
                self.members.rename(who);
            }
            RoomChange::GroupSet { group } => {
                self.group = group;
                // So a table that is not played at once lasts as long as its group.
                self.metadata.is_used = true;
            }
            RoomChange::Deleted => self.access.is_deleted = true,
            RoomChange::Muted { player, muted } => {
                set_member(&mut self.access.muted, player, muted)
            }
            RoomChange::Hidden { player, hidden } => {
                effects.is_routine = true;
                set_member(&mut self.hidden_by, player, hidden)
            }
            RoomChange::Push(change) => {
                if let PushChange::AddressChanged { address } = &change {
                    effects.is_routine = true;
                    for player in self.players_to_tell_of(address) {
                        effects.notify(player, Reason::AddressChanged);
                    }
                }
                effects.updated_players.extend(self.push.apply(change));
            }
        }
    }

    fn remove_members(&mut self, players: BTreeSet<PlayerId>) {
        self.chat.retain(|line| !players.contains(&line.player));
        self.game.forget_chat(&players);
        for player in players {
            self.forget_member(player);
            self.access.removed.insert(player);
        }
    }

    fn forget_member(&mut self, player: PlayerId) {
        self.members.remove(player);
        self.access.muted.remove(&player);
        self.hidden_by.remove(&player);
        self.push.apply(PushChange::Unsubscribed { player });
    }

    /// The part of applying an entry that needs its `seq` and its length, which are known last.
    pub(super) fn finish_entry(
        &mut self,
        cause: Cause,
        effects: &Effects,
        seq: Seq,
        at: Millis,
        bytes: usize,
    ) {
        if seq != self.metadata.seq {
            self.encoded_view = None;
        }
        self.metadata.seq = seq;
        self.metadata.changed_at = effects.is_routine.then(|| self.metadata.updated_at());
        self.metadata.written_at = at;
        if effects.makes_actions_stale {
            self.metadata.stale_before = seq;
        }
        if effects.makes_agreements_stale {
            self.metadata.agreements_stale_before = seq;
        }
        match cause {
            Cause::Act(act) => {
                self.members.remember(act, seq);
                self.members.count_bytes(act.by, bytes as u64);
                // An action under a date that is too early must not bring expiry nearer.
                self.metadata.active_at = self.metadata.active_at.max(at);
                self.metadata.is_used = true;
            }
            Cause::Player(player) => self.members.count_bytes(player, bytes as u64),
            Cause::Server => {}
        }
        if effects.starts_round {
            self.members.reset_bytes();
        }
    }
}

fn set_member(set: &mut BTreeSet<PlayerId>, player: PlayerId, is_member: bool) {
    if is_member {
        set.insert(player);
    } else {
        set.remove(&player);
    }
}
