//! The protocol for other languages: a JSON Schema, and TypeScript declarations.

use std::collections::BTreeMap;

use parlor_rules::bingo::{Layout, Pattern};
use serde_json::{Value, json};
use ts_rs::{Config, TS, TypeVisitor};

use crate::{Join, Message, Refusal, Request, View, You, bingo, go, room};

/// One schema for both directions. Its `$defs` has `Request` and `Message`.
pub fn json_schema() -> Value {
    /// A text frame on a Parlor socket: a request from a client, or a message from the server.
    #[derive(schemars::JsonSchema)]
    #[serde(untagged)]
    #[schemars(rename = "Parlor")]
    #[expect(dead_code, reason = "only its schema is wanted")]
    enum Frame {
        Request(Box<Request>),
        Message(Box<Message>),
    }
    schemars::schema_for!(Frame).to_value()
}

/// The source of a module that declares every wire type.
pub fn typescript() -> String {
    let mut found = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    found.visit::<Request>();
    found.visit::<Message>();
    found.visit::<(go::RecordFile, go::RecordError)>();
    // These are only ever flattened into others, where the visitor does not meet them.
    found.visit::<(Join, Refusal, View, You, room::View, bingo::CheckedCard, crate::player::Record)>();
    let header =
        "// Generated from the parlor-protocol crate. To update: cargo run -p parlor-protocol --example typescript\n";
    found.by_name.into_values().fold(header.to_owned(), |module, declaration| module + "\n" + &declaration)
        + &patterns()
}

/// The masks of every named pattern, so that a page can draw them before there is a room.
fn patterns() -> String {
    let square = |size| Layout::words(size, 25, false).ok();
    let grids = [
        ("5x5", square(5)),
        ("4x4", square(4)),
        ("3x3", square(3)),
        ("90", Some(Layout::BALLS_90)),
        ("30", Some(Layout::BALLS_30)),
    ];
    let mut module = "\nexport const PATTERN_MASKS: Record<\"5x5\" | \"4x4\" | \"3x3\" | \"90\" | \"30\", Partial<Record<Pattern, number[]>>> = {\n".to_owned();
    for (name, layout) in grids.into_iter().filter_map(|(name, layout)| Some((name, layout?))) {
        let named = Pattern::ALL.iter().map(|pattern| (pattern, pattern.masks(layout)));
        let rows = named
            .filter(|(_, masks)| !masks.is_empty())
            .map(|(pattern, masks)| format!("    {}: {},\n", json!(pattern), json!(masks)));
        module += &format!("  \"{name}\": {{\n{}  }},\n", rows.collect::<String>());
    }
    module + "};\n"
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() || self.by_name.contains_key(&T::ident(&self.config)) {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        self.by_name.insert(T::ident(&self.config), declaration);
        T::visit_dependencies(self);
    }
}
