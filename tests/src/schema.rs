//! Validates traffic against the protocol's JSON Schema.

use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;

/// Only a name. The document is handed to the compiler, and nothing is fetched.
const NAME: &str = "urn:parlor:schema";

/// What every [`Socket`](crate::Socket) checks against. A test shows that the server serves this
/// same document.
pub(crate) static SCHEMA: LazyLock<Schema> =
    LazyLock::new(|| Schema::compile(parlor_protocol::json_schema()));

/// Each check gives the reasons why a value does not fit.
pub struct Schema {
    compiled: Schemas,
    request: SchemaIndex,
    message: SchemaIndex,
    view: SchemaIndex,
}

impl Schema {
    /// Panics unless the document is itself a valid schema.
    pub fn compile(document: Value) -> Self {
        let (mut compiler, mut compiled) = (Compiler::new(), Schemas::new());
        compiler.add_resource(NAME, document).unwrap();
        let [request, message, view] = ["Request", "Message", "View"].map(|name| {
            compiler
                .compile(&format!("{NAME}#/$defs/{name}"), &mut compiled)
                .unwrap_or_else(|error| panic!("{error:#}"))
        });
        Self {
            compiled,
            request,
            message,
            view,
        }
    }

    pub fn check_request(&self, request: &Value) -> Result<(), String> {
        self.check(request, self.request)
    }

    pub fn check_message(&self, message: &Value) -> Result<(), String> {
        self.check(message, self.message)
    }

    pub fn check_view(&self, view: &Value) -> Result<(), String> {
        self.check(view, self.view)
    }

    fn check(&self, value: &Value, part: SchemaIndex) -> Result<(), String> {
        self.compiled
            .validate(value, part)
            .map_err(|error| format!("{value} does not fit the schema: {error:#}"))
    }
}
