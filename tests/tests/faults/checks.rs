//! Checks a run's history against the protocol's promises.

use std::collections::{BTreeMap, HashMap, HashSet};

use parlor_tests::fold;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::history::{History, Room, list, number, text};

/// The refusals that an ordinary game produces.
const EXPECTED_REFUSALS: &[&str] = &[
    "stale",
    "wrong_phase",
    "not_your_turn",
    "occupied",
    "suicide",
    "ko",
    "not_a_win",
    "already_won",
    "too_late",
    "no_balls_left",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Violation {
    Lost,
    Doubled,
    RefusedButStored,
    NeverSent,
    OddRefusal,
    OtherAnswer,
    Gap,
    WentBack,
    OtherBytes,
    OtherView,
    OtherReplay,
    OtherBall,
    OtherCard,
    MarkLost,
    ChargedForOutage,
}

type CheckResult = Result<(), (Violation, String)>;

macro_rules! require {
    ($holds:expr, $violation:ident, $($detail:tt)+) => {
        if !$holds {
            return Err((Violation::$violation, format!($($detail)+)));
        }
    };
}

/// The first violation that each check finds in each room.
pub fn violations(history: &History) -> Vec<(Violation, String)> {
    let checks = [
        answers_match_the_log,
        histories_are_whole,
        views_follow_the_events,
        balls_stay,
        cards_stay,
        outages_are_free,
    ];
    let of_room = |(code, room)| {
        let found = checks
            .into_iter()
            .filter_map(move |check: fn(&Room) -> CheckResult| check(room).err());
        found.map(move |(violation, detail)| (violation, format!("room {code}: {detail}")))
    };
    history.iter().flat_map(of_room).collect()
}

/// The log keeps the first 64 bits of the SHA-256 of an id.
pub fn stored_id(id: &Value) -> u64 {
    u64::from_be_bytes(*Sha256::digest(text(id)).first_chunk().unwrap())
}

fn answers_match_the_log(room: &Room) -> CheckResult {
    // For each action, the room's `seq` before and after it.
    let (mut stored, mut seq) = (HashMap::new(), 0);
    for entry in &room.log[1..] {
        let before = std::mem::replace(&mut seq, number(&entry["seq"]));
        if let Some(act) = entry.get("act") {
            require!(
                stored
                    .insert((text(&act["by"]), number(&act["id"])), (before, seq))
                    .is_none(),
                Doubled,
                "{act}"
            );
        }
    }
    for act in &room.acts {
        let (request, answer) = (&act.request, &act.answer);
        let entry = stored.remove(&(act.player.as_str(), stored_id(&request["id"])));
        if act.is_ok() {
            require!(entry.is_some(), Lost, "{request}");
            require!(
                entry.is_some_and(|(_, seq)| answer["seq"] == seq),
                OtherAnswer,
                "{answer}, stored at {entry:?}"
            );
            require!(
                act.repeat_answers.iter().all(|echo| echo == answer),
                OtherAnswer,
                "{answer}, then {:?}",
                act.repeat_answers
            );
        } else {
            // A stone to be marked may have been captured since, if play was resumed.
            let is_gone = act.kind() == "mark_dead" && answer["code"] == "bad_request";
            require!(
                is_gone || EXPECTED_REFUSALS.contains(&text(&answer["code"])),
                OddRefusal,
                "{answer} for {request}"
            );
            // A refusal is not remembered, so a copy held up on an old socket may arrive later and
            // be judged afresh.
            let came_later = |(before, _)| act.unanswered > 0 && before >= act.sent_at;
            require!(
                entry.is_none_or(came_later),
                RefusedButStored,
                "{answer} for {request}"
            );
        }
    }
    require!(stored.is_empty(), NeverSent, "{stored:?}");
    Ok(())
}

fn histories_are_whole(room: &Room) -> CheckResult {
    let (mut frames, mut reached) = (HashMap::new(), HashMap::new());
    for session in &room.sessions {
        let mut seq = number(&session.joined["seq"]);
        let before = reached.get(&session.player).copied().unwrap_or_default();
        require!(
            seq >= before,
            WentBack,
            "{} had seen {before}, and resumed at {seq}",
            session.player
        );
        for frame in &session.events {
            seq += 1;
            require!(parse(frame)["seq"] == seq, Gap, "{frame} in place of {seq}");
            let first = *frames.entry(seq).or_insert(frame);
            require!(first == frame, OtherBytes, "{first} and {frame}");
        }
        reached.insert(&session.player, seq);
    }
    Ok(())
}

/// Every view at a `seq` must be the same, whether it was sent whole or folded from an earlier one.
fn views_follow_the_events(room: &Room) -> CheckResult {
    let mut views = BTreeMap::new();
    for session in &room.sessions {
        let (mut view, first) = (
            session.joined["view"].clone(),
            number(&session.joined["seq"]),
        );
        let events = [None].into_iter().chain(session.events.iter().map(Some));
        for (seq, frame) in (first..).zip(events) {
            if let Some(frame) = frame {
                fold(&mut view, &parse(frame)["event"]);
            }
            let known = views.entry(seq).or_insert_with(|| view.clone());
            require!(*known == view, OtherView, "at {seq}: {known} and {view}");
        }
    }
    let (last, replayed) = (views.last_key_value(), &room.replayed);
    require!(
        last == Some((&number(&replayed["seq"]), &replayed["view"])),
        OtherReplay,
        "{last:?} and {replayed}"
    );
    Ok(())
}

fn balls_stay(room: &Room) -> CheckResult {
    let records = room.log[1..].iter().flat_map(|entry| list(&entry["game"]));
    let balls: Vec<Value> = records
        .filter_map(|record| Some(record.get("called")?["ball"].clone()))
        .collect();
    require!(
        balls.iter().collect::<HashSet<_>>().len() == balls.len(),
        OtherBall,
        "one came twice in {balls:?}"
    );
    require!(
        balls == list(&room.replayed["view"]["calls"]),
        OtherBall,
        "{balls:?} and {}",
        room.replayed
    );
    for session in &room.sessions {
        let shown = list(&session.joined["view"]["calls"]);
        require!(
            balls.starts_with(shown),
            OtherBall,
            "{shown:?} of {balls:?}"
        );
        for event in session
            .events
            .iter()
            .map(|frame| parse(frame)["event"].take())
        {
            let is_stored =
                || balls.get(number(&event["number"]) as usize - 1) == Some(&event["ball"]);
            require!(
                event["kind"] != "called" || is_stored(),
                OtherBall,
                "{event} of {balls:?}"
            );
        }
    }
    Ok(())
}

/// A resume shows the same cards, with every mark that has had its `ok`. Nobody here takes a mark
/// back.
fn cards_stay(room: &Room) -> CheckResult {
    let mut hands: HashMap<&str, Vec<&[Value]>> = HashMap::new();
    for session in &room.sessions {
        hands
            .entry(&session.player)
            .or_default()
            .push(list(&session.joined["you"]["cards"]));
    }
    let faces = |hand: &[Value]| {
        Vec::from_iter(
            hand.iter()
                .map(|card| [card["serial"].clone(), card["rows"].clone()]),
        )
    };
    for (player, hands) in &hands {
        require!(
            hands.iter().all(|hand| faces(hand) == faces(hands[0])),
            OtherCard,
            "{player}: {hands:?}"
        );
    }
    for act in room
        .acts
        .iter()
        .filter(|act| act.is_ok() && act.kind() == "mark")
    {
        let mark = &act.request["action"];
        let has_it = |card: &Value| {
            card["serial"] == mark["card"] && list(&card["marks"]).contains(&mark["ball"])
        };
        let later = &hands[act.player.as_str()][act.sessions..];
        require!(
            later.iter().all(|hand| hand.iter().any(has_it)),
            MarkLost,
            "{mark}"
        );
    }
    Ok(())
}

/// No outage lies between the moment that a Go clock runs from and the moment that it is stopped.
fn outages_are_free(room: &Room) -> CheckResult {
    let mut running_since = None;
    for entry in &room.log[1..] {
        for change in list(&entry["game"]) {
            let at = number(&entry["at"]);
            if let (Some(since), true) = (running_since, change.get("timed").is_some()) {
                let mut outages = room.outages.iter();
                let charged = outages.find(|outage| since < outage.start && outage.end < at);
                require!(
                    charged.is_none(),
                    ChargedForOutage,
                    "{charged:?} in {entry}"
                );
            }
            if let Some(back_at) = change.pointer("/restarted/back_at") {
                running_since = running_since.and(Some(number(back_at)));
            } else if change.get("timed").or(change.get("undone")).is_some() || change == "resumed"
            {
                running_since = Some(at);
            } else if change.get("marked").is_some() {
                running_since = None;
            }
        }
    }
    Ok(())
}

fn parse(frame: &str) -> Value {
    serde_json::from_str(frame).unwrap()
}
