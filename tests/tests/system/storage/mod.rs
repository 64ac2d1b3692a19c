//! Stored data: crashes, failing disks, corruption, and data from earlier versions.

mod corruption;
mod crashes;
#[cfg(target_os = "linux")]
mod disk;
mod fixture;
mod make_fixture;
