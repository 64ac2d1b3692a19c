//! Clocks as they are typed and as they are shown.

use parlor_client::protocol::Millis;
use parlor_client::protocol::go::{Clock, Color, TimeLeft, View};

use crate::output::plural;

const FORMS: &str =
    "write 10m (absolute), 5m+10s (Fischer), 10m+5x30s (byo-yomi) or 10m+25/5m (Canadian)";
const UNITS: [(char, Millis); 4] = [
    ('d', 86_400_000),
    ('h', 3_600_000),
    ('m', 60_000),
    ('s', 1_000),
];

pub fn parse(text: &str) -> Result<Clock, String> {
    read(&text.to_ascii_lowercase()).map_err(|why| format!("{why}; {FORMS}"))
}

fn read(text: &str) -> Result<Clock, String> {
    let Some((main, extra)) = text.split_once('+') else {
        return Ok(Clock::Absolute {
            main_ms: nonzero_duration(text)?,
        });
    };
    Ok(if let Some((periods, period)) = extra.split_once('x') {
        Clock::ByoYomi {
            main_ms: duration(main)?,
            period_ms: nonzero_duration(period)?,
            periods: count(periods, "periods")?,
        }
    } else if let Some((stones, period)) = extra.split_once('/') {
        Clock::Canadian {
            main_ms: duration(main)?,
            period_ms: nonzero_duration(period)?,
            stones: count(stones, "stones")?,
        }
    } else {
        Clock::Fischer {
            main_ms: nonzero_duration(main)?,
            increment_ms: duration(extra)?,
        }
    })
}

fn count(text: &str, of: &str) -> Result<u32, String> {
    text.parse()
        .ok()
        .filter(|&count| count > 0)
        .ok_or_else(|| format!("'{text}' is not a number of {of}"))
}

fn nonzero_duration(text: &str) -> Result<Millis, String> {
    Some(duration(text)?)
        .filter(|&ms| ms > 0)
        .ok_or_else(|| format!("'{text}' leaves no time to move"))
}

/// Such as `90s` or `1h30m`. Only 0 can do without a unit.
fn duration(text: &str) -> Result<Millis, String> {
    let bad = || format!("'{text}' is not a time in whole d, h, m or s");
    let mut rest = text;
    let mut total = 0;
    for (unit, ms) in UNITS {
        if let Some((number, after)) = rest.split_once(unit) {
            total += Millis::from(number.parse::<u32>().map_err(|_| bad())?) * ms;
            rest = after;
        }
    }
    if text == "0" || (rest.is_empty() && !text.is_empty()) {
        Ok(total)
    } else {
        Err(bad())
    }
}

/// In the form that [`parse`] reads.
pub fn terms(clock: Clock) -> String {
    match clock {
        Clock::Absolute { main_ms } => short(main_ms),
        Clock::Fischer {
            main_ms,
            increment_ms,
        } => format!("{}+{}", short(main_ms), short(increment_ms)),
        Clock::ByoYomi {
            main_ms,
            period_ms,
            periods,
        } => format!("{}+{periods}x{}", short(main_ms), short(period_ms)),
        Clock::Canadian {
            main_ms,
            period_ms,
            stones,
        } => format!("{}+{stones}/{}", short(main_ms), short(period_ms)),
        _ => "of a newer kind".to_owned(),
    }
}

fn short(mut ms: Millis) -> String {
    let mut text = String::new();
    for (unit, length) in UNITS {
        if ms >= length {
            text += &format!("{}{unit}", ms / length);
            ms %= length;
        }
    }
    if text.is_empty() {
        "0".to_owned()
    } else {
        text
    }
}

/// One player's clock at one moment.
pub struct ClockReading {
    clock: Clock,
    left: TimeLeft,
    is_running: bool,
}

impl ClockReading {
    const SHORT_MS: Millis = 10_000;

    pub fn of(game: &View, color: Color, now: Millis) -> Option<Self> {
        let clock = game.clock?;
        let time = game.time?;
        let left = if color == Color::Black {
            time.black
        } else {
            time.white
        };
        let is_running = time.running == Some(color);
        let left = if is_running {
            clock.after_thinking(left, now.saturating_sub(time.since))
        } else {
            left
        };
        Some(Self {
            clock,
            left,
            is_running,
        })
    }

