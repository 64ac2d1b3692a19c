//! Reading JSON into a type, with a refusal that names the field at fault.

use parlor_protocol::{ErrorCode, Refusal};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// A refusal may quote the request, so its length needs a bound.
const MAX_QUOTED: usize = 400;

pub fn read<T: DeserializeOwned>(value: &Value, code: ErrorCode) -> Result<T, Refusal> {
    // Following the path costs time, so that is done only for a value that has failed.
    T::deserialize(value)
        .or_else(|_| serde_path_to_error::deserialize(value))
        .map_err(|error| {
            let (place, fault) = (
                error.path().to_string(),
                error.inner().to_string().replace("variant", "value"),
            );
            let sentence = match place.as_str() {
                "." => format!("This cannot be read: {fault}."),
                "kind" | "type" => {
                    format!("{place}: {}.", fault.split(',').next().unwrap_or_default())
                }
                _ => format!("{place}: {fault}."),
            };
            quote(code, &sentence)
        })
}

/// Reads settings, and refuses a name that they do not know at any depth. The types cannot do that themselves where a
/// view holds them too, since an older client must pass over what a newer server adds.
pub fn read_settings<T: DeserializeOwned + Serialize>(given: &Value) -> Result<T, Refusal> {
    let settings = read(given, ErrorCode::BadSettings)?;
    match unread(given, &json!(settings)) {
        Some(path) => Err(quote(
            ErrorCode::BadSettings,
            &format!("{}: there is no such setting.", &path[1..]),
        )),
        None => Ok(settings),
    }
}

/// The path to a field of `given` that is not in what was understood of it. A null asks for nothing.
fn unread(given: &Value, understood: &Value) -> Option<String> {
    match (given, understood) {
        (Value::Object(given), Value::Object(understood)) => {
            given.iter().find_map(|(name, value)| {
                let rest = match understood.get(name) {
                    Some(known) => unread(value, known)?,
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
                Some(format!("[{index}]{}", unread(value, known)?))
            }),
        _ => None,
    }
}

fn quote(code: ErrorCode, sentence: &str) -> Refusal {
    code.because(sentence.chars().take(MAX_QUOTED).collect::<String>())
}
