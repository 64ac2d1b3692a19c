//! Deciding each request to a room: the checks that every game shares, and then the game's own.

use parlor_protocol::ErrorCode::{BadRequest, NotAllowed, RoomFull, Stale, WrongKey, WrongPhase};
use parlor_protocol::room::{self, ChatLine};
use parlor_protocol::{Answer, Glance, Millis, Person, PlayerId, Refusal, Seq, View, You};
use serde::Deserialize;
use serde_json::Value;

use super::door::is_same_secret;
use super::entry::{ActId, Entry, RoomRecord, line};
use super::kept::{Facts, Kept};
use super::mail::{Act, Entrance, Purpose};
use super::shape::{read, read_settings};
use super::space;
use super::state::{State, Step};
use crate::games::{Asker, Game, Need, Now, require};
use crate::text::check_text;

const MAX_PASSCODE: usize = 40;

pub struct Referee<G> {
    kept: Kept<G>,
    /// The view as a client has it who has applied every event.
    told: View,
}

enum Action<A> {
    Room(room::Action),
    Game(A),
}

type Records<G> = (Option<RoomRecord>, Vec<<G as Game>::Record>);

impl<G: Game> Referee<G> {
    pub fn new(kept: Kept<G>) -> Self {
        Self {
            told: kept.view(),
            kept,
        }
    }

    /// Applies what was decided, and adds its line and its events to the step.
    fn enact(&mut self, act: Option<ActId>, (room, game): Records<G>, at: Millis, step: &mut Step) {
        if act.is_none() && room.is_none() && game.is_empty() {
            return;
        }
        let mut effects = self.kept.apply(room.clone(), game.clone(), at);
        let mut events = std::mem::take(&mut effects.events);
        events.retain(|event| self.told.apply(event).is_ok());
        if !effects.is_announced {
            let view = self.kept.view();
            events.extend(self.told.change_to(&view));
            self.told = view;
        }
        let before = self.kept.facts.seq;
        let seq = before + events.len() as Seq;
        self.kept.close_entry(act, &effects, seq, at);
        match room {
            Some(RoomRecord::Joined(Person { player, .. })) => step.joined = Some(player),
            Some(RoomRecord::Removed { player }) => step.removed = Some(player),
            _ => {}
        }
        step.credits.extend(effects.credits);
        let line = line(&Entry {
            at,
            seq,
            act,
            room,
            game,
        });
        self.kept.facts.log_bytes += line.len() as u64;
        step.lines += &line;
        step.events.extend((before + 1..).zip(events));
        step.touched.extend(effects.touched);
    }

    fn is_host(&self, player: Option<PlayerId>) -> bool {
        self.kept
            .game
            .host()
            .is_some_and(|(host, _)| Some(host.player) == player)
    }

    fn check_space(&self, need: Need, now: &Now) -> Result<(), Refusal> {
        space::check(
            need,
            self.kept.facts.log_bytes,
            self.kept.members.count(),
            now,
        )
    }

    /// Whoever shows the host's key takes over, under the host's name unless they have one here.
    fn take_over(&self, player: PlayerId, key: &str, now: &Now) -> Result<Records<G>, Refusal> {
        let host = self
            .kept
            .game
            .host()
            .filter(|(_, wanted)| is_same_secret(wanted, key));
        let (host, _) =
            host.ok_or_else(|| WrongKey.because("That is not the host's key for this room."))?;
        let member = self.kept.members.get(player);
        let who = member.clone().unwrap_or_else(|| Person {
            player,
            name: host.name.clone(),
        });
        let moved = self
            .kept
            .game
            .hand_over(&who)
            .filter(|_| host.player != player);
        if moved.is_some() {
            self.check_space(Need::Play, now)?;
        }
        Ok((
            member.is_none().then_some(RoomRecord::Joined(who)),
            moved.into_iter().collect(),
        ))
    }

    fn decide_own(
        &self,
        who: Person,
        action: room::Action,
        now: &mut Now,
    ) -> Result<Records<G>, Refusal> {
        let is_host = self.is_host(Some(who.player));
        require(
            is_host || matches!(action, room::Action::Chat { .. }),
            NotAllowed,
            "Only a host can do that.",
        )?;
        let record = match action {
            room::Action::Chat { text } => {
                require(
                    is_host || !self.kept.door.is_chat_off,
                    NotAllowed,
                    "The host has turned chat off.",
                )?;
                let text = now.limits.check_chat(&text)?;
                RoomRecord::Chatted(ChatLine {
                    player: who.player,
                    name: who.name,
                    text,
                    at: now.at,
                })
            }
            room::Action::SetChat { on } => RoomRecord::ChatSet { on },
            room::Action::Lock { locked } => RoomRecord::Locked { locked },
            room::Action::SetPasscode { passcode } => {
                let passcode = passcode
                    .map(|text| check_text("A passcode", &text, MAX_PASSCODE))
                    .transpose()?;
                RoomRecord::PasscodeSet { passcode }
            }
            room::Action::Remove { player } => {
                require(
                    player != who.player,
                    NotAllowed,
                    "A host cannot remove themself.",
                )?;
                require(
                    self.kept.members.get(player).is_some(),
                    BadRequest,
                    "That player is not in this room.",
                )?;
                return Ok((
                    Some(RoomRecord::Removed { player }),
                    self.kept.game.dismiss(player, now),
                ));
            }
        };
        Ok((Some(record), Vec::new()))
    }
}

fn read_action<G: Game>(action: &Value) -> Result<Action<G::Action>, Refusal> {
    if room::Action::KINDS
        .iter()
        .any(|&kind| action["kind"] == kind)
    {
        return read(action, BadRequest).map(Action::Room);
    }
    // An action may carry settings, and a fault in those has a code of its own.
    action
        .get("settings")
        .map(read_settings::<G::Settings>)
        .transpose()?;
    read(action, BadRequest).map(Action::Game)
}

