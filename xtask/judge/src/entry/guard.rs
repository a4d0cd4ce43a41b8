//! Limits for a kata's generator and validator, which run in the judge's own process.

use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use crate::kata::calls::KataCall;
use crate::message;
use crate::model::text;
use crate::supervisor::os::{Host, System};

const INTERVAL: Duration = Duration::from_millis(25);
const MOST_CPU: Duration = Duration::from_secs(5);
const MOST_GROWTH_GIB: u64 = 2;

/// What a kata's code did.
#[derive(Clone, Copy)]
pub enum Mishap {
    Time,
    Memory,
    Panic,
}

impl Mishap {
    /// As the messages select by it.
    fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Panic => "panic",
        }
    }
}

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
                break error(slug, Mishap::Time);
            } else if now.peak_kib - start.peak_kib > MOST_GROWTH_GIB << 20 {
                break error(slug, Mishap::Memory);
            }
        };
        give_up(error);
    });
}

pub fn error(slug: &str, mishap: Mishap) -> String {
    let (mishap, seconds, gib) = (mishap.name(), MOST_CPU.as_secs(), MOST_GROWTH_GIB);
    let show = |input| text::clip(&text::literal(input), 200);
    let call = KataCall::oldest();
    let what = match call.as_deref() {
        Some(KataCall::Generate { shape, size, seed, number }) => {
            message!("guard-generator", slug, mishap, seconds, gib, shape, size, seed, number)
        }
        Some(KataCall::Validate(input)) => {
            message!("guard-validator", slug, mishap, seconds, gib, input = show(input))
        }
        Some(KataCall::Simplify(input)) => {
            message!("guard-simpler", slug, mishap, seconds, gib, input = show(input))
        }
        None => message!("guard-elsewhere", slug, mishap, seconds, gib),
    };
    format!("{what} {}", message!("guard-mend", slug))
}
