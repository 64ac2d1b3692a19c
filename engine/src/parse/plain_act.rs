//! A fast path for the usual `act`, such as a move or a mark, which builds no JSON tree.
//!
//! It takes only an action whose fields are plain: short numbers, booleans, nulls, and strings with
//! no escapes. Those are already written as `serde_json` would write them. Everything else, and
//! every error, is left to the general parser.

use std::fmt;

use parlor_protocol::{MAX_ID_BYTES, Seq};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use smallvec::SmallVec;

use crate::request::Act;

/// Every number of this many digits fits an integer, and so is not read as a float.
const MAX_DIGITS: usize = 18;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainAct<'a> {
    r#type: &'a str,
    id: &'a str,
    #[serde(borrow)]
    action: Fields<'a>,
    seen: Option<Seq>,
}

/// An object's names, and the text of its values.
struct Fields<'a>(SmallVec<[(&'a str, &'a str); 4]>);

pub fn parse(text: &str) -> Option<Act> {
    // serde would also read a struct from an array. For a `hello` or a `join` it would spend
    // longer on wording its error than the general parser does on reading them.
    let object = Some(text).filter(|text| text.starts_with('{') && text.contains("\"act\""))?;
    let PlainAct {
        r#type,
        id,
        action: Fields(mut fields),
        seen,
    } = serde_json::from_str(object).ok()?;
    fields.sort_unstable_by_key(|&(name, _)| name);
    let is_plain = r#type == "act"
        && id.len() <= MAX_ID_BYTES
        && fields.is_sorted_by(|(name, _), (next, _)| name != next)
        && fields.iter().all(|(_, value)| is_plain(value));
    let &(_, kind) = fields
        .iter()
        .find(|&&(name, _)| is_plain && name == "kind")?;
    let kind = kind.strip_prefix('"')?.strip_suffix('"')?;

    let mut action = String::with_capacity(text.len());
    for (name, value) in fields {
        let separator = if action.is_empty() { "{" } else { "," };
        action.extend([separator, "\"", name, "\":", value]);
    }
    action.push('}');
    Some(Act {
        id: id.into(),
        kind: kind.into(),
        action,
        seen,
    })
}

fn is_plain(value: &str) -> bool {
    match value.as_bytes() {
        [b'"', text @ ..] => !text.contains(&b'\\'),
        b"true" | b"false" | b"null" => true,
        digits => digits.len() <= MAX_DIGITS && digits.iter().all(u8::is_ascii_digit),
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Fields<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(SmallVec::new()))
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((name, value)) = map.next_entry::<&str, &RawValue>()? {
            self.0.push((name, value.get()));
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::{IndexedRandom, SliceRandom};
    use rand::{RngExt, SeedableRng};

    use super::parse;
    use crate::Limits;
    use crate::parse::{ClientMessage, parse_any};

    const NAMES: &str = r#""at" "number" "kind" "z" "A" "é" "" "\u0061t""#;
    const VALUES: &str = r#""D4" "" "碁" "\u0044" "\/" "\ud800" 0 17 -0 -1 1.0 1e2 true null [] {}
        999999999999999999 18446744073709551616"#;

    #[test]
    fn whatever_the_fast_path_takes_is_what_the_general_parser_gives() {
        let mut rng = StdRng::seed_from_u64(1);
        let [names, values] = [NAMES, VALUES].map(|list| Vec::from_iter(list.split_whitespace()));
        let mut taken = 0;
        for _ in 0..5_000 {
            let mut object = |usual: &[String], names: &[&str]| {
                let mut fields = usual.to_vec();
                fields.retain(|_| rng.random_ratio(19, 20));
                while rng.random() {
                    let [name, value] = [names, &values].map(|list| list.choose(&mut rng).unwrap());
                    fields.push(format!("{name} : {value} "));
                }
                fields.shuffle(&mut rng);
                format!("{{{}}}", fields.join(","))
            };
            let action = object(&[r#""kind":"play""#.into()], &names);
            let usual = [
                r#""type":"act""#.into(),
                r#""id":"a""#.into(),
                format!(r#""action":{action}"#),
            ];
            let text = object(&usual, &[r#""seen""#, r#""id""#, r#""other""#]);
            if let Some(fast) = parse(&text) {
                taken += 1;
                let (_, general) = parse_any(&text, &Limits::default());
                assert!(
                    matches!(general, Ok(ClientMessage::Act(act)) if act == fast),
                    "{text}"
                );
            }
        }
        assert!((1_000..4_000).contains(&taken), "{taken}");
    }
}
