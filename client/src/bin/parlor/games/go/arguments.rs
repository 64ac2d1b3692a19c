//! The flags of `parlor go`. The server checks the limits that depend on the board.

use std::process::ExitCode;

use parlor_client::protocol::Settings;
use parlor_client::protocol::go::{self, Clock, ColorChoice, Placement, Rules};

use super::{clock, engine};
use crate::connect::{PlayOptions, Target};
use crate::failure::Failure;
use crate::games::flags::one_of;
use crate::play;
use crate::play::ui::UiFactory;

const EXAMPLES: &str = "Examples:
  parlor go                                    19x19, Japanese rules, no clock
  parlor go --size 9 --clock 5m+10s            Each move adds ten seconds
  parlor go --handicap 4 --color white         Give four stones
  parlor go --rules chinese --clock 10m+5x30s  Byo-yomi
  parlor go --clock 0+1x3d                     Three days for each move
  parlor go --size 9 --computer 1              A first game, against the computer
  parlor go --size 13 --shared-screen          Two people at this terminal";

const RULES: [&str; 6] = [
    "japanese",
    "korean",
    "chinese",
    "aga",
    "new-zealand",
    "tromp-taylor",
];

/// Starts a game of Go
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Command {
    #[command(flatten)]
    game: Arguments,
    #[command(flatten)]
    engine: engine::Arguments,
    #[command(flatten)]
    options: PlayOptions,
}

impl Command {
    pub async fn run(self, ui_for: UiFactory) -> Result<ExitCode, Failure> {
        let target = Target::Create(self.game.settings());
        if self.engine.is_given() {
            engine::run(target, self.options, &self.engine, "engine-go").await
        } else {
            play::run(target, &self.options, ui_for).await
        }
    }
}

#[derive(clap::Args)]
#[group(id = "go-settings")]
struct Arguments {
    /// Lines on the board, from 2 to 25
    #[arg(
        long,
        value_name = "N",
        default_value_t = 19,
        value_parser = clap::value_parser!(u8).range(2..=25)
    )]
    size: u8,
    /// How to count, and which repetitions are forbidden
    #[arg(
        long,
        default_value = "japanese",
        ignore_case = true,
        value_parser = one_of::<Rules>(&RULES)
    )]
    rules: Rules,
    /// White's extra points, whole or half [default: by the rules and the handicap]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true, value_parser = komi)]
    komi: Option<f64>,
    /// Black's stones. 1 is no stone, only the smaller komi
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        value_parser = clap::value_parser!(u8).range(..=25)
    )]
    handicap: u8,
    /// Handicap stones on the star points, or wherever Black likes [default: by the rules]
    #[arg(long, ignore_case = true, value_parser = one_of::<Placement>(&["fixed", "free"]))]
    placement: Option<Placement>,
    /// Your colour
    #[arg(
        long,
        alias = "colour",
        default_value = "random",
        ignore_case = true,
        value_parser = one_of::<ColorChoice>(&["black", "white", "random"])
    )]
    color: ColorChoice,
    /// 10m (absolute), 5m+10s (Fischer), 10m+5x30s (byo-yomi) or 10m+25/5m (Canadian) [default:
    /// none]
    #[arg(long, value_parser = clock::parse)]
    clock: Option<Clock>,
    /// Two people take turns at this terminal
    #[arg(long, conflicts_with = "color")]
    shared_screen: bool,
    /// Plays the server's computer, at a level from 1 to 10 [default level: 10]
    #[arg(long, value_name = "LEVEL", conflicts_with = "shared_screen")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=10))]
    computer: Option<Option<u8>>,
}

impl Arguments {
    fn settings(&self) -> Settings {
        let mut settings = go::Settings::default();
        settings.size = Some(self.size);
        settings.rules = self.rules;
        settings.komi = self.komi;
        settings.handicap = self.handicap;
        settings.placement = self.placement;
        settings.color = self.color;
        settings.clock = self.clock;
        settings.shared_screen = self.shared_screen;
        settings.computer = self.computer.map(|level| {
            let mut computer = go::Computer::default();
            computer.level = level.unwrap_or(computer.level);
            computer
        });
        settings.into()
    }
}

fn komi(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|komi: &f64| (komi * 2.0).fract() == 0.0)
        .ok_or("give whole or half points, such as 6.5")
}
