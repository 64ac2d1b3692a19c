//! Letting a watcher, such as a teacher, lead the study.

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{NotAllowed, RoomFull, Stale};
use parlor_protocol::{Person, PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use super::{Study, StudyChange};
use crate::game::require;
use crate::games::go::{Change, Go};

/// Both lists are in the view. A request past the limit replaces the oldest.
const MAX_LEADERS: usize = 10;
const MAX_ASKING: usize = 10;

/// A watcher's part in the study.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Watching,
    Asking,
    Leading,
}

fn find(people: &[Person], player: PlayerId) -> Option<&Person> {
    people.iter().find(|who| who.player == player)
}

fn change(who: &Person, part: Part) -> StudyChange {
    let who = who.clone();
    StudyChange::PartSet { who, part }
}

impl Go {
    pub(super) fn may_lead(&self, player: PlayerId) -> bool {
        self.color_of(player).is_some() || find(&self.study.view.leaders, player).is_some()
    }

    pub(super) fn ask_to_lead(&self, who: &Person) -> Option<StudyChange> {
        let is_new =
            !self.may_lead(who.player) && find(&self.study.view.asking, who.player).is_none();
        is_new.then(|| change(who, Part::Asking))
    }

    pub(super) fn set_leader(
        &self,
        by: PlayerId,
        player: PlayerId,
        leading: bool,
    ) -> Result<Option<StudyChange>, Refusal> {
        let may = self.color_of(by).is_some() || by == player && !leading;
        require(may, NotAllowed, "Only a player can say who leads.")?;
        let view = &self.study.view;
        let asker = find(&view.asking, player);
        let leader = find(&view.leaders, player);
        if !leading {
            return Ok(asker.or(leader).map(|who| change(who, Part::Watching)));
        }
        if leader.is_some() {
            return Ok(None);
        }
        let asker = asker.ok_or_else(|| Stale.because("They are not asking to lead."))?;
        let why = "At most 10 watchers can lead.";
        require(view.leaders.len() < MAX_LEADERS, RoomFull, why)?;
        Ok(Some(change(asker, Part::Leading)))
    }

    pub(in crate::games::go) fn drop_leaders(&self, players: &BTreeSet<PlayerId>) -> Vec<Change> {
        let view = &self.study.view;
        (view.leaders.iter().chain(&view.asking))
            .filter(|who| players.contains(&who.player))
            .map(|who| Change::Study(Box::new(change(who, Part::Watching))))
            .collect()
    }
}

impl Study {
    pub(super) fn set_part(&mut self, who: Person, part: Part) {
        let view = &mut self.view;
        view.asking.retain(|it| it.player != who.player);
        view.leaders.retain(|it| it.player != who.player);
        match part {
            Part::Watching => {}
            Part::Asking => view.asking.push(who),
            Part::Leading => view.leaders.push(who),
        }
        view.asking
            .drain(..view.asking.len().saturating_sub(MAX_ASKING));
    }
}
