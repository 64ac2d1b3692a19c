//! What is stored of a bingo room, and how that is applied.

use parlor_protocol::bingo::{
    Ball, Card, Digest, Event, Phase, ProofCard, Recap, Run, Serial, Winner,
};
use parlor_protocol::{Millis, Person, PlayerId};
use serde::{Deserialize, Serialize};

use super::cards::Held;
use super::paper::Set;
use super::proof::{SealedRound, Sealing};
use super::{Bingo, Config, Round};
use crate::game::Effects;
use crate::game::GameResult;

#[derive(Serialize, Deserialize)]
pub struct Creation {
    #[serde(rename = "terms")]
    pub config: Config,
    pub secret: Digest,
    pub key: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The new cards are numbered from `first`.
    Dealt {
        to: Person,
        drop: Vec<Serial>,
        first: Serial,
        cards: Vec<Card>,
        late: bool,
    },
    Marked {
        by: PlayerId,
        card: Serial,
        ball: Ball,
        marked: bool,
    },
    MadeToWait {
        player: PlayerId,
        until: Millis,
    },
    Dismissed {
        player: PlayerId,
    },
    /// The two are one guest, who had lost their token.
    CardsMoved {
        from: PlayerId,
        to: Person,
    },
    HostMoved {
        to: Person,
    },
    KeyChanged {
        key: String,
    },
    Configured(Box<Config>),
    PaperAdded {
        first: Serial,
        cards: Vec<Card>,
    },
    HandedOut {
        cards: Vec<Run>,
    },

    /// With `None` the seal is broken.
    Sealed(Option<Box<Sealing>>),
    Started {
        phrase: String,
    },
    Called {
        ball: Ball,
    },
    TakenBack,
    Paused {
        paused: bool,
    },
    Paced {
        interval_ms: Option<Millis>,
    },
    Held {
        held: bool,
    },
    Won(Winner),
    /// Until then, others may share the prize.
    TieOpened {
        until: Millis,
    },
    TieClosed,
    PrizeGiven,
    Ended,
    NextRound {
        secret: Digest,
    },
    /// The server was down or the date was changed, so the caller and any window for ties start
    /// again.
    Restarted,
}

