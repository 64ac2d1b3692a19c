//! The flags of `parlor bingo`.

use std::path::PathBuf;
use std::process::ExitCode;

use parlor_client::protocol::bingo::{self, Caller, Pattern, Prize, PrizeOrder, Variant};
use parlor_client::protocol::{Millis, Settings};

use super::word_list::{ListArguments, require_clues};
use super::wording::wire_name;
use crate::connect::{PlayOptions, Target};
use crate::failure::{Exit, Failure};
use crate::play;
use crate::play::ui::UiFactory;

const EXAMPLES: &str = "Examples:
  parlor bingo                                  75 balls, one line, called by hand
  parlor bingo --every 5s --cards 3 --pattern line --pattern 'blackout=A cake'
  parlor bingo --variant 90 --cards 6 --pattern line --pattern two-lines --pattern full-house
  parlor bingo --words animals.csv --size 4";

/// Hosts a game of bingo
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Command {
    #[command(flatten)]
    game: Arguments,
    #[command(flatten)]
    options: PlayOptions,
}

impl Command {
    pub async fn run(self, ui_for: UiFactory) -> Result<ExitCode, Failure> {
        let target = Target::Create(self.game.settings()?);
        play::run(target, &self.options, ui_for).await
    }
}

#[derive(clap::Args)]
struct Arguments {
    /// The event's name
    #[arg(long)]
    title: Option<String>,
    /// The number of balls, or words [default: 75, or words with --words]
    #[arg(long, value_parser = ["75", "90", "80", "30", "words"])]
    variant: Option<String>,
    /// A list of words or emoji, as text, CSV, a workbook, JSON or Markdown
    #[arg(long, value_name = "FILE", required_if_eq("variant", "words"))]
    words: Option<PathBuf>,
    #[command(flatten)]
    list: ListArguments,
    /// The list has a clue beside each word, which is called in its place
    #[arg(long, requires = "words")]
    clues: bool,
    /// The rows of a card of words [default: 5]
    #[arg(long, requires = "words", value_parser = clap::value_parser!(u8).range(3..=5))]
    size: Option<u8>,
    /// Cards for each guest
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=6))]
    cards: u8,
    /// What wins, such as line, four-corners, x or blackout. Repeat it for more prizes
    #[arg(long, value_name = "PATTERN[=PRIZE]", value_parser = prize)]
    pattern: Vec<Prize>,
    /// All the prizes are open at once, as in Tambola
    #[arg(long)]
    any_order: bool,
    /// Nobody calls, and the guests' marks decide a claim
    #[arg(long, conflicts_with_all = ["clues", "every", "cage", "auto_mark", "needs_latest_ball"])]
    no_caller: bool,
    /// Call a ball at this pace, such as 5s [default: by hand]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    every: Option<Millis>,
    /// Good claims this soon after the first share its prize
    #[arg(long, value_name = "TIME", value_parser = duration)]
    ties: Option<Millis>,
    /// Play for each prize until this many have won it
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=100))]
    winners: u16,
    /// The wait after a false claim
    #[arg(long, value_name = "TIME", value_parser = duration)]
    penalty: Option<Millis>,
    /// Draw real balls, and enter each
    #[arg(long, conflicts_with = "every")]
    cage: bool,
    /// Mark the guests' cards for them
    #[arg(long)]
    auto_mark: bool,
    /// The centre square must be called too
    #[arg(long)]
    no_free_center: bool,
    /// Leave out the columns that no prize needs
    #[arg(long)]
    skip_columns: bool,
    /// Cards dealt after the first ball can win that round
    #[arg(long)]
    late_cards_win: bool,
    /// A win must include the latest ball
    #[arg(long)]
    needs_latest_ball: bool,
}

impl Arguments {
    fn settings(&self) -> Result<Settings, Failure> {
        let mut settings = bingo::Settings::default();
        settings.variant = match (self.variant.as_deref(), &self.words) {
            (None | Some("words"), Some(path)) => {
                let list = self.list.read(path, self.clues)?;
                if self.clues {
                    require_clues(&list)?;
                    settings.clues = list.clues;
                }
                settings.words = list.words;
                Variant::Words
            }
            (Some(_), Some(_)) => {
                return Err(Exit::BadInput.because("--words does not go with numbered balls."));
            }
            (Some("90"), None) => Variant::Balls90,
            (Some("80"), None) => Variant::Balls80,
            (Some("30"), None) => Variant::Balls30,
            (_, None) => Variant::Balls75,
        };
        settings.title.clone_from(&self.title);
        settings.size = self.size;
        settings.cards = self.cards;
        settings.prizes = (!self.pattern.is_empty()).then(|| self.pattern.clone());
        if self.any_order {
            settings.prize_order = PrizeOrder::Any;
        }
        if self.no_caller {
            settings.caller = Caller::None;
        }
        settings.interval_ms = self.every;
        settings.tie_ms = self.ties.unwrap_or(0);
        settings.winners_per_prize = self.winners;
        settings.false_claim_ms = self.penalty.unwrap_or(0);
        settings.cage = self.cage;
        settings.auto_mark = self.auto_mark;
        settings.free_center = !self.no_free_center;
        settings.skip_columns = self.skip_columns;
        settings.late_cards_win = self.late_cards_win;
        settings.needs_latest_ball = self.needs_latest_ball;
        Ok(settings.into())
    }
}

/// A pattern's name, and perhaps `=` and what is won.
pub fn prize(text: &str) -> Result<Prize, String> {
    let (name, label) = text
        .split_once('=')
        .map_or((text, None), |(name, label)| (name, Some(label.trim())));
    let pattern = serde_json::from_value::<Pattern>(
        name.trim().to_lowercase().replace(['-', ' '], "_").into(),
    );
    let Some(pattern) = pattern.ok().filter(|&pattern| pattern != Pattern::Custom) else {
        let named = Pattern::ALL
            .iter()
            .filter(|&&pattern| pattern != Pattern::Custom);
        let names: Vec<String> = named
            .map(|&pattern| wire_name(pattern).replace('_', "-"))
            .collect();
        return Err(format!(
            "No pattern has that name. There are {}.",
            names.join(", ")
        ));
    };
    let mut prize = Prize::from(pattern);
    prize.label = label.map(str::to_owned);
    Ok(prize)
}

/// A bare number is seconds.
pub fn duration(text: &str) -> Result<Millis, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = [("", 1e3), ("s", 1e3), ("ms", 1.0), ("m", 6e4)]
        .into_iter()
        .find(|(name, _)| *name == unit);
    match (number.trim().parse::<f64>(), unit) {
        (Ok(number), Some((_, millis))) if number >= 0.0 => Ok((number * millis).round() as Millis),
        _ => Err("A time looks like 5s, 2.5s, 500ms or 1m.".into()),
    }
}
