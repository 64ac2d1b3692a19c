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