impl Bingo {
    pub(super) fn apply_change(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        let round = &mut self.round;
        match change {
            Change::Dealt {
                to,
                drop,
                first,
                cards,
                late,
            } => {
                effects.updated_players.push(to.player);
                self.dealt(to, &drop, (first..).zip(cards), late);
            }
            Change::Marked {
                by,
                card,
                ball,
                marked,
            } => {
                let hand = self.cards.hand_mut(by);
                if let Some(held) =
                    hand.and_then(|hand| hand.cards.iter_mut().find(|held| held.serial == card))
                {
                    let cell = held.card.cell_of(ball).unwrap_or(0);
                    held.marks = if marked {
                        held.marks | cell
                    } else {
                        held.marks & !cell
                    };
                }
                effects.updated_players.push(by);
            }
            Change::MadeToWait { player, until } => {
                self.cards
                    .hand_mut(player)
                    .into_iter()
                    .for_each(|hand| hand.wait_until = Some(until));
                effects.updated_players.push(player);
            }
            Change::Dismissed { player } => {
                self.cards.remove_hand(player);
                self.night.unrank(player);
            }
            Change::CardsMoved { from, to } => {
                effects.updated_players.extend([from, to.player]);
                round.winners.replace_player(from, to.player);
                self.night.replace_player(from, &to);
                self.cards.move_hand(from, to);
            }
            Change::HostMoved { to } => {
                effects
                    .updated_players
                    .extend([self.host.player, to.player]);
                effects.seated = Some(to.player);
                self.know_key.insert(self.host.player);
                self.host = to;
            }
            Change::KeyChanged { key } => {
                self.key = key;
                self.know_key.clear();
                effects.updated_players.push(self.host.player);
            }
            Change::Configured(config) => {
                self.config = *config;
                effects.updated_players.push(self.host.player);
            }
            Change::PaperAdded { first, cards } => {
                (first..)
                    .zip(&cards)
                    .for_each(|(serial, card)| self.cards.take(serial, card));
                let layout = self.config.layout;
                let words = self.config.settings.words.clone();
                self.paper.sets.push(Set {
                    first,
                    layout,
                    words,
                    cards,
                });
                effects.updated_players.push(self.host.player);
            }
            Change::HandedOut { cards } => {
                self.paper.handed_out = cards;
                if let (Some(sealed), Phase::Waiting | Phase::Calling) =
                    (&mut round.sealed, round.phase)
                {
                    for (serial, card) in
                        self.paper.cards_in(&self.paper.runs_in_play(&self.config))
                    {
                        sealed.add_late_card(ProofCard {
                            serial,
                            rows: card.clone(),
                            paper: true,
                            calls: round.calls.len(),
                        });
                    }
                }
                effects.updated_players.push(self.host.player);
            }

            Change::Sealed(sealing) => {
                let Round { number, secret, .. } = *round;
                self.round.sealed = sealing.map(|sealing| {
                    SealedRound::new(number, secret, *sealing, self.cards_in_play())
                });
            }
            Change::Started { phrase } => {
                round.phase = Phase::Calling;
                round.started_at = at;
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
                effects.announce(Event::Called {
                    ball,
                    number: round.calls.len(),
                });
            }
            Change::TakenBack => {
                let winners: Vec<PlayerId> = round
                    .winners
                    .list()
                    .iter()
                    .filter_map(|won| won.player)
                    .collect();
                self.taken_back();
                effects
                    .results
                    .extend(winners.into_iter().map(|player| self.game_result(player)));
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
                self.won(winner, effects);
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
                round.given = round.prize + 1;
                if round.given < self.config.masks.len() {
                    round.prize = round.given;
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
                effects.updated_players = self.cards.reset_hands();
                effects.makes_actions_stale = true;
                effects.starts_round = true;
            }
            Change::Restarted => {
                round.waiting_since = at;
                round.tie_until = round.tie_until.map(|_| at + self.config.settings.tie_ms);
                let longest_wait = at + self.config.settings.false_claim_ms;
                effects.updated_players = self.cards.end_waits_by(longest_wait);
            }
        }
    }

    fn dealt(
        &mut self,
        to: Person,
        dropped: &[Serial],
        cards: impl Iterator<Item = (Serial, Card)>,
        is_late: bool,
    ) {
        let added: Vec<Held> = cards
            .map(|(serial, card)| Held {
                serial,
                card,
                marks: 0,
                is_late,
            })
            .collect();
        if let (Some(sealed), Phase::Waiting | Phase::Calling) =
            (&mut self.round.sealed, self.round.phase)
        {
            for held in &added {
                sealed.add_late_card(ProofCard {
                    serial: held.serial,
                    rows: held.card.clone(),
                    paper: false,
                    calls: self.round.calls.len(),
                });
            }
        }
        self.cards.change_hand(to, dropped, added);
    }

    fn won(&mut self, winner: Winner, effects: &mut Effects) {
        let round = &mut self.round;
        if let (Some(sealed), None) = (&mut round.sealed, winner.player) {
            sealed.add_late_card(ProofCard {
                serial: winner.card,
                rows: winner.rows.clone(),
                paper: true,
                calls: round.calls.len(),
            });
        }
        if let Some(prize) = self.config.prizes().get(winner.prize) {
            self.night.add_win(round.number, prize, &winner);
        }
        let is_over = round.phase == Phase::Finished;
        let is_prize_closed = is_over || winner.prize < round.given;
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
            }
            .into(),
        }
    }

    fn taken_back(&mut self) {
        let round = &mut self.round;
        round.calls.pop();
        let calls = round.calls.len();
        if let Some(prize) = round.winners.remove_after(calls) {
            round.phase = Phase::Calling;
            round.prize = prize;
            round.given = prize;
            round.tie_until = None;
            self.night.forget_wins_after(round.number, calls);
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
