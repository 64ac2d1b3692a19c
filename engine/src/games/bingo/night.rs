//! What outlasts a round: the wins, the leaderboard and the proofs.

use std::collections::VecDeque;

use parlor_protocol::bingo::{Leader, Pattern, Prize, Serial, Winner};
use parlor_protocol::{Person, PlayerId};
use serde::{Deserialize, Serialize};

use super::leaderboard::Leaderboard;
use super::proof::SealedRound;

/// Proofs are kept, newest first, up to this many rounds and cards. The last round's is always
/// kept.
const MAX_PROOFS: usize = 100;
const MAX_PROVEN_CARDS: usize = 30_000;

/// Every win stays in memory, so past this many a room starts no more rounds. It is enough for 5,000
/// rounds with 20 winners each.
const MAX_WINS: usize = 100_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Night {
    wins: Vec<Win>,
    /// As of the last `rank`. It lags behind `wins` while a prize is open.
    pub leaders: Vec<Leader>,
    /// The newest first.
    past_rounds: VecDeque<SealedRound>,
    /// It has counted the first `counted` of `wins`.
    #[serde(skip)]
    leaderboard: Leaderboard,
    #[serde(skip)]
    counted: usize,
}

#[derive(Serialize, Deserialize)]
struct Win {
    round: u32,
    prize: usize,
    label: Option<String>,
    pattern: Pattern,
    player: Option<PlayerId>,
    name: String,
    card: Serial,
    calls: usize,
    /// False once its player is removed.
    is_ranked: bool,
}

impl Night {
    pub fn add_win(&mut self, round: u32, prize: &Prize, won: &Winner) {
        let label = prize.label.clone();
        let pattern = prize.pattern;
        let name = won.name.clone();
        let Winner {
            prize,
            player,
            card,
            calls,
            ..
        } = *won;
        self.wins.push(Win {
            round,
            prize,
            label,
            pattern,
            player,
            name,
            card,
            calls,
            is_ranked: true,
        });
    }

    pub fn is_full(&self) -> bool {
        self.wins.len() >= MAX_WINS
    }

    pub fn forget_wins_after(&mut self, round: u32, calls: usize) {
        self.wins
            .retain(|win| win.round != round || win.calls <= calls);
        self.recount();
    }

    pub fn unrank(&mut self, player: PlayerId) {
        self.wins
            .iter_mut()
            .filter(|win| win.player == Some(player))
            .for_each(|win| win.is_ranked = false);
        self.recount();
    }

    pub fn replace_player(&mut self, from: PlayerId, to: &Person) {
        for win in self.wins.iter_mut().filter(|win| win.player == Some(from)) {
            win.player = Some(to.player);
            win.name.clone_from(&to.name);
        }
        self.recount();
    }

    /// Brings `leaders` up to date, and returns whether that changed them.
    pub fn rank(&mut self) -> bool {
        for win in self.wins[self.counted..].iter().filter(|win| win.is_ranked) {
            self.leaderboard.add_win(win.player, &win.name, win.card);
        }
        self.counted = self.wins.len();
        let before = std::mem::replace(&mut self.leaders, self.leaderboard.leaders());
        before != self.leaders
    }

    fn recount(&mut self) {
        self.leaderboard = Leaderboard::default();
        self.counted = 0;
        self.rank();
    }

    pub fn keep_round(&mut self, round: SealedRound) {
        self.past_rounds.push_front(round);
        let mut cards = 0;
        let fitting = self.past_rounds.iter().take_while(|round| {
            cards += round.card_count();
            cards <= MAX_PROVEN_CARDS
        });
        self.past_rounds
            .truncate(fitting.count().clamp(1, MAX_PROOFS));
    }

    pub fn past_round(&self, number: u32) -> Option<&SealedRound> {
        self.past_rounds.iter().find(|round| round.number == number)
    }

    /// It starts with a byte-order mark, without which Excel does not read UTF-8.
    pub fn csv(&self) -> String {
        let mut csv = "\u{feff}round,prize,label,pattern,name,card,on_paper,calls\r\n".to_owned();
        for Win {
            round,
            prize,
            label,
            pattern,
            player,
            name,
            card,
            calls,
            ..
        } in &self.wins
        {
            let label = cell(label.as_deref().unwrap_or_default());
            let name = cell(name);
            let pattern = serde_json::json!(pattern);
            let on_paper = if player.is_none() { "yes" } else { "no" };
            csv += &format!(
                "{round},{},{label},{pattern},{name},{card},{on_paper},{calls}\r\n",
                prize + 1
            );
        }
        csv
    }
}

/// A spreadsheet runs what starts like a formula, and turns what has no letter into a number or a
/// date. An apostrophe in front keeps either as text. One that splits at semicolons ignores these
/// quotes, so each part is guarded.
fn cell(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let has_digit = part.contains(|character: char| character.is_ascii_digit());
        let is_figure = part == text
            && has_digit
            && (!part.contains(char::is_alphabetic) || part.parse::<f64>().is_ok());
        format!("{}{part}", if is_formula || is_figure { "'" } else { "" })
    };
    format!(
        "\"{}\"",
        text.split(';')
            .map(guard)
            .collect::<Vec<_>>()
            .join(";")
            .replace('"', "\"\"")
    )
}