impl<G: Game> State for Referee<G> {
    fn kind(&self) -> &'static str {
        G::KIND
    }

    fn facts(&self) -> Facts {
        self.kept.facts
    }

    fn view(&self) -> &View {
        &self.told
    }

    fn you(&self, actor: Option<PlayerId>) -> You {
        let (role, game) = self.kept.game.you(actor);
        let name = actor
            .and_then(|player| self.kept.members.get(player))
            .map(|who| who.name);
        You {
            role,
            name,
            passcode: self
                .kept
                .door
                .passcode
                .clone()
                .filter(|_| self.is_host(actor)),
            game,
        }
    }

    fn host(&self) -> Option<(String, String)> {
        self.kept
            .game
            .host()
            .map(|(host, key)| (host.name.clone(), key.to_owned()))
    }

    fn glance(&self) -> (Glance, Vec<PlayerId>) {
        self.kept.game.glance()
    }

    fn deadline(&self) -> Option<Millis> {
        self.kept.game.deadline()
    }

    fn checkpoint(&self) -> String {
        line(&self.kept)
    }

    fn enter(
        &mut self,
        player: PlayerId,
        how: &Entrance,
        now: &mut Now,
        step: &mut Step,
    ) -> Result<bool, Refusal> {
        let Kept {
            members,
            door,
            game,
            ..
        } = &self.kept;
        let (member, passcode) = (members.get(player), how.passcode.as_deref());
        let records = match (member, &how.purpose) {
            (_, Purpose::Host { key }) => self.take_over(player, key, now)?,
            (Some(_), Purpose::Watch) => return Ok(false),
            (Some(_), Purpose::Resume) => return Ok(true),
            (Some(who), Purpose::TakePart { .. }) => (None, game.admit(&who, now)?),
            (None, Purpose::Watch | Purpose::Resume) => {
                return door.check(Some(player), passcode, false).map(|()| false);
            }
            (None, Purpose::TakePart { name }) => {
                door.check(Some(player), passcode, true)?;
                let name = name
                    .clone()
                    .ok_or_else(|| BadRequest.because("Give a name to join this room."))?;
                require(
                    members.count() < now.limits.max_players,
                    RoomFull,
                    "This room is full.",
                )?;
                let who = Person { player, name };
                (
                    Some(RoomRecord::Joined(who.clone())),
                    game.admit(&who, now)?,
                )
            }
        };
        self.enact(None, records, now.at, step);
        Ok(true)
    }

    fn is_heavy(&self, act: &Act) -> bool {
        G::Action::deserialize(&act.action).is_ok_and(|action| self.kept.game.is_heavy(&action))
    }

    fn act(
        &mut self,
        actor: Option<PlayerId>,
        act: &Act,
        now: &mut Now,
        step: &mut Step,
    ) -> Result<Seq, Refusal> {
        let action = read_action::<G>(&act.action)?;
        let who = actor.and_then(|player| self.kept.members.get(player));
        let who = who.ok_or_else(|| {
            NotAllowed.because("You are only watching. Join with a name to take part.")
        })?;
        let id = ActId::new(who.player, &act.id, &act.action);
        if let Some(seq) = self.kept.members.recall(id)? {
            return Ok(seq);
        }
        let need = match &action {
            Action::Room(room::Action::Chat { .. }) => Need::Extra,
            // A host must be able to put out whoever is filling the log.
            Action::Room(_) => Need::Play,
            Action::Game(action) => self.kept.game.need(who.player, action),
        };
        let decision = match action {
            Action::Room(action) => self.decide_own(who, action, now),
            Action::Game(action) => self
                .kept
                .game
                .decide(&who, action, now)
                .map(|records| (None, records)),
        };
        // Shape, role and phase are checked before staleness, and the game's own rules after it.
        let fails_earlier = matches!(
            decision,
            Err(Refusal {
                code: BadRequest | NotAllowed | WrongPhase,
                ..
            })
        );
        let is_current = act
            .seen
            .is_none_or(|seen| seen >= self.kept.facts.outdated_until);
        require(
            fails_earlier || is_current,
            Stale,
            "The game changed before that arrived. Look at it again.",
        )?;
        match decision {
            Ok(records) => {
                self.check_space(need, now)?;
                self.enact(Some(id), records, now.at, step);
            }
            Err(mut refusal) => {
                // A penalty is a line in the log too, and false claims can be made for ever.
                if self.check_space(Need::Play, now).is_ok() {
                    let penalty = self.kept.game.penalty(id.by, &mut refusal, now.at);
                    self.enact(None, (None, penalty.into_iter().collect()), now.at, step);
                }
                return Err(refusal);
            }
        }
        Ok(self.kept.facts.seq)
    }

    fn admit_stranger(&self) -> Result<(), Refusal> {
        self.kept.door.check(None, None, false)
    }

    fn answer(&self, asker: &Asker, question: &Value) -> Result<Answer, Refusal> {
        self.kept.game.answer(asker, read(question, BadRequest)?)
    }

    fn reach_deadline(&mut self, now: &mut Now, step: &mut Step) {
        let records = self.kept.game.reach_deadline(now);
        self.enact(None, (None, records), now.at, step);
    }

    fn excuse_outage(&mut self, back_at: Millis, at: Millis, step: &mut Step) {
        let record = self
            .deadline()
            .and_then(|_| self.kept.game.excuse_outage(back_at));
        self.enact(None, (None, record.into_iter().collect()), at, step);
    }
}
