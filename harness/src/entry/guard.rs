//! Limits for a kata's generator and validator, which run in the judge's own process.

use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use crate::kata::calls::KataCall;
use crate::supervisor::os::{Host, System};

const INTERVAL: Duration = Duration::from_millis(25);
const MOST_CPU: Duration = Duration::from_secs(5);
const MOST_GROWTH_GIB: u64 = 2;

/// Calls `give_up`, which is to end the process, with an error once a call has used too much.
pub fn watch(slug: &'static str, give_up: impl FnOnce(String) + Send + 'static) {
    thread::spawn(move || {
        let (mut watched, mut start) = (Weak::new(), Host::own_usage());
        let error = loop {
            thread::sleep(INTERVAL);
            let Some(call) = KataCall::oldest() else { continue };
            let now = Host::own_usage();
            if !Weak::ptr_eq(&watched, &Arc::downgrade(&call)) {
                (watched, start) = (Arc::downgrade(&call), now);
            } else if now.cpu_micros - start.cpu_micros > MOST_CPU.as_micros() as u64 {
                break error(slug, &format!("ran for more than {} s", MOST_CPU.as_secs()));
            } else if now.peak_kib - start.peak_kib > MOST_GROWTH_GIB << 20 {
                break error(slug, &format!("took more than {MOST_GROWTH_GIB} GiB"));
            }
        };
        give_up(error);
    });
}

/// `happened` is what the kata's code did.
pub fn error(slug: &str, happened: &str) -> String {
    let place = KataCall::oldest().map(|call| format!(" in {call}")).unwrap_or_default();
    format!("{slug} {happened}{place}. Mend it in problems/{slug}/src")
}
