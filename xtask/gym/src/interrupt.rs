//! Holds back Ctrl-C and SIGTERM while something would be left half done.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Runs `work`, and then ends the program if a signal came meanwhile. `work` is given a way to ask
/// whether one has, so that it can give up and clean up.
pub fn deferred<T>(work: impl FnOnce(&dyn Fn() -> bool) -> Result<T>) -> Result<T> {
    let (received, is_over) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicBool::new(false)));
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, Arc::clone(&is_over))?;
        flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
    }
    let outcome = work(&|| received.load(Ordering::SeqCst) != 0);
    is_over.store(true, Ordering::SeqCst);
    if let signal @ 1.. = received.load(Ordering::SeqCst) {
        low_level::emulate_default_handler(signal as i32)?;
    }
    outcome
}
