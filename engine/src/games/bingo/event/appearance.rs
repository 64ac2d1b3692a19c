//! What a host has chosen for the look of the room.

use parlor_protocol::Refusal;
use parlor_protocol::bingo::Theme;
use serde::{Deserialize, Serialize};

use crate::picture::Picture;
use crate::text::optional_text;

const MAX_TITLE: usize = 80;

#[derive(Default, Serialize, Deserialize)]
pub struct Appearance {
    pub title: Option<String>,
    pub theme: Option<Theme>,
    pub logo: Option<Picture>,
    pub hides_invitation: bool,
}

/// A blank title is none.
pub fn check_title(title: &str) -> Result<Option<String>, Refusal> {
    optional_text("title: it", Some(title), MAX_TITLE)
}
