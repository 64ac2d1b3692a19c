//! All that follows from a room's log, and recording a new entry with its messages.

use std::collections::BTreeSet;

use parlor_protocol::{Message, PlayerId, RoomCode, Seq, View, You, room};
use serde::{Deserialize, Serialize};
use serde_json::Map;
use serde_json::value::{RawValue, to_raw_value};

use super::access::{self, Access};
use super::log::{Cause, LogEntry, LogHeader, RoomChange};
use super::members::Members;
use super::metadata::Metadata;
use super::push::{Subscriptions, push_index};
use super::turn::Turn;
use crate::game::{Effects, Game, Progress};
use crate::request::Outgoing;

/// Between releases, raise this when `RoomState` or any game's state changes its shape or meaning.
const CHECKPOINT_REVISION: u32 = 8;

/// Each release has its own. A checkpoint of another version is ignored, and the room is replayed
/// from its first line.
pub const CHECKPOINT_VERSION: u32 = {
    let mut version = CHECKPOINT_REVISION;
    let mut text = env!("CARGO_PKG_VERSION").as_bytes();
    while let [first, rest @ ..] = text {
        version = (version * 131 + *first as u32) % 16_777_213;
        text = rest;
    }
    version + 1
};

/// The version of a checkpoint that replaces the log before it, which every later release reads.
pub const SNAPSHOT_VERSION: u32 = 0;

/// Serialised, this is a checkpoint. Snapshots make it part of the stored format, with all the
/// types in it: a new field needs a default.
#[derive(Serialize, Deserialize)]
pub struct RoomState<G> {
    pub metadata: Metadata,
    pub members: Members,
    pub access: Access,
    pub(super) chat: Vec<room::ChatLine>,
    #[serde(default)]
    pub push: Subscriptions,
    /// The members whose lists of games leave this room out.
    #[serde(default)]
    pub hidden_by: BTreeSet<PlayerId>,
    /// The group whose table this is.
    #[serde(default)]
    pub(super) group: Option<RoomCode>,
    /// What that group was last told.
    #[serde(skip)]
    pub(super) reported: Option<Box<Progress>>,
    pub game: G,
    /// The view as JSON, kept from a join until the next event.
    #[serde(skip)]
    pub(super) encoded_view: Option<Box<RawValue>>,
}

/// What one request decided. It becomes one log entry.
pub struct Changes<G: Game> {
    pub room: Option<RoomChange>,
    pub game: Vec<G::Change>,
}

impl<G: Game> Changes<G> {
    pub fn of_game(changes: impl IntoIterator<Item = G::Change>) -> Self {
        Self {
            room: None,
            game: changes.into_iter().collect(),
        }
    }
}

impl<G: Game> RoomState<G> {
    pub fn new(
        LogHeader {
            at,
            creator,
            key,
            game,
        }: LogHeader<G::Creation>,
    ) -> Self {
        let mut members = Members::default();
        members.add(creator.clone());
        Self {
            metadata: Metadata {
                key,
                seq: 0,
                stale_before: 0,
                agreements_stale_before: 0,
                written_at: at,
                changed_at: None,
                active_at: at,
                is_used: false,
            },
            members,
            access: Access::default(),
            chat: Vec::new(),
            push: Subscriptions::default(),
            hidden_by: BTreeSet::new(),
            group: None,
            reported: None,
            game: G::new(game, creator, at, key),
            encoded_view: None,
        }
    }

    pub fn public_view(&self) -> View {
        let room = room::View {
            chat: self.chat.clone(),
            chat_on: !self.access.is_chat_off,
            locked: self.access.is_locked,
            has_passcode: self.access.passcode.is_some(),
            muted: self.access.muted.iter().copied().collect(),
            group: self.group,
        };
        View {
            game: self.game.view(),
            room,
        }
    }

    pub fn encoded_view(&mut self) -> &RawValue {
        let cached = self.encoded_view.take();
        let encode = || to_raw_value(&self.public_view()).expect("a view has only string keys");
        let view = cached.unwrap_or_else(encode);
        self.encoded_view.insert(view)
    }

    /// `player` is `None` for a watcher.
    pub fn private_view(&self, player: Option<PlayerId>) -> You {
        let (role, game) = self.game.you(player);
        let name = player
            .and_then(|player| self.members.get(player))
            .map(|who| who.name);
        let passcode = self
            .access
            .passcode
            .clone()
            .filter(|_| self.is_host(player));
        let subscriptions = player.into_iter().flat_map(|player| self.push.of(player));
        You {
            role,
            name,
            passcode,
            push_endpoints: subscriptions.map(|it| it.endpoint.clone()).collect(),
            game,
        }
    }

    pub fn is_host(&self, player: Option<PlayerId>) -> bool {
        self.game
            .host()
            .is_some_and(|host| Some(host.player) == player)
    }

