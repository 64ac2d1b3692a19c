//! Writes the browser app's copy of the wire types.

fn main() -> std::io::Result<()> {
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../web/app/protocol.ts"),
        parlor_protocol::typescript(),
    )
}
