//! What outlasts a round: the wins, the leaderboard and the proofs.

use std::collections::{HashMap, VecDeque};

use parlor_protocol::PlayerId;
use parlor_protocol::bingo::{Leader, Pattern, Prize, Proof, Serial, Winner};
use serde::{Deserialize, Serialize};

const LEADERS: usize = 10;

/// Proofs are kept, newest first, up to this many rounds and cards. The last round's is always kept.
const MAX_PROOFS: usize = 100;
const MAX_PROVEN_CARDS: usize = 30_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Night {
    wins: Vec<Win>,
    pub leaderboard: Vec<Leader>,
    proofs: VecDeque<Proof>,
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
        let (label, pattern, name) = (prize.label.clone(), prize.pattern, won.name.clone());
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

    pub fn forget_wins_after(&mut self, round: u32, calls: usize) {
        self.wins
            .retain(|win| win.round != round || win.calls <= calls);
    }

    pub fn unrank(&mut self, player: PlayerId) {
        self.wins
            .iter_mut()
            .filter(|win| win.player == Some(player))
            .for_each(|win| win.is_ranked = false);
    }

    /// Among equals, whoever won first stands first.
    pub fn rank(&mut self) {
        let (mut standings, mut places) = (Vec::<Leader>::new(), HashMap::new());
        for win in self.wins.iter().filter(|win| win.is_ranked) {
            let card = win.name.is_empty().then_some(win.card);
            let place = *places
                .entry((win.player, win.name.to_lowercase(), card))
                .or_insert_with(|| {
                    standings.push(Leader {
                        player: win.player,
                        name: win.name.clone(),
                        card,
                        wins: 0,
                    });
                    standings.len() - 1
                });
            standings[place].wins += 1;
        }
        standings.sort_by_key(|standing| std::cmp::Reverse(standing.wins));
        standings.truncate(LEADERS);
        self.leaderboard = standings;
    }

    pub fn keep_proof(&mut self, proof: Proof) {
        let mut cards = 0;
        let fits = |proof: &&Proof| {
            cards += proof.cards.len() + proof.late_cards.len();
            cards <= MAX_PROVEN_CARDS
        };
        self.proofs.push_front(proof);
        self.proofs.truncate(
            self.proofs
                .iter()
                .take_while(fits)
                .count()
                .clamp(1, MAX_PROOFS),
        );
    }

    pub fn proof(&self, round: u32) -> Option<&Proof> {
        self.proofs.iter().find(|proof| proof.round == round)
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
            let (label, name) = (cell(label.as_deref().unwrap_or_default()), cell(name));
            let (pattern, on_paper) = (
                serde_json::json!(pattern),
                if player.is_none() { "yes" } else { "no" },
            );
            csv += &format!(
                "{round},{},{label},{pattern},{name},{card},{on_paper},{calls}\r\n",
                prize + 1
            );
        }
        csv
    }
}

/// A spreadsheet runs what starts like a formula, and turns what has no letter into a number or a date. An apostrophe
/// in front keeps either as text. One that splits at semicolons ignores these quotes, so each part is guarded.
fn cell(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let has_digit = part.contains(|sign: char| sign.is_ascii_digit());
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
