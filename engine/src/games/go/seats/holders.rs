//! Who sits in which seat now.

use parlor_protocol::PlayerId;
use parlor_protocol::go::{Color, Phase};

use super::KeyId;
use crate::games::go::Go;

impl Go {
    /// At a shared screen, the one player is whichever colour is to play.
    pub(in crate::games::go) fn color_of(&self, player: PlayerId) -> Option<Color> {
        let colors = [self.game.to_play(), self.game.to_play().other()];
        (colors.into_iter()).find(|&color| self.holder(color) == Some(player))
    }

    pub(in crate::games::go) fn holder(&self, color: Color) -> Option<PlayerId> {
        self.players[color].as_ref().map(|who| who.player)
    }

    /// The key by which a player holds their seat, or else the one by which they once did.
    pub(in crate::games::go) fn key_of(&self, player: PlayerId) -> Option<KeyId> {
        let present = self.color_of(player).and_then(|it| self.seats.latest(it));
        present.or_else(|| self.seats.key_of(player))
    }

    pub(in crate::games::go) fn guest_color(&self) -> Color {
        self.config.creator_color.other()
    }

    pub(in crate::games::go) fn can_free_seat(&self) -> bool {
        self.phase == Phase::Playing && !self.guest_has_moved && !self.config.is_table
    }
}
