//! Reading JSON into a type, with a refusal that names the field at fault.

use parlor_protocol::{ErrorCode, Refusal};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// A refusal may quote the request, so its length needs a bound.
const MAX_QUOTED: usize = 400;

pub fn decode<T: DeserializeOwned>(value: &Value, code: ErrorCode) -> Result<T, Refusal> {
    // Tracking the path is slow, so it is done only after a failure.
    T::deserialize(value)
        .or_else(|_| serde_path_to_error::deserialize(value))
        .map_err(|error| {
            let (place, fault) = (
                error.path().to_string(),
                error
                    .inner()
                    .to_string()
                    .replacen("unknown variant", "unknown value", 1),
            );
            let sentence = match place.as_str() {
                "." => format!("This cannot be read: {fault}."),
                "kind" | "type" => {
                    format!("{place}: {}.", fault.split(',').next().unwrap_or_default())
                }
                _ => format!("{place}: {fault}."),
            };
            truncated(code, &sentence)
        })
}

/// Decodes settings, and refuses an unknown field at any depth. `deny_unknown_fields` cannot do
/// that, because views hold the same types, and an older client must ignore new fields there.
pub fn decode_settings<T: DeserializeOwned + Serialize>(given: &Value) -> Result<T, Refusal> {
    let settings = decode(given, ErrorCode::BadSettings)?;
    // Each game's type refuses its own unknown fields, and may leave out one that has its default.
    let mut understood = json!(settings);
    if let (Some(given), Some(known)) = (given.as_object(), understood.as_object_mut()) {
        for (name, value) in given {
            known.entry(name).or_insert_with(|| value.clone());
        }
    }
    match unknown_field(given, &understood) {
        Some(path) => Err(truncated(
            ErrorCode::BadSettings,
            &format!("{}: there is no such setting.", &path[1..]),
        )),
        None => Ok(settings),
    }
}

/// Gives the refusal of a text or a number the code that a setting's has.
pub fn bad_setting(refusal: Refusal) -> Refusal {
    ErrorCode::BadSettings.because(refusal.message)
}

/// The path to a field of `given` that decoding dropped. An unknown field that is null is allowed.
fn unknown_field(given: &Value, understood: &Value) -> Option<String> {
    match (given, understood) {
        (Value::Object(given), Value::Object(understood)) => {
            given.iter().find_map(|(name, value)| {
                let rest = match understood.get(name) {
                    Some(known) => unknown_field(value, known)?,
                    None if value.is_null() => return None,
                    None => String::new(),
                };
                Some(format!(".{name}{rest}"))
            })
        }
        (Value::Array(given), Value::Array(understood)) => given
            .iter()
            .zip(understood)
            .enumerate()
            .find_map(|(index, (value, known))| {
                Some(format!("[{index}]{}", unknown_field(value, known)?))
            }),
        _ => None,
    }
}

fn truncated(code: ErrorCode, sentence: &str) -> Refusal {
    code.because(sentence.chars().take(MAX_QUOTED).collect::<String>())
}
