//! Reading JSON into a type, with a refusal that names the field at fault.

use parlor_protocol::{ErrorCode, Refusal};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A refusal may quote the request, so its length needs a bound.
const MAX_QUOTED: usize = 400;

pub fn read<T: DeserializeOwned>(value: &Value, code: ErrorCode) -> Result<T, Refusal> {
    // Following the path costs time, so that is done only for a value that has failed.
    T::deserialize(value).or_else(|_| serde_path_to_error::deserialize(value)).map_err(|error| {
        let (place, fault) = (error.path().to_string(), error.inner().to_string().replace("variant", "value"));
        let sentence = match place.as_str() {
            "." => format!("This cannot be read: {fault}."),
            "kind" | "type" => format!("{place}: {}.", fault.split(',').next().unwrap_or_default()),
            _ => format!("{place}: {fault}."),
        };
        code.because(sentence.chars().take(MAX_QUOTED).collect::<String>())
    })
}
