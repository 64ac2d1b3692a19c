//! The proof of a round. Its hashes are published, so a format can never change.

use super::{Ball, Card, Digest, Mask, Pattern, Serial, Wild};

wire! {
    /// The record of a round, from which anyone can check its draw and its winners.
    #[serde(deny_unknown_fields)]
    pub struct Proof {
        /// The version of this layout: 1, or 2 for a round that uses one of the later rules.
        pub format: u32,
        /// The round's number in its room, counted from 1.
        pub round: u32,
        /// The hash of `secret`, which the room was shown when the round opened.
        pub commitment: Digest,
        /// The server's random bytes, which were kept back until the round ended.
        pub secret: Digest,
        /// The host's text, which went into the seed of the draw. It may be empty.
        pub phrase: String,
        /// The rules that the round was played by.
        pub rules: ProofRules,
        /// The cards that were in play when the round was sealed.
        pub cards: Vec<ProofCard>,
        /// The hash of `cards`, `round` and `rules`.
        pub seal: Digest,
        /// The cards that were dealt or handed out later.
        pub late_cards: Vec<ProofCard>,
        /// The balls that were called, in order.
        pub calls: Vec<Ball>,
        /// The cards that were given a prize.
        pub winners: Vec<ProofWinner>,
        /// The hash of all the other fields.
        pub receipt: Digest,
    }

    /// The rules of a round, as far as they decide who wins.
    #[serde(deny_unknown_fields)]
    pub struct ProofRules {
        /// The kind of card as the settings write it, such as `75` or `words`.
        pub variant: String,
        /// In word bingo, the list that a ball counts into from 1. Otherwise it is empty.
        pub words: Vec<String>,
        /// The balls in the draw, rising.
        pub balls: Vec<Ball>,
        /// For each prize, what is won. A label may be empty.
        pub labels: Vec<String>,
        /// For each prize, the masks that win it.
        pub masks: Vec<Vec<Mask>>,
        /// How long after a winning claim others could share its prize.
        pub tie_ms: u64,
        /// How many people had to win a prize before play moved on.
        pub winners_per_prize: u16,
        /// Whether cards dealt after the first ball could win.
        pub late_cards_win: bool,
        /// Whether a win had to include the latest ball.
        pub needs_latest_ball: bool,
        /// How long a player had to wait after a false claim.
        pub false_claim_ms: u64,
        /// Which numbers counted as called without being drawn. Only in format 2.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub wild: Option<Wild>,
        /// The jackpots of those prizes that had one. Only in format 2.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<ProofJackpot>>", optional)]
        pub jackpots: Vec<ProofJackpot>,
        /// All the prizes were open at once. Only in format 2.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub any_order: bool,
        /// The ways to win that `masks` cannot hold. Only in format 2.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<ProofPattern>>", optional)]
        pub ticket_patterns: Vec<ProofPattern>,
    }

    /// A way to win a prize that has no masks, since its cells depend on the ticket.
    #[serde(deny_unknown_fields)]
    pub struct ProofPattern {
        /// The prize that it wins, counted from 0.
        pub prize: usize,
        /// Early five, or the four corners of a ticket.
        pub pattern: Pattern,
    }

    /// What was also won if a prize went within so many calls.
    #[serde(deny_unknown_fields)]
    pub struct ProofJackpot {
        /// The prize that it belongs to, counted from 0.
        pub prize: usize,
        /// The most calls in which it is won.
        pub calls: usize,
        /// What is won. It may be empty.
        pub label: String,
    }

    /// A card that was in play.
    #[serde(deny_unknown_fields)]
    pub struct ProofCard {
        /// The card's number in its room.
        pub serial: Serial,
        /// What is on the card.
        pub rows: Card,
        /// Whether it was printed, and not held by a guest's device.
        pub paper: bool,
        /// How many balls had been called when it came into play.
        pub calls: usize,
    }

    /// A prize, and the card that it was given to.
    #[serde(deny_unknown_fields)]
    pub struct ProofWinner {
        /// The prize, counted from 0.
        pub prize: usize,
        /// The `serial` of the card.
        pub card: Serial,
        /// How many balls had been called.
        pub calls: usize,
        /// It was also given the prize's jackpot. Only in format 2.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub jackpot: bool,
    }
}
