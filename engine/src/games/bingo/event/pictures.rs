//! The pictures of picture bingo. The settings name them first, and the host then sends each.

use std::collections::HashSet;

use parlor_protocol::bingo::Digest;
use serde::{Deserialize, Serialize};

use crate::picture::Picture;

/// In one room.
pub const MAX_PICTURES: usize = 200;

/// The oldest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Pictures(Vec<Picture>);

impl Pictures {
    pub fn get(&self, id: Digest) -> Option<&Picture> {
        self.0.iter().find(|picture| picture.id == id)
    }

    /// Each id, or `None` for a picture that has not been sent.
    pub fn held(&self, ids: &[Digest]) -> Vec<Option<Digest>> {
        let held = |&id: &Digest| self.get(id).map(|_| id);
        ids.iter().map(held).collect()
    }

    /// A picture that no game names is kept until its place is needed, as that game may come back.
    pub fn add(&mut self, picture: Picture, wanted: &[Digest]) {
        self.0.push(picture);
        let unused = self.0.iter().position(|it| !wanted.contains(&it.id));
        if let Some(place) = unused.filter(|_| self.0.len() > MAX_PICTURES) {
            self.0.remove(place);
        }
    }
}

/// Each id once, in the order in which they first come.
pub fn distinct<'a>(ids: impl Iterator<Item = &'a Digest>) -> Vec<Digest> {
    let mut seen = HashSet::new();
    ids.filter(|id| seen.insert(id.0)).copied().collect()
}
