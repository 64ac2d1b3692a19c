//! What a host chooses for a round.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Digest, Pattern, ProgrammeEntry, Shape, Variant, Wild};
use crate::Millis;

wire! {
    /// What the host chooses for a round of bingo.
    #[serde(default, deny_unknown_fields)]
    #[ts(rename = "BingoSettings", optional_fields = nullable)]
    #[schemars(rename = "BingoSettings")]
    pub struct Settings {
        /// The kind of card. The default is 75-ball.
        #[ts(as = "Option<Variant>", optional)]
        pub variant: Variant,
        /// The list for word bingo. Repeats count once.
        #[ts(as = "Option<Vec<String>>", optional)]
        pub words: Vec<String>,
        /// A clue for each of `words`. It is called in place of its word, which stays hidden until
        /// the host reveals it.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<String>>", optional)]
        pub clues: Vec<String>,
        /// A picture for each of `words`, which are their captions. Each is the SHA-256 of a file,
        /// which `add_picture` then sends.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<Digest>>", optional)]
        pub pictures: Vec<Digest>,
        /// The language in which words and clues are read aloud, such as `fr` or `pt-BR`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub voice_language: Option<String>,
        /// The rows and columns of a card of words: 3, 4 or, by default, 5.
        pub size: Option<u8>,
        /// Whether the middle square is free, on 75-ball cards and on cards of words that have one.
        #[ts(as = "Option<bool>", optional)]
        pub free_center: bool,
        /// Cards for each guest, 1 to 6. 90-ball tickets come off one strip.
        #[ts(as = "Option<u8>", optional)]
        pub cards: u8,
        /// What is played for, in order. The default is one line or, with 30 balls, the full card.
        pub prizes: Option<Vec<Prize>>,
        /// Whether the prizes are played for one at a time, as they are by default.
        #[serde(skip_serializing_if = "is_default")]
        #[ts(as = "Option<PrizeOrder>", optional)]
        pub prize_order: PrizeOrder,
        /// Whether anyone calls. By default the host does.
        #[serde(skip_serializing_if = "is_default")]
        #[ts(as = "Option<Caller>", optional)]
        pub caller: Caller,
        /// Leaves out the balls of a column that no prize needs.
        #[ts(as = "Option<bool>", optional)]
        pub skip_columns: bool,
        /// The server calls at this pace, 100 or more. With null the host calls each ball.
        pub interval_ms: Option<Millis>,
        /// The host draws real balls, and enters each.
        #[ts(as = "Option<bool>", optional)]
        pub cage: bool,
        /// Good claims this soon after the winning one share its prize.
        #[ts(as = "Option<Millis>", optional)]
        pub tie_ms: Millis,
        /// Play for each prize goes on until this many people have won it.
        #[ts(as = "Option<u16>", optional)]
        pub winners_per_prize: u16,
        /// Whether cards dealt after the first ball can win in that round.
        #[ts(as = "Option<bool>", optional)]
        pub late_cards_win: bool,
        /// A win must include the latest ball.
        #[ts(as = "Option<bool>", optional)]
        pub needs_latest_ball: bool,
        /// How long a player must wait after a false claim.
        #[ts(as = "Option<Millis>", optional)]
        pub false_claim_ms: Millis,
        /// Clients show every called ball as marked. Nothing is sent for that.
        #[ts(as = "Option<bool>", optional)]
        pub auto_mark: bool,
        /// Numbers that count as called without being drawn.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub wild: Option<Wild>,

        /// The event's name. `configure` keeps it if it is left out, and an empty one removes it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub title: Option<String>,
        /// The games in order. The settings above apply to each game that does not give its own.
        /// `configure` keeps the programme if it is left out, and changes only the current game.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub programme: Option<Vec<ProgrammeEntry>>,
    }

    /// The order in which a round's prizes can be won.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "snake_case")]
    pub enum PrizeOrder {
        /// One prize is played for at a time.
        #[default]
        Listed,
        /// All are open at once, and a claim wins each open one that the card has.
        Any,
    }

    /// Who calls the balls.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "snake_case")]
    pub enum Caller {
        /// The host calls, or has the timer do it.
        #[default]
        Host,
        /// Nobody calls. There is no start, and a claim is judged by the card's marks.
        None,
    }

    /// One prize of a round, and what wins it.
    #[ts(optional_fields)]
    pub struct Prize {
        /// The pattern that a card must cover.
        pub pattern: Pattern,
        /// The drawing of a `custom` pattern.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub shape: Option<Shape>,
        /// What is won.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub label: Option<String>,
        /// Other patterns that win this prize too.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub or: Option<Vec<Alternative>>,
        /// What is also won if the prize goes early.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub jackpot: Option<Jackpot>,
    }

    /// A further pattern of one prize.
    #[ts(optional_fields)]
    pub struct Alternative {
        /// The pattern that wins the prize too.
        pub pattern: Pattern,
        /// The drawing of a `custom` pattern.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub shape: Option<Shape>,
    }

    /// What is also won if the prize goes within so many calls. Wild numbers are not calls.
    #[ts(optional_fields)]
    pub struct Jackpot {
        /// The most calls in which it is won.
        pub calls: u16,
        /// What is won.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub label: Option<String>,
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            variant: Variant::default(),
            words: Vec::new(),
            clues: Vec::new(),
            pictures: Vec::new(),
            voice_language: None,
            size: None,
            free_center: true,
            cards: 1,
            prizes: None,
            prize_order: PrizeOrder::Listed,
            caller: Caller::Host,
            skip_columns: false,
            interval_ms: None,
            cage: false,
            tie_ms: 0,
            winners_per_prize: 1,
            late_cards_win: false,
            needs_latest_ball: false,
            false_claim_ms: 0,
            auto_mark: false,
            wild: None,
            title: None,
            programme: None,
        }
    }
}

impl Prize {
    /// Its own pattern, and then its alternatives.
    pub fn patterns(&self) -> impl Iterator<Item = Pattern> {
        let others = self.or.iter().flatten().map(|it| it.pattern);
        std::iter::once(self.pattern).chain(others)
    }
}

impl From<Pattern> for Prize {
    fn from(pattern: Pattern) -> Self {
        Self {
            pattern,
            shape: None,
            label: None,
            or: None,
            jackpot: None,
        }
    }
}

impl From<Pattern> for Alternative {
    fn from(pattern: Pattern) -> Self {
        Self {
            pattern,
            shape: None,
        }
    }
}

impl Jackpot {
    /// A jackpot with no label, which is won within so many calls.
    pub fn within(calls: u16) -> Self {
        Self { calls, label: None }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads a view's prizes, taking a pattern from a newer server as `custom`.
pub(super) fn deserialize_prizes<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<Prize>, D::Error> {
    fn replace_unknown(holder: &mut Value) {
        if holder["pattern"].is_string() && Pattern::deserialize(&holder["pattern"]).is_err() {
            holder["pattern"] = "custom".into();
        }
        let others = holder.get_mut("or").and_then(Value::as_array_mut);
        others.into_iter().flatten().for_each(replace_unknown);
    }
    let read = |mut prize: Value| {
        replace_unknown(&mut prize);
        Prize::deserialize(prize).map_err(D::Error::custom)
    };
    Vec::deserialize(from)?.into_iter().map(read).collect()
}

/// Reads a winner's pattern, taking one from a newer server as `custom`.
pub(super) fn deserialize_pattern<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<Pattern>, D::Error> {
    let name = Option::<Value>::deserialize(from)?;
    Ok(name.map(|name| Pattern::deserialize(name).unwrap_or(Pattern::Custom)))
}
