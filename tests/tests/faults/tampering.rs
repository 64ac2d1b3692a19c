//! Spoils true evidence in each way that a faulty server could, to show that the checks notice.

use serde_json::{Value, json};

use crate::checks::{Breach, breaches, stored_id};
use crate::evidence::{Evidence, Room, Visit, list, number};

/// Gives `None` if the room has nothing to spoil in this way.
type Tamper = fn(&mut Room) -> Option<()>;

const TAMPERS: [(Breach, Tamper); 16] = [
    (Breach::Lost, |room| {
        stored_act(room).map(|index| drop(room.log.remove(index)))
    }),
    (Breach::Doubled, |room| {
        stored_act(room).map(|index| room.log.push(room.log[index].clone()))
    }),
    (Breach::RefusedButStored, |room| {
        let act = room
            .acts
            .iter()
            .find(|act| !act.is_ok() && act.strays == 0)?;
        room.log.push(
            json!({"seq": 0, "act": {"by": act.player, "id": stored_id(&act.request["id"])}}),
        );
        Some(())
    }),
    // As if a restart had forgotten the id, and judged the resend by the position that it had itself brought about.
    (Breach::RefusedButStored, |room| {
        let act = room
            .acts
            .iter_mut()
            .find(|act| act.is_ok() && act.kind() == "take")?;
        (act.strays, act.sent_at, act.answer) =
            (1, number(&act.answer["seq"]), json!({"code": "stale"}));
        Some(())
    }),
    (Breach::NeverSent, |room| {
        room.acts
            .iter()
            .position(|act| act.is_ok())
            .map(|index| drop(room.acts.remove(index)))
    }),
    (Breach::OddRefusal, |room| {
        room.acts
            .iter_mut()
            .find(|act| !act.is_ok())
            .map(|act| act.answer["code"] = json!("id_reused"))
    }),
    (Breach::OtherAnswer, |room| {
        room.acts
            .iter_mut()
            .find_map(|act| act.echoes.first_mut())
            .map(|echo| echo["seq"] = json!(u64::MAX))
    }),
    (Breach::Gap, |room| {
        long_visit(room).map(|visit| drop(visit.events.remove(visit.events.len() - 2)))
    }),
    (Breach::WentBack, |room| {
        long_visit(room)
            .cloned()
            .map(|visit| room.visits.push(visit))
    }),
    (Breach::OtherBytes, |room| {
        second_witness(room).map(|visit| visit.events[0].push(' '))
    }),
    (Breach::OtherView, |room| {
        second_witness(room).map(|visit| visit.joined["view"]["phase"] = json!("lost"))
    }),
    (Breach::OtherReplay, |room| {
        room.replayed["view"]
            .get_mut("moves")?
            .as_array_mut()?
            .pop()
            .map(drop)
    }),
    (Breach::OtherBall, |room| {
        let ball = room
            .log
            .iter_mut()
            .find_map(|entry| entry.pointer_mut("/game/0/called/ball"))?;
        *ball = json!(number(ball) % 75 + 1);
        Some(())
    }),
    (Breach::OtherBall, |room| {
        let mut shown = room
            .visits
            .iter_mut()
            .filter_map(|visit| visit.joined.pointer_mut("/view/calls"));
        shown
            .find(|calls| list(calls).len() > 1)?
            .as_array_mut()
            .map(|calls| calls.swap(0, 1))
    }),
    (Breach::OtherCard, |room| {
        let mut visit = room
            .visits
            .iter()
            .find(|visit| !list(&visit.joined["you"]["cards"]).is_empty())?
            .clone();
        visit.joined["you"]["cards"][0]["rows"][0][0] = Value::Null;
        room.visits.push(visit);
        Some(())
    }),
    (Breach::MarkLost, |room| {
        let act = room
            .acts
            .iter()
            .find(|act| act.is_ok() && act.kind() == "mark")?;
        let unmarked = room
            .visits
            .iter()
            .find(|visit| visit.player == act.player)?
            .clone();
        room.visits.push(unmarked);
        Some(())
    }),
];

pub fn assert_each_is_noticed(evidence: &Evidence) {
    for (breach, tamper) in TAMPERS {
        let spoiled = evidence.iter().find_map(|(code, room)| {
            let mut room = room.clone();
            tamper(&mut room).map(|()| Evidence::from([(code.clone(), room)]))
        });
        let found = breaches(&spoiled.unwrap_or_else(|| panic!("nothing to spoil for {breach:?}")));
        assert!(
            found.iter().any(|(kind, _)| *kind == breach),
            "{breach:?} was not noticed: {found:?}"
        );
    }
}

fn stored_act(room: &Room) -> Option<usize> {
    let id = stored_id(&room.acts.iter().find(|act| act.is_ok())?.request["id"]);
    room.log.iter().position(|entry| entry["act"]["id"] == id)
}

fn long_visit(room: &mut Room) -> Option<&mut Visit> {
    room.visits.iter_mut().find(|visit| visit.events.len() > 2)
}

/// Adds someone who saw just what another did.
fn second_witness(room: &mut Room) -> Option<&mut Visit> {
    let visit = Visit {
        player: "another".into(),
        ..long_visit(room)?.clone()
    };
    room.visits.push(visit);
    room.visits.last_mut()
}
