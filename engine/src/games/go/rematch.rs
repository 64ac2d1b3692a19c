//! The offer of a next game. That game is a room of its own, so that this one stays at its link, and
//! the two rooms keep each other informed.
//!
//! A message between them can be lost. So the offering room asks again whenever someone joins it.

use parlor_protocol::ErrorCode::{Stale, WrongPhase};
use parlor_protocol::go::{Color, Phase, Rematch};
use parlor_protocol::{PlayerId, RoomCode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Change, Go};
use crate::game::{Decision, require};

#[derive(Serialize, Deserialize)]
pub struct Offer {
    pub rematch: Rematch,
    /// The token that made it, which the offered room knows as its creator's.
    pub made_by: PlayerId,
    /// The offered room has answered. Until then, its absence changes nothing: otherwise an offer
    /// would show whether a code is in use.
    pub is_confirmed: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Offered {
        by: PlayerId,
    },
    /// `opponent` is who now holds the other seat in the finished game.
    AskState {
        by: PlayerId,
        opponent: Option<PlayerId>,
    },
    Withdrawn {
        by: PlayerId,
    },
    // The answers of the offered room.
    Exists,
    Begun,
    Over,
}

impl Go {
    pub(super) fn offer_rematch(&self, by: Color, room: RoomCode) -> Decision<Self> {
        let why = "Nobody has played in this room.";
        require(self.config.record.is_none(), WrongPhase, why)?;
        let is_first = (self.offer.as_ref()).is_none_or(|offer| offer.rematch.by == by);
        let why = "Your opponent has already offered a rematch.";
        require(is_first, Stale, why)?;
        let is_replacement = (self.offer.as_ref()).is_some_and(|old| old.rematch.room != room);
        let offered = Change::RematchOffered(Rematch {
            by,
            room,
            accepted: false,
        });
        let withdrawn = is_replacement.then_some(Change::RematchCancelled);
        Ok(withdrawn.into_iter().chain([offered]).collect())
    }

    pub(super) fn cancel_rematch(&self) -> Decision<Self> {
        require(self.offer.is_some(), Stale, "No rematch is on offer.")?;
        Ok(vec![Change::RematchCancelled])
    }

    pub(super) fn ask_offered_room(&self) -> Option<(RoomCode, Value)> {
        let offer = self.offer.as_ref()?;
        let question = Message::AskState {
            by: offer.made_by,
            opponent: self.holder(offer.rematch.by.other()),
        };
        Some((offer.rematch.room, json!(question)))
    }

    /// `None` says that the room `from` does not exist.
    pub(super) fn receive_rematch_message(
        &self,
        from: RoomCode,
        message: Option<Message>,
    ) -> (Option<Change>, Option<Message>) {
        let is_creator = |by| (self.seats.users(self.config.creator_color)).any(|it| it == by);
        let offer = self.offer.as_ref().filter(|it| it.rematch.room == from);
        match (message, offer) {
            (Some(Message::Offered { by }), _) if is_creator(by) => {
                let is_new = self.offered_in != Some(from);
                let change = is_new.then_some(Change::OfferedIn { room: from });
                (change, Some(Message::Exists))
            }
            (Some(Message::AskState { by, opponent }), _) if is_creator(by) => match self.phase {
                Phase::Waiting => (self.follow_opponent(opponent), Some(Message::Exists)),
                Phase::Playing | Phase::Scoring => (None, Some(Message::Begun)),
                Phase::Finished => (None, Some(Message::Over)),
            },
            (Some(Message::Withdrawn { by }), _) if is_creator(by) => {
                let is_open = self.phase == Phase::Waiting;
                (is_open.then_some(Change::Cancelled), None)
            }
            (Some(Message::Exists), Some(offer)) if !offer.is_confirmed => {
                (Some(Change::RematchConfirmed { accepted: false }), None)
            }
            (Some(Message::Begun), Some(offer)) if !offer.rematch.accepted => {
                (Some(Change::RematchConfirmed { accepted: true }), None)
            }
            (Some(Message::Over), Some(_)) => (Some(Change::RematchLapsed), None),
            (None, Some(offer)) if offer.is_confirmed => (Some(Change::RematchLapsed), None),
            _ => (None, None),
        }
    }

    /// Keeps the seat for an opponent who has come back to the finished game under a new token.
    fn follow_opponent(&self, opponent: Option<PlayerId>) -> Option<Change> {
        let player = opponent?;
        (self.config.opponent? != player).then_some(Change::Reserved { player })
    }
}
