//! What can be read from a bingo room besides its view.

use parlor_protocol::ErrorCode::{NotAllowed, WrongPhase};
use parlor_protocol::Refusal;
use parlor_protocol::bingo::{Answer, Phase, ProgrammeEntry, Question, Run};

use super::Bingo;
use super::night::Reader;
use super::paper::{no_such_card, require_order};
use crate::game::{Asker, require};

impl Bingo {
    pub(super) fn answer_question(
        &self,
        asker: &Asker,
        question: Question,
    ) -> Result<Answer, Refusal> {
        let may_ask = matches!(question, Question::Proof { .. } | Question::Arrivals)
            || asker.player == Some(self.host.player);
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
            Question::Guests { search } => self.guests(asker, &search),
            Question::FindGuests {
                search,
                away,
                since,
            } => self.find_guests(asker, &search, away, since),
            Question::Arrivals => self.arrivals(asker),
            Question::Paper { first, last } => {
                require_order(Run { first, last })?;
                let (set, place) = self.paper.find(first)?;
                let cards = set.cards[place..]
                    .iter()
                    .zip(first..=last)
                    .map(|(card, _)| card.clone())
                    .collect();
                let game = self.all_games().find(|game| set.fits(game));
                let pictures = game.map(|game| self.pictures.held(&game.settings.pictures));
                Answer::Paper {
                    pictures: pictures.unwrap_or_default(),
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
            Question::Books { first, last } => {
                let run = Run { first, last };
                require_order(run)?;
                let books = self
                    .paper
                    .find_books(first)
                    .ok_or_else(|| no_such_card(first))?;
                let pages = (self.programme.configs())
                    .filter_map(|game| books.page(run, game, &self.pictures));
                Answer::Books {
                    first,
                    pages: pages.collect(),
                }
            }
            Question::Results => {
                // A program that sets neither may expect eight columns and no more.
                let is_event = self.appearance.title.is_some() || !self.programme.is_empty();
                let reader = is_event.then(|| Reader::new("UTC", Default::default()));
                Answer::Results {
                    csv: self.night.csv(None, reader.as_ref()),
                }
            }
            Question::NightResults {
                night,
                time_zone,
                names,
            } => Answer::NightResults {
                csv: self.night.csv(night, Some(&Reader::new(&time_zone, names))),
            },
            Question::Nights => Answer::Nights {
                nights: self.night.summaries(),
            },
            Question::Settings => Answer::Settings {
                settings: ProgrammeEntry::new("", &self.config.settings).settings,
            },
            Question::Programme => Answer::Programme {
                programme: self.programme.entries(),
            },
            Question::Tickets => Answer::Tickets {
                sets: self.tickets.list(),
            },
        })
    }
}
