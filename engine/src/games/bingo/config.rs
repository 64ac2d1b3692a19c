//! The settings of a bingo round, validated, and with their defaults filled in.

use std::collections::HashSet;

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::bingo::{Ball, GameId, Mask, Pattern, Prize, Settings, Variant};
use parlor_protocol::{Millis, Refusal};
use parlor_rules::bingo::{BadWordGrid, Calls, Layout, MAX_WORD};
use serde::{Deserialize, Serialize};

use super::prize::{check_prize, masks_of, patterns_of};
use crate::decode::bad_setting;
use crate::game::require;
use crate::limits::Limits;
use crate::text::check_text;

const MAX_CARDS: u8 = 6;
const MAX_PRIZES: usize = 10;
const MAX_WINNERS: u16 = 100;
const HOUR: Millis = 3_600_000;
const MINUTE: Millis = 60_000;

/// What follows from the settings is stored with them, so that redrawing a pattern cannot change an
/// old round.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Config {
    pub settings: Settings,
    pub layout: Layout,
    /// For each prize, the masks that win it.
    pub masks: Vec<Vec<Mask>>,
    pub skipped: Vec<Ball>,
    /// Which game of the programme this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
}

impl Config {
    pub fn new(mut settings: Settings, limits: &Limits) -> Result<Self, Refusal> {
        require(
            (1..=MAX_CARDS).contains(&settings.cards),
            BadSettings,
            "cards: each guest has 1 to 6 cards.",
        )?;
        check_pace(settings.interval_ms, settings.cage)?;
        require(
            settings.tie_ms <= MINUTE,
            BadSettings,
            "tie_ms: give 0 to 60000.",
        )?;
        require(
            settings.false_claim_ms <= 10 * MINUTE,
            BadSettings,
            "false_claim_ms: give 0 to 600000.",
        )?;
        let winners_fit = (1..=MAX_WINNERS).contains(&settings.winners_per_prize);
        require(
            winners_fit,
            BadSettings,
            "winners_per_prize: give 1 to 100.",
        )?;

        let can_be_wild = settings.wild.is_none() || settings.variant != Variant::Words;
        require(can_be_wild, BadSettings, "wild: words cannot be wild.")?;

        settings.words = check_words(&settings.words, limits)?;
        let layout = layout(&settings)?;
        let usual = if settings.variant == Variant::Balls30 {
            Pattern::Blackout
        } else {
            Pattern::Line
        };
        let prizes = settings.prizes.get_or_insert_with(|| vec![usual.into()]);
        require(
            (1..=MAX_PRIZES).contains(&prizes.len()),
            BadSettings,
            "prizes: a round has 1 to 10.",
        )?;
        let masks: Vec<_> = prizes
            .iter_mut()
            .map(|prize| check_prize(prize, layout))
            .collect::<Result<_, _>>()?;

        let needed = layout.balls_needed(&masks.concat());
        let skipped = (1..=layout.balls())
            .filter(|ball| settings.skip_columns && !needed.contains(ball))
            .collect();
        Ok(Self {
            settings,
            layout,
            masks,
            skipped,
            game: None,
        })
    }

    pub fn prizes(&self) -> &[Prize] {
        self.settings.prizes.as_deref().unwrap_or_default()
    }

    pub fn list_bytes(&self) -> usize {
        self.settings.words.iter().map(String::len).sum()
    }

    /// The balls in the draw, rising.
    pub fn balls(&self) -> Vec<Ball> {
        (1..=self.layout.balls())
            .filter(|ball| !self.skipped.contains(ball))
            .collect()
    }

    /// The balls of the draw that are wild after these calls, rising.
    pub fn wild_balls(&self, calls: &[Ball]) -> Vec<Ball> {
        let Some(wild) = self.settings.wild else {
            return Vec::new();
        };
        let mut balls = self.balls();
        balls.retain(|&ball| wild.covers(ball, calls));
        balls
    }

    /// The calls, and the numbers that they make wild.
    pub fn covered_by(&self, calls: &[Ball]) -> Calls {
        calls.iter().chain(&self.wild_balls(calls)).collect()
    }

    pub fn has_balls_after(&self, calls: &[Ball]) -> bool {
        calls.len() + self.wild_balls(calls).len() + self.skipped.len() < self.layout.balls().into()
    }

    /// Which of a prize's patterns a mask belongs to, if the prize has several.
    pub fn pattern_of(&self, prize: usize, mask: Mask) -> Option<Pattern> {
        let prize = self.prizes().get(prize).filter(|it| it.or.is_some())?;
        let has_mask = |&(pattern, shape): &_| {
            masks_of(pattern, shape, self.layout).is_ok_and(|masks| masks.contains(&mask))
        };
        patterns_of(prize)
            .find(has_mask)
            .map(|(pattern, _)| pattern)
    }

    pub fn wins_jackpot(&self, prize: usize, calls: usize) -> bool {
        let jackpot = self.prizes().get(prize).and_then(|it| it.jackpot.as_ref());
        jackpot.is_some_and(|jackpot| calls <= jackpot.calls.into())
    }

    /// Whether cards made for this layout and list can play with these settings.
    pub fn takes_cards_of(&self, layout: Layout, words: &[String]) -> bool {
        self.layout == layout && self.settings.words == words
    }
}

pub fn check_pace(interval_ms: Option<Millis>, has_cage: bool) -> Result<(), Refusal> {
    let Some(interval) = interval_ms else {
        return Ok(());
    };
    require(
        !has_cage,
        BadSettings,
        "interval_ms: with a real cage the host enters each ball.",
    )?;
    require(
        (100..=HOUR).contains(&interval),
        BadSettings,
        "interval_ms: give 100 to 3600000, or null to call by hand.",
    )
}

/// Drops blanks and repeats.
fn check_words(words: &[String], limits: &Limits) -> Result<Vec<String>, Refusal> {
    let mut seen = HashSet::new();
    let kept = words
        .iter()
        .filter(|word| !word.trim().is_empty() && seen.insert(word.trim().to_lowercase()));
    let words: Vec<_> = kept
        .map(|word| setting_text("words: each", word, MAX_WORD))
        .collect::<Result<_, _>>()?;
    let most = limits.max_words;
    require(
        words.len() <= most.into(),
        BadSettings,
        &format!("words: a list can have at most {most}."),
    )?;
    Ok(words)
}

fn layout(settings: &Settings) -> Result<Layout, Refusal> {
    let numbered = match settings.variant {
        Variant::Balls75 if settings.free_center => Layout::BALLS_75,
        Variant::Balls75 => Layout::BALLS_75.without_free_center(),
        Variant::Balls90 => Layout::BALLS_90,
        Variant::Balls80 => Layout::BALLS_80,
        Variant::Balls30 => Layout::BALLS_30,
        _ => {
            let layout = Layout::words(
                settings.size.unwrap_or(5),
                settings.words.len() as Ball,
                settings.free_center,
            );
            let field = |bad| {
                if bad == BadWordGrid::Size {
                    "size"
                } else {
                    "words"
                }
            };
            return layout.map_err(|bad| BadSettings.because(format!("{}: {bad}.", field(bad))));
        }
    };
    require(
        settings.words.is_empty(),
        BadSettings,
        "words: a list goes with the variant \"words\".",
    )?;
    let size_fits = settings.size.is_none_or(|size| size == numbered.rows());
    require(
        size_fits,
        BadSettings,
        "size: only cards of words come in several sizes.",
    )?;
    Ok(numbered)
}

fn setting_text(what: &str, text: &str, most: usize) -> Result<String, Refusal> {
    check_text(what, text, most).map_err(bad_setting)
}