    /// Applies an entry that is read back from the log, where it takes `bytes`.
    pub fn replay(&mut self, entry: LogEntry<G::Change>, bytes: usize) {
        let cause = entry.cause();
        let mut effects = Effects::default();
        self.apply(cause, entry.room, entry.game, entry.at, &mut effects);
        self.finish_entry(cause, &effects, entry.seq, entry.at, bytes);
    }

    /// Applies what was decided, adds its entry to the batch, and puts its messages in the outbox.
    pub fn record(&mut self, cause: Cause, Changes { room, game }: Changes<G>, turn: &mut Turn) {
        let (act, by) = match cause {
            Cause::Act(act) => (Some(act), None),
            Cause::Player(player) => (None, Some(player)),
            Cause::Server => (None, None),
        };
        if act.is_none() && room.is_none() && game.is_empty() {
            return;
        }
        let at = turn.context.now;
        let is_self_announcing = matches!(
            room,
            None | Some(RoomChange::Joined(_) | RoomChange::Chatted(_))
        ) && (game.is_empty() || self.game.is_self_announcing(&game));
        let view_before = (!is_self_announcing).then(|| self.public_view());
        turn.batch.may_change_glance |= !is_self_announcing;

        let mut effects = Effects {
            changed_fields: is_self_announcing.then(Map::new),
            ..Effects::default()
        };
        let had_subscribers = !self.push.is_empty();
        let listed = self.apply(cause, room.clone(), game.clone(), at, &mut effects);
        let seq = self.broadcast_events(&mut effects, view_before, turn);

        let entry = LogEntry {
            at,
            seq,
            act,
            by,
            room,
            game,
        };
        let bytes = turn.batch.push_line(&entry);
        self.finish_entry(cause, &effects, seq, at, bytes);
        turn.batch.results.append(&mut effects.results);
        (turn.batch.members).extend(listed.into_iter().map(|player| (player, true)));
        if self.push.is_empty() == had_subscribers {
            turn.batch.members.push((push_index(), !had_subscribers));
        }
        self.send_notices(cause, &effects.notices, turn);
        let messages = effects.messages.into_iter();
        (turn.batch.outgoing).extend(messages.map(|(to, message)| Outgoing::ToRoom(to, message)));
        let openings = effects.openings.into_iter();
        (turn.batch.outgoing).extend(openings.map(|it| Outgoing::OpenTable(it.into())));
        self.report_if_changed(turn);
        self.send_private_views(effects.updated_players, turn);
        let dropped = effects.dropped_members.into_iter();
        (turn.batch.members).extend(dropped.map(|player| (player, false)));
        match entry.room {
            Some(RoomChange::Joined(who)) => turn.batch.members.push((who.player, true)),
            Some(RoomChange::Hidden { player, hidden }) => {
                turn.batch.members.push((player, !hidden));
            }
            Some(RoomChange::Removed { player }) => disconnect_removed(&[player].into(), turn),
            Some(RoomChange::RemovedMany { players }) => disconnect_removed(&players, turn),
            Some(RoomChange::Deleted) => {
                (turn.batch.members).extend(self.members.players().map(|player| (player, false)));
                turn.batch.outgoing.push(Outgoing::DeleteRoom);
            }
            _ => {}
        }
    }

    /// Sends the game's own events, and then one `changed` for the rest. Returns the last `seq`.
    ///
    /// Given the view before, it finds the rest by applying the events to that, as a client would,
    /// and comparing with the true view. So a game cannot forget to announce something.
    fn broadcast_events(
        &self,
        effects: &mut Effects,
        view_before: Option<View>,
        turn: &mut Turn,
    ) -> Seq {
        let mut events = std::mem::take(&mut effects.events);
        let changed = match view_before {
            Some(mut client_view) => {
                events.retain(|event| client_view.apply(event).is_ok());
                client_view.change_to(&self.public_view())
            }
            None => {
                let fields = effects
                    .changed_fields
                    .take()
                    .filter(|fields| !fields.is_empty());
                fields.map(|view| room::Event::Changed { view }.into())
            }
        };
        let mut seq = self.metadata.seq;
        for event in events.into_iter().chain(changed) {
            seq += 1;
            turn.outbox.broadcast(&Message::Event { seq, event });
        }
        seq
    }

    fn send_private_views(&self, mut players: Vec<PlayerId>, turn: &mut Turn) {
        players.sort_unstable();
        players.dedup();
        for player in players {
            if let subscribers @ [_, ..] = turn.presence.subscribers_of(player) {
                let you = Message::You {
                    you: self.private_view(Some(player)),
                };
                for &subscriber in subscribers {
                    turn.outbox.send(subscriber, &you);
                }
            }
        }
    }
}

fn disconnect_removed(players: &BTreeSet<PlayerId>, turn: &mut Turn) {
    (turn.batch.members).extend(players.iter().map(|&player| (player, false)));
    let notice = Message::Error {
        id: None,
        refusal: access::removed(),
    };
    for subscriber in turn.presence.remove_players(players) {
        turn.outbox.send_last(subscriber, &notice);
    }
}
