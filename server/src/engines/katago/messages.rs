//! A position as a query of KataGo's analysis protocol, and its response as an evaluation.

use std::time::Duration;

use anyhow::{Context, ensure};
use parlor_engine::work::GoPosition;
use parlor_gtp::katago_rules;
use parlor_protocol::go::{Color, Evaluation, Move, Point, Suggestion};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::engines::MAX_KOMI;

/// No game gives such a lead. It keeps the stored number short and finite.
const MAX_LEAD: f64 = 99_999.0;
const MAX_SUGGESTIONS: usize = 3;
/// The digit for a point that is surely Black's.
const MAX_OWNERSHIP: f64 = 8.0;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Response {
    root_info: RootInfo,
    move_infos: Vec<MoveInfo>,
    /// Row by row from the top left, from -1 for White to 1 for Black.
    ownership: Vec<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RootInfo {
    score_lead: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct MoveInfo {
    r#move: String,
    order: usize,
    score_lead: f64,
}

fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

fn told_komi(position: &GoPosition) -> f64 {
    (position.komi.clamp(-MAX_KOMI, MAX_KOMI) * 2.0).round() / 2.0
}

pub fn query(position: &GoPosition, visits: u32, time: Duration) -> Value {
    let board = &position.first_board;
    let stones = (board.points()).filter_map(|at| Some((letter(board.get(at)?), at)));
    let moves = position.moves.iter().map(|&Move { color, at }| {
        (
            letter(color),
            at.map_or("pass".to_owned(), |at| at.to_string()),
        )
    });
    let first = position
        .moves
        .first()
        .map_or(position.to_play, |first| first.color);
    json!({
        "boardXSize": board.size(),
        "boardYSize": board.size(),
        "rules": katago_rules(position.rules).unwrap_or("japanese"),
        "komi": told_komi(position),
        "whiteHandicapBonus": "0",
        "initialStones": Vec::from_iter(stones),
        "initialPlayer": letter(first),
        "moves": Vec::from_iter(moves),
        "maxVisits": visits,
        "includeOwnership": true,
        // These hold whatever the operator's own config says.
        "overrideSettings": {"reportAnalysisWinratesAs": "BLACK", "maxTime": time.as_secs_f64()},
    })
}

pub fn evaluation(node: u32, position: &GoPosition, response: Value) -> anyhow::Result<Evaluation> {
    let mut response: Response =
        serde_json::from_value(response).context("its answer makes no sense")?;
    let board = &position.board;
    let size = usize::from(board.size());
    ensure!(
        response.ownership.len() == size * size,
        "its answer is for another board"
    );

    let lead = |told: f64| {
        let lead = told + told_komi(position) - position.komi;
        (lead.clamp(-MAX_LEAD, MAX_LEAD) * 10.0).round() / 10.0
    };
    let suggestion = |info: &MoveInfo| {
        let at = match info.r#move.as_str() {
            "pass" => None,
            name => Some(name.parse().ok().filter(|&at: &Point| board.contains(at))?),
        };
        Some(Suggestion {
            at,
            lead: lead(info.score_lead),
        })
    };
    let digit = |owner: &f64| {
        let share = (owner.clamp(-1.0, 1.0) + 1.0) / 2.0;
        char::from(b'0' + (share * MAX_OWNERSHIP).round() as u8)
    };
    response.move_infos.sort_by_key(|info| info.order);
    let best = response.move_infos.iter().filter_map(suggestion);
    let rows = response.ownership.chunks(size);
    Ok(Evaluation {
        node,
        lead: lead(response.root_info.score_lead),
        best: best.take(MAX_SUGGESTIONS).collect(),
        ownership: rows.map(|row| row.iter().map(digit).collect()).collect(),
    })
}
