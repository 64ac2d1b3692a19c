//! Comparing what a server says with what a released version said.

use serde_json::Value;

/// A later version may add fields at any depth, and change nothing else. In `expected`, `"$number"`
/// and `"$string"` stand for what is drawn or timed.
#[track_caller]
pub fn assert_covers(actual: &Value, expected: &Value, path: &str) {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            for (name, value) in expected {
                let found = actual
                    .get(name)
                    .unwrap_or_else(|| panic!("{path}.{name} is missing"));
                assert_covers(found, value, &format!("{path}.{name}"));
            }
        }
        (Value::Array(actual), Value::Array(expected)) if actual.len() == expected.len() => {
            for (index, (found, value)) in actual.iter().zip(expected).enumerate() {
                assert_covers(found, value, &format!("{path}[{index}]"));
            }
        }
        (Value::Number(_), _) if expected == "$number" => {}
        (Value::String(_), _) if expected == "$string" => {}
        _ => assert_eq!(actual, expected, "{path}"),
    }
}
