//! Judging what a host or a guest asks for.

use parlor_protocol::ErrorCode::{
    AlreadyCalled, BadRequest, LogFull, NoBallsLeft, NotAllowed, NotYours, Stale, WrongPhase,
};
use parlor_protocol::bingo::{Action, Ball, Phase, Serial, Settings, Variant};
use parlor_protocol::{Person, PlayerId, Refusal};

use super::cards::{Hand, Held};
use super::config::check_pace;
use super::{Bingo, Change, Config, Dealer, draw};
use crate::game::{Context, Decision, require};
use crate::text::check_text;

/// The most cards that a host can give one person.
const MAX_HAND: u8 = 12;
const MAX_PHRASE: usize = 200;

impl Bingo {
    pub(super) fn decide_action(
        &self,
        who: &Person,
        action: Action,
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
        self.require_phase(phases_for(&action))?;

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
                let phrase = optional_text("The phrase", phrase, MAX_PHRASE)?;
                return Ok(self
                    .set_seal(true)
                    .into_iter()
                    .chain([Change::Started { phrase }])
                    .collect());
            }
            Action::Call { ball } => return self.call(ball),
            Action::TakeBack { ball } => self.take_back(ball)?,
            Action::Pause { paused } => Change::Paused { paused },
            Action::SetPace { interval_ms } => {
                check_pace(interval_ms, self.config.settings.cage)?;
                Change::Paced { interval_ms }
            }
            Action::Hold { held } => return Ok(self.hold(held)),
            Action::Award { card, name } => {
                return self.award(
                    card,
                    optional_text("A name", name, context.limits.max_name)?,
                    context.now,
                );
            }
            Action::EndRound => Change::Ended,
            Action::NextRound => {
                let why = "This room holds as many results as it can. Open a new room.";
                require(!self.night.is_full(), LogFull, why)?;
                Change::NextRound {
                    secret: draw::new_secret(context),
                }
            }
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
                self.dealer()
                    .resize_hand(&self.holder(player)?, cards.into(), context)?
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
            Action::AddPaper { count } => {
                self.paper.require_space_for(count)?;
                let (first, cards) = self.dealer().deal(count as usize, context)?;
                Change::PaperAdded { first, cards }
            }
            Action::HandOut { cards } => Change::HandedOut {
                cards: self.paper.normalise_runs(cards)?,
            },
        };
        Ok(vec![change])
    }

    pub(super) fn require_phase(&self, wanted: &[Phase]) -> Result<(), Refusal> {
        let why = match self.round.phase {
            Phase::Waiting => "The round has not started yet.",
            Phase::Calling => "The round has already started.",
            Phase::Finished => "The round is over.",
        };
        require(wanted.contains(&self.round.phase), WrongPhase, why)
    }

    /// Calls the next ball of the draw or, with a cage, the one that the host names.
    pub(super) fn call(&self, named: Option<Ball>) -> Decision<Self> {
        let round = &self.round;
        let balls = self.config.balls();
        require(
            round.tie_until.is_none(),
            WrongPhase,
            "No ball is called while others may share the prize.",
        )?;
        require(
            !round.held,
            WrongPhase,
            "No ball is called while a card is being checked.",
        )?;
        require(
            round.calls.len() < balls.len(),
            NoBallsLeft,
            "Every ball has been called.",
        )?;
        let ball = match (self.next_ball(), named) {
            (Some(ball), None) | (None, Some(ball)) => ball,
            (Some(_), Some(_)) => {
                return Err(NotAllowed.because("The server draws the balls in this round."));
            }
            (None, None) => {
                return Err(BadRequest.because("ball: name the ball that came out of the cage."));
            }
        };
        require(
            balls.contains(&ball),
            BadRequest,
            "That ball is not in this round.",
        )?;
        require(
            !round.calls.contains(&ball),
            AlreadyCalled,
            "That ball has already been called.",
        )?;
        Ok(vec![Change::Called { ball }])
    }

    fn take_back(&self, ball: Ball) -> Result<Change, Refusal> {
        let round = &self.round;
        require(
            self.config.settings.cage,
            NotAllowed,
            "A ball that the server drew cannot be taken back.",
        )?;
        let ended_the_round = round
            .winners
            .list()
            .iter()
            .any(|won| won.calls == round.calls.len());
        require(
            round.phase == Phase::Calling || ended_the_round,
            WrongPhase,
            "The round is over.",
        )?;
        require(
            round.calls.last() == Some(&ball),
            Stale,
            "Only the latest ball can be taken back.",
        )?;
        Ok(Change::TakenBack)
    }

    fn configure(&self, settings: Settings, context: &mut Context) -> Decision<Self> {
        let config = Config::new(settings, context.limits)?;
        let cards_fit = config.takes_cards_of(self.config.layout, &self.config.settings.words);
        let dealt = Dealer::new(self, &config).deal_everyone(!cards_fit, context)?;
        Ok(self
            .set_seal(false)
            .into_iter()
            .chain([Change::Configured(Box::new(config))])
            .chain(dealt)
            .collect())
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
        let guest = self.cards.hand(player).map(|hand| Person {
            player,
            name: hand.name.clone(),
        });
        let host = (player == self.host.player).then(|| self.host.clone());
        guest
            .or(host)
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
        | Action::Redeal => &[Waiting],
        Action::Call { .. } | Action::Pause { .. } | Action::EndRound => &[Calling],
        Action::Claim { .. }
        | Action::Award { .. }
        | Action::Hold { .. }
        | Action::TakeBack { .. }
        | Action::NextRound => &[Calling, Finished],
        Action::Mark { .. }
        | Action::SetPace { .. }
        | Action::SetCards { .. }
        | Action::MoveCards { .. }
        | Action::AddPaper { .. }
        | Action::HandOut { .. } => &[Waiting, Calling, Finished],
    }
}

fn optional_text(what: &str, text: Option<String>, most: usize) -> Result<String, Refusal> {
    text.filter(|text| !text.trim().is_empty())
        .map_or(Ok(String::new()), |text| check_text(what, &text, most))
}
