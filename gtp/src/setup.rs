//! Tells an engine the game's settings, and the time that it has left.

use parlor_rules::go::{Clock, Color, Rules, TimeLeft};

use super::error::EngineError;
use super::process::Gtp;

#[derive(Clone, Copy, PartialEq)]
pub struct Terms {
    pub size: u8,
    pub rules: Rules,
    pub komi: f64,
    pub clock: Option<Clock>,
}

pub fn color_name(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}

/// The form of `time_left` that this engine understands.
#[derive(Clone, Copy)]
pub struct TimeFormat {
    /// Plain GTP has no byo-yomi periods, only stones to play within one.
    counts_periods: bool,
}

pub async fn configure(gtp: &mut Gtp, game: Terms) -> Result<TimeFormat, EngineError> {
    gtp.ask_required(&format!("boardsize {}", game.size))
        .await?;
    first_accepted(gtp, rules_commands(game.rules)).await?;
    gtp.ask_required(&format!("komi {}", game.komi)).await?;
    let accepted = first_accepted(gtp, game.clock.map(clock_commands).unwrap_or_default()).await?;
    Ok(TimeFormat {
        counts_periods: accepted.is_some_and(|command| command.contains("byoyomi")),
    })
}

async fn first_accepted(
    gtp: &mut Gtp,
    commands: Vec<String>,
) -> Result<Option<String>, EngineError> {
    for command in commands {
        if gtp.ask_optional(&command).await?.is_some() {
            return Ok(Some(command));
        }
    }
    Ok(None)
}

/// KataGo's name for a ruleset.
pub fn katago_rules(rules: Rules) -> Option<&'static str> {
    rules_names(rules).map(|(kata, _)| kata)
}

/// GTP itself has no command for the rules. KataGo and KGS each added one.
fn rules_commands(rules: Rules) -> Vec<String> {
    let commands = |(kata, kgs)| vec![format!("kata-set-rules {kata}"), format!("kgs-rules {kgs}")];
    rules_names(rules).map(commands).unwrap_or_default()
}

fn rules_names(rules: Rules) -> Option<(&'static str, &'static str)> {
    Some(match rules {
        Rules::Japanese => ("japanese", "japanese"),
        Rules::Korean => ("korean", "japanese"),
        // KataGo's plain `chinese` has no superko.
        Rules::Chinese => ("chinese-kgs", "chinese"),
        Rules::Aga => ("aga", "aga"),
        Rules::NewZealand => ("new-zealand", "new_zealand"),
        Rules::TrompTaylor => ("tromp-taylor", "chinese"),
        _ => return None,
    })
}

/// The commands that can set this clock, the most exact first.
fn clock_commands(clock: Clock) -> Vec<String> {
    let full = clock.full();
    let main = full.main_ms / 1000;
    let period = (full.period_ms / 1000).max(1);
    let absolute = format!("time_settings {main} 0 0");
    match clock {
        Clock::ByoYomi { periods, .. } => vec![
            format!("kgs-time_settings byoyomi {main} {period} {periods}"),
            format!("time_settings {main} {period} 1"),
        ],
        Clock::Canadian { stones, .. } => vec![
            format!("kgs-time_settings canadian {main} {period} {stones}"),
            format!("time_settings {main} {period} {stones}"),
        ],
        // An engine that knows of no increment sees it arrive in `time_left`.
        Clock::Fischer { increment_ms, .. } => {
            vec![
                format!("kata-time_settings fischer {main} {}", increment_ms / 1000),
                absolute,
            ]
        }
        _ => vec![format!("kgs-time_settings absolute {main}"), absolute],
    }
}

impl TimeFormat {
    pub fn time_left(self, color: Color, left: TimeLeft) -> String {
        let (ms, count) = match left {
            TimeLeft { main_ms: 1.., .. } => (left.main_ms, 0),
            TimeLeft { periods: 1.., .. } => (
                left.period_ms,
                if self.counts_periods { left.periods } else { 1 },
            ),
            _ => (left.period_ms, left.stones),
        };
        format!("time_left {} {} {count}", color_name(color), ms / 1000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overtime_is_told_in_stones_unless_the_engine_knows_periods() {
        let tell = |counts_periods, clock: Clock, thought| {
            TimeFormat { counts_periods }
                .time_left(Color::White, clock.after_thinking(clock.full(), thought))
        };
        let byo_yomi = Clock::ByoYomi {
            main_ms: 60_000,
            period_ms: 30_000,
            periods: 5,
        };
        assert_eq!(tell(true, byo_yomi, 500), "time_left white 59 0");
        assert_eq!(tell(true, byo_yomi, 100_000), "time_left white 20 4");
        assert_eq!(tell(false, byo_yomi, 100_000), "time_left white 20 1");
        let canadian = Clock::Canadian {
            main_ms: 0,
            period_ms: 300_000,
            stones: 25,
        };
        assert_eq!(tell(false, canadian, 10_000), "time_left white 290 25");
    }
}
