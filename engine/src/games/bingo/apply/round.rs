//! How the changes of a round in play alter a bingo room.

use parlor_protocol::bingo::{Event, HIDDEN, Phase, ProofCard, Recap, Serial, Winner};
use parlor_protocol::{Millis, PlayerId};

use crate::game::{Effects, GameResult};
use crate::games::bingo::draw::SealedRound;
use crate::games::bingo::{Bingo, Change, Round};

impl Bingo {
    pub(in crate::games::bingo) fn apply_to_round(
        &mut self,
        change: Change,
        at: Millis,
        effects: &mut Effects,
    ) {
        // The desk's hidden calls change with these.
        let ends_calls = matches!(
            change,
            Change::TakenBack | Change::PrizeGiven | Change::Ended | Change::NextRound { .. }
        );
        if ends_calls && !self.config.settings.clues.is_empty() {
            effects.updated_players.push(self.host.player);
        }
        let round = &mut self.round;
        match change {
            Change::Sealed(sealing) => {
                let Round { number, secret, .. } = *round;
                self.round.sealed = sealing.map(|sealing| {
                    SealedRound::new(number, secret, *sealing, self.cards_in_play())
                });
            }
            Change::Started { phrase } => {
                round.phase = Phase::Calling;
                round.started_at = at;
                round.intermission = None;
                round.shows_raffle = false;
                self.night.played_at = Some(at);
                self.programme.passed.extend(self.config.game);
                round.waiting_since = at;
                round.paper_at_first_ball.clone_from(&self.paper.handed_out);
                if let Some(sealed) = &mut round.sealed {
                    sealed.phrase = phrase;
                }
            }
            Change::Called { ball } => {
                if round.calls.is_empty() {
                    round.paper_at_first_ball.clone_from(&self.paper.handed_out);
                }
                round.calls.push(ball);
                round.waiting_since = at;
                round.shows_win = false;
                let config = &self.config;
                if round.calls.len() == 1
                    && config.wild_balls(&round.calls) != config.wild_balls(&[])
                {
                    effects.announce_field("wild_balls", || config.wild_balls(&round.calls));
                }
                let clue = config.clue_to(ball).cloned();
                (effects.updated_players).extend(clue.is_some().then_some(self.host.player));
                effects.announce(Event::Called {
                    ball: if clue.is_some() { HIDDEN } else { ball },
                    number: round.calls.len(),
                    clue,
                });
            }
            Change::Revealed => {
                round.revealed = round.calls.len();
                round.waiting_since = at;
                effects.updated_players.push(self.host.player);
            }
            Change::TakenBack => self.changing_winners(effects, |room, _| room.taken_back()),
            Change::Disallowed { card } => {
                self.changing_winners(effects, |room, effects| room.disallowed(card, effects));
            }
            Change::Paused { paused } => {
                round.paused = paused;
                round.waiting_since = at;
                round.shows_win = false;
            }
            Change::Paced { interval_ms } => {
                self.config.settings.interval_ms = interval_ms;
                round.waiting_since = at;
            }
            Change::Held { held } => {
                round.held = held;
                round.waiting_since = at;
            }
            Change::Won(winner) => {
                round.waiting_since = at;
                round.shows_win = true;
                effects.announce(Event::Won(winner.clone()));
                let player = winner.player;
                self.won(winner, at, effects);
                effects
                    .results
                    .extend(player.map(|player| self.game_result(player)));
            }
            Change::TieOpened { until } => round.tie_until = Some(until),
            Change::TieClosed => round.tie_until = None,
            Change::PrizeGiven => {
                round.tie_until = None;
                round.waiting_since = at;
                round.shows_win = true;
                if round.give_prizes(&self.config) {
                    self.night.rank();
                } else {
                    self.finish();
                }
            }
            Change::Ended => self.finish(),
            Change::NextRound { secret } => {
                self.finish();
                let next = Round::new(self.round.number + 1, secret);
                if let Some(sealed) = std::mem::replace(&mut self.round, next).sealed {
                    self.night.keep_round(sealed);
                }
                effects
                    .updated_players
                    .append(&mut self.cards.reset_hands());
                effects.makes_actions_stale = true;
                effects.starts_round = true;
            }
            Change::Restarted => {
                round.waiting_since = at;
                round.tie_until = round.tie_until.map(|_| at + self.config.settings.tie_ms);
                let longest_wait = at + self.config.settings.false_claim_ms;
                effects.updated_players = self.cards.end_waits_by(longest_wait);
            }
            _ => unreachable!("`apply_change` has applied every other change"),
        }
    }

