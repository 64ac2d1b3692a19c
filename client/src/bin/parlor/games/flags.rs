//! A parser for flags that the games share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;

/// Reads a flag as one of these names from the wire, which are written with hyphens here.
pub fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    words: &[&'static str],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words.to_vec())
        .try_map(|word| serde_json::from_value(word.to_lowercase().replace('-', "_").into()))
}
