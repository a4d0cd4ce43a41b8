//! A worker watches itself, and says by its exit status which limit it has reached. The judge has a
//! supervisor instead, because an attempt cannot be trusted to do that.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{env, process, thread};

use super::usage::{self, OwnUsage};
use crate::model::manifest::KERNEL_LEEWAY;

/// Holds the microseconds for an input, the memory limit in KiB, and the stack in KiB.
pub const SETTING: &str = "KATA_LIMITS";
pub const TOO_SLOW: i32 = 124;
pub const TOO_LARGE: i32 = 125;
const TICK: Duration = Duration::from_millis(10);
/// A solution that sleeps uses next to no CPU time. It is stopped after so many looks.
const MOST_IDLE_TICKS: u32 = 1_000;

/// Runs `work` under the limits, if any are set. It gets a function to call as it begins each input.
pub fn keep_limits(work: impl FnOnce(fn())) {
    static HAS_BEGUN_INPUT: AtomicBool = AtomicBool::new(false);
    let setting = env::var(SETTING).unwrap_or_default();
    let [micros, memory_kib, stack_kib] =
        setting.split(' ').flat_map(str::parse).collect::<Vec<u64>>()[..]
    else {
        return work(|| ());
    };
    usage::crash_quietly();
    let end = move |now: OwnUsage, status| {
        process::exit(if now.peak_kib > memory_kib { TOO_LARGE } else { status })
    };
    thread::spawn(move || {
        let (limit, mut start, mut ticks) = (Duration::from_micros(micros), OwnUsage::now(), 0);
        loop {
            thread::sleep(TICK);
            let now = OwnUsage::now();
            if HAS_BEGUN_INPUT.swap(false, Relaxed) {
                (start, ticks) = (now, 0);
            }
            ticks += 1;
            let (cpu, user) = (now.cpu - start.cpu, now.user.saturating_sub(start.user));
            let is_asleep = ticks > MOST_IDLE_TICKS && cpu < ticks * TICK / 20;
            // Endless recursion gets room to reach the end of the stack first.
            let is_huge = now.peak_kib > memory_kib + stack_kib + (32 << 10);
            if user > limit || cpu > KERNEL_LEEWAY * limit || is_asleep || is_huge {
                end(now, TOO_SLOW);
            }
        }
    });
    work(|| HAS_BEGUN_INPUT.store(true, Relaxed));
    end(OwnUsage::now(), 0);
}
