//! What can be read from a bingo room besides its view.

use parlor_protocol::ErrorCode::{BadRequest, NotAllowed, WrongPhase};
use parlor_protocol::Refusal;
use parlor_protocol::bingo::{Answer, Card, Guest, Phase, Question};

use super::Bingo;
use crate::game::{Asker, require};

/// The most guests in one answer. The host finds the rest by searching for a name.
const MAX_LISTED: usize = 200;

impl Bingo {
    pub(super) fn answer_question(
        &self,
        asker: &Asker,
        question: Question,
    ) -> Result<Answer, Refusal> {
        let may_ask =
            matches!(question, Question::Proof { .. }) || asker.player == Some(self.host.player);
        require(may_ask, NotAllowed, "Only the host can ask that.")?;
        Ok(match question {
            Question::Proof { round } => {
                let why = "That round has no proof: it is not over, it used a real cage, or it is \
                           too old.";
                let round = self
                    .revealed_round(round)
                    .ok_or_else(|| WrongPhase.because(why))?;
                Answer::Proof {
                    proof: Box::new(round.proof(&self.paper)),
                }
            }
            Question::Guests { search } => self.guests(asker, &search.trim().to_lowercase()),
            Question::Paper { first, last } => {
                require(
                    first <= last,
                    BadRequest,
                    "A run of cards starts with its lower number.",
                )?;
                let (set, place) = self.paper.find(first)?;
                let cards = set.cards[place..]
                    .iter()
                    .zip(first..=last)
                    .map(|(card, _)| card.clone())
                    .collect();
                Answer::Paper {
                    first,
                    variant: set.layout.variant(),
                    words: set.words.clone(),
                    cards,
                }
            }
            Question::CheckCard { card } => {
                self.require_phase(&[Phase::Calling, Phase::Finished])?;
                Answer::CheckCard(self.check_card(card)?)
            }
            Question::Results => Answer::Results {
                csv: self.night.csv(),
            },
        })
    }

    fn guests(&self, asker: &Asker, search: &str) -> Answer {
        let masks = &self.config.masks[self.round.prize];
        let called = self.round.called();
        let mut guests = 0;
        let mut cards = 0;
        let mut one_away = 0;
        let mut count = |card: &Card| {
            let to_go = card
                .nearest(masks, &called)
                .unwrap_or_default()
                .1
                .count_ones();
            cards += 1;
            one_away += u32::from(to_go == 1);
            to_go
        };
        for (_, card) in self.paper.cards_in(&self.paper.runs_in_play(&self.config)) {
            count(card);
        }
        let mut found = Vec::new();
        for (player, hand) in self.cards.hands() {
            guests += u32::from(!hand.cards.is_empty());
            let to_go = hand
                .cards
                .iter()
                .filter(|held| !held.is_late)
                .map(|held| count(&held.card))
                .min();
            if search.is_empty() || hand.name.to_lowercase().contains(search) {
                found.push((
                    to_go.unwrap_or(u32::MAX),
                    &hand.name,
                    player,
                    to_go,
                    hand.cards.len() as u8,
                ));
            }
        }
        found.sort_unstable();
        let listed = found
            .into_iter()
            .take(MAX_LISTED)
            .map(|(_, name, player, to_go, cards)| Guest {
                player,
                name: name.clone(),
                here: (asker.is_connected)(player),
                cards,
                to_go,
            });
        Answer::Guests {
            guests,
            cards,
            one_away,
            listed: listed.collect(),
        }
    }
}
