//! All that depends on the operating system. Linux is tested; macOS takes the portable branches.

use std::fs::{self, File};
use std::os::fd::{FromRawFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

pub use libc::{SIGBUS, SIGKILL, SIGSEGV, SIGUSR1};
use serde::{Deserialize, Serialize};
pub use std::os::fd::AsRawFd;
pub use std::os::unix::fs::FileExt;
pub use std::os::unix::process::parent_id;

/// A file without a name, which only ever grows at its end.
pub fn anonymous_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    // SAFETY: the name is a C string, and a descriptor that comes back is ours alone.
    let file = unsafe {
        File::from_raw_fd(checked(libc::memfd_create(c"kata".as_ptr(), libc::MFD_CLOEXEC))?)
    };
    #[cfg(not(target_os = "linux"))]
    let file = tempfile::tempfile()?;
    // SAFETY: this only sets a flag on an open descriptor.
    checked(unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETFL, libc::O_APPEND) })?;
    Ok(file)
}

/// Lets the child, and no other, inherit these descriptors under the same numbers.
pub fn bequeath(command: &mut Command, descriptors: [RawFd; 4]) {
    // SAFETY: `fcntl` may be called between fork and exec.
    unsafe {
        command.pre_exec(move || {
            descriptors
                .iter()
                .try_for_each(|&fd| checked(libc::fcntl(fd, libc::F_SETFD, 0)).map(drop))
        });
    }
}

/// A handle of our own on an inherited descriptor, which stays open for our children.
pub fn inherited(descriptor: RawFd) -> io::Result<File> {
    // SAFETY: a descriptor that comes back is a new one, ours alone.
    unsafe { Ok(File::from_raw_fd(checked(libc::fcntl(descriptor, libc::F_DUPFD_CLOEXEC, 3))?)) }
}

/// Puts the child in a group of its own, which Ctrl-C does not reach and one signal can end.
pub fn isolate(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// Sets the limits that children inherit, and adopts the descendants whose parents end.
pub fn become_keeper(stack_bytes: u64) {
    for (resource, wanted) in [(libc::RLIMIT_STACK, stack_bytes), (libc::RLIMIT_CORE, 0)] {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls get a valid `rlimit`.
        unsafe {
            libc::getrlimit(resource, &mut limit);
            limit.rlim_cur = wanted.min(limit.rlim_max);
            libc::setrlimit(resource, &limit);
        }
    }
    #[cfg(target_os = "linux")]
    // SAFETY: this only sets a flag on our own process.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
    }
}

pub fn signal_group(leader: u32, signal: i32) {
    // SAFETY: no memory is involved, and `leader` is a child that leads its own group.
    unsafe { libc::killpg(leader.cast_signed(), signal) };
}

/// How a process ended, and what it used.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Exit {
    /// As `wait` reports it.
    pub status: i32,
    pub cpu_micros: u64,
    /// `ru_maxrss`, in the system's own unit.
    pub max_rss: u64,
}

impl Exit {
    pub fn status(&self) -> ExitStatus {
        ExitStatus::from_raw(self.status)
    }

    pub fn signal(&self) -> Option<i32> {
        self.status().signal()
    }

    pub fn peak_kib(&self) -> u64 {
        if cfg!(target_os = "macos") { self.max_rss / 1024 } else { self.max_rss }
    }
}

