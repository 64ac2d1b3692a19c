//! A player's games and record, across rooms.

use parlor_protocol::nim::{self, Side};
use parlor_protocol::player::{Answer, PastGame, Question, Record};
use parlor_protocol::{PlayerId, Recap, go};

use crate::store::{Store, StoreError};

const MAX_LISTED: u32 = 100;
const RECENT: usize = 50;

/// A record is added up from at most this many of the latest games.
const MAX_COUNTED: u32 = 20_000;

pub async fn answer(
    store: &dyn Store,
    player: PlayerId,
    question: Question,
) -> Result<Answer, StoreError> {
    Ok(match question {
        Question::MyGames => Answer::MyGames {
            games: store.games_of(player, MAX_LISTED).await?,
        },
        Question::MyRecord => {
            Answer::MyRecord(record(store.past_games_of(player, MAX_COUNTED).await?))
        }
    })
}

/// `games` are in the order that they began.
fn record(mut games: Vec<PastGame>) -> Record {
    games.retain(|past| !matches!(&past.game, Recap::Bingo(round) if round.wins == 0));
    let mut record = Record::default();
    for past in &games {
        match &past.game {
            Recap::Nim(game) => add_nim(&mut record.nim, game),
            Recap::Go(go::Recap { color, result, .. }) => match result.winner() {
                Some(winner) if winner == *color => record.go.wins += 1,
                Some(_) => record.go.losses += 1,
                None => record.go.draws += 1,
            },
            Recap::Bingo(round) => record.bingo.wins += round.wins,
            Recap::Unknown(_) => {}
        }
    }
    record.nim.reverse();
    record.recent = games.into_iter().rev().take(RECENT).collect();
    record
}

/// A game left unfinished ends a streak as a loss does, until it is won after all. A hinted win neither ends nor extends
/// one.
fn add_nim(standings: &mut Vec<nim::Standing>, played: &nim::Recap) {
    let place = standings
        .iter()
        .position(|standing| standing.terms == played.terms && standing.level == played.level);
    let mut standing = place
        .map(|place| standings.remove(place))
        .unwrap_or_else(|| nim::Standing {
            terms: played.terms.clone(),
            level: played.level,
            wins: 0,
            hinted_wins: 0,
            losses: 0,
            unfinished: 0,
            streak: 0,
            best_streak: 0,
        });
    match played.winner {
        Some(Side::Player) => {
            standing.wins += 1;
            *if played.hinted {
                &mut standing.hinted_wins
            } else {
                &mut standing.streak
            } += 1;
        }
        Some(Side::Computer) => (standing.losses, standing.streak) = (standing.losses + 1, 0),
        None => (standing.unfinished, standing.streak) = (standing.unfinished + 1, 0),
    }
    standing.best_streak = standing.best_streak.max(standing.streak);
    standings.push(standing);
}
