//! What viewers, lists and a group see of a game of Nim.

use parlor_protocol::group::Outcome;
use parlor_protocol::nim::{Glance, Phase, Preview, Side, View};

use super::round::Round;
use super::{Nim, SIDES, coach};
use crate::game::Progress;

impl Nim {
    pub(super) fn view_of(&self, round: &Round) -> View {
        let settings = &self.settings;
        let is_random = settings.heaps.is_none() && round.challenge.is_none();
        let loser = round.winner.map(Side::other);
        let learner = loser.filter(|&loser| self.holder(loser).is_some());
        View {
            player: self.player.clone(),
            preset: is_random.then_some(settings.preset),
            level: settings.level,
            first: self.starter_of(round),
            last_stone: round.position.last_stone,
            hints: settings.hints,
            max_take: round.position.max_take,
            round: round.round,
            phase: match round.winner {
                Some(_) => Phase::Finished,
                None if self.is_waiting() => Phase::Waiting,
                None => Phase::Playing,
            },
            first_heaps: round.first_heaps.clone(),
            heaps: round.position.heaps.clone(),
            moves: round.moves.clone(),
            winner: round.winner,
            hinted: round.hinted,
            hint: round.hint.clone(),
            lesson: learner.and_then(|it| coach::lesson(round.first_position(), &round.moves, it)),
            players: settings.players,
            shared_screen: settings.shared_screen,
            opponent: self.opponent.clone(),
            challenge: round.challenge,
        }
    }

    pub(super) fn summary(&self) -> Glance {
        let round = &self.current;
        Glance {
            player: self.player.clone(),
            level: self.settings.level,
            heaps: round.position.heaps.clone(),
            winner: round.winner,
            first_heaps: round.first_heaps.clone(),
            opponent: self.opponent.clone(),
            challenge: round.challenge,
            players: self.settings.players,
            shared_screen: self.settings.shared_screen,
        }
    }

    pub(super) fn table_progress(&self) -> Progress {
        let round = &self.current;
        let preview = Preview {
            first_heaps: round.first_heaps.clone(),
            heaps: round.position.heaps.clone(),
        };
        let winner = self.first_winner.filter(|_| self.is_for_two());
        let seat = |(side, key): (Side, &String)| Some((self.holder(side)?.player, key.clone()));
        Progress {
            preview: Some(preview.into()),
            moves: round.moves.len() as u32,
            to_move: self.to_move().map(|side| u8::from(side != Side::Player)),
            result: winner.map(|winner| match winner {
                Side::Player => Outcome::FirstWins,
                Side::Computer => Outcome::SecondWins,
            }),
            seats: SIDES.into_iter().zip(&self.keys).filter_map(seat).collect(),
            tally: self.tally,
            challenge: round.challenge,
        }
    }
}
