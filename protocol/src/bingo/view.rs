//! What everyone in a bingo room sees, and the events that add to it.

use super::{
    Ball, Caller, Card, Digest, HIDDEN, Intermission, Mask, Pattern, Phase, Prize, PrizeOrder,
    ProgrammeGame, RaffleWinner, Serial, Theme, Variant, Wild, settings,
};
use crate::{Millis, Person, PlayerId};

wire! {
    /// The game's public state. The first fields are the settings in force.
    #[ts(rename = "BingoView")]
    #[schemars(rename = "BingoView")]
    pub struct View {
        pub variant: Variant,
        /// In word bingo a ball counts from 1 into this list. Otherwise it is empty.
        pub words: Vec<String>,
        /// The rows of a card.
        pub size: u8,
        /// Whether these cards have a free centre.
        pub free_center: bool,
        pub cards: u8,
        /// A library that is older than a pattern reads it as `custom`, with no shape. `masks` says
        /// what wins.
        #[serde(deserialize_with = "settings::deserialize_prizes")]
        pub prizes: Vec<Prize>,
        pub skip_columns: bool,
        pub interval_ms: Option<Millis>,
        pub cage: bool,
        pub tie_ms: Millis,
        pub winners_per_prize: u16,
        pub late_cards_win: bool,
        pub needs_latest_ball: bool,
        pub false_claim_ms: Millis,
        pub auto_mark: bool,
        pub wild: Option<Wild>,
        #[serde(default)]
        pub prize_order: PrizeOrder,
        #[serde(default)]
        pub caller: Caller,
        #[serde(default)]
        pub has_clues: bool,
        /// For picture bingo, one for each of `words`: its id, or null until it has been sent.
        #[serde(default)]
        pub pictures: Vec<Option<Digest>>,
        pub voice_language: Option<String>,
        pub title: Option<String>,
        #[serde(default)]
        pub programme: Vec<ProgrammeGame>,

        pub host: Person,
        /// For each prize, the masks that win it. Early five and a ticket's corners have none.
        pub masks: Vec<Vec<Mask>>,
        /// The balls that this round leaves out.
        pub skipped: Vec<Ball>,
        pub phase: Phase,
        /// Counted from 1.
        pub round: u32,
        /// The prize being played for, counted from 0. In a finished round it is the last one
        /// played for.
        pub prize: usize,
        /// The host has paused the timed caller.
        pub paused: bool,
        /// The host is checking a shout: no ball is called, and a prize that is won stays open.
        pub held: bool,
        /// The prize is won, and until this moment others may share it.
        pub tie_until: Option<Millis>,
        /// An answer that has not been revealed is [`HIDDEN`].
        pub calls: Vec<Ball>,
        pub winners: Vec<Winner>,
        /// Null with a real cage, or with no caller.
        pub draw: Option<Draw>,
        /// The ten with the most wins tonight, best first.
        pub leaderboard: Vec<Leader>,

        /// The numbers that count as called and are not in `calls`.
        #[serde(default)]
        pub wild_balls: Vec<Ball>,
        /// With clues, one for each of `calls`.
        #[serde(default)]
        pub called_clues: Vec<String>,
        /// With the prize order `any`, those that are still to be won. `prize` is the first.
        #[serde(default)]
        pub open_prizes: Vec<usize>,
        /// This round's place in `programme`, counted from 0. Null if it has none.
        pub current_game: Option<usize>,
        /// The place of the game after it: the first that has not been passed tonight.
        pub next_game: Option<usize>,
        /// How many of the room's rounds were played on earlier nights.
        #[serde(default)]
        pub earlier_rounds: u32,
        pub intermission: Option<Intermission>,
        /// Tonight's raffle winners, the latest last.
        #[serde(default)]
        pub raffle: Vec<RaffleWinner>,
        #[serde(default)]
        pub shows_raffle: bool,
        pub theme: Option<Theme>,
        /// The id of a picture, which is served at `/r/CODE/pictures/ID`.
        pub logo: Option<Digest>,
        /// The big screen leaves out the QR code and the room's code.
        #[serde(default)]
        pub hides_invitation: bool,
        #[serde(default)]
        pub needs_ticket: bool,
    }

    pub struct Winner {
        pub prize: usize,
        /// Null for a paper card.
        pub player: Option<PlayerId>,
        /// May be empty for a paper card.
        pub name: String,
        pub card: Serial,
        pub rows: Card,
        /// The cells that won.
        pub mask: Mask,
        /// How many balls had been called.
        pub calls: usize,
        /// From 2 up, to tell guests of one name apart.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub namesake: Option<u32>,
        /// The number of the book that the card is in.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub book: Option<Serial>,
        /// The pattern that won, if the prize has several.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[serde(deserialize_with = "settings::deserialize_pattern")]
        #[ts(optional)]
        pub pattern: Option<Pattern>,
        /// It also won the prize's jackpot.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub jackpot: bool,
        /// The clues to the cells that won.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<Clue>>", optional)]
        pub clues: Vec<Clue>,
    }

    pub struct Clue {
        pub ball: Ball,
        pub text: String,
    }

    /// What is public of this round's draw.
    pub struct Draw {
        /// The hash of the secret.
        pub commitment: Digest,
        /// The hash of the rules and the cards, once they are fixed.
        pub seal: Option<Digest>,
        /// From the start of calling.
        pub phrase: Option<String>,
        /// From the end of the round: the secret, and the hash of the whole proof.
        pub secret: Option<Digest>,
        pub receipt: Option<Digest>,
    }

    pub struct Leader {
        pub player: Option<PlayerId>,
        pub name: String,
        /// Set for a paper card or a book whose holder gave no name.
        pub card: Option<Serial>,
        pub wins: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub namesake: Option<u32>,
        /// `card` is the number of a book.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub is_book: bool,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoEvent")]
    #[schemars(rename = "BingoEvent")]
    pub enum Event {
        /// Adds to `calls`, and to `called_clues` if it has a clue.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Called {
            ball: Ball,
            number: usize,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            clue: Option<String>,
        },
        /// Adds to `winners`.
        Won(Winner),
    }
}

