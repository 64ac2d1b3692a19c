//! Writing a record as FF[4] in UTF-8.

use super::{APPLICATION, Mark, Node, Record, Stone, Symbol, Tree};
use crate::go::{Board, Clock, Color, Move, Point, Rules};

impl Record {
    /// Writes the game as the text of an SGF file. `territory` says whose each point was, if the
    /// game was counted.
    pub fn to_sgf(&self, clock: Option<Clock>, territory: Option<&Board>) -> String {
        let tree = Tree::of_record(self);
        let end = tree.nodes().last().map_or(0, |node| node.id);
        tree.to_sgf(self, clock, territory.map(|board| (end, board)))
    }
}

impl Tree {
    /// Writes the game with all its variations as the text of an SGF file. `about` gives the size,
    /// the names and the terms. `territory` is a node's id, and whose each point is there.
    pub fn to_sgf(
        &self,
        about: &Record,
        clock: Option<Clock>,
        territory: Option<(u32, &Board)>,
    ) -> String {
        let mut children = vec![Vec::new(); self.nodes().len()];
        for (index, node) in self.nodes().iter().enumerate() {
            if let Some(parent) = node.parent.and_then(|parent| self.index(parent)) {
                children[parent].push(index);
            }
        }
        let mut file = Writer {
            text: String::new(),
            size: about.size,
        };
        // A stack and not recursion, since variations nest thousands deep.
        let mut to_write = vec![Part::Close, Part::Node(0, "(;")];
        while let Some(part) = to_write.pop() {
            let Part::Node(index, opening) = part else {
                file.text += ")";
                continue;
            };
            let node = &self.nodes()[index];
            file.text += opening;
            if index == 0 {
                file.game_info(about, clock);
            }
            file.node(node);
            if let Some((_, board)) = territory.filter(|&(id, _)| id == node.id) {
                let owned = Stone::all_on(board);
                file.points("TB", &owned, Some(Color::Black));
                file.points("TW", &owned, Some(Color::White));
            }
            match &children[index][..] {
                &[only] => to_write.push(Part::Node(only, "\n;")),
                several => to_write.extend(
                    (several.iter().rev()).flat_map(|&it| [Part::Close, Part::Node(it, "\n(;")]),
                ),
            }
        }
        file.text + "\n"
    }
}

enum Part {
    /// A node's index, and what comes before it.
    Node(usize, &'static str),
    Close,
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

    fn node(&mut self, node: &Node) {
        self.points("AB", &node.setup, Some(Color::Black));
        self.points("AW", &node.setup, Some(Color::White));
        self.points("AE", &node.setup, None);
        if let Some(Move { color, at }) = node.r#move {
            let letters = at.map(|at| self.letters(at));
            self.property(letter(color), &letters.unwrap_or_default());
        }
        self.optional("PL", node.to_play.map(letter));
        self.optional("N", node.name.as_deref());
        self.optional("C", node.comment.as_deref());
        // A property may stand only once in a node.
        let mut marks = Vec::from_iter(node.marks.iter().map(|mark| self.mark(mark)));
        marks.sort_unstable();
        let mut previous = "";
        for (name, value) in marks {
            self.property(if name == previous { "" } else { name }, &value);
            previous = name;
        }
    }

    fn mark(&self, Mark { at, symbol }: &Mark) -> (&'static str, String) {
        let point = self.letters(*at);
        match symbol {
            Symbol::Triangle => ("TR", point),
            Symbol::Square => ("SQ", point),
            Symbol::Circle => ("CR", point),
            Symbol::Cross => ("MA", point),
            Symbol::Label(text) => ("LB", format!("{point}:{text}")),
        }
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
