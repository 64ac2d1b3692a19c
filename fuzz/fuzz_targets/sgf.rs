//! SGF, and whatever else the bytes may be taken for.

#![no_main]

mod record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| record::check(bytes));
