//! Judging what a host or a guest asks for.

mod call;
mod join;
mod night;
mod paper;
mod programme;

use parlor_protocol::ErrorCode::{BadRequest, NotAllowed, NotYours, WrongPhase};
use parlor_protocol::bingo::{Action, Phase, Serial, Variant};
use parlor_protocol::{Person, PlayerId, Refusal};

use super::config::check_pace;
use super::event::check_title;
use super::guests::{Hand, Held, MAX_HAND};
use super::{Bingo, Change, Dealer};
use crate::game::{Context, Decision, Presence, require};
use crate::picture::Picture;
use crate::text::optional_text;

const MAX_PHRASE: usize = 200;

impl Bingo {
    pub(super) fn decide_action(
        &self,
        who: &Person,
        action: Action,
        presence: Presence,
        context: &mut Context,
    ) -> Decision<Self> {
        let is_for_guests = matches!(
            action,
            Action::Mark { .. } | Action::Claim { .. } | Action::NewCard { .. }
        );
        require(
            is_for_guests || who.player == self.host.player,
            NotAllowed,
            "Only the host can do that.",
        )?;
        // Until its first win, a game with no caller can be changed as if it had not started.
        let phases = phases_for(&action);
        let is_play = matches!(action, Action::Start { .. } | Action::NewCard { .. });
        if is_play || !phases.contains(&self.round.phase) {
            self.require_phase(phases)?;
        }
        let is_calling = matches!(
            action,
            Action::Call { .. } | Action::Pause { .. } | Action::SetPace { .. }
        );
        let why = "Nobody calls in this game.";
        require(!is_calling || self.config.has_caller(), NotAllowed, why)?;

        let change = match action {
            Action::Mark { card, ball, marked } => {
                let cell = self.own_card(who.player, card)?.1.card.cell_of(ball);
                require(cell.is_some(), BadRequest, "That ball is not on the card.")?;
                Change::Marked {
                    by: who.player,
                    card,
                    ball,
                    marked,
                }
            }
            Action::Claim { card } => {
                return self.claim(who, self.own_card(who.player, card)?, context.now);
            }
            Action::NewCard { card } => {
                require(
                    self.round.sealed.is_none(),
                    WrongPhase,
                    "The cards are sealed for this round.",
                )?;
                // A guest could otherwise swap until most of their numbers were wild.
                let why = "Cards cannot be swapped when the wild numbers are known.";
                require(self.config.wild_balls(&[]).is_empty(), NotAllowed, why)?;
                let (hand, _) = self.own_card(who.player, card)?;
                let swapped = if self.config.settings.variant == Variant::Balls90 {
                    hand.serials()
                } else {
                    vec![card]
                };
                self.dealer()
                    .change_hand(who, swapped.clone(), swapped.len(), context)?
            }
            Action::Seal { sealed } => return Ok(self.set_seal(sealed).into_iter().collect()),
            Action::Start { phrase } => {
                let phrase =
                    optional_text("The phrase", phrase.as_deref(), MAX_PHRASE)?.unwrap_or_default();
                return Ok(self
                    .set_seal(true)
                    .into_iter()
                    .chain([Change::Started { phrase }])
                    .collect());
            }
            Action::Call { ball } => return self.call(ball),
            Action::TakeBack { ball } => self.take_back(ball)?,
            Action::Reveal => {
                let is_hidden = !self.round.hidden_calls(&self.config).is_empty();
                return Ok(Vec::from_iter(is_hidden.then_some(Change::Revealed)));
            }
            Action::Disallow { card } => self.disallow(card)?,
            Action::Pause { paused } => Change::Paused { paused },
            Action::SetPace { interval_ms } => {
                check_pace(interval_ms, self.config.settings.cage)?;
                Change::Paced { interval_ms }
            }
            Action::Hold { held } => return Ok(self.hold(held)),
            Action::Award { card, name } => {
                let name = optional_text("A name", name.as_deref(), context.limits.max_name)?;
                return self.award(card, name.unwrap_or_default(), context.now);
            }
            Action::EndRound => {
                return Ok((self.implied_start().into_iter().chain([Change::Ended])).collect());
            }
            Action::NextRound => return self.next_round(context),
            Action::Configure { settings } => return self.configure(*settings, context),
            Action::Redeal => {
                return Ok(self
                    .set_seal(false)
                    .into_iter()
                    .chain(self.dealer().deal_everyone(true, context)?)
                    .collect());
            }
            Action::SetCards { player, cards } => {
                require(
                    cards <= MAX_HAND,
                    BadRequest,
                    "One person can hold at most 12 cards.",
                )?;
                let holder = self.holder(player)?;
                let dealt = self.dealer().resize_hand(&holder, cards.into(), context)?;
                let is_own = cards != self.config.settings.cards;
                return Ok(vec![dealt, Change::CountSet { player, is_own }]);
            }
            Action::MoveCards { from, to } => {
                let why = "Choose a guest who holds cards, and another to give them to.";
                let has_cards = self.cards.hand(from).is_some();
                require(has_cards && from != to, BadRequest, why)?;
                Change::CardsMoved {
                    from,
                    to: self.holder(to)?,
                }
            }
            Action::AddPaper { count } => self.add_paper(count, context)?,
            Action::HandOut { cards } => Change::HandedOut {
                cards: self.paper.normalise_runs(cards)?,
            },
            Action::AddBooks { count, cards } => self.add_books(count, cards, context)?,
            Action::DeletePaper { first } => return self.delete_paper(first),
            Action::SetProgramme { programme } => return self.set_programme(&programme, context),
            Action::GoToGame { game } => return self.go_to_game(game, context),
            Action::NewNight => return self.new_night(presence, context),
            Action::SetIntermission { intermission } => {
                programme::intermission(intermission.as_ref(), context.now)?
            }
            Action::DrawRaffle { tickets, label } => self.draw_raffle(tickets, label, context)?,
            Action::CloseRaffle => Change::RaffleClosed,
            Action::SetTitle { title } => Change::TitleSet {
                title: check_title(&title)?,
            },
            Action::SetTheme { theme } => Change::ThemeSet { theme },
            Action::SetLogo { picture } => {
                let logo = picture.as_deref().map(Picture::check).transpose()?;
                Change::LogoSet(logo.map(Box::new))
            }
            Action::AddPicture { picture } => return self.add_picture(&picture),
            Action::ShowInvitation { shown } => Change::InvitationShown { shown },
            Action::AddTickets { count, cards } => {
                Change::TicketsAdded(self.tickets.make(count, cards, context)?)
            }
            Action::DeleteTickets { first } => {
                let why = "No set of tickets starts at that number.";
                require(self.tickets.has_set(first), BadRequest, why)?;
                Change::TicketsDeleted { first }
            }
            Action::RequireTickets { required } => Change::TicketsRequired { required },
        };
        Ok(vec![change])
    }