    /// Whether the game, or a period, is about to be lost.
    pub fn is_short(&self) -> bool {
        self.is_running && self.left.main_ms.saturating_add(self.left.period_ms) <= Self::SHORT_MS
    }

    pub fn text(&self) -> String {
        let TimeLeft {
            main_ms,
            period_ms,
            periods,
            stones,
            ..
        } = self.left;
        match self.clock {
            _ if main_ms == 0 && period_ms == 0 => digits(0),
            Clock::Absolute { .. } | Clock::Fischer { .. } => digits(main_ms),
            Clock::ByoYomi { .. } if main_ms > 0 => {
                format!("{} +{periods}x{}", digits(main_ms), short(period_ms))
            }
            Clock::ByoYomi { periods: 1, .. } => digits(period_ms),
            Clock::ByoYomi { .. } if periods == 1 => format!("{}, last period", digits(period_ms)),
            Clock::ByoYomi { .. } => format!("{}, {periods} periods", digits(period_ms)),
            Clock::Canadian { .. } if main_ms > 0 => {
                format!("{} +{stones}/{}", digits(main_ms), short(period_ms))
            }
            Clock::Canadian { .. } => {
                format!("{} for {}", digits(period_ms), plural(stones, "stone"))
            }
            _ => digits(self.clock.until_loss(self.left)),
        }
    }
}

/// Rounded up, so that 0:00 means that the time is gone.
fn digits(ms: Millis) -> String {
    let seconds = ms.div_ceil(1000);
    match (
        seconds / 86_400,
        seconds / 3600 % 24,
        seconds / 60 % 60,
        seconds % 60,
    ) {
        (0, 0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (0, hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        (days, hours, ..) => format!("{days}d {hours}h"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_clock_is_read_and_written_back() {
        for (text, clock) in [
            ("1h30m", Clock::Absolute { main_ms: 5_400_000 }),
            (
                "5m+10s",
                Clock::Fischer {
                    main_ms: 300_000,
                    increment_ms: 10_000,
                },
            ),
            (
                "0+5x30s",
                Clock::ByoYomi {
                    main_ms: 0,
                    period_ms: 30_000,
                    periods: 5,
                },
            ),
            (
                "10m+25/5m",
                Clock::Canadian {
                    main_ms: 600_000,
                    period_ms: 300_000,
                    stones: 25,
                },
            ),
        ] {
            assert_eq!(parse(text), Ok(clock));
            assert_eq!(terms(clock), text);
        }
    }

    #[test]
    fn bad_clock_names_the_part_at_fault() {
        for (text, part) in [
            ("", ""),
            ("10", "10"),
            ("0s", "0s"),
            ("1.5m", "1.5m"),
            ("5m+", ""),
            ("5m+0x30s", "0"),
            ("5m+25/5", "5"),
            ("30s1m", "30s1m"),
            ("99999999999d", "99999999999d"),
        ] {
            assert!(
                parse(text).unwrap_err().starts_with(&format!("'{part}' ")),
                "{text}"
            );
        }
    }

    #[test]
    fn overtime_shows_what_is_left_of_it() {
        for (terms, thought_ms, shown) in [
            ("10m", 500, "10:00"),
            ("2h+10s", 1_000, "1:59:59"),
            ("1m+3x30s", 1_000, "0:59 +3x30s"),
            ("1m+3x30s", 95_000, "0:25, 2 periods"),
            ("1m+3x30s", 149_000, "0:01, last period"),
            ("1m+3x30s", 150_000, "0:00"),
            ("0+1x30s", 1_000, "0:29"),
            ("1m+25/5m", 61_000, "4:59 for 25 stones"),
        ] {
            let clock = parse(terms).unwrap();
            let left = clock.after_thinking(clock.full(), thought_ms);
            assert_eq!(
                ClockReading {
                    clock,
                    left,
                    is_running: true
                }
                .text(),
                shown
            );
        }
    }
}
