//! The commands and sentences about who sits and who watches.

use parlor_client::protocol::go::{Action, Color, View};
use parlor_client::protocol::{GameYou, PlayerId, go, room};

use super::viewer::Viewer;
use crate::play::ui::{Help, Intent};

pub const FOR_PLAYERS: [Help; 4] = [
    ("key", "show your seat's key, which works at any address"),
    ("cancel", "cancel your invitation"),
    ("admit", "let someone into your opponent's seat"),
    ("mute, unmute, remove NAME", "a watcher in the chat"),
];

pub const FOR_WATCHERS: [Help; 2] = [
    ("claim black|white", "ask the opponent for your lost seat"),
    ("reclaim", "take back the seat that you held"),
];

pub fn command(word: &str, rest: &str, viewer: Viewer) -> Option<Intent> {
    let code = viewer.room.code;
    Some(match (word, rest.to_lowercase().as_str()) {
        ("key", "") => match you(viewer)?.seat_key.as_ref() {
            Some(key) => Intent::Say(format!(
                "Keep this private. It gives your seat to anyone, at any address of the server: \
                 parlor join {code} --key {key}"
            )),
            None => Intent::Problem("You have no seat in this game.".into()),
        },
        ("cancel", "") => {
            Intent::act(Action::CancelInvitation).with_confirmation("Cancel the invitation?")
        }
        ("claim", "black") => claim(Color::Black),
        ("claim", "white") => claim(Color::White),
        ("claim", _) => Intent::Problem("Say `claim black` or `claim white`.".into()),
        ("reclaim", "") => Intent::act(Action::ReclaimSeat),
        ("rewind", "") => match viewer.game.revoked_grant {
            Some(grant) if grant.can_rewind && viewer.plays(grant.color) => {
                Intent::act(Action::Rewind).with_confirmation(format!(
                    "Go back from move {} to move {} for good?",
                    viewer.game.moves.len(),
                    grant.moves
                ))
            }
            _ => Intent::Problem("Nothing was played in your place.".into()),
        },
        ("admit", "") => match claim_to_answer(viewer) {
            Some(player) => Intent::act(Action::GrantSeat { player })
                .with_confirmation("Are you sure that this is your opponent?"),
            None => Intent::Problem("Nobody is asking for your opponent's seat.".into()),
        },
        ("mute" | "unmute" | "remove", name) => match (watcher_called(name, viewer), word) {
            (None, _) => Intent::Problem("Name a watcher who has written in the chat.".into()),
            (Some(player), "remove") => Intent::act(room::Action::Remove { player })
                .with_confirmation("Remove this watcher for good?"),
            (Some(player), _) => Intent::act(room::Action::Mute {
                player,
                muted: word == "mute",
            }),
        },
        _ => return None,
    })
}

/// Who is asking this player for the opponent's seat.
pub fn claim_to_answer(viewer: Viewer) -> Option<PlayerId> {
    let claim = viewer.game.seat_claims[viewer.room.color()?.other()].as_ref();
    claim.map(|who| who.player)
}

pub fn is_watcher(player: PlayerId, game: &View) -> bool {
    let mut seated = Color::BOTH.iter().flat_map(|&color| &game.players[color]);
    !seated.any(|who| who.player == player) && !game.former_players.contains(&player)
}

/// What there is to know about the seats, besides who holds them.
pub fn notes(viewer: Viewer) -> Vec<String> {
    let game = viewer.game;
    let mut lines = Vec::new();
    for color in Color::BOTH {
        let other = color.other();
        if let Some(moves) = game.granted_at[color] {
            lines.push(format!(
                "{other:?} let {color:?} back in after move {moves}."
            ));
        }
        if let Some(who) = &game.seat_claims[color] {
            let how = if viewer.plays(other) {
                " Type admit or decline."
            } else {
                ""
            };
            lines.push(format!(
                "Someone called {} asks for {color:?}'s seat.{how}",
                who.name
            ));
        }
    }
    if let Some(grant) = game.revoked_grant {
        let (color, moves) = (grant.color, grant.moves);
        lines.push(format!(
            "{color:?} took the seat back from someone who was let in after move {moves}."
        ));
        if grant.rewound {
            lines.push("The game went back to there.".into());
        } else if grant.can_rewind && viewer.plays(color) {
            lines.push("Type rewind to go back to there, before you play on.".into());
        }
    }
    if let Some(color) = you(viewer).and_then(|you| you.former_seat) {
        lines.push(format!(
            "Your seat as {color:?} is in use elsewhere. Type reclaim to take it back."
        ));
    }
    let muted = muted_names(viewer);
    lines.extend(muted.map(|name| format!("{name} is muted.")));
    lines
}

fn muted_names<'a>(viewer: Viewer<'a>) -> impl Iterator<Item = &'a str> {
    let room = &viewer.room.view.room;
    let line_of = |player| room.chat.iter().find(|line| line.player == player);
    (room.muted.iter()).filter_map(move |&player| Some(line_of(player)?.name.as_str()))
}

fn you<'a>(viewer: Viewer<'a>) -> Option<&'a go::You> {
    match &viewer.room.you.game {
        GameYou::Go(you) => Some(you),
        _ => None,
    }
}

fn claim(color: Color) -> Intent {
    Intent::act(Action::ClaimSeat { color })
}

/// Of several with that name, the one who wrote last.
fn watcher_called(name: &str, viewer: Viewer) -> Option<PlayerId> {
    let mut lines = viewer.room.view.room.chat.iter().rev();
    let found =
        lines.find(|line| line.name.to_lowercase() == name && is_watcher(line.player, viewer.game));
    found.map(|line| line.player)
}
