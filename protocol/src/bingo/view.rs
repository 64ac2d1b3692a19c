//! What everyone in a bingo room sees, and the events that add to it.

use super::{
    Ball, Caller, Card, Digest, HIDDEN, Intermission, Leader, Mask, Phase, Prize, PrizeOrder,
    ProgrammeGame, RaffleWinner, Theme, Variant, Wild, Winner, settings,
};
use crate::{Millis, Person};

wire! {
    /// The game's public state. The first fields are the settings in force.
    #[ts(rename = "BingoView")]
    #[schemars(rename = "BingoView")]
    pub struct View {
        /// The kind of card.
        pub variant: Variant,
        /// In word bingo, the list that a ball counts into from 1. Otherwise it is empty.
        pub words: Vec<String>,
        /// The rows of a card.
        pub size: u8,
        /// Whether these cards have a free centre.
        pub free_center: bool,
        /// How many cards a new guest is dealt.
        pub cards: u8,
        /// What is played for, in order. A library that is older than a pattern reads it as
        /// `custom`, with no shape; `masks` still says what wins.
        #[serde(deserialize_with = "settings::deserialize_prizes")]
        pub prizes: Vec<Prize>,
        /// Whether the balls of a column that no prize needs are left out.
        pub skip_columns: bool,
        /// The time between balls. With null the host calls each one.
        pub interval_ms: Option<Millis>,
        /// Whether the host draws real balls, and enters each.
        pub cage: bool,
        /// How long after a winning claim others can share its prize.
        pub tie_ms: Millis,
        /// How many people must win a prize before play moves on.
        pub winners_per_prize: u16,
        /// Whether cards dealt after the first ball can win in this round.
        pub late_cards_win: bool,
        /// Whether a win must include the latest ball.
        pub needs_latest_ball: bool,
        /// How long a player must wait after a false claim.
        pub false_claim_ms: Millis,
        /// Whether clients should show every called ball as marked.
        pub auto_mark: bool,
        /// Which numbers count as called without being drawn.
        pub wild: Option<Wild>,
        /// Whether the prizes are played for one at a time.
        #[serde(default)]
        pub prize_order: PrizeOrder,
        /// Whether anyone calls.
        #[serde(default)]
        pub caller: Caller,
        /// Whether clues are called in place of the words.
        #[serde(default)]
        pub has_clues: bool,
        /// For picture bingo, one for each of `words`: its id, or null until it has been sent.
        #[serde(default)]
        pub pictures: Vec<Option<Digest>>,
        /// The language in which words and clues are read aloud, such as `fr`.
        pub voice_language: Option<String>,
        /// The event's name, if it has one.
        pub title: Option<String>,
        /// The night's games in order. Empty if the room has no programme.
        #[serde(default)]
        pub programme: Vec<ProgrammeGame>,

        /// Who runs the room.
        pub host: Person,
        /// For each prize, the masks that win it. Early five and a ticket's corners have none.
        pub masks: Vec<Vec<Mask>>,
        /// The balls that this round leaves out.
        pub skipped: Vec<Ball>,
        /// How far this round has got.
        pub phase: Phase,
        /// This round's number, counted from 1 over all nights.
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
        /// The balls called in this round, in order. The answer to a clue is 0 until it is
        /// revealed.
        pub calls: Vec<Ball>,
        /// This round's wins, in order.
        pub winners: Vec<Winner>,
        /// What is public of the draw. Null with a real cage, or with no caller.
        pub draw: Option<Draw>,
        /// The ten with the most wins tonight, best first.
        pub leaderboard: Vec<Leader>,

        /// The numbers that count as called and are not in `calls`.
        #[serde(default)]
        pub wild_balls: Vec<Ball>,
        /// With clues, the one that was read for each of `calls`.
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
        /// The interval that is going on, if one is.
        pub intermission: Option<Intermission>,
        /// Tonight's raffle winners, the latest last.
        #[serde(default)]
        pub raffle: Vec<RaffleWinner>,
        /// Whether the big screen shows the last of `raffle`.
        #[serde(default)]
        pub shows_raffle: bool,
        /// The colours of the room's pages. With null they are green.
        pub theme: Option<Theme>,
        /// The id of a picture, which is served at `/r/CODE/pictures/ID`.
        pub logo: Option<Digest>,
        /// The big screen leaves out the QR code and the room's code.
        #[serde(default)]
        pub hides_invitation: bool,
        /// Whether a guest needs an entry ticket to be dealt cards.
        #[serde(default)]
        pub needs_ticket: bool,
    }

    /// What is public of this round's draw.
    pub struct Draw {
        /// The hash of the secret.
        pub commitment: Digest,
        /// The hash of the rules and the cards, once they are fixed.
        pub seal: Option<Digest>,
        /// The host's text, once calling has started.
        pub phrase: Option<String>,
        /// The server's random bytes, once the round has ended.
        pub secret: Option<Digest>,
        /// The hash of the whole proof, once the round has ended.
        pub receipt: Option<Digest>,
    }

    /// A public change in a bingo room.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoEvent")]
    #[schemars(rename = "BingoEvent")]
    pub enum Event {
        /// A ball was called. It adds to `calls`, and to `called_clues` if it has a clue.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Called {
            /// The ball, or 0 while the answer to its clue is hidden.
            ball: Ball,
            /// Which call of the round this is, counted from 1.
            number: usize,
            /// What is read out in place of the word.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            clue: Option<String>,
        },
        /// A card has won. It adds to `winners`.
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
