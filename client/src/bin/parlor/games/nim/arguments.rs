//! The flags of `parlor nim`.

use std::process::ExitCode;

use parlor_client::protocol::Settings;
use parlor_client::protocol::nim::{self, LastStone, Level, Preset, Side};

use crate::connect::{PlayOptions, Target};
use crate::failure::Failure;
use crate::games::flags::one_of;
use crate::play;
use crate::play::ui::UiFactory;

const EXAMPLES: &str = "\
Examples:
  parlor nim
  parlor nim --preset one-heap --level easy
  parlor nim --heaps 1,3,5,7 --level perfect --first computer
  parlor nim --players 2
  parlor nim --challenge 1
  echo 'take 2 from 1' | parlor nim --heaps 3,4,5";

/// Plays Nim against the computer or a friend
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
        let target = Target::Create(self.game.settings());
        play::run(target, &self.options, ui_for).await
    }
}

#[derive(clap::Args)]
struct Arguments {
    /// Which random heaps to play with
    #[arg(
        long,
        default_value = "three-heaps",
        ignore_case = true,
        value_parser = one_of::<Preset>(&["three-heaps", "one-heap"])
    )]
    preset: Preset,
    /// Your own heaps: up to 7, of up to 99 stones each
    #[arg(
        long,
        value_name = "3,4,5",
        value_delimiter = ',',
        conflicts_with = "preset"
    )]
    heaps: Option<Vec<u8>>,
    /// The most stones that a turn may take
    #[arg(long, value_name = "STONES")]
    max_take: Option<u8>,
    /// How well the computer plays
    #[arg(
        long,
        default_value = "classic",
        ignore_case = true,
        value_parser = one_of::<Level>(&["easy", "classic", "perfect"])
    )]
    level: Level,
    /// Who begins. In a game for two, `computer` is the other player
    #[arg(
        long,
        default_value = "player",
        ignore_case = true,
        value_parser = one_of::<Side>(&["player", "computer"])
    )]
    first: Side,
    /// What taking the last stone does
    #[arg(
        long,
        default_value = "loses",
        ignore_case = true,
        value_parser = one_of::<LastStone>(&["loses", "wins"])
    )]
    last_stone: LastStone,
    /// Play without the coach's hints
    #[arg(long)]
    no_hints: bool,
    /// With 2, the next to join takes the other seat
    #[arg(long, default_value = "1", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,
    /// Two people play at this terminal
    #[arg(long, conflicts_with = "players")]
    shared_screen: bool,
    /// Allow hints in a game for two
    #[arg(long, conflicts_with = "no_hints")]
    hints: bool,
    /// Climb the ladder of challenges from this step, 1 to 12
    #[arg(
        long,
        value_name = "STEP",
        conflicts_with_all = [
            "preset", "heaps", "max_take", "level", "first", "last_stone", "players",
            "shared_screen"
        ]
    )]
    challenge: Option<u8>,
}

impl Arguments {
    fn settings(self) -> Settings {
        let mut game = nim::Settings::default();
        game.preset = self.preset;
        game.heaps = self.heaps;
        game.max_take = self.max_take;
        game.level = self.level;
        game.first = self.first;
        game.last_stone = self.last_stone;
        game.players = if self.shared_screen { 2 } else { self.players };
        game.shared_screen = self.shared_screen;
        game.hints = self.hints || game.players == 1 && !self.no_hints;
        game.challenge = self.challenge;
        game.into()
    }
}
