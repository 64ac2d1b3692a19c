//! Sentences for what changed between two states of a game.

use parlor_client::protocol::GameYou;
use parlor_client::protocol::bingo::{Caller, PaperSet, Phase, View};
use parlor_client::{Change, Room, Update};
use parlor_rules::bingo::FREE;

use super::hand::Hand;
use super::host::hidden_calls;
use super::{clues, event, wording};

/// `is_full_screen` leaves out what the full screen shows anyway, so that the log has room for the
/// chat.
pub fn narrate(before: &Room, update: &Update, is_full_screen: bool) -> Vec<String> {
    let room = &*update.room;
    let (Some(was), Some(game)) = (before.bingo(), room.bingo()) else {
        return Vec::new();
    };
    let is_same_round = was.round == game.round;
    let mut lines = Vec::new();
    if is_same_round && game.calls.len() < was.calls.len() {
        lines.push(format!(
            "Taken back: {}.",
            wording::calls(game, was.calls.iter().skip(game.calls.len()))
        ));
    }
    if is_same_round && game.phase == Phase::Calling {
        lines.extend(clues::news(was, game));
        let answers = hidden_calls(room).iter().skip(hidden_calls(before).len());
        let answers = answers.map(|&ball| wording::label(game, ball));
        lines.extend(answers.map(|answer| format!("Only you see its answer: {answer}")));
    }
    if is_same_round && game.caller == Caller::None && game.winners.len() < was.winners.len() {
        lines.push("The host has disallowed a win.".into());
    }
    if !is_full_screen
        && !game.has_clues
        && matches!(update.change, Change::Event(_))
        && game.calls.len() > was.calls.len()
    {
        lines.extend(latest_ball(game, room));
    }
    for winner in game
        .winners
        .iter()
        .filter(|winner| !is_same_round || !was.winners.contains(winner))
    {
        let is_mine = room.cards().iter().any(|held| held.serial == winner.card);
        lines.push(format!(
            "Bingo! {}{}",
            wording::win(game, winner),
            if is_mine { " That is you!" } else { "" }
        ));
        lines.extend(clues::of_win(game, winner));
        if game.caller == Caller::None && winner.mask != 0 {
            let mut marked = winner.rows.balls_in(winner.mask);
            marked.retain(|&ball| ball != FREE);
            lines.push(format!("  Marked: {}.", wording::calls(game, &marked)));
        }
    }
    if wording::state(was) != wording::state(game) && (!is_full_screen || was.phase != game.phase) {
        lines.push(wording::state(game));
    }
    if game.phase == Phase::Finished {
        let is_new = was.phase != game.phase || was.leaderboard != game.leaderboard;
        lines.extend(wording::leaders(game).filter(|_| is_new));
    } else if wording::goal(was) != wording::goal(game) {
        lines.push(wording::goal(game));
        lines.extend(wording::shape(game).filter(|_| !is_full_screen));
    }
    let known = event::notes(was);
    lines.extend(
        event::notes(game)
            .into_iter()
            .filter(|note| !known.contains(note)),
    );
    let serials = |room: &Room| {
        room.cards()
            .iter()
            .map(|held| held.serial)
            .collect::<Vec<_>>()
    };
    if !is_full_screen && serials(before) != serials(room) {
        lines.push("Your cards have changed.".into());
        lines.extend(wording::cards(game, room.cards()));
    }
    let made = paper(room).iter().skip(paper(before).len());
    lines.extend(made.map(|set| format!("Paper cards {} to {} are ready.", set.first, set.last)));
    let can_claim = |game, room: &Room| {
        Hand {
            game,
            cards: room.cards(),
        }
        .can_claim()
    };
    if !is_full_screen && can_claim(game, room) && !can_claim(was, before) {
        lines.push("You have a winning card. Type bingo to claim.".into());
    }
    lines
}

fn latest_ball(game: &View, room: &Room) -> Option<String> {
    let &ball = game.calls.last()?;
    let holders = room
        .cards()
        .iter()
        .zip(1..)
        .filter(|(held, _)| held.rows.cell_of(ball).is_some());
    let places: String = holders
        .map(|(_, number): (_, usize)| format!(" On card {number}."))
        .collect();
    Some(format!(
        "Ball {}: {}.{places}",
        game.calls.len(),
        wording::call(game, ball)
    ))
}

fn paper(room: &Room) -> &[PaperSet] {
    let GameYou::Bingo(you) = &room.you.game else {
        return &[];
    };
    you.desk.as_ref().map_or(&[], |desk| &desk.paper)
}
