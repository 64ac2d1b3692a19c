//! What Linux knows and controls: cores, open files, and a process's CPU time and memory.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

pub use system::{allowed_cores, interrupt, pin, raise_file_limit};

#[cfg(target_os = "linux")]
mod system {
    use std::process::Child;

    use anyhow::Result;
    use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, setrlimit};
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    pub fn allowed_cores() -> Result<Vec<usize>> {
        let allowed = sched_getaffinity(None)?;
        Ok((0..CpuSet::MAX_CPU)
            .filter(|&core| allowed.is_set(core))
            .collect())
    }

    /// Binds this thread, and the processes that it starts from now on.
    pub fn pin(core: usize) -> Result<()> {
        let mut only = CpuSet::new();
        only.set(core);
        Ok(sched_setaffinity(None, &only)?)
    }

    pub fn raise_file_limit() -> Result<usize> {
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(
            Resource::Nofile,
            Rlimit {
                current: maximum,
                maximum,
            },
        )?;
        Ok(maximum.map_or(usize::MAX, |files| files as usize))
    }

    pub fn interrupt(child: &Child) -> Result<()> {
        Ok(kill_process(Pid::from_child(child), Signal::INT)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use anyhow::{Result, bail};

    fn refuse<T>() -> Result<T> {
        bail!("The benchmark runs only on Linux.")
    }

    pub fn allowed_cores() -> Result<Vec<usize>> {
        refuse()
    }

    pub fn pin(_core: usize) -> Result<()> {
        refuse()
    }

    pub fn raise_file_limit() -> Result<usize> {
        refuse()
    }

    pub fn interrupt(_child: &std::process::Child) -> Result<()> {
        refuse()
    }
}

/// The time that a process's living threads have spent on a core, in the kernel too.
pub fn cpu_time(pid: u32) -> Result<Duration> {
    let mut nanoseconds = 0;
    for thread in fs::read_dir(format!("/proc/{pid}/task"))? {
        // A thread may end between the listing and the reading.
        let Ok(counts) = fs::read_to_string(thread?.path().join("schedstat")) else {
            continue;
        };
        nanoseconds += counts
            .split(' ')
            .next()
            .unwrap_or_default()
            .parse::<u64>()?;
    }
    anyhow::ensure!(
        nanoseconds > 0,
        "This kernel gives no CPU time in /proc/{pid}/task/*/schedstat."
    );
    Ok(Duration::from_nanos(nanoseconds))
}

/// A process and its children.
pub fn with_children(pid: u32) -> Result<Vec<u32>> {
    let is_child = |&other: &u32| {
        field(&format!("/proc/{other}/status"), "PPid")
            .is_ok_and(|parent| parent.parse() == Ok(pid))
    };
    let all =
        fs::read_dir("/proc")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    Ok(all.filter(is_child).chain([pid]).collect())
}

pub fn resident_kib(pid: u32) -> Result<f64> {
    kib(&format!("/proc/{pid}/status"), "VmRSS")
}

pub fn hardware(data: &Path) -> Result<String> {
    let model =
        field("/proc/cpuinfo", "model name").unwrap_or_else(|_| std::env::consts::ARCH.to_owned());
    let gib = kib("/proc/meminfo", "MemTotal")? / f64::from(1 << 20);
    let kernel = fs::read_to_string("/proc/sys/kernel/osrelease")?;
    Ok(format!(
        "{model}, {gib:.0} GiB, Linux {}, data on {}",
        kernel.trim(),
        file_system(data)?
    ))
}

fn file_system(folder: &Path) -> Result<String> {
    let (folder, mounts) = (folder.canonicalize()?, fs::read_to_string("/proc/mounts")?);
    let holders = mounts.lines().filter_map(|line| {
        let mut words = line.split(' ').skip(1);
        Some((
            words.next().filter(|place| folder.starts_with(place))?,
            words.next()?,
        ))
    });
    Ok(holders
        .max_by_key(|(place, _)| place.len())
        .context("No mount holds the data folder.")?
        .1
        .to_owned())
}

fn kib(file: &str, name: &str) -> Result<f64> {
    Ok(field(file, name)?.trim_end_matches(" kB").parse()?)
}

fn field(file: &str, name: &str) -> Result<String> {
    let text = fs::read_to_string(file)?;
    let value = text
        .lines()
        .find_map(|line| Some(line.strip_prefix(name)?.split_once(':')?.1));
    Ok(value
        .with_context(|| format!("{file} has no {name}."))?
        .trim()
        .to_owned())
}
