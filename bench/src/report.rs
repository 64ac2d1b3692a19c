//! The figures of all rounds, as two Markdown progress: what was measured, and how that stands to the targets.

use crate::options::{Options, Program};

/// In the order of the table's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    CallCpu,
    CallLast,
    MoveInCall,
    Moves,
    MoveCpu,
    MovePostgres,
    MoveNats,
    Memory,
    Join,
    TenthJoin,
    JoinBytes,
    TenthBytes,
    SlowestMark,
    MedianMark,
    RestartFew,
    RestartMany,
    Sockets,
    CallGenerator,
    MovesGenerator,
    JoinGenerator,
    RoundGenerator,
}

pub type Figures = Vec<(Figure, f64)>;

impl Figure {
    fn title(self, options: &Options) -> String {
        let Options {
            players,
            rooms,
            balls,
            stored,
            ..
        } = options;
        match self {
            Self::CallCpu => format!("A call to {players} players: server CPU per delivery, µs"),
            Self::CallLast => format!("A call to {players} players: time to the last, ms"),
            Self::MoveInCall => "A Go move's round trip during such calls, ms".to_owned(),
            Self::Moves => format!("Go moves a second in {rooms} rooms"),
            Self::MoveCpu => "Server CPU per move, µs".to_owned(),
            Self::MovePostgres => "Of that, PostgreSQL's".to_owned(),
            Self::MoveNats => "Of that, NATS's".to_owned(),
            Self::Memory => "Memory per joined player, KiB".to_owned(),
            Self::Join => format!("{players} players join, ms"),
            Self::TenthJoin => format!("{} players join, ms", players / 10),
            Self::JoinBytes => format!("Bytes to each of {players} who join"),
            Self::TenthBytes => format!("Bytes to each of {} who join", players / 10),
            Self::SlowestMark => format!("A round of {balls} balls: the slowest mark's answer, ms"),
            Self::MedianMark => format!("A round of {balls} balls: the median mark's answer, ms"),
            Self::RestartFew => format!("Restart with {} rooms, ms", stored / 100),
            Self::RestartMany => format!("Restart with {stored} rooms, ms"),
            Self::Sockets => "Most sockets held".to_owned(),
            Self::CallGenerator => "Generator busy during a call, %".to_owned(),
            Self::MovesGenerator => "Generator busy during moves, %".to_owned(),
            Self::JoinGenerator => "Generator busy during joins, %".to_owned(),
            Self::RoundGenerator => "Generator busy during the round, %".to_owned(),
        }
    }
}

#[derive(Default)]
pub struct Report {
    samples: Vec<(Figure, Program, f64)>,
}

enum Bound {
    AtMost(f64),
    AtLeast(f64),
    /// Neither side is more than so many times the other.
    Within(f64),
}

impl Report {
    pub fn add(&mut self, program: Program, figures: Figures) {
        self.samples.extend(
            figures
                .into_iter()
                .map(|(figure, value)| (figure, program, value)),
        );
    }

    /// Medians over the rounds, with the least and the most.
    pub fn figures(&self, options: &Options) -> String {
        let names: Vec<_> = options
            .servers
            .iter()
            .map(|program| program.driver().name())
            .collect();
        let mut table = format!(
            "| Median (range) | {} |\n|---|{}\n",
            names.join(" | "),
            "---:|".repeat(names.len())
        );
        let rows: std::collections::BTreeSet<_> =
            self.samples.iter().map(|sample| sample.0).collect();
        for figure in rows {
            let cells: Vec<_> = options
                .servers
                .iter()
                .map(|&program| cell(&self.sorted(figure, program)))
                .collect();
            table += &format!("| {} | {} |\n", figure.title(options), cells.join(" | "));
        }
        table
    }

    /// Leaves out a target whose figures were not measured.
    pub fn targets(&self, options: &Options) -> String {
        use {Bound::*, Figure::*, Program::*};
        let of = |figure, program| {
            Some(self.sorted(figure, program))
                .filter(|all| !all.is_empty())
                .map(median)
        };
        let against = |figure, peer| Some(of(figure, Parlor)? / of(figure, peer)?);
        let growth = |large, small| Some(of(large, Parlor)? / of(small, Parlor)?);
        let crowds = options.players as f64 / (options.players / 10) as f64;
        let slowest_mark = self.sorted(SlowestMark, Parlor).pop();
        let targets = [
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
                "Moves a second, to Bun's (an aim)",
                against(Moves, Bun),
                AtLeast(1.0),
            ),
            ("Memory per player, KiB", of(Memory, Parlor), AtMost(4.0)),
            (
                "Time to join, to Socket.IO's",
                against(Join, Socketio),
                AtMost(1.0 / 3.0),
            ),
            (
                "Time per player, to a tenth of the crowd's",
                growth(Join, TenthJoin).map(|all| all / crowds),
                Within(1.5),
            ),
            (
                "Bytes per player, to a tenth of the crowd's",
                growth(JoinBytes, TenthBytes),
                Within(1.5),
            ),
            (
                "The slowest mark of any round, ms",
                slowest_mark,
                AtMost(options.interval_ms.into()),
            ),
            (
                "Restart, to that with a hundredth of the rooms",
                growth(RestartMany, RestartFew),
                AtMost(2.0),
            ),
        ];
        let mut table = "| Target | Parlor | Wanted | Outcome |\n|---|---:|---|---|\n".to_owned();
        for (title, value, bound) in targets {
            let Some(value) = value else { continue };
            let (words, limit, is_met) = match bound {
                AtMost(limit) => ("at most", limit, value <= limit),
                AtLeast(limit) => ("at least", limit, value >= limit),
                Within(limit) => (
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

    fn sorted(&self, figure: Figure, program: Program) -> Vec<f64> {
        let matching = self
            .samples
            .iter()
            .filter(|sample| (sample.0, sample.1) == (figure, program));
        let mut values: Vec<_> = matching.map(|sample| sample.2).collect();
        values.sort_by(f64::total_cmp);
        values
    }
}

fn cell(sorted: &[f64]) -> String {
    match *sorted {
        [] => String::new(),
        [only] => rounded(only),
        [least, .., most] => format!(
            "{} ({}–{})",
            rounded(median(sorted.to_vec())),
            rounded(least),
            rounded(most)
        ),
    }
}

fn rounded(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0]
        .into_iter()
        .filter(|&step| value.abs() < step)
        .count();
    format!("{value:.decimals$}")
}

/// Not a number if there are no values.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    match values.len() {
        0 => f64::NAN,
        count => values[(count - 1) / 2].midpoint(values[count / 2]),
    }
}
