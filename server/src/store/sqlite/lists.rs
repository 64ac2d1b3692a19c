//! Each player's games and results.

use parlor_protocol::player::{MyGame, PastGame};
use parlor_protocol::{PlayerId, RoomCode};
use rusqlite::{Connection, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::Lists;
use parlor_engine::GameResult;

pub fn write(db: &Connection, room: &str, lists: &Lists) -> rusqlite::Result<()> {
    if let Some(glance) = &lists.glance {
        db.prepare_cached("REPLACE INTO glances VALUES (?, ?)")?
            .execute((room, json(glance)))?;
    }
    for &(player, is_member) in &lists.members {
        let change = if is_member {
            "INSERT OR IGNORE INTO members VALUES (?, ?)"
        } else {
            "DELETE FROM members WHERE room = ? AND player = ?"
        };
        db.prepare_cached(change)?
            .execute((room, player.to_string()))?;
    }
    for GameResult {
        player,
        started_at,
        round,
        played,
    } in &lists.results
    {
        let row = (player.to_string(), started_at, room, round, json(played));
        db.prepare_cached("REPLACE INTO results VALUES (?, ?, ?, ?, ?)")?
            .execute(row)?;
    }
    Ok(())
}

pub fn games_of(db: &Connection, player: PlayerId, most: u32) -> rusqlite::Result<Vec<MyGame>> {
    let query = "SELECT room, glance, updated_at, instr(waiting_for, ?1) > 0
                 FROM members JOIN glances USING (room) JOIN rooms ON code = room
                 WHERE player = ?1 ORDER BY 4 DESC, 3 DESC LIMIT ?2";
    let game = |row: &Row| {
        let updated_at = row.get(2)?;
        let my_turn = row.get(3)?;
        Ok(room_and_json(row)?.map(|(room, game)| MyGame {
            room,
            my_turn,
            updated_at,
            game,
        }))
    };
    db.prepare_cached(query)?
        .query_map((player.to_string(), most), game)?
        .filter_map(Result::transpose)
        .collect()
}

pub fn past_games_of(
    db: &Connection,
    player: PlayerId,
    most: u32,
) -> rusqlite::Result<Vec<PastGame>> {
    let query =
        "SELECT * FROM (SELECT room, played, started_at, round FROM results WHERE player = ?
                 ORDER BY 3 DESC, 1 DESC, 4 DESC LIMIT ?) ORDER BY 3, 1, 4";
    let game = |row: &Row| {
        let at = row.get(2)?;
        let round = row.get(3)?;
        Ok(room_and_json(row)?.map(|(room, game)| PastGame {
            room,
            started_at: at,
            game,
            round,
        }))
    };
    db.prepare_cached(query)?
        .query_map((player.to_string(), most), game)?
        .filter_map(Result::transpose)
        .collect()
}

/// The first two columns. A damaged row costs the list only that row.
fn room_and_json<T: DeserializeOwned>(row: &Row) -> rusqlite::Result<Option<(RoomCode, T)>> {
    Ok(row
        .get::<_, String>(0)?
        .parse()
        .ok()
        .zip(serde_json::from_str(&row.get::<_, String>(1)?).ok()))
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