    fn won(&mut self, winner: Winner, at: Millis, effects: &mut Effects) {
        let round = &mut self.round;
        if let (Some(sealed), None) = (&mut round.sealed, winner.player) {
            sealed.add_late_card(ProofCard {
                serial: winner.card,
                rows: winner.rows.clone(),
                paper: true,
                calls: round.calls.len(),
            });
        }
        let game = self
            .programme
            .game_of(&self.config)
            .map(|game| game.name.as_str());
        (self.night).add_win(round.number, game, &self.config, &winner, at);
        let is_over = round.phase == Phase::Finished;
        let is_prize_closed = is_over || round.is_given(winner.prize);
        round.winners.push(winner);
        if is_prize_closed && self.night.rank() {
            effects.announce_field("leaderboard", || &self.night.leaders);
        }
        if is_over && let Some(sealed) = &mut round.sealed {
            sealed.finish(&round.calls, round.winners.list());
            effects.announce_field("draw", || self.public_draw());
        }
    }

    /// All of a player's wins in this round.
    fn game_result(&self, player: PlayerId) -> GameResult {
        let round = self.round.number;
        let started_at = self.round.started_at;
        let wins = self.round.winners.wins_of(player);
        GameResult {
            player,
            started_at,
            round,
            played: Recap {
                host: self.host.clone(),
                round,
                wins,
                title: self.appearance.title.clone(),
            }
            .into(),
        }
    }

    /// Brings the results of the round's winners up to date after some wins are taken back.
    fn changing_winners(
        &mut self,
        effects: &mut Effects,
        change: impl Fn(&mut Self, &mut Effects),
    ) {
        let winners = self.round.winners.list().iter();
        let players: Vec<PlayerId> = winners.filter_map(|won| won.player).collect();
        change(self, effects);
        (effects.results).extend(players.into_iter().map(|player| self.game_result(player)));
    }

    fn taken_back(&mut self) {
        let round = &mut self.round;
        round.calls.pop();
        let calls = round.calls.len();
        round.revealed = round.revealed.min(calls);
        if round.take_back_wins(&self.config, |won| won.calls > calls) {
            self.night.forget_wins_after(round.number, calls);
        }
    }

    fn disallowed(&mut self, card: Serial, effects: &mut Effects) {
        let round = &mut self.round;
        for won in round.winners.list().iter().filter(|won| won.card == card) {
            let hand = won.player.and_then(|player| self.cards.hand_mut(player));
            let held = hand.and_then(|hand| hand.cards.iter_mut().find(|it| it.serial == card));
            held.into_iter().for_each(|held| held.marks &= !won.mask);
            effects.updated_players.extend(won.player);
        }
        round.take_back_wins(&self.config, |won| won.book.unwrap_or(won.card) == card);
        self.night.forget_wins_of(round.number, card);
        if round.winners.list().is_empty() {
            round.phase = Phase::Waiting;
            self.programme
                .passed
                .retain(|&game| Some(game) != self.config.game);
        }
    }

    fn finish(&mut self) {
        self.round.phase = Phase::Finished;
        self.round.tie_until = None;
        self.round.held = false;
        self.night.rank();
        if let Some(sealed) = &mut self.round.sealed {
            sealed.finish(&self.round.calls, self.round.winners.list());
        }
    }
}
