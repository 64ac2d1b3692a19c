//! Deciding a `join`.

use parlor_protocol::ErrorCode::{BadRequest, RoomFull, WrongKey};
use parlor_protocol::{Person, PlayerId, Refusal};

use super::access::is_same_secret;
use super::log::{Cause, RoomChange};
use super::quota;
use super::state::{Changes, RoomState};
use super::turn::{JoinedMessage, Turn};
use crate::game::{Context, Game, Priority, require};
use crate::request::{Intent, Join, Reply};

impl<G: Game> RoomState<G> {
    pub(super) fn join(&mut self, join: &Join, turn: &mut Turn) -> Result<Reply, Refusal> {
        if join
            .create
            .as_ref()
            .is_some_and(|create| create.key != self.metadata.key)
        {
            return Ok(Reply::CodeTaken);
        }
        let changes = self.decide_join(join, &mut turn.context)?;
        let is_member = changes.is_some();
        if let Some(changes) = changes {
            let cause = match join.options.intent {
                Intent::Host { .. } => Cause::Player(join.player),
                _ => Cause::Server,
            };
            self.record(cause, changes, turn);
        }
        turn.presence.add(join.subscriber, join.player, is_member);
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

    /// Returns `None` to let the socket in as a watcher.
    fn decide_join(
        &self,
        join: &Join,
        context: &mut Context,
    ) -> Result<Option<Changes<G>>, Refusal> {
        let player = join.player;
        let passcode = join.options.passcode.as_deref();
        Ok(match (self.members.get(player), &join.options.intent) {
            (_, Intent::Host { key }) => Some(self.take_over_hosting(player, key, context)?),
            (Some(_), Intent::Watch) => None,
            (Some(_), Intent::Resume) => Some(Changes::of_game([])),
            (Some(who), Intent::Play { .. }) => {
                Some(Changes::of_game(self.game.join(&who, context)?))
            }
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
                let game = self.game.join(&who, context)?;
                Some(Changes {
                    room: Some(RoomChange::Joined(who)),
                    game,
                })
            }
        })
    }

    /// Whoever shows the host's key becomes the host, under the host's name unless they have one.
    fn take_over_hosting(
        &self,
        player: PlayerId,
        key: &str,
        context: &Context,
    ) -> Result<Changes<G>, Refusal> {
        let host = self
            .game
            .host()
            .filter(|(_, wanted)| is_same_secret(wanted, key));
        let (host, _) =
            host.ok_or_else(|| WrongKey.because("That is not the host's key for this room."))?;
        let member = self.members.get(player);
        let who = member.clone().unwrap_or_else(|| Person {
            player,
            name: host.name.clone(),
        });
        let transfer = self
            .game
            .transfer_host(&who)
            .filter(|_| host.player != player);
        if transfer.is_some() {
            quota::check(self, player, Priority::Play, context)?;
        }
        Ok(Changes {
            room: member.is_none().then_some(RoomChange::Joined(who)),
            game: transfer.into_iter().collect(),
        })
    }
}
