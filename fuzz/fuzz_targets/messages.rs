//! Any script of messages goes through the parser to a room, and breaks none of the invariants that
//! the engine's harness checks.

#![no_main]

use parlor_engine::Limits;
use parlor_engine::harness::Harness;

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let mut harness = Harness::new(0, Limits::default());
    for line in String::from_utf8_lossy(script).lines() {
        let _ = harness.run(line);
    }
    harness.check_loading();
});
