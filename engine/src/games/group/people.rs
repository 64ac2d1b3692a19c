//! Those who play in a group. Each has an id that outlasts a change of device.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use parlor_protocol::{Person, PlayerId};
use serde::{Deserialize, Serialize};

use crate::namesakes::Namesakes;

/// Counted up in the order of joining, and never used again.
pub type PersonId = u32;

#[derive(Default, Serialize, Deserialize)]
pub struct People {
    by_id: BTreeMap<PersonId, Person>,
    next_id: PersonId,
    namesakes: Namesakes,
    /// Those who have come back on a new device. It is settled who they are.
    #[serde(default)]
    returned: BTreeSet<PersonId>,
    /// Of those who were renamed: the name that they gave, which they may well give again.
    #[serde(default)]
    given_names: BTreeMap<PersonId, String>,
    #[serde(skip)]
    ids: HashMap<PlayerId, PersonId>,
}

impl People {
    pub fn rebuild_indexes(&mut self) {
        self.ids = self.all().map(|(id, who)| (who.player, id)).collect();
        let names = (self.by_id.values()).map(|who| (who.player, who.name.as_str()));
        self.namesakes.rebuild_index(names);
    }

    pub fn count(&self) -> usize {
        self.by_id.len()
    }

    pub fn next_id(&self) -> PersonId {
        self.next_id
    }

    /// In the order of joining.
    pub fn all(&self) -> impl Iterator<Item = (PersonId, &Person)> {
        self.by_id.iter().map(|(&id, who)| (id, who))
    }

    /// `None` for someone who was removed.
    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.by_id.get(&id)
    }

    pub fn player(&self, id: PersonId) -> Option<PlayerId> {
        self.get(id).map(|who| who.player)
    }

    pub fn id_of(&self, player: PlayerId) -> Option<PersonId> {
        self.ids.get(&player).copied()
    }

    pub fn namesake(&self, player: PlayerId) -> Option<u32> {
        self.namesakes.of(player)
    }

    /// With the namesake's number in the name.
    pub fn shown(&self, id: PersonId) -> Option<Person> {
        let mut who = self.get(id)?.clone();
        if let Some(number) = self.namesake(who.player) {
            who.name = format!("{} ({number})", who.name);
        }
        Some(who)
    }

    pub fn add(&mut self, who: Person) -> PersonId {
        let id = self.next_id;
        self.insert(id, who);
        self.next_id += 1;
        id
    }

    pub fn remove(&mut self, id: PersonId) -> Option<Person> {
        let who = self.by_id.remove(&id)?;
        self.ids.remove(&who.player);
        self.namesakes.remove(&who);
        self.returned.remove(&id);
        self.given_names.remove(&id);
        Some(who)
    }

    pub fn rename(&mut self, id: PersonId, name: String) {
        let has_returned = self.has_returned(id);
        let given = self.given_names.remove(&id);
        if let Some(who) = self.remove(id) {
            self.given_names.insert(id, given.unwrap_or(who.name));
            self.insert(id, Person { name, ..who });
            self.returned.extend(has_returned.then_some(id));
        }
    }

    /// They keep their name and its number.
    pub fn change_token(&mut self, id: PersonId, player: PlayerId) {
        let Some(who) = self.by_id.get_mut(&id) else {
            return;
        };
        let old = who.clone();
        who.player = player;
        self.namesakes.pass_number(&old, who);
        self.ids.remove(&old.player);
        self.ids.insert(player, id);
        self.returned.insert(id);
    }

    /// `None` unless they were renamed.
    pub fn given_name(&self, id: PersonId) -> Option<&str> {
        self.given_names.get(&id).map(String::as_str)
    }

    pub fn has_returned(&self, id: PersonId) -> bool {
        self.returned.contains(&id)
    }

    fn insert(&mut self, id: PersonId, who: Person) {
        self.ids.insert(who.player, id);
        self.namesakes.add(&who);
        self.by_id.insert(id, who);
    }
}
