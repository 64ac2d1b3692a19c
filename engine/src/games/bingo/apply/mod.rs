//! How each stored change alters a bingo room.

mod round;

use parlor_protocol::bingo::{Card, Phase, ProofCard, Serial};
use parlor_protocol::{Millis, PlayerId};

use super::guests::Held;
use super::paper::Set;
use super::{Bingo, Change};
use crate::game::Effects;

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
            Change::PictureAdded(picture) => {
                let wanted = self.wanted_pictures();
                self.pictures.add(*picture, &wanted);
                effects.updated_players.push(self.host.player);
            }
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
                effects
                    .updated_players
                    .append(&mut self.cards.reset_hands());
                let paid_for = self.tickets.cards_from(round.number);
                (self.cards).forget_tickets(|player| paid_for.contains_key(&player));
                lapsed.iter().for_each(|&player| self.take_hand(player));
                self.forget_members(&dropped);
                effects.dropped_members.extend(dropped);
                effects.updated_players.extend(lapsed);
                effects.updated_players.push(self.host.player);
                effects.makes_actions_stale = true;
            }

            change => self.apply_to_round(change, at, effects),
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
}
