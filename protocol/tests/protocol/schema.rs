//! The protocol as other languages get it.

#[test]
fn the_browser_apps_types_are_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/app/protocol.ts");
    let committed = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(
        committed == parlor_protocol::typescript(),
        "run: cargo run -p parlor-protocol --example typescript"
    );
}

#[test]
fn the_schema_defines_all_that_it_refers_to() {
    let schema = parlor_protocol::json_schema();
    let text = schema.to_string();
    let referred: Vec<&str> = text
        .split("\"#/$defs/")
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
        .collect();
    assert!(referred.contains(&"Request") && referred.contains(&"Message"));
    for name in referred {
        assert!(schema["$defs"].get(name).is_some(), "{name}");
    }
}

#[test]
fn a_choice_of_names_is_a_plain_enum_that_says_what_each_means() {
    let definitions = &parlor_protocol::json_schema()["$defs"];
    let color = &definitions["Color"];
    assert_eq!(color["enum"], serde_json::json!(["black", "white"]));
    assert!(
        color["description"]
            .as_str()
            .unwrap()
            .contains("\n- `white`: Moves second")
    );
    let has_alias = |name: &str| {
        let patterns = definitions[name]["enum"].as_array().unwrap();
        patterns.contains(&"full_house".into())
    };
    assert!(has_alias("PatternInput") && !has_alias("Pattern"));
}
