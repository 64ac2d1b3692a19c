//! The host's commands.

use parlor_client::Room;
use parlor_client::protocol::bingo::{
    Action, Answer, Ball, CheckedCard, Guest, Phase, Question, Run, Serial, Settings, Variant, View,
};
use parlor_client::protocol::{GameYou, Role};

use super::{arguments, event, wording};
use crate::play::ui::{Help, Intent};

pub const COMMANDS: &[Help] = &[
    (
        "start [PHRASE]",
        "start the round, mixing a phrase into the draw",
    ),
    (
        "call [BALL]",
        "call the next ball, or enter one from the cage",
    ),
    ("back", "take back the cage's latest ball"),
    ("reveal", "show the answers to the clues so far"),
    ("disallow CARD", "take back a win, where nobody calls"),
    ("pause, resume", "stop the caller, or go on"),
    ("every 5s|hand", "set the pace"),
    ("check NUMBER", "check a paper card"),
    ("award NUMBER [NAME]", "give a paper card the prize"),
    ("end, next", "end the round, or go to the next"),
    ("night", "begin a new night, between rounds"),
    ("pattern A, B", "choose the prizes, before a round"),
    ("redeal", "deal everyone new cards, before a round"),
    ("guests [NAME]", "list who is nearest to winning"),
    ("play CARDS", "play along"),
    ("paper COUNT", "make paper cards, to print from a browser"),
    ("handout 1-40, 45", "note the paper cards in people's hands"),
    (
        "key",
        "show the host key, which moves hosting to another device",
    ),
];

pub fn is_host(room: &Room) -> bool {
    room.you.role == Role::Host
}

/// None if the word is not one of a host's commands.
pub fn command(
    word: &str,
    rest: &str,
    game: &View,
    room: &Room,
) -> Option<Result<Vec<Intent>, String>> {
    let act = |action: Action| vec![Intent::act(action)];
    let ask = |question: Question| vec![Intent::Ask(question.into())];
    let given = |text: &str| (!text.is_empty()).then(|| text.trim().to_owned());
    Some(match word {
        "start" => Ok(act(Action::Start {
            phrase: given(rest),
        })),
        "call" if rest.is_empty() && game.cage => {
            Err("Name the ball that came out of the cage.".into())
        }
        "call" if rest.is_empty() => Ok(act(Action::Call { ball: None })),
        "call" => {
            wording::ball_named(game, rest).map(|ball| act(Action::Call { ball: Some(ball) }))
        }
        "reveal" => Ok(act(Action::Reveal)),
        "disallow" => serial(rest).map(|card| act(Action::Disallow { card })),
        "back" => (hidden_calls(room).last())
            .or(game.calls.last())
            .map(|&ball| act(Action::TakeBack { ball }))
            .ok_or(wording::called(game)),
        "pause" if game.interval_ms.is_none() => {
            Err("There is no timer to pause. Set one with: every 5s".into())
        }
        "pause" => Ok(act(Action::Pause { paused: true })),
        "resume" if game.held => Ok(act(Action::Hold { held: false })),
        "resume" => Ok(act(Action::Pause { paused: false })),
        "every" if rest == "hand" => Ok(act(Action::SetPace { interval_ms: None })),
        "every" => arguments::duration(rest).map(|pace| {
            act(Action::SetPace {
                interval_ms: Some(pace),
            })
        }),
        "check" => serial(rest).map(|card| ask(Question::CheckCard { card })),
        "award" => {
            let (card, name) = rest.split_once(' ').unwrap_or((rest, ""));
            let award = |card| {
                [
                    Action::Award {
                        card,
                        name: given(name),
                    },
                    Action::Hold { held: false },
                ]
            };
            serial(card).map(|card| award(card).map(Intent::act).into())
        }
        "end" => Ok(vec![
            Intent::act(Action::EndRound).with_confirmation("End the round now?"),
        ]),
        "next" if game.phase == Phase::Calling => Ok(vec![
            Intent::act(Action::NextRound).with_confirmation("Leave this round unfinished?"),
        ]),
        "next" => Ok(act(Action::NextRound)),
        "night" => Ok(vec![Intent::act(Action::NewNight).with_confirmation(
            "Clear the scores, and drop the guests who are away?",
        )]),
        "pattern" if game.has_clues || !game.pictures.is_empty() => {
            Err("A game with clues or pictures is changed in a browser.".into())
        }
        "pattern" => rest
            .split(',')
            .map(arguments::prize)
            .collect::<Result<_, _>>()
            .map(|prizes| {
                let mut settings = Box::new(settings_of(game));
                settings.prizes = Some(prizes);
                act(Action::Configure { settings })
            }),
        "redeal" => Ok(vec![
            Intent::act(Action::Redeal),
            Intent::Say("Everyone has new cards.".into()),
        ]),
        "guests" => Ok(ask(Question::Guests {
            search: rest.into(),
        })),
        "play" => match rest.parse() {
            Ok(cards) => Ok(act(Action::SetCards {
                player: game.host.player,
                cards,
            })),
            Err(_) => Err("Say how many cards you want, from 0 to 12.".into()),
        },
        "paper" => rest
            .parse()
            .map(|count| act(Action::AddPaper { count }))
            .or(Err("Say how many cards.".into())),
        "handout" => rest
            .split(',')
            .map(run)
            .collect::<Result<_, _>>()
            .map(|cards| {
                vec![
                    Intent::act(Action::HandOut { cards }),
                    Intent::Say(format!("Handed out: {rest}.")),
                ]
            }),
        "key" => match &room.you.game {
            GameYou::Bingo(you) => Ok(you
                .desk
                .iter()
                .map(|desk| Intent::Say(format!("Host key: {}", desk.key)))
                .collect()),
            _ => return None,
        },
        _ => return None,
    })
}

