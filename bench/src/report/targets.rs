//! The speed and memory targets, and whether Parlor meets them.

use super::figure::Figure;
use super::samples::Samples;
use super::statistics::rounded;
use crate::options::{Options, Program};

enum Bound {
    AtMost(f64),
    AtLeast(f64),
    /// Neither side is more than so many times the other.
    Within(f64),
}

/// A Markdown table, without the targets whose figures were not measured.
pub fn table(samples: &Samples, options: &Options) -> String {
    let mut table = "| Target | Parlor | Wanted | Outcome |\n|---|---:|---|---|\n".to_owned();
    for (title, value, bound) in targets(samples, options) {
        let Some(value) = value else { continue };
        let (words, limit, is_met) = match bound {
            Bound::AtMost(limit) => ("at most", limit, value <= limit),
            Bound::AtLeast(limit) => ("at least", limit, value >= limit),
            Bound::Within(limit) => (
                "within a factor of",
                limit,
                value.max(value.recip()) <= limit,
            ),
        };
        let outcome = if is_met { "met" } else { "**missed**" };
        table += &format!(
            "| {title} | {} | {words} {} | {outcome} |\n",
            rounded(value),
            rounded(limit)
        );
    }
    table
}

/// Each target's title, Parlor's value and the bound on it.
fn targets(samples: &Samples, options: &Options) -> Vec<(&'static str, Option<f64>, Bound)> {
    use {Bound::*, Figure::*, Program::*};
    let of = |figure| samples.median(figure, Parlor);
    let against = |figure, peer| Some(of(figure)? / samples.median(figure, peer)?);
    let ratio = |figure, base| Some(of(figure)? / of(base)?);
    let crowds = options.players as f64 / (options.players / 10) as f64;
    let slowest_mark = samples.sorted(SlowestMark, Parlor).pop();
    vec![
        (
            "CPU per delivery, to the floor's",
            against(CallCpu, Floor),
            AtMost(1.1),
        ),
        (
            "Time to the last player, to the floor's",
            against(CallLast, Floor),
            AtMost(1.1),
        ),
        (
            "A move's round trip during calls, to Bun's",
            against(MoveInCall, Bun),
            AtMost(0.1),
        ),
        (
            "Moves a second, to Colyseus's",
            against(Moves, Colyseus),
            AtLeast(2.0),
        ),
        (
            "Moves a second, to Bun's",
            against(Moves, Bun),
            AtLeast(0.85),
        ),
        (
            "Moves a second, to Bun's (an aim)",
            against(Moves, Bun),
            AtLeast(1.0),
        ),
        (
            "CPU per move with a clock, to that without",
            ratio(EarlyClocked, EarlyPlain),
            AtMost(1.25),
        ),
        (
            "The same, late in a long game",
            ratio(LateClocked, LatePlain),
            AtMost(1.25),
        ),
        (
            "Memory per player once the round has started, KiB",
            of(StartedMemory),
            AtMost(3.0),
        ),
        ("Time to join, to Bun's", against(Join, Bun), AtMost(1.3)),
        (
            "Time to join, to Socket.IO's",
            against(Join, Socketio),
            AtMost(1.0 / 3.0),
        ),
        (
            "Time per player, to a tenth of the crowd's",
            ratio(Join, TenthJoin).map(|all| all / crowds),
            Within(1.5),
        ),
        (
            "Bytes per player, to a tenth of the crowd's",
            ratio(JoinBytes, TenthBytes),
            Within(1.5),
        ),
        (
            "The slowest mark of any round, ms",
            slowest_mark,
            AtMost(options.interval_ms.into()),
        ),
        (
            "Restart, to that with a hundredth of the rooms",
            ratio(RestartMany, RestartFew),
            AtMost(2.0),
        ),
        (
            "CPU per tied claim, to that with a quarter of the claims",
            ratio(ManyTies, FewTies),
            Within(1.25),
        ),
        (
            "CPU per person in a group, to that in one a tenth the size",
            ratio(LargeGroups, SmallGroups),
            AtMost(1.1),
        ),
        (
            "Opening a room, to that after a tenth of the rounds",
            ratio(ReopenLong, ReopenShort),
            Within(2.0),
        ),
        (
            "Another room's wait while a big round is won, ms",
            of(WinWait),
            AtMost(5.0),
        ),
        (
            "Another room's wait while its proof is fetched, ms",
            of(ProofWait),
            AtMost(5.0),
        ),
        (
            "Another room's wait while games expire, ms",
            of(ExpiryWait),
            AtMost(50.0),
        ),
        (
            "Start while Go games are counted, to Start alone",
            ratio(StartWhileCounting, StartAlone),
            AtMost(3.0),
        ),
    ]
}