/// Waits for a child, then ends and reaps everything that it started.
pub fn wait_and_sweep(child: u32) -> io::Result<Exit> {
    let exit = reap(child.cast_signed(), 0)?.expect("a blocking wait returns a child");
    signal_group(child, SIGKILL);
    // Those that left the group are now our own children. The wait fails once there are none.
    while let Ok(reaped) = reap(-1, libc::WNOHANG) {
        if reaped.is_none() {
            for stray in descendants() {
                // SAFETY: no memory is involved.
                unsafe { libc::kill(stray.id.cast_signed(), SIGKILL) };
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
    Ok(exit)
}

fn reap(child: i32, options: i32) -> io::Result<Option<Exit>> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and both pointers are valid for the call.
    let (reaped, usage) = unsafe {
        let mut usage: libc::rusage = mem::zeroed();
        (checked(libc::wait4(child, &mut status, options, &mut usage))?, usage)
    };
    let micros = |time: libc::timeval| time.tv_sec as u64 * 1_000_000 + time.tv_usec as u64;
    let cpu_micros = micros(usage.ru_utime) + micros(usage.ru_stime);
    Ok((reaped != 0).then_some(Exit { status, cpu_micros, max_rss: usage.ru_maxrss as u64 }))
}

fn checked(result: i32) -> io::Result<i32> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// A live process at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub id: u32,
    pub cpu: Duration,
    /// The part of `cpu` that is known to be the kernel's.
    pub kernel: Duration,
    pub resident_kib: u64,
    /// Running, or waiting only for a core or the disk.
    pub is_busy: bool,
}

/// Every process below this one.
pub fn descendants() -> Vec<Usage> {
    let us = process::id();
    if fs::exists(format!("/proc/{us}/task/{us}/children")).unwrap_or(false) {
        descendants_by_proc(us)
    } else {
        descendants_by_ps(us)
    }
}

fn descendants_by_proc(root: u32) -> Vec<Usage> {
    let mut found = Vec::new();
    let mut pending = vec![root];
    while let Some(id) = pending.pop() {
        let mut is_busy = false;
        for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
            let read = |name| fs::read_to_string(thread.path().join(name)).unwrap_or_default();
            pending.extend(read("children").split_whitespace().flat_map(str::parse::<u32>));
            is_busy |= matches!(stat_fields(&read("stat")).next(), Some("R" | "D"));
        }
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        let fields: Vec<u64> = stat_fields(&stat).map(|field| field.parse().unwrap_or(0)).collect();
        if id != root && fields.len() > 21 {
            // SAFETY: `sysconf` only reads a setting.
            let [hertz, page] = [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE]
                .map(|name| unsafe { libc::sysconf(name) } as u64);
            // User and system time, of the process and of the children that it has waited for.
            let [user, kernel] = [11, 12]
                .map(|own| Duration::from_millis((fields[own] + fields[own + 2]) * 1_000 / hertz));
            found.push(Usage {
                id,
                cpu: user + kernel,
                kernel,
                resident_kib: fields[21] * page / 1024,
                is_busy,
            });
        }
    }
    found
}

/// The fields after the program's name, which may itself hold spaces and brackets.
fn stat_fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit_once(')').unwrap_or_default().1.split_whitespace()
}

fn descendants_by_ps(root: u32) -> Vec<Usage> {
    let mut ps = Command::new("ps");
    ps.args(["-A", "-o", "pid=,ppid=,rss=,time=,state="]).stdout(process::Stdio::piped());
    let Ok(ps) = ps.spawn() else { return Vec::new() };
    let own_id = ps.id();
    let listing = ps.wait_with_output().map(|output| output.stdout).unwrap_or_default();
    let all: Vec<_> = String::from_utf8_lossy(&listing).lines().filter_map(ps_row).collect();
    let mut found = Vec::new();
    let mut pending = vec![root];
    while let Some(id) = pending.pop() {
        for (_, child) in all.iter().filter(|(parent, child)| *parent == id && child.id != own_id) {
            pending.push(child.id);
            found.push(*child);
        }
    }
    found
}

/// A process and its parent. The time reads `1:02.50` on macOS and `00:01:02` on Linux.
fn ps_row(row: &str) -> Option<(u32, Usage)> {
    let [id, parent, resident, time, state] = row.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let seconds =
        time.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    let usage = Usage {
        id: id.parse().ok()?,
        cpu: Duration::from_secs_f64(seconds),
        kernel: Duration::ZERO,
        resident_kib: resident.parse().ok()?,
        is_busy: state.starts_with(['R', 'D', 'U']),
    };
    Some((parent.parse().ok()?, usage))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_way_finds_a_child_too() {
        let mut child = Command::new("sleep").arg("30").spawn().unwrap();
        let lists = [descendants(), descendants_by_ps(process::id())];
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(lists.iter().all(|list| list.iter().any(|usage| usage.id == child.id())));
    }

    #[test]
    fn a_row_from_macos_reads() {
        let (parent, usage) = ps_row("  501   7  2048   1:02.50 R+").unwrap();
        let read = (parent, usage.id, usage.resident_kib, usage.cpu.as_millis(), usage.is_busy);
        assert_eq!(read, (7, 501, 2048, 62_500, true));
    }
}
