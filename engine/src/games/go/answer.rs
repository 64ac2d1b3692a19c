//! What can be read from a room of Go besides its view.

use parlor_protocol::{Answer, Refusal};
use serde::Deserialize;

use super::Go;

/// The protocol's `Question` and `StudyQuestion` as one, so that a refusal can name the bad field.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Question {
    Sgf,
    Study {
        #[serde(default)]
        from: u32,
    },
    Evaluations {
        from: u32,
    },
}

impl Go {
    pub(super) fn answer_question(&self, question: Question) -> Result<Answer, Refusal> {
        match question {
            Question::Sgf => Ok(self.sgf().into()),
            Question::Study { from } => self.answer_study(from).map(Answer::from),
            Question::Evaluations { from } => self.answer_evaluations(from).map(Answer::from),
        }
    }
}
