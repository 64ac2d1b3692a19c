//! A group of appends, as one call of `parlor.append`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::pool::Pool;
use super::signed;
use crate::store::{Append, StoreError, checksum};

/// All of an append but its batch and its checkpoint's state. JSON is passed as text, since `jsonb`
/// refuses `\u0000`.
#[derive(Serialize)]
struct Head<'a> {
    room: &'a str,
    position: i64,
    at: i64,
    kind: Option<&'a str>,
    deadline: Option<i64>,
    active_at: Option<i64>,
    is_used: Option<bool>,
    version: Option<u32>,
    state_checksum: Option<i32>,
    glance: Option<String>,
    waiting_for: Option<String>,
    joined: Vec<String>,
    gone: Vec<String>,
    credits: Vec<(String, i64, u32, String)>,
}

impl<'a> Head<'a> {
    fn of(append: &'a Append) -> Self {
        let summary = append.summary.as_ref();
        let lists = &append.lists;
        // A statement can change a row only once, so only the last change to each is kept.
        let members: BTreeMap<_, _> = lists
            .members
            .iter()
            .map(|(player, is)| (player.to_string(), *is))
            .collect();
        let members = |wanted| {
            members
                .iter()
                .filter(move |(_, is)| **is == wanted)
                .map(|(player, _)| player.clone())
        };
        let credits: BTreeMap<_, _> = (lists.results.iter())
            .map(|credit| {
                (
                    (
                        credit.player.to_string(),
                        signed(credit.started_at),
                        credit.round,
                    ),
                    &credit.played,
                )
            })
            .collect();
        Self {
            room: append.room.as_str(),
            position: signed(append.position),
            at: signed(append.at),
            kind: summary.map(|summary| &*summary.kind),
            deadline: summary.and_then(|summary| summary.deadline).map(signed),
            active_at: summary.map(|summary| signed(summary.active_at)),
            is_used: summary.map(|summary| summary.is_used),
            version: append
                .checkpoint
                .as_ref()
                .map(|checkpoint| checkpoint.version),
            state_checksum: (append.checkpoint.as_ref()).map(|checkpoint| {
                let state = checkpoint.state.as_bytes();
                checksum::of(append.room.as_str(), append.position, state)
            }),
            glance: lists.glance.as_ref().map(json),
            waiting_for: lists.waiting_for.as_ref().map(json),
            joined: members(true).collect(),
            gone: members(false).collect(),
            credits: credits
                .into_iter()
                .map(|((player, at, round), game)| (player, at, round, json(game)))
                .collect(),
        }
    }
}

pub async fn commit(
    pool: &Pool,
    me: Option<i64>,
    group: Vec<Append>,
) -> Result<Vec<Result<(), StoreError>>, StoreError> {
    let heads = json(&group.iter().map(Head::of).collect::<Vec<_>>());
    let batches: Vec<_> = group.iter().map(|append| append.batch.as_bytes()).collect();
    let checksums: Vec<_> = group.iter().map(Append::checksum).collect();
    let states: Vec<_> = group
        .iter()
        .map(|append| Some(append.checkpoint.as_ref()?.state.as_bytes()))
        .collect();
    let call = "SELECT parlor.append($1, $2::text::jsonb, $3, $4, $5)";
    let mut written: Vec<i64> = pool
        .row(call, &[&me, &heads, &batches, &checksums, &states])
        .await?
        .get(0);
    written.sort_unstable();
    let outcome = |number| {
        written
            .binary_search(&number)
            .map(drop)
            .map_err(|_| StoreError::Conflict)
    };
    Ok((1..).take(group.len()).map(outcome).collect())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
