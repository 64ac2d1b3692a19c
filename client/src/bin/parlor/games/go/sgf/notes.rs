//! What was assumed about a record, as lines of text and as JSON.

use parlor_rules::go::sgf::Record;
use parlor_rules::text::EncodingUsed;
use serde_json::{Value, json};

use crate::output::encoding_note;

/// Each note is a JSON object with a `kind`, that kind's fields, and a `message` in English.
pub struct Notes {
    notes: Vec<Value>,
    /// Apart from the others, since as text it goes to stderr, even for a game that is refused.
    encoding: Option<Value>,
}

impl Notes {
    pub fn new(record: &Record, encoding: Option<EncodingUsed>) -> Self {
        let notes = record.notes.iter().map(|note| {
            let mut fields = json!(note);
            fields["message"] = note.to_string().into();
            fields
        });
        let encoding = encoding.zip(encoding_note(encoding)).map(|(used, message)| {
            json!({"kind": "guessed_encoding", "name": used.name, "message": message})
        });
        Self {
            notes: notes.collect(),
            encoding,
        }
    }

    /// The record's komi or, with a note, 0.
    pub fn komi(&mut self, record: &Record) -> f64 {
        record.komi.unwrap_or_else(|| {
            let message = "The file gives no komi, so 0 is assumed.";
            self.notes
                .push(json!({"kind": "default_komi", "komi": 0.0, "message": message}));
            0.0
        })
    }

    /// Notes that a record without rules is counted by the default ones.
    pub fn counted(&mut self, record: &Record) {
        if record.rules.is_none() {
            let rules = record.rules.unwrap_or_default();
            let message = format!("Counted by {} rules, which are assumed.", rules.name());
            self.notes
                .push(json!({"kind": "default_rules", "rules": rules, "message": message}));
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        let messages = self
            .notes
            .iter()
            .filter_map(|note| note["message"].as_str());
        messages.map(|message| format!("Note: {message}"))
    }

    /// Adds the field `notes` to an object, unless there are none.
    pub fn add_to(mut self, mut object: Value) -> Value {
        self.notes.extend(self.encoding);
        if !self.notes.is_empty() {
            object["notes"] = self.notes.into();
        }
        object
    }
}
