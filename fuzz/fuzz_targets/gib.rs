//! Tygem's GIB. Each input follows the format's first lines, so that most reach its reader.

#![no_main]

mod record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| record::check(&[b"\\HS\n", bytes].concat()));
