//! Finds the processes below this one on macOS, and what they are using.
#![allow(unsafe_code, reason = "rustix has no libproc")]

use std::sync::LazyLock;
use std::time::Duration;
use std::{mem, process, ptr};

use crate::supervisor::os::Usage;

const MOST_CHILDREN: usize = 1_024;

/// The kernel counts CPU time in ticks. Under Rosetta, `mach_timebase_info` misstates their length.
static TICKS_A_SECOND: LazyLock<f64> = LazyLock::new(|| {
    let (mut hertz, mut size) = (0_u64, size_of::<u64>());
    let (name, place) = (c"hw.tbfrequency".as_ptr(), (&raw mut hertz).cast());
    // SAFETY: `place` has room for `size` bytes.
    unsafe { libc::sysctlbyname(name, place, &mut size, ptr::null_mut(), 0) };
    if hertz == 0 { 1e9 } else { hertz as f64 }
});

pub fn all() -> Vec<Usage> {
    let mut found = Vec::new();
    let mut pending = children(process::id().cast_signed());
    while let Some(id) = pending.pop() {
        pending.extend(children(id));
        found.extend(usage(id));
    }
    found
}

fn children(parent: libc::pid_t) -> Vec<libc::pid_t> {
    let mut ids = [0; MOST_CHILDREN];
    let bytes = size_of_val(&ids) as libc::c_int;
    // SAFETY: `ids` has room for `bytes` bytes.
    let count = unsafe { libc::proc_listchildpids(parent, ids.as_mut_ptr().cast(), bytes) };
    ids.into_iter().take(count.try_into().unwrap_or(0)).collect()
}

/// `None` for a process that has ended.
fn usage(id: libc::pid_t) -> Option<Usage> {
    let bytes = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: `proc_taskinfo` is plain numbers, and has room for `bytes` bytes.
    let task = unsafe {
        let mut task: libc::proc_taskinfo = mem::zeroed();
        let place = (&raw mut task).cast();
        (libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, place, bytes) == bytes).then_some(task)
    }?;
    let time = |ticks: u64| Duration::from_secs_f64(ticks as f64 / *TICKS_A_SECOND);
    Some(Usage {
        id: id.cast_unsigned(),
        cpu: time(task.pti_total_user + task.pti_total_system),
        kernel: time(task.pti_total_system),
        resident_kib: task.pti_resident_size / 1024,
        is_busy: task.pti_numrunning > 0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_is_found() {
        let mut child = process::Command::new("sleep").arg("30").spawn().unwrap();
        let found = all();
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(found.iter().any(|usage| usage.id == child.id()));
    }
}