    pub(super) fn require_phase(&self, wanted: &[Phase]) -> Result<(), Refusal> {
        let phase = self.round.shown_phase(&self.config);
        let why = match phase {
            Phase::Waiting => "The round has not started yet.",
            Phase::Calling => "The round has already started.",
            Phase::Finished => "The round is over.",
        };
        require(wanted.contains(&phase), WrongPhase, why)
    }

    fn add_picture(&self, data: &str) -> Decision<Self> {
        let picture = Picture::check(data)?;
        let why = "picture: no game's `pictures` holds this file's SHA-256.";
        require(
            self.wanted_pictures().contains(&picture.id),
            BadRequest,
            why,
        )?;
        let is_new = self.pictures.get(picture.id).is_none();
        Ok(Vec::from_iter(
            is_new.then(|| Change::PictureAdded(Box::new(picture))),
        ))
    }

    fn dealer(&self) -> Dealer<'_> {
        Dealer::new(self, &self.config)
    }

    fn own_card(&self, player: PlayerId, serial: Serial) -> Result<(&Hand, &Held), Refusal> {
        let hand = self.cards.hand(player);
        let own = hand
            .and_then(|hand| Some((hand, hand.cards.iter().find(|held| held.serial == serial)?)));
        own.ok_or_else(|| NotYours.because("That is not one of your cards."))
    }

    fn holder(&self, player: PlayerId) -> Result<Person, Refusal> {
        self.member(player)
            .ok_or_else(|| BadRequest.because("That player is not in this room."))
    }
}

fn phases_for(action: &Action) -> &'static [Phase] {
    use Phase::{Calling, Finished, Waiting};
    match action {
        Action::Seal { .. }
        | Action::Start { .. }
        | Action::NewCard { .. }
        | Action::Configure { .. }
        | Action::GoToGame { .. }
        | Action::Redeal => &[Waiting],
        Action::NewNight
        | Action::DeletePaper { .. }
        | Action::SetIntermission { .. }
        | Action::DrawRaffle { .. } => &[Waiting, Finished],
        Action::Call { .. } | Action::Pause { .. } | Action::EndRound => &[Calling],
        Action::Claim { .. }
        | Action::Award { .. }
        | Action::Hold { .. }
        | Action::TakeBack { .. }
        | Action::Reveal
        | Action::Disallow { .. }
        | Action::NextRound => &[Calling, Finished],
        Action::Mark { .. }
        | Action::SetPace { .. }
        | Action::SetCards { .. }
        | Action::MoveCards { .. }
        | Action::AddPaper { .. }
        | Action::AddBooks { .. }
        | Action::SetProgramme { .. }
        | Action::CloseRaffle
        | Action::SetTitle { .. }
        | Action::SetTheme { .. }
        | Action::SetLogo { .. }
        | Action::AddPicture { .. }
        | Action::ShowInvitation { .. }
        | Action::AddTickets { .. }
        | Action::DeleteTickets { .. }
        | Action::RequireTickets { .. }
        | Action::HandOut { .. } => &[Waiting, Calling, Finished],
    }
}