impl View {
    /// The calls that are not hidden, and then the wild numbers, which count as called too.
    pub fn called_balls(&self) -> impl Iterator<Item = &Ball> {
        (self.calls.iter().filter(|&&ball| ball != HIDDEN)).chain(&self.wild_balls)
    }

    /// Whether a ball has been called or is wild.
    pub fn is_called(&self, ball: Ball) -> bool {
        self.called_balls().any(|&called| called == ball)
    }

    /// The prizes that a claim is judged for. In a finished round, the last that was played for.
    pub fn prizes_in_play(&self) -> Vec<usize> {
        match self.open_prizes.is_empty() {
            true => vec![self.prize],
            false => self.open_prizes.clone(),
        }
    }

    /// The ways in which a card can win a prize. `covered` is its called or marked balls, in order.
    pub fn masks_on(&self, prize: usize, card: &Card, covered: &[Ball]) -> Vec<Mask> {
        let patterns = self.prizes.get(prize).into_iter().flat_map(Prize::patterns);
        let own = (patterns.filter(|pattern| pattern.depends_on_ticket(self.variant)))
            .filter_map(|pattern| pattern.mask_on(card, covered));
        let fixed = self.masks.get(prize).into_iter().flatten().copied();
        fixed.chain(own).collect()
    }

    /// The balls that count on a card, as far as its holder can know: those called or, where
    /// nobody calls or the answers are hidden, those marked.
    pub fn counting_balls(&self, marks: &[Ball]) -> Vec<Ball> {
        let is_by_marks = self.caller == Caller::None || self.calls.contains(&HIDDEN);
        let marks = marks.iter().filter(|_| is_by_marks);
        self.called_balls().chain(marks).copied().collect()
    }

    pub(crate) fn apply(&mut self, event: &Event) {
        match event {
            Event::Called { ball, clue, .. } => {
                self.calls.push(*ball);
                self.called_clues.extend(clue.clone());
            }
            Event::Won(winner) => self.winners.push(winner.clone()),
        }
    }
}
