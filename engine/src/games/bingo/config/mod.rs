//! The settings of a bingo round, validated, and with their defaults filled in.

mod prize;
mod word_list;

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::bingo::{
    Ball, Caller, Card, GameId, Mask, Pattern, Prize, PrizeOrder, Settings, Variant,
};
use parlor_protocol::{Millis, Refusal};
use parlor_rules::bingo::{BadWordGrid, Calls, Layout};
use serde::{Deserialize, Serialize};

pub use self::prize::MAX_LABEL;
use self::prize::{check_prize, masks_of, patterns_of};
use self::word_list::check_list;
use crate::game::require;
use crate::limits::Limits;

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

        check_conflicts(&settings)?;
        check_list(&mut settings, limits)?;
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
        let texts = self.settings.words.iter().chain(&self.settings.clues);
        texts.map(String::len).sum()
    }

    pub fn has_caller(&self) -> bool {
        self.settings.caller != Caller::None
    }

    /// Whether the server draws the balls, so that a round has a proof.
    pub fn has_draw(&self) -> bool {
        self.has_caller() && !self.settings.cage
    }

    pub fn is_any_order(&self) -> bool {
        self.settings.prize_order == PrizeOrder::Any
    }

    pub fn winners_wanted(&self) -> usize {
        self.settings.winners_per_prize.into()
    }

    pub fn clue_to(&self, ball: Ball) -> Option<&String> {
        self.settings.clues.get(usize::from(ball).checked_sub(1)?)
    }

    /// A prize's patterns that have no masks of their own.
    pub fn ticket_patterns(&self, prize: usize) -> impl Iterator<Item = Pattern> {
        let patterns = self
            .prizes()
            .get(prize)
            .into_iter()
            .flat_map(Prize::patterns);
        patterns.filter(|pattern| pattern.depends_on_ticket(self.settings.variant))
    }

    /// The ways in which a card can win a prize, with these balls called in this order.
    pub fn masks_on(
        &self,
        prize: usize,
        card: &Card,
        calls: &[Ball],
    ) -> impl Iterator<Item = Mask> {
        let own = (self.ticket_patterns(prize)).filter_map(|pattern| pattern.mask_on(card, calls));
        self.masks[prize].iter().copied().chain(own)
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
    pub fn pattern_of(&self, prize: usize, mask: Mask, card: &Card) -> Option<Pattern> {
        let prize = self.prizes().get(prize).filter(|it| it.or.is_some())?;
        let has_mask = |&(pattern, shape): &(Pattern, _)| {
            if pattern.depends_on_ticket(self.settings.variant) {
                return pattern.mask_on(card, &card.balls_in(mask)) == Some(mask);
            }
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

fn check_conflicts(settings: &Settings) -> Result<(), Refusal> {
    let prizes = || settings.prizes.iter().flatten();
    if settings.wild.is_some() {
        let is_numbers = settings.variant != Variant::Words;
        require(is_numbers, BadSettings, "wild: words cannot be wild.")?;
        let has_early_five =
            (prizes().flat_map(Prize::patterns)).any(|it| it == Pattern::EarlyFive);
        let why = "wild: wild numbers would win early five at once.";
        require(!has_early_five, BadSettings, why)?;
    }
    let needing_calls = [
        ("clues", !settings.clues.is_empty()),
        ("interval_ms", settings.interval_ms.is_some()),
        ("cage", settings.cage),
        ("auto_mark", settings.auto_mark),
        ("needs_latest_ball", settings.needs_latest_ball),
        ("wild", settings.wild.is_some()),
        ("jackpot", prizes().any(|prize| prize.jackpot.is_some())),
    ];
    match needing_calls.iter().find(|(_, is_set)| *is_set) {
        Some((name, _)) if settings.caller == Caller::None => {
            Err(BadSettings.because(format!("{name}: this needs a caller.")))
        }
        _ => Ok(()),
    }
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
