//! What each viewer sees of a bingo room.

use parlor_protocol::bingo::{Desk, Digest, Glance, HeldCard, View, You};
use parlor_protocol::{PlayerId, Role};

use super::event::distinct;
use super::{Bingo, Config};

impl Bingo {
    pub(super) fn public_view(&self) -> View {
        let config = &self.config;
        let settings = &self.config.settings;
        let round = &self.round;
        let raffle = self.night.raffle().filter(|&(_, is_shown)| is_shown);
        let clues = round.calls.iter().filter_map(|&ball| config.clue_to(ball));
        let open_prizes = round.open_prizes(config);
        View {
            variant: settings.variant,
            words: settings.words.clone(),
            size: config.layout.rows(),
            free_center: config.layout.free_cell() != 0,
            cards: settings.cards,
            prizes: config.prizes().to_vec(),
            skip_columns: settings.skip_columns,
            interval_ms: settings.interval_ms,
            cage: settings.cage,
            tie_ms: settings.tie_ms,
            winners_per_prize: settings.winners_per_prize,
            late_cards_win: settings.late_cards_win,
            needs_latest_ball: settings.needs_latest_ball,
            false_claim_ms: settings.false_claim_ms,
            auto_mark: settings.auto_mark,
            host: self.host.clone(),
            masks: config.masks.clone(),
            skipped: config.skipped.clone(),
            phase: round.shown_phase(config),
            round: round.number,
            prize: round.prize,
            paused: round.paused,
            held: round.held,
            tie_until: round.tie_until,
            calls: round.shown_calls(config),
            winners: round.winners.list().to_vec(),
            draw: self.public_draw(),
            leaderboard: self.night.leaders.clone(),
            wild: settings.wild,
            prize_order: settings.prize_order,
            caller: settings.caller,
            has_clues: !settings.clues.is_empty(),
            pictures: self.pictures.held(&settings.pictures),
            voice_language: settings.voice_language.clone(),
            called_clues: clues.cloned().collect(),
            open_prizes: open_prizes.filter(|_| config.is_any_order()).collect(),
            title: self.appearance.title.clone(),
            programme: self.programme.public(),
            wild_balls: config.wild_balls(&round.calls),
            current_game: self.programme.place_of(config),
            next_game: self.programme.next_place(config),
            earlier_rounds: self.night.earlier_rounds,
            intermission: round.intermission.clone(),
            raffle: raffle.map(|(winner, _)| winner.clone()).collect(),
            shows_raffle: round.shows_raffle,
            theme: self.appearance.theme,
            logo: self.appearance.logo.as_ref().map(|logo| logo.id),
            hides_invitation: self.appearance.hides_invitation,
            needs_ticket: self.tickets.are_required,
        }
    }

    /// The current game first.
    pub(super) fn all_games(&self) -> impl Iterator<Item = &Config> {
        std::iter::once(&self.config).chain(self.programme.configs())
    }

    pub(super) fn wanted_pictures(&self) -> Vec<Digest> {
        distinct(self.all_games().flat_map(|game| &game.settings.pictures))
    }

    pub(super) fn summary(&self) -> Glance {
        Glance {
            host: self.host.clone(),
            variant: self.config.settings.variant,
            round: self.round.number,
            phase: self.round.shown_phase(&self.config),
            title: self.appearance.title.clone(),
            theme: self.appearance.theme,
            logo: self.appearance.logo.as_ref().map(|logo| logo.id),
            earlier_rounds: Some(self.night.earlier_rounds).filter(|&rounds| rounds > 0),
        }
    }

    pub(super) fn private_view(&self, player: Option<PlayerId>) -> (Role, You) {
        let hand = player.and_then(|player| self.cards.hand(player));
        let cards = hand
            .iter()
            .flat_map(|hand| &hand.cards)
            .map(|held| HeldCard {
                serial: held.serial,
                rows: held.card.clone(),
                marks: held.card.balls_in(held.marks),
                late: held.is_late,
            });
        let desk = (player == Some(self.host.player)).then(|| Desk {
            key: self.key.clone(),
            paper: self.paper.summary(&self.config),
            handed_out: self.paper.handed_out.clone(),
            books: (self.paper.books.iter())
                .map(|books| books.summary(self.programme.configs()))
                .collect(),
            hidden_calls: self.round.hidden_calls(&self.config).to_vec(),
            missing_pictures: (self.wanted_pictures().into_iter())
                .filter(|&id| self.pictures.get(id).is_none())
                .collect(),
        });
        let role = match (&desk, hand) {
            (Some(_), _) => Role::Host,
            (None, Some(_)) => Role::Player,
            (None, None) => Role::Watcher,
        };
        (
            role,
            You {
                cards: cards.collect(),
                wait_until: hand.and_then(|hand| hand.wait_until),
                desk,
                namesake: player.and_then(|player| self.roster.namesakes.of(player)),
            },
        )
    }
}
