//! Stored data: crashes, failing disks, corruption, and data from earlier versions.

mod backups;
mod corruption;
mod crashes;
#[cfg(target_os = "linux")]
mod disk;
mod files;
mod fixture;
#[cfg(target_os = "linux")]
mod full_disk;
mod upgrade;
