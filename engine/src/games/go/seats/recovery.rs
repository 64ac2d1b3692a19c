//! Getting a seat back under another token: with its key, or by the opponent's consent.

use parlor_protocol::ErrorCode::{NotAllowed, Stale, WrongKey, WrongPhase};
use parlor_protocol::go::{Color, Phase, RevokedGrant};
use parlor_protocol::push::Reason;
use parlor_protocol::{Person, PlayerId, Refusal};

use super::{Grant, KeyId};
use crate::game::{Attention, Decision, Effects, Key, Presence, require};
use crate::games::go::{Change, Go};

impl Go {
    /// A seat has one more for each time that the opponent let someone in.
    pub(in crate::games::go) fn seat_keys(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        for color in Color::BOTH {
            let (Some(who), Some((_, latest))) = (&self.players[color], self.seats.latest(color))
            else {
                continue;
            };
            let seat = match self.config.shared_screen {
                true => "both colours".to_owned(),
                false => format!("{color:?}"),
            };
            keys.extend((0..=latest).map(|index| {
                let grant = self.seats.grant_of((color, index));
                let when = grant.map(|it| format!(", as let in after move {}", it.moves));
                let when = when.unwrap_or_default();
                let state = match index == latest {
                    _ if latest == 0 => "",
                    true => ": the current key",
                    false => ": an older key",
                };
                Key {
                    key: self.seats.text((color, index)),
                    holder: format!("{} ({seat}){when}{state}", who.name),
                }
            }));
        }
        keys
    }

    /// Also returns the name of the seat's holder.
    pub(in crate::games::go) fn take_seat_with(
        &self,
        player: PlayerId,
        typed: &str,
    ) -> Result<(String, Vec<Change>), Refusal> {
        let wrong = || WrongKey.because("That is not the key of a seat in this game.");
        let key = self.seats.find(typed).ok_or_else(wrong)?;
        let holder = self.players[key.0].as_ref().ok_or_else(wrong)?;
        Ok((holder.name.clone(), self.take_seat(player, key)?))
    }

    pub(in crate::games::go) fn reclaim_seat(&self, player: PlayerId) -> Decision<Self> {
        let never = || NotAllowed.because("You have no seat to take back in this game.");
        self.take_seat(player, self.seats.key_of(player).ok_or_else(never)?)
    }

    fn take_seat(&self, player: PlayerId, key @ (color, index): KeyId) -> Decision<Self> {
        let holds = |color| self.holder(color) == Some(player);
        if holds(color) && self.seats.latest(color) == Some(key) {
            return Ok(Vec::new());
        }
        let used = Change::SeatKeyUsed {
            color,
            key: index,
            player,
        };
        if self.config.shared_screen || !holds(color.other()) {
            return Ok(vec![used]);
        }
        // A creator with a new token is offered their own invitation, and may have taken it.
        let is_own_guest = color == self.config.creator_color && self.can_free_seat();
        let why = "That is your opponent's seat. They must open it on their own device.";
        require(is_own_guest, NotAllowed, why)?;
        Ok(vec![Change::SeatFreed, used])
    }

    pub(in crate::games::go) fn rewind(&self, color: Color, presence: Presence) -> Decision<Self> {
        let grant = self.revoked_grant;
        let may = grant.is_some_and(|grant| grant.color == color && grant.can_rewind);
        require(may, WrongPhase, "Nothing was played in your place.")?;
        let offer = self.offer.is_some().then_some(Change::RematchCancelled);
        let other = color.other();
        let is_there = self.attention(other, presence) == Attention::Looking;
        let arrival = is_there.then_some(Change::Arrived { color: other });
        Ok((offer.into_iter().chain([Change::Rewound]).chain(arrival)).collect())
    }

    pub(in crate::games::go) fn claim_seat(
        &self,
        who: &Person,
        color: Color,
        presence: Presence,
    ) -> Decision<Self> {
        let why = "You have a seat in this game already.";
        require(self.color_of(who.player).is_none(), NotAllowed, why)?;
        let has_opponent = self.phase != Phase::Waiting && !self.is_cancelled;
        let why = "This game has no opponent to let you in. Use the seat's key.";
        require(has_opponent && !self.needs_no_consent(), WrongPhase, why)?;
        self.require_grantable(color, presence)?;
        let is_own = |color| self.claimant(color) == Some(who.player);
        let withdrawn = is_own(color.other()).then_some(Change::SeatClaimed {
            color: color.other(),
            by: None,
        });
        let claimed = (!is_own(color)).then(|| Change::SeatClaimed {
            color,
            by: Some(who.clone()),
        });
        Ok(withdrawn.into_iter().chain(claimed).collect())
    }

