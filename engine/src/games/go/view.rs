//! What each viewer sees of a game of Go.

use parlor_protocol::go::{ByColor, Color, Glance, Phase, View, You};
use parlor_protocol::{GameYou, PlayerId, Role};

use super::Go;

impl Go {
    pub(super) fn public_view(&self) -> View {
        let config = &self.config;
        View {
            size: self.game.board().size(),
            rules: config.rules,
            komi: config.komi,
            handicap: config.handicap,
            placement: config.placement,
            color: config.color,
            clock: config.clock,
            shared_screen: config.shared_screen,
            opponent: config.opponent,
            computer: config.computer,
            creator: self.creator.clone(),
            players: self.players.clone(),
            can_free_seat: self.can_free_seat(),
            phase: self.phase,
            first_board: self.game.start().clone(),
            given_moves: config.moves.len(),
            to_place: self.to_place(),
            free_stones: config.free_stones,
            board: self.game.board().clone(),
            moves: self.game.moves(),
            to_play: self.game.to_play(),
            captures: self.game.captures(),
            follows_pass: self.follows_pass(),
            engine_failed: self.has_engine_failed,
            time: self.time(),
            paused: self.clocks.paused,
            pause_request: self.clocks.pause_request,
            undo_request: self.undo_request,
            dead: self.dead.clone(),
            proposing: self.is_proposing,
            corrections: self.corrections.clone(),
            accepted: self.acceptances(),
            score: if self.phase == Phase::Scoring {
                Some(self.score())
            } else {
                self.agreed.clone()
            },
            result: self.result,
            review: self.review_view(),
            study: self.study.view(),
            evaluation: self.evaluation_progress(),
            record: config.record.as_ref().map(|record| record.info()),
            no_analysis: config.no_analysis,
            rematch: self.offer.as_ref().map(|offer| offer.rematch.clone()),
            cancelled: self.is_cancelled,
            seat_claims: self.seat_claims.clone(),
            granted_at: ByColor::from_fn(|color| self.seats.granted_at(color)),
            revoked_grant: self.revoked_grant,
            former_players: (Color::BOTH.into_iter())
                .flat_map(|color| self.seats.users(color))
                .filter(|&player| self.color_of(player).is_none())
                .collect(),
        }
    }

    pub(super) fn summary(&self) -> Glance {
        Glance {
            size: self.game.board().size(),
            players: self.players.clone(),
            shared_screen: self.config.shared_screen,
            phase: self.phase,
            result: self.result,
            cancelled: self.is_cancelled,
            record: (self.config.record.as_ref()).map(|record| record.about.names.clone()),
            computer: self.config.computer,
        }
    }

    pub(super) fn private_view(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        let color = player.and_then(|player| self.color_of(player));
        let role = if color.is_some() {
            Role::Player
        } else {
            Role::Watcher
        };
        let key = player.and_then(|player| self.key_of(player));
        let you = You {
            color: color.filter(|_| !self.config.shared_screen),
            seat_key: key
                .filter(|_| color.is_some())
                .map(|it| self.seats.text(it)),
            former_seat: key.filter(|_| color.is_none()).map(|(color, _)| color),
        };
        (role, you.into())
    }
}
