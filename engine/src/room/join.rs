//! Deciding a `join`.

use parlor_protocol::ErrorCode::{BadRequest, RoomFull};
use parlor_protocol::{Person, PlayerId, Refusal};

use super::log::{Cause, RoomChange};
use super::state::{Changes, RoomState};
use super::turn::{JoinedMessage, Turn};
use super::{access, quota};
use crate::game::{Attention, Context, Game, Priority, require};
use crate::request::{Intent, Join, Outgoing, Reply};

/// A full room takes this many more members who bring a key.
const SPACE_FOR_KEYS: usize = 1_000;

impl<G: Game> RoomState<G> {
    pub(super) fn join(&mut self, join: &Join, turn: &mut Turn) -> Result<Reply, Refusal> {
        if join
            .create
            .as_ref()
            .is_some_and(|create| create.key != self.metadata.key)
        {
            return Ok(Reply::CodeTaken);
        }
        if self.access.is_deleted {
            // The server may have stopped before it could pass this on.
            turn.batch.outgoing.push(Outgoing::DeleteRoom);
            return Err(access::deleted());
        }
        let changes = self.decide_join(join, &mut turn.context)?;
        let is_member = changes.is_some();
        if let Some(changes) = changes {
            let cause = match join.options.intent {
                Intent::Key { .. } => Cause::Player(join.player),
                _ => Cause::Server,
            };
            self.record(cause, changes, turn);
            self.follow_arrival(join, turn);
        }
        if let Some((room, message)) = self.game.message_on_join(join.player) {
            turn.batch.outgoing.push(Outgoing::ToRoom(room, message));
        }
        // The last report may have been lost when the server stopped.
        self.report_if_changed(turn);
        let is_screen = join.options.is_screen && !is_member;
        turn.presence
            .add(join.subscriber, join.player, is_member, is_screen);
        (turn.presence).set_background(join.subscriber, join.options.is_background);
        let you = self.private_view(is_member.then_some(join.player));
        let joined = JoinedMessage {
            id: &join.id,
            room: turn.code,
            seq: self.metadata.seq,
            view: self.encoded_view(),
            you,
        };
        turn.outbox.send_first(join.subscriber, &joined);
        Ok(Reply::Done)
    }

    /// This comes before the socket is added, so that its `joined` holds all that follows.
    fn follow_arrival(&mut self, join: &Join, turn: &mut Turn) {
        let changes = self.game.follow_presence(&|player| {
            let on_this_socket = match join.options.is_background {
                _ if player != join.player => Attention::Away,
                true => Attention::Background,
                false => Attention::Looking,
            };
            turn.presence.attention(player).max(on_this_socket)
        });
        self.record(Cause::Server, Changes::of_game(changes), turn);
    }

    /// Returns `None` to let the socket in as a watcher.
    fn decide_join(
        &self,
        join: &Join,
        context: &mut Context,
    ) -> Result<Option<Changes<G>>, Refusal> {
        let player = join.player;
        let passcode = join.options.passcode.as_deref();
        let join_game = |who: &Person, context: &mut Context| match &join.options.ticket {
            Some(ticket) => self.game.join_with_ticket(who, ticket, context),
            None => self.game.join(who, context),
        };
        Ok(match (self.members.get(player), &join.options.intent) {
            (_, Intent::Key { key }) => Some(self.join_with_key(player, key, context)?),
            (Some(_), Intent::Watch) => None,
            (Some(_), Intent::Resume) => Some(Changes::of_game([])),
            (Some(who), Intent::Play { .. }) => Some(Changes::of_game(join_game(&who, context)?)),
            (None, Intent::Watch | Intent::Resume) => {
                self.access.check(Some(player), passcode, false)?;
                None
            }
            (None, Intent::Play { name }) => {
                self.access.check(Some(player), passcode, true)?;
                let name = name
                    .clone()
                    .ok_or_else(|| BadRequest.because("Give a name to join this room."))?;
                let has_space = self.members.count() < context.limits.max_players;
                require(has_space, RoomFull, "This room is full.")?;
                let who = Person { player, name };
                let game = join_game(&who, context)?;
                Some(Changes {
                    room: Some(RoomChange::Joined(who)),
                    game,
                })
            }
        })
    }

    /// A key passes a lock, a passcode and a removal.
    fn join_with_key(
        &self,
        player: PlayerId,
        key: &str,
        context: &Context,
    ) -> Result<Changes<G>, Refusal> {
        let own_name = self.members.get(player).map(|member| member.name);
        let is_new = own_name.is_none();
        let (name, game) = self.game.join_with_key(player, own_name, key)?;
        let most = context.limits.max_players + SPACE_FOR_KEYS;
        require(
            !is_new || self.members.count() < most,
            RoomFull,
            "This room is full.",
        )?;
        if !game.is_empty() {
            quota::check(self, player, Priority::Play, context)?;
        }
        Ok(Changes {
            room: is_new.then_some(RoomChange::Joined(Person { player, name })),
            game,
        })
    }
}
