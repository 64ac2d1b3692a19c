//! Making and checking a release. Most of this runs only when asked for: see
//! `docs/compatibility.md`.

mod format_1;
mod format_2;
mod make_fixture;
mod real_upgrade;
mod record_kinds;
mod sample;
