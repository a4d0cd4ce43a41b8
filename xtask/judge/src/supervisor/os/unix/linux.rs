//! Finds the processes below this one on Linux, and what they are using.

use std::fs;
use std::process::{self, Command};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};

use crate::supervisor::os::Usage;

pub fn all() -> Vec<Usage> {
    let us = process::id();
    if fs::exists(format!("/proc/{us}/task/{us}/children")).unwrap_or(false) {
        by_proc(us)
    } else {
        by_ps(us)
    }
}

fn by_proc(root: u32) -> Vec<Usage> {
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
            let (hertz, page) = (clock_ticks_per_second(), page_size() as u64);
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

/// For a kernel that was built without the lists of children.
fn by_ps(root: u32) -> Vec<Usage> {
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

/// A process and its parent. The time reads `00:01:02`.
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
        is_busy: state.starts_with(['R', 'D']),
    };
    Some((parent.parse().ok()?, usage))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_find_a_child() {
        let mut child = Command::new("sleep").arg("30").spawn().unwrap();
        let lists = [all(), by_ps(process::id())];
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(lists.iter().all(|list| list.iter().any(|usage| usage.id == child.id())));
    }

    #[test]
    fn a_row_of_ps_reads() {
        let (parent, usage) = ps_row("  501   7  2048   00:01:02 R+").unwrap();
        let read = (parent, usage.id, usage.resident_kib, usage.cpu.as_millis(), usage.is_busy);
        assert_eq!(read, (7, 501, 2048, 62_000, true));
    }
}
