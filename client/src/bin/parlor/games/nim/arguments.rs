//! The flags of `parlor nim`.

use parlor_client::protocol::Settings;
use parlor_client::protocol::nim::{self, LastStone, Level, Preset, Side};

use crate::games::one_of;

pub const EXAMPLES: &str = "\
Examples:
  parlor nim
  parlor nim --preset one-heap --level easy
  parlor nim --heaps 1,3,5,7 --level perfect --first computer
  echo 'take 2 from 1' | parlor nim --heaps 3,4,5";

#[derive(clap::Args)]
pub struct Arguments {
    /// Which random heaps to play with
    #[arg(long, default_value = "three-heaps", ignore_case = true, value_parser = one_of::<Preset>(&["three-heaps", "one-heap"]))]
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
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = one_of::<Level>(&["easy", "classic", "perfect"]))]
    level: Level,
    /// Who begins
    #[arg(long, default_value = "player", ignore_case = true, value_parser = one_of::<Side>(&["player", "computer"]))]
    first: Side,
    /// What taking the last stone does
    #[arg(long, default_value = "loses", ignore_case = true, value_parser = one_of::<LastStone>(&["loses", "wins"]))]
    last_stone: LastStone,
    /// Play without the coach's hints
    #[arg(long)]
    no_hints: bool,
}

impl Arguments {
    pub fn settings(self) -> Settings {
        let mut game = nim::Settings::default();
        (game.preset, game.heaps, game.max_take) = (self.preset, self.heaps, self.max_take);
        (game.level, game.first, game.last_stone) = (self.level, self.first, self.last_stone);
        game.hints = !self.no_hints;
        game.into()
    }
}
