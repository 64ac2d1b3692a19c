//! How each stored change alters a bingo room.

use parlor_protocol::bingo::{Card, Event, Phase, ProofCard, Recap, Serial, Winner};
use parlor_protocol::{Millis, PlayerId};

use super::draw::SealedRound;
use super::guests::Held;
use super::paper::Set;
use super::{Bingo, Change, Round};
use crate::game::{Effects, GameResult};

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
                let player = to.player;
                self.ensure_hand(to, at);
                self.dealt(player, &drop, (first..).zip(cards), late);
            }
            Change::CountSet { player, is_own } => {
                (self.cards.hand_mut(player).into_iter()).for_each(|it| it.has_own_count = is_own);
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
            Change::Dismissed { player } => self.forget_members(&[player].into()),
            Change::DismissedMany { players } => self.forget_members(&players),
            Change::Renamed(who) => self.renamed(who),
            Change::CardsMoved { from, to } => {
                effects.updated_players.extend([from, to.player]);
                self.cards_moved(from, to);
            }
            Change::HostMoved { to } => {
                effects
                    .updated_players
                    .extend([self.host.player, to.player]);
                effects.seated = Some(to.player);
                self.host_moved(to);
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
                let set = Set::new(first, cards, &self.config, None);
                self.cards.take(set.run().last, &set.cards);
                self.paper.sets.push(set);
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
            Change::BooksAdded(books) => {
                let cards = books.pages.iter().flat_map(|page| &page.cards);
                self.cards.take(books.run().last, cards);
                self.paper.add_books(*books);
                effects.updated_players.push(self.host.player);
            }
            Change::PaperDeleted { first } => {
                self.paper_deleted(first);
                effects.updated_players.push(self.host.player);
            }
            Change::TicketsAdded(set) => self.tickets.add(set),
            Change::TicketsDeleted { first } => self.tickets.delete(first),
            Change::TicketsRequired { required } => self.tickets.are_required = required,
            Change::TicketUsed { number, by } => {
                self.tickets.mark_used(number, by, round.next_to_play());
                (self.cards.hand_mut(by).into_iter()).for_each(|hand| hand.has_ticket = true);
            }

            Change::TitleSet { title } => self.appearance.title = title,
            Change::ThemeSet { theme } => self.appearance.theme = theme,
            Change::LogoSet(logo) => self.appearance.logo = logo.map(|logo| *logo),
            Change::InvitationShown { shown } => self.appearance.hides_invitation = !shown,
            Change::ProgrammeSet(programme) => {
                self.programme = programme;
                effects.updated_players.push(self.host.player);
            }
            Change::GamesPassed(games) => self.programme.passed = games,
            Change::IntermissionSet(intermission) => {
                round.intermission = intermission;
                round.shows_raffle = false;
            }
            Change::RaffleDrawn(winner) => {
                round.shows_raffle = true;
                self.night.add_raffle_win(round.number, *winner, at);
            }
            Change::RaffleClosed => round.shows_raffle = false,
            Change::NewNight { lapsed, dropped } => {
                round.intermission = None;
                round.shows_raffle = false;
                self.night.begin(round.number);
                self.paper.handed_out.clear();
                self.programme.passed.clear();
                let paid_for = self.tickets.cards_from(round.number);
                (self.cards).forget_tickets(|player| paid_for.contains_key(&player));
                lapsed.iter().for_each(|&player| self.take_hand(player));
                self.forget_members(&dropped);
                effects.dropped_members.extend(dropped);
                effects.updated_players.extend(lapsed);
                effects.updated_players.push(self.host.player);
                effects.makes_actions_stale = true;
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
        }
    }

    fn dealt(
        &mut self,
        to: PlayerId,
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
                title: self.appearance.title.clone(),
            }
            .into(),
        }
    }

    /// The proofs that list its cards keep copies of them.
    fn paper_deleted(&mut self, first: Serial) {
        if let Some(deleted) = self.paper.cards_of_set(first) {
            for round in self
                .night
                .past_rounds
                .iter_mut()
                .chain(&mut self.round.sealed)
            {
                round.copy_paper(&self.paper, deleted);
            }
            self.cards.release(&self.paper.delete_set(first));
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
            round.intermission = None;
            round.shows_raffle = false;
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
