//! Deciding an `act`: the checks that every game shares, and then the game's own.

use parlor_protocol::ErrorCode::{BadRequest, NotAllowed, Stale, WrongPhase};
use parlor_protocol::{Message, Person, Refusal, Seq, room};
use serde_json::Value;

use super::log::{ActId, Cause};
use super::state::{Changes, RoomState};
use super::turn::Turn;
use super::{quota, room_action};
use crate::decode::{decode, decode_settings};
use crate::game::{Game, Job, Priority, require};
use crate::request::{Act, Reply, SubscriberId};

enum Action<G: Game> {
    Room(room::Action),
    Game(G::Action),
}

impl<G: Game> Action<G> {
    fn decode(Act { kind, action, .. }: &Act) -> Result<Self, Refusal> {
        let is_for_room = room::Action::KINDS.contains(&kind.as_str());
        if !is_for_room
            && !action.contains(r#""settings":"#)
            && let Ok(action) = serde_json::from_str(action)
        {
            return Ok(Self::Game(action));
        }
        // The slower way, which can name the field at fault.
        let action: Value = serde_json::from_str(action).unwrap_or_default();
        if is_for_room {
            return decode(&action, BadRequest).map(Self::Room);
        }
        // An action may carry settings, and a fault in those has an error code of its own.
        if let Some(settings) = action.get("settings") {
            decode_settings::<G::Settings>(settings)?;
        }
        decode(&action, BadRequest).map(Self::Game)
    }
}

impl<G: Game> RoomState<G> {
    pub(super) fn act(
        &mut self,
        from: SubscriberId,
        act: &Act,
        turn: &mut Turn,
    ) -> Result<Reply, Refusal> {
        let player = turn.presence.member(from)?;
        let action = Action::<G>::decode(act)?;
        let who = player.and_then(|player| self.members.get(player));
        let who = who.ok_or_else(|| {
            NotAllowed.because("You are only watching. Join with a name to take part.")
        })?;
        if let Action::Game(action) = &action
            && !turn.may_block
            && let Some(workload) = self.game.workload(Job::Act(action))
        {
            return Ok(Reply::WouldBlock(workload));
        }
        let id = ActId::new(who.player, &act.id, &act.action);
        // An action that is sent again gets the same `ok`, and is not applied again.
        let seq = match self.members.recall(id)? {
            Some(seq) => seq,
            None => self.decide_and_record(who, id, action, act.seen, turn)?,
        };
        let id = act.id.as_str().to_owned();
        turn.outbox.send(from, &Message::Ok { id, seq });
        Ok(Reply::Done)
    }

    /// Returns the `seq` for the `ok`.
    fn decide_and_record(
        &mut self,
        who: Person,
        id: ActId,
        action: Action<G>,
        seen: Option<Seq>,
        turn: &mut Turn,
    ) -> Result<Seq, Refusal> {
        let priority = match &action {
            Action::Room(action) => room_action::priority(action),
            Action::Game(action) => self.game.priority(who.player, action),
        };
        let mut stale_before = self.metadata.stale_before;
        if matches!(&action, Action::Game(action) if G::is_agreement(action)) {
            stale_before = stale_before.max(self.metadata.agreements_stale_before);
        }
        let context = &mut turn.context;
        let decision = match action {
            Action::Room(action) => self.decide_room_action(who, action, turn.presence, context),
            Action::Game(action) => self
                .game
                .decide(&who, action, &|it| turn.presence.attention(it), context)
                .map(Changes::of_game),
        };

        // A wrong shape, role or phase is reported before staleness, and a broken rule after it.
        let outranks_stale = matches!(
            decision,
            Err(Refusal {
                code: BadRequest | NotAllowed | WrongPhase,
                ..
            })
        );
        let is_current = seen.is_none_or(|seen| seen >= stale_before);
        let why = "The game changed before that arrived. Look at it again.";
        require(outranks_stale || is_current, Stale, why)?;

        match decision {
            Ok(changes) => {
                quota::check(self, id.by, priority, context)?;
                self.record(Cause::Act(id), changes, turn);
                Ok(self.metadata.seq)
            }
            Err(mut refusal) => {
                // A penalty is a log entry too, and false claims can be made for ever.
                if quota::check(self, id.by, Priority::Play, context).is_ok() {
                    let penalty = self.game.penalty(id.by, &mut refusal, context.now);
                    self.record(Cause::Player(id.by), Changes::of_game(penalty), turn);
                }
                Err(refusal)
            }
        }
    }
}
