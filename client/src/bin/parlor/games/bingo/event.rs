//! Sentences for the programme, intervals, the raffle and wild numbers.

use parlor_client::protocol::bingo::{Phase, View};

/// A name, with the number that tells it from another guest's.
pub fn person(name: &str, namesake: Option<u32>) -> String {
    namesake.map_or(name.into(), |number| format!("{name} ({number})"))
}

/// Such as "Round 3", or "Game 2 of 5 (Orange)".
pub fn round(game: &View) -> String {
    let in_programme = game
        .current_game
        .and_then(|place| programme_game(game, place));
    in_programme
        .unwrap_or_else(|| format!("Round {}", game.round.saturating_sub(game.earlier_rounds)))
}

/// What holds now, a sentence each. A new one is news.
pub fn notes(game: &View) -> Vec<String> {
    let wild: Vec<String> = game.wild_balls.iter().map(ToString::to_string).collect();
    let wild = (!wild.is_empty()).then(|| format!("Wild numbers: {}.", wild.join(", ")));
    let next = (game.next_game.filter(|_| game.phase == Phase::Finished))
        .and_then(|place| programme_game(game, place))
        .map(|next| format!("Next: {next}."));
    let interval = (game.intermission.as_ref()).map(|it| format!("Interval. {}", it.message));
    let raffle = game.raffle.iter().map(|won| {
        let who = (won.ticket).map_or_else(
            || person(&won.name, won.namesake),
            |it| format!("ticket {it}"),
        );
        format!("Raffle: {who} wins. {}", won.label)
    });
    let notes = [game.title.clone(), wild, next, interval]
        .into_iter()
        .flatten();
    notes
        .chain(raffle)
        .map(|note| note.trim_end().to_owned())
        .collect()
}

fn programme_game(game: &View, place: usize) -> Option<String> {
    let number = format!("Game {} of {}", place + 1, game.programme.len());
    Some(match game.programme.get(place)?.name.as_str() {
        "" => number,
        name => format!("{number} ({name})"),
    })
}
