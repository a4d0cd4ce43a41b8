//! Which of a kata's own functions the judge is in, so that one that goes wrong can be named.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use serde_json::Value;

static IN_PROGRESS: Mutex<Vec<Arc<KataCall>>> = Mutex::new(Vec::new());

pub enum KataCall {
    /// `number` counts the inputs that have been drawn from the seed, from 1.
    Generate {
        shape: String,
        size: usize,
        seed: u64,
        number: usize,
    },
    Validate(Value),
    Simplify(Value),
}

impl KataCall {
    /// Runs `work`. If that panics, the call stays in progress for whoever catches the panic.
    pub fn run<T>(self, work: impl FnOnce(&Self) -> T) -> T {
        let entered = Entered(Arc::new(self));
        in_progress().push(Arc::clone(&entered.0));
        work(&entered.0)
    }

    /// The one that has been in progress for longest.
    pub fn oldest() -> Option<Arc<Self>> {
        in_progress().first().cloned()
    }

    pub fn input(&self) -> &Value {
        match self {
            Self::Generate { .. } => &Value::Null,
            Self::Validate(input) | Self::Simplify(input) => input,
        }
    }
}

struct Entered(Arc<KataCall>);

impl Drop for Entered {
    fn drop(&mut self) {
        if !thread::panicking() {
            in_progress().retain(|call| !Arc::ptr_eq(call, &self.0));
        }
    }
}

fn in_progress() -> MutexGuard<'static, Vec<Arc<KataCall>>> {
    IN_PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}
