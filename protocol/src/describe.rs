//! The protocol for other languages: a JSON Schema, and TypeScript declarations.

use std::collections::BTreeMap;

use serde_json::Value;
use ts_rs::{Config, TS, TypeVisitor};

use crate::{Join, Message, Refusal, Request, View, You, room};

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
    // These are only ever flattened into others, where the visitor does not meet them.
    found.visit::<(Join, Refusal, View, You, room::View)>();
    let header =
        "// Generated from the parlor-protocol crate. To update: cargo run -p parlor-protocol --example typescript\n";
    found.by_name.into_values().fold(header.to_owned(), |module, declaration| module + "\n" + &declaration)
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