/// Reports a check of a paper card. A winning card holds the caller until it is awarded, and any
/// other lets the round go on.
pub fn verdict(checked: &CheckedCard, game: &View) -> Vec<Intent> {
    let card = checked.book.unwrap_or(checked.card);
    let what = if checked.book.is_some() {
        "Book"
    } else {
        "Paper card"
    };
    let wins = checked.refusal.is_none();
    let mut intents = vec![Intent::Say(match &checked.refusal {
        None => {
            format!(
                "{what} {card} is good for {}. Next: award {card} NAME",
                Vec::from_iter(
                    ([checked.prize].iter().chain(&checked.more_prizes))
                        .map(|&prize| wording::prize(game, prize))
                )
                .join(", ")
            )
        }
        Some(refusal) => format!("{what} {card}: {refusal}"),
    })];
    if wins && !checked.handed_out {
        intents.push(Intent::Say(
            "It was not noted as handed out before the first ball.".into(),
        ));
    }
    intents.extend(
        (game.phase == Phase::Calling && game.held != wins)
            .then(|| Intent::act(Action::Hold { held: wins })),
    );
    intents
}

pub fn guests(answer: &Answer) -> Vec<String> {
    let Answer::Guests {
        guests,
        cards,
        one_away,
        listed,
        ..
    } = answer
    else {
        return Vec::new();
    };
    let line = |guest: &Guest| {
        let to_go = guest.to_go.map_or("cannot win this round".into(), |balls| {
            format!("{balls} to go")
        });
        format!(
            "{}: {to_go}{}.",
            event::person(&guest.name, guest.namesake),
            if guest.here { "" } else { ", away" }
        )
    };
    listed
        .iter()
        .map(line)
        .chain([format!(
            "Guests: {guests}. Cards: {cards}. One away: {one_away}."
        )])
        .collect()
}

pub fn hidden_calls(room: &Room) -> &[Ball] {
    match &room.you.game {
        GameYou::Bingo(you) => you.desk.as_ref().map_or(&[], |desk| &desk.hidden_calls),
        _ => &[],
    }
}

fn serial(text: &str) -> Result<Serial, String> {
    text.trim()
        .parse()
        .map_err(|_| "Give the number that is printed on the card.".into())
}

fn run(text: &str) -> Result<Run, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Ok(Run {
        first: serial(first)?,
        last: serial(last)?,
    })
}

fn settings_of(game: &View) -> Settings {
    let mut settings = Settings::default();
    settings.variant = game.variant;
    settings.words = game.words.clone();
    settings.size = (game.variant == Variant::Words).then_some(game.size);
    settings.free_center = game.free_center;
    settings.cards = game.cards;
    settings.skip_columns = game.skip_columns;
    settings.interval_ms = game.interval_ms;
    settings.cage = game.cage;
    settings.tie_ms = game.tie_ms;
    settings.winners_per_prize = game.winners_per_prize;
    settings.late_cards_win = game.late_cards_win;
    settings.needs_latest_ball = game.needs_latest_ball;
    settings.false_claim_ms = game.false_claim_ms;
    settings.auto_mark = game.auto_mark;
    settings.wild = game.wild;
    settings.prize_order = game.prize_order;
    settings.caller = game.caller;
    settings.voice_language.clone_from(&game.voice_language);
    settings
}
