//! Writing a record as FF[4] in UTF-8.

use super::{APPLICATION, Record, Stone};
use crate::go::{Board, Clock, Color, Move, Point, Rules};

impl Record {
    /// `territory` says whose each point was, if the game was counted.
    pub fn to_sgf(&self, clock: Option<Clock>, territory: Option<&Board>) -> String {
        let mut file = Writer {
            text: "(;".to_owned(),
            size: self.size,
        };
        file.game_info(self, clock);
        let stones = stones(&self.first_board);
        file.setup(&stones);
        let is_plain = stones.is_empty() && self.first_to_play == Color::Black;
        file.optional("PL", (!is_plain).then_some(letter(self.first_to_play)));
        file.optional("C", self.comment.as_deref());

        let mut to_play = self.first_to_play;
        for (index, step) in self.steps.iter().enumerate() {
            file.text += "\n;";
            file.setup(&step.setup);
            if let Some(Move { color, at }) = step.r#move {
                // The standard keeps set-up and moves in separate nodes.
                file.text += if step.setup.is_empty() { "" } else { ";" };
                file.property(
                    letter(color),
                    &at.map(|at| file.letters(at)).unwrap_or_default(),
                );
                to_play = color.other();
            }
            file.optional("C", step.comment.as_deref());
            let is_move_next = self
                .steps
                .get(index + 1)
                .is_some_and(|next| next.r#move.is_some());
            if to_play != step.to_play && !is_move_next {
                file.text += ";";
                file.property("PL", letter(step.to_play));
            }
            to_play = step.to_play;
        }
        if let Some(owned) = territory.map(self::stones) {
            file.points("TB", &owned, Some(Color::Black));
            file.points("TW", &owned, Some(Color::White));
        }
        file.text + ")\n"
    }
}

struct Writer {
    text: String,
    size: u8,
}

impl Writer {
    fn game_info(&mut self, record: &Record, clock: Option<Clock>) {
        self.text += &format!(
            "FF[4]CA[UTF-8]GM[1]AP[{APPLICATION}:{}]SZ[{}]",
            env!("CARGO_PKG_VERSION"),
            self.size
        );
        self.optional("RU", record.rules.map(rules_name));
        self.optional("KM", record.komi);
        self.optional("HA", Some(record.handicap).filter(|&stones| stones > 1));
        if let Some(clock) = clock {
            let (main_ms, overtime) = time_limits(clock);
            self.property("TM", &seconds(main_ms).to_string());
            self.optional("OT", overtime);
        }
        self.text += "\n";
        let Record {
            names,
            ranks,
            date,
            event,
            result,
            ..
        } = record;
        let labels = [
            &names.black,
            &ranks.black,
            &names.white,
            &ranks.white,
            date,
            event,
            result,
        ];
        for (name, label) in ["PB", "BR", "PW", "WR", "DT", "EV", "RE"]
            .into_iter()
            .zip(labels)
        {
            self.optional(name, label.as_deref());
        }
    }

    fn property(&mut self, name: &str, value: &str) {
        self.text.extend([
            name,
            "[",
            &value.replace('\\', "\\\\").replace(']', "\\]"),
            "]",
        ]);
    }

    fn optional(&mut self, name: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.property(name, &value.to_string());
        }
    }

    fn setup(&mut self, stones: &[Stone]) {
        self.points("AB", stones, Some(Color::Black));
        self.points("AW", stones, Some(Color::White));
        self.points("AE", stones, None);
    }

    fn points(&mut self, name: &str, stones: &[Stone], color: Option<Color>) {
        for (index, stone) in stones
            .iter()
            .filter(|stone| stone.color == color)
            .enumerate()
        {
            self.property(if index == 0 { name } else { "" }, &self.letters(stone.at));
        }
    }

    fn letters(&self, at: Point) -> String {
        [at.column(), self.size.saturating_sub(at.row() + 1)]
            .map(|line| char::from(b'a' + line))
            .iter()
            .collect()
    }
}

fn stones(board: &Board) -> Vec<Stone> {
    board
        .points()
        .map(|at| Stone {
            at,
            color: board.get(at),
        })
        .filter(|stone| stone.color.is_some())
        .collect()
}

fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::NewZealand => "NZ",
        _ => rules.name(),
    }
}

/// The main time, and the overtime in the words that other programs know.
fn time_limits(clock: Clock) -> (u64, Option<String>) {
    match clock {
        Clock::Absolute { main_ms } => (main_ms, None),
        Clock::Fischer {
            main_ms,
            increment_ms,
        } => (main_ms, Some(format!("{} fischer", seconds(increment_ms)))),
        Clock::ByoYomi {
            main_ms,
            period_ms,
            periods,
        } => (
            main_ms,
            Some(format!("{periods}x{} byo-yomi", seconds(period_ms))),
        ),
        Clock::Canadian {
            main_ms,
            period_ms,
            stones,
        } => (
            main_ms,
            Some(format!("{stones}/{} Canadian", seconds(period_ms))),
        ),
    }
}

fn seconds(ms: u64) -> f64 {
    ms as f64 / 1000.0
}