    pub(in crate::games::go) fn cancel_seat_claim(&self, player: PlayerId) -> Decision<Self> {
        let declined = self.color_of(player).map(Color::other);
        let is_party = declined.is_some()
            || Color::BOTH
                .iter()
                .any(|&it| self.claimant(it) == Some(player));
        require(is_party, NotAllowed, "You are not asking for a seat.")?;
        let changes = self.drop_claims(|color, by| by == player || declined == Some(color));
        require(
            !changes.is_empty(),
            Stale,
            "Nobody is asking for that seat.",
        )?;
        Ok(changes)
    }

    pub(in crate::games::go) fn grant_seat(
        &self,
        color: Color,
        to: PlayerId,
        presence: Presence,
    ) -> Decision<Self> {
        let why = "That player is not asking for your opponent's seat.";
        require(self.claimant(color) == Some(to), Stale, why)?;
        self.require_grantable(color, presence)?;
        Ok(vec![Change::SeatGranted { color, player: to }])
    }

    /// Ends the claims for which the condition holds, given the seat and the claimant.
    pub(in crate::games::go) fn drop_claims(
        &self,
        is_ended: impl Fn(Color, PlayerId) -> bool,
    ) -> Vec<Change> {
        let colors = Color::BOTH.into_iter();
        let ended = colors.filter(|&it| self.claimant(it).is_some_and(|by| is_ended(it, by)));
        let changes = ended.map(|color| Change::SeatClaimed { color, by: None });
        changes.collect()
    }

    pub(in crate::games::go) fn attention(&self, color: Color, presence: Presence) -> Attention {
        self.holder(color).map_or(Attention::Away, presence)
    }

    fn require_grantable(&self, color: Color, presence: Presence) -> Result<(), Refusal> {
        let is_away = self.attention(color, presence) == Attention::Away;
        require(is_away, NotAllowed, "That seat's player is connected.")?;
        let why = "That seat has been given away too often. Use its key.";
        require(self.seats.has_space(color), NotAllowed, why)
    }

    fn claimant(&self, color: Color) -> Option<PlayerId> {
        self.seat_claims[color].as_ref().map(|who| who.player)
    }

    pub(in crate::games::go) fn apply_key_use(
        &mut self,
        key: KeyId,
        player: PlayerId,
        effects: &mut Effects,
    ) {
        effects.updated_players.extend(self.seats.users(key.0));
        if let Some(Grant { moves, was_over }) = self.seats.grant_after(key) {
            let has_gone_on = self.game.played().len() > moves || self.phase == Phase::Finished;
            self.revoked_grant = Some(RevokedGrant {
                color: key.0,
                moves,
                can_rewind: has_gone_on && !was_over,
                rewound: false,
            });
        }
        let previous = self.seats.use_key(key, player);
        effects.same_player = previous.filter(|&it| it != player).map(|it| (it, player));
        self.replace_holder(key.0, player, effects);
        if self.config.shared_screen {
            self.replace_holder(key.0.other(), player, effects);
        }
    }

    pub(in crate::games::go) fn apply_grant(
        &mut self,
        color: Color,
        player: PlayerId,
        effects: &mut Effects,
    ) {
        effects.updated_players.extend(self.holder(color));
        self.notify(color, Reason::SeatGranted, effects);
        let grant = Grant {
            moves: self.game.played().len(),
            was_over: self.phase == Phase::Finished,
        };
        // The chance to rewind was the earlier holder's, and must not pass to the newcomer.
        self.revoked_grant.take_if(|it| it.color == color);
        self.seats.add_key(color, player, Some(grant));
        self.replace_holder(color, player, effects);
    }

    /// The chance to rewind ends when the seat's holder plays on.
    pub(in crate::games::go) fn played_on(&mut self, color: Color) {
        if let Some(grant) = (self.revoked_grant.as_mut()).filter(|it| it.color == color) {
            grant.can_rewind = false;
        }
    }

    /// The seat keeps its name.
    fn replace_holder(&mut self, color: Color, player: PlayerId, effects: &mut Effects) {
        effects.updated_players.push(player);
        effects.seated = Some(player);
        if let Some(holder) = &mut self.players[color] {
            holder.player = player;
        }
        if color == self.config.creator_color {
            self.creator.player = player;
        }
        self.seat_claims[color] = None;
        self.seat_claims[color.other()].take_if(|who| who.player == player);
        effects.messages.extend(self.ask_offered_room());
    }
}
