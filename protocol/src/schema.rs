//! The protocol for other languages: a JSON Schema, and TypeScript declarations.

use std::collections::BTreeMap;

use parlor_rules::bingo::{Layout, Pattern};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};
use ts_rs::{Config, TS, TypeVisitor};

use crate::{Create, Join, Message, Refusal, Request, View, You, bingo, go, room};

/// One schema for both directions. Its `$defs` has `Request` and `Message`.
///
/// A request may leave out fields that a message always has. Where a type differs so, the request's
/// is `NameInput`.
pub fn json_schema() -> Value {
    let mut messages = definitions::<Message>(SchemaSettings::draft2020_12().for_serialize());
    let mut requests = definitions::<Request>(SchemaSettings::draft2020_12().for_deserialize());
    // The generator does not see serde's aliases, which are 90-ball's names for two patterns.
    if let Some(Value::Array(names)) = requests
        .get_mut("Pattern")
        .and_then(|pattern| pattern.get_mut("enum"))
    {
        names.extend([json!("two_lines"), json!("full_house")]);
    }
    // Renaming a type changes those that refer to it, which may then differ too.
    while let Some(name) = requests
        .keys()
        .find(|&name| {
            messages
                .get(name)
                .is_some_and(|sent| *sent != requests[name])
        })
        .cloned()
    {
        let input = format!("{name}Input");
        let schema = replace_definition(&mut requests, &name, &reference(&input));
        requests.extend(schema.map(|schema| (input, schema)));
    }
    messages.extend(requests);
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Parlor",
        "description": "A text frame on a Parlor socket: a request from a client, or a message \
                        from the server.",
        "anyOf": [reference("Request"), reference("Message")],
        "$defs": messages,
    })
}

fn definitions<T: JsonSchema>(settings: SchemaSettings) -> Map<String, Value> {
    let mut generator = settings.into_generator();
    generator.subschema_for::<T>();
    let mut definitions = generator.take_definitions(true);
    definitions.values_mut().for_each(merge_string_variants);
    // Each use of a generic type gets a numbered name, which could change between versions, so
    // those definitions are inlined.
    let generic: Vec<String> = definitions
        .keys()
        .filter(|name| name.starts_with("ByColor"))
        .cloned()
        .collect();
    for name in generic {
        let schema = definitions[&name].clone();
        replace_definition(&mut definitions, &name, &schema);
    }
    definitions
}

/// Turns a `oneOf` of fixed strings into one `enum`, and lists their meanings in its description.
/// The generator gives each documented variant a schema of its own, from which code generators
/// would make a type each.
fn merge_string_variants(schema: &mut Value) {
    let Some(variants) = schema["oneOf"].as_array() else {
        return;
    };
    let names = variants.iter().map(|variant| variant["const"].as_str());
    let Some(names) = names.collect::<Option<Vec<_>>>() else {
        return;
    };
    let meaning = |schema: &Value| {
        let text = schema["description"].as_str().unwrap_or_default();
        text.replace('\n', " ")
    };
    let mut description = meaning(schema) + "\n";
    for (name, variant) in names.iter().zip(variants) {
        description += &format!("\n- `{name}`: {}", meaning(variant));
    }
    *schema = json!({"description": description, "type": "string", "enum": names});
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/$defs/{name}")})
}

/// Takes a definition out, and puts another schema wherever it was referred to.
fn replace_definition(
    definitions: &mut Map<String, Value>,
    name: &str,
    other: &Value,
) -> Option<Value> {
    let old = reference(name);
    let mut places: Vec<&mut Value> = definitions.values_mut().collect();
    while let Some(place) = places.pop() {
        match place {
            Value::Object(fields) if fields.get("$ref") == old.get("$ref") => {
                fields.remove("$ref");
                for (keyword, value) in other.as_object().into_iter().flatten() {
                    fields.entry(keyword).or_insert_with(|| value.clone());
                }
            }
            Value::Object(fields) => places.extend(fields.values_mut()),
            Value::Array(items) => places.extend(items),
            _ => {}
        }
    }
    definitions.remove(name)
}

/// The source of a module that declares every wire type.
pub fn typescript() -> String {
    let mut found = Declarations {
        config: Config::new().with_large_int("number"),
        by_name: BTreeMap::new(),
    };
    found.visit::<Request>();
    found.visit::<Message>();
    found.visit::<(go::RecordFile, go::RecordError, crate::push::Notice)>();
    // These are only ever flattened into other types, so the visitor does not reach them.
    found.visit::<(
        Create,
        Join,
        Refusal,
        View,
        You,
        room::View,
        bingo::CheckedCard,
        crate::player::Record,
    )>();
    let header = "// Generated from the parlor-protocol crate. To update: \
                  cargo run -p parlor-protocol --example typescript\n";
    found
        .by_name
        .into_values()
        .fold(header.to_owned(), |module, declaration| {
            module + "\n" + &declaration
        })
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
    let mut module =
        "\nexport const PATTERN_MASKS: Record<\"5x5\" | \"4x4\" | \"3x3\" | \"90\" | \"30\", \
                      Partial<Record<Pattern, number[]>>> = {\n"
            .to_owned();
    for (name, layout) in grids
        .into_iter()
        .filter_map(|(name, layout)| Some((name, layout?)))
    {
        let named = Pattern::ALL
            .iter()
            .map(|pattern| (pattern, pattern.masks(layout)));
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
        let declaration = format!(
            "{}export {}\n",
            T::docs().unwrap_or_default(),
            T::decl(&self.config)
        );
        self.by_name.insert(T::ident(&self.config), declaration);
        T::visit_dependencies(self);
    }
}
