//! Limits for a kata's generator and validator, which say what went wrong in which call.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use super::usage::OwnUsage;
use crate::model::text::{clip, literal};
use crate::text;

const INTERVAL: Duration = Duration::from_millis(25);
const MOST_CPU: Duration = Duration::from_secs(5);
const MOST_GROWTH_GIB: u64 = 2;

static IN_PROGRESS: Mutex<Vec<Arc<KataCall>>> = Mutex::new(Vec::new());

pub enum KataCall {
    /// `number` counts the inputs that have been drawn from the seed, from 1.
    Generate {
        shape: String,
        size: usize,
        seed: u64,
        number: usize,
    },
    /// These two hold the input's JSON.
    Validate(String),
    Simplify(String),
}

impl KataCall {
    /// If `work` panics, the call stays in progress for whoever catches the panic.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        let call = Arc::new(self);
        in_progress().push(Arc::clone(&call));
        let result = work();
        in_progress().retain(|other| !Arc::ptr_eq(other, &call));
        result
    }
}

fn in_progress() -> MutexGuard<'static, Vec<Arc<KataCall>>> {
    IN_PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls `give_up` with an error once a call has used too much.
pub fn watch(slug: &'static str, give_up: fn(String) -> !) {
    thread::spawn(move || {
        let mut watched: Option<(Weak<KataCall>, OwnUsage)> = None;
        let did = loop {
            thread::sleep(INTERVAL);
            let Some(call) = in_progress().first().map(Arc::downgrade) else { continue };
            let now = OwnUsage::now();
            watched.take_if(|(earlier, _)| !earlier.ptr_eq(&call));
            let (_, start) = watched.get_or_insert((call, now));
            if now.cpu - start.cpu > MOST_CPU {
                let seconds = MOST_CPU.as_secs();
                break text!("guard-time", "ran for more than {seconds} s", seconds);
            } else if now.peak_kib.saturating_sub(start.peak_kib) > MOST_GROWTH_GIB << 20 {
                break text!("guard-memory", "took more than {gib} GiB", gib = MOST_GROWTH_GIB);
            }
        };
        give_up(error(slug, &did))
    });
}

pub fn panicked(slug: &str) -> String {
    error(slug, &text!("guard-panic", "panicked, as shown above,"))
}

fn error(slug: &str, did: &str) -> String {
    let show = |json: &str| clip(&literal(&json.parse().unwrap_or_default()), 200);
    let what = match in_progress().first().map(Arc::as_ref) {
        Some(KataCall::Generate { shape, size, seed, number }) => text!(
            "guard-generator",
            "{slug} {did} in the generator `{shape}` (or the validator after it) at size {size}, \
             for input {number} of seed {seed}.",
            slug,
            did,
            shape,
            size,
            number,
            seed
        ),
        Some(KataCall::Validate(input)) => text!(
            "guard-validator",
            "{slug} {did} in the validator, on the input {input}.",
            slug,
            did,
            input = show(input)
        ),
        Some(KataCall::Simplify(input)) => text!(
            "guard-simpler",
            "{slug} {did} in `SIMPLER`, on the input {input}.",
            slug,
            did,
            input = show(input)
        ),
        None => text!("guard-checker", "{slug} {did} in `CHECKER`.", slug, did),
    };
    format!("{what} {}", text!("guard-mend", "Mend it in problems/{slug}/src", slug))
}
