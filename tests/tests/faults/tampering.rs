//! Corrupts a valid history in each way that a faulty server could, to show that the checks notice.

use serde_json::{Value, json};

use crate::checks::{Violation, stored_id, violations};
use crate::history::{History, Room, Session, list, number};

/// Returns `None` if the room has nothing to corrupt in this way.
type Tamper = fn(&mut Room) -> Option<()>;

const TAMPERS: [(Violation, Tamper); 17] = [
    (Violation::ChargedForOutage, |room| {
        let stops_clock = |entry: &Value| entry.pointer("/game/1/timed").is_some();
        let mut moves = room
            .log
            .windows(2)
            .filter(|pair| pair.iter().all(stops_clock));
        let outage = moves.find_map(|pair| {
            let outage = number(&pair[0]["at"]) + 1..number(&pair[1]["at"]) - 1;
            (!outage.is_empty()).then_some(outage)
        })?;
        room.outages = [outage].into();
        Some(())
    }),
    (Violation::Lost, |room| {
        stored_act(room).map(|index| drop(room.log.remove(index)))
    }),
    (Violation::Doubled, |room| {
        stored_act(room).map(|index| room.log.push(room.log[index].clone()))
    }),
    (Violation::RefusedButStored, |room| {
        let act = room
            .acts
            .iter()
            .find(|act| !act.is_ok() && act.unanswered == 0)?;
        room.log.push(
            json!({"seq": 0, "act": {"by": act.player, "id": stored_id(&act.request["id"])}}),
        );
        Some(())
    }),
    // As if a restart had forgotten the id, and judged the resend by the position that it had
    // itself brought about.
    (Violation::RefusedButStored, |room| {
        let act = room
            .acts
            .iter_mut()
            .find(|act| act.is_ok() && act.kind() == "take")?;
        (act.unanswered, act.sent_at, act.answer) =
            (1, number(&act.answer["seq"]), json!({"code": "stale"}));
        Some(())
    }),
    (Violation::NeverSent, |room| {
        room.acts
            .iter()
            .position(|act| act.is_ok())
            .map(|index| drop(room.acts.remove(index)))
    }),
    (Violation::OddRefusal, |room| {
        room.acts
            .iter_mut()
            .find(|act| !act.is_ok())
            .map(|act| act.answer["code"] = json!("id_reused"))
    }),
    (Violation::OtherAnswer, |room| {
        room.acts
            .iter_mut()
            .find_map(|act| act.repeat_answers.first_mut())
            .map(|echo| echo["seq"] = json!(u64::MAX))
    }),
    (Violation::Gap, |room| {
        long_session(room).map(|session| drop(session.events.remove(session.events.len() - 2)))
    }),
    (Violation::WentBack, |room| {
        long_session(room)
            .cloned()
            .map(|session| room.sessions.push(session))
    }),
    (Violation::OtherBytes, |room| {
        duplicate_session(room).map(|session| session.events[0].push(' '))
    }),
    (Violation::OtherView, |room| {
        duplicate_session(room).map(|session| session.joined["view"]["phase"] = json!("lost"))
    }),
    (Violation::OtherReplay, |room| {
        room.replayed["view"]
            .get_mut("moves")?
            .as_array_mut()?
            .pop()
            .map(drop)
    }),
    (Violation::OtherBall, |room| {
        let ball = room
            .log
            .iter_mut()
            .find_map(|entry| entry.pointer_mut("/game/0/called/ball"))?;
        *ball = json!(number(ball) % 75 + 1);
        Some(())
    }),
    (Violation::OtherBall, |room| {
        let mut shown = room
            .sessions
            .iter_mut()
            .filter_map(|session| session.joined.pointer_mut("/view/calls"));
        shown
            .find(|calls| list(calls).len() > 1)?
            .as_array_mut()
            .map(|calls| calls.swap(0, 1))
    }),
    (Violation::OtherCard, |room| {
        let mut session = room
            .sessions
            .iter()
            .find(|session| !list(&session.joined["you"]["cards"]).is_empty())?
            .clone();
        session.joined["you"]["cards"][0]["rows"][0][0] = Value::Null;
        room.sessions.push(session);
        Some(())
    }),
    (Violation::MarkLost, |room| {
        let act = room
            .acts
            .iter()
            .find(|act| act.is_ok() && act.kind() == "mark")?;
        let unmarked = room
            .sessions
            .iter()
            .find(|session| session.player == act.player)?
            .clone();
        room.sessions.push(unmarked);
        Some(())
    }),
];

pub fn assert_each_is_noticed(history: &History) {
    for (violation, tamper) in TAMPERS {
        let spoiled = history.iter().find_map(|(code, room)| {
            let mut room = room.clone();
            tamper(&mut room).map(|()| History::from([(code.clone(), room)]))
        });
        let found =
            violations(&spoiled.unwrap_or_else(|| panic!("nothing to spoil for {violation:?}")));
        assert!(
            found.iter().any(|(kind, _)| *kind == violation),
            "{violation:?} was not noticed: {found:?}"
        );
    }
}

fn stored_act(room: &Room) -> Option<usize> {
    let id = stored_id(&room.acts.iter().find(|act| act.is_ok())?.request["id"]);
    room.log.iter().position(|entry| entry["act"]["id"] == id)
}

fn long_session(room: &mut Room) -> Option<&mut Session> {
    room.sessions
        .iter_mut()
        .find(|session| session.events.len() > 2)
}

/// Adds a copy of another player's session.
fn duplicate_session(room: &mut Room) -> Option<&mut Session> {
    let session = Session {
        player: "another".into(),
        ..long_session(room)?.clone()
    };
    room.sessions.push(session);
    room.sessions.last_mut()
}
