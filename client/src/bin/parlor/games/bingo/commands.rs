//! Typed commands, and what a guest can do with their cards. The host's commands are in `host`.

use parlor_client::Room;
use parlor_client::protocol::bingo::{Action, Ball, HeldCard};
use parlor_rules::bingo::FREE;

use super::hand::{Hand, Spot, shows_all_calls};
use super::host::{self, is_host};
use super::state::BingoUi;
use super::wording;
use crate::play::ui::{Help, Intent};

const GUEST_COMMANDS: &[Help] = &[
    (
        "mark [BALL]",
        "mark a ball on your cards, or all that were called",
    ),
    ("unmark BALL", "take a mark off"),
    (
        "bingo [CARD]",
        "claim with your best card, or with that one",
    ),
    ("swap [CARD]", "get another card, before a round"),
    ("cards", "read your cards"),
];

const COMMON_COMMANDS: &[Help] = &[
    ("called", "list the called balls"),
    ("winners", "list the winners"),
];

impl BingoUi {
    pub fn command_help(&self, room: &Room) -> Vec<Help> {
        let lists = [
            (is_host(room), host::COMMANDS),
            (!room.cards().is_empty(), GUEST_COMMANDS),
            (true, COMMON_COMMANDS),
        ];
        lists
            .into_iter()
            .filter(|(applies, _)| *applies)
            .flat_map(|(_, list)| list)
            .copied()
            .collect()
    }

    pub fn run_command(&mut self, word: &str, rest: &str, room: &Room) -> Option<Vec<Intent>> {
        let game = room.bingo()?;
        let rest = rest.trim();
        let hand = Hand {
            game,
            cards: room.cards(),
        };
        Some(or_problem(match word {
            "mark" if rest.is_empty() => hand.mark_called(),
            "mark" | "unmark" => hand.mark(rest, word == "mark"),
            "bingo" | "bingo!" | "claim" => hand.claim(rest),
            "swap" => hand.swap(rest),
            "cards" => hand
                .require_cards()
                .map(|()| said(wording::cards(game, hand.cards))),
            "called" => Ok(said([wording::called(game)])),
            "winners" => {
                let tonight = wording::leaders(game).unwrap_or("Nobody has won yet.".into());
                Ok(said(
                    game.winners
                        .iter()
                        .map(|winner| wording::win(game, winner))
                        .chain([tonight]),
                ))
            }
            _ => {
                let outcome = host::command(word, rest, game, room)?;
                if is_host(room) {
                    outcome
                } else {
                    Err("Only the host can do that.".into())
                }
            }
        }))
    }
}

impl Hand<'_> {
    pub fn toggle(&self, spot: Spot) -> Result<Vec<Intent>, String> {
        self.require_marking()?;
        let square = self
            .cards
            .get(spot.card)
            .zip(self.ball_at(spot).filter(|&ball| ball != FREE));
        Ok(square
            .map(|(held, ball)| set_mark(held, ball, !held.marks.contains(&ball)))
            .into_iter()
            .collect())
    }

    /// Marks a ball on every card that has it.
    fn mark(&self, name: &str, marked: bool) -> Result<Vec<Intent>, String> {
        self.require_marking()?;
        let ball = wording::ball_named(self.game, name)?;
        let name = wording::call(self.game, ball);
        let done = if marked { "Marked" } else { "Unmarked" };
        let holders = self
            .cards
            .iter()
            .filter(|held| held.rows.cell_of(ball).is_some());
        let mut intents: Vec<Intent> = holders.map(|held| set_mark(held, ball, marked)).collect();
        if intents.is_empty() {
            return Err(format!("{name} is on none of your cards."));
        }
        let warning = if marked && shows_all_calls(self.game) && !self.game.is_called(ball) {
            ", which has not been called"
        } else {
            ""
        };
        intents.push(Intent::Say(format!("{done} {name}{warning}.")));
        Ok(intents)
    }

    fn mark_called(&self) -> Result<Vec<Intent>, String> {
        self.require_marking()?;
        let mut intents = Vec::new();
        for held in self.cards {
            let is_due =
                |ball: &&Ball| held.rows.cell_of(**ball).is_some() && !held.marks.contains(ball);
            intents.extend(
                self.game
                    .called_balls()
                    .filter(is_due)
                    .map(|&ball| set_mark(held, ball, true)),
            );
        }
        intents.push(Intent::Say(format!(
            "Every called ball is marked: {} new.",
            intents.len()
        )));
        Ok(intents)
    }

    /// Without a card's number, claims with the card that is nearest to winning.
    fn claim(&self, number: &str) -> Result<Vec<Intent>, String> {
        let best = self
            .cards
            .iter()
            .min_by_key(|held| (held.late, Self::to_go(self.game, held)));
        let held = best
            .filter(|_| number.is_empty())
            .map_or_else(|| self.numbered(number), Ok)?;
        if !shows_all_calls(self.game) && Self::to_go(self.game, held) > 0 {
            return Err("Not yet. Mark the whole pattern first.".into());
        }
        Ok(vec![Intent::act(Action::Claim { card: held.serial })])
    }

    fn swap(&self, number: &str) -> Result<Vec<Intent>, String> {
        let held = self.numbered(if number.is_empty() { "1" } else { number })?;
        Ok(vec![Intent::act(Action::NewCard { card: held.serial })])
    }

    fn numbered(&self, number: &str) -> Result<&HeldCard, String> {
        self.require_cards()?;
        let held = number
            .parse::<usize>()
            .ok()
            .and_then(|number| self.cards.get(number.checked_sub(1)?));
        held.ok_or_else(|| format!("Name one of your cards, from 1 to {}.", self.cards.len()))
    }

    fn require_cards(&self) -> Result<(), String> {
        if self.cards.is_empty() {
            Err("You have no cards.".into())
        } else {
            Ok(())
        }
    }

    fn require_marking(&self) -> Result<(), String> {
        self.require_cards()?;
        if self.game.auto_mark {
            Err("Your cards are marked for you in this game.".into())
        } else {
            Ok(())
        }
    }
}

fn set_mark(held: &HeldCard, ball: Ball, marked: bool) -> Intent {
    Intent::act(Action::Mark {
        card: held.serial,
        ball,
        marked,
    })
}

pub fn or_problem(intents: Result<Vec<Intent>, String>) -> Vec<Intent> {
    intents.unwrap_or_else(|why| vec![Intent::Problem(why)])
}

pub fn said(lines: impl IntoIterator<Item = String>) -> Vec<Intent> {
    lines.into_iter().map(Intent::Say).collect()
}
