//! Calls a solution on a large stack, times it, and reports its answer or its panic.
//! It uses only `std`, since `rustc` alone builds it for an attempt.

use std::any::Any;
use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::{Mutex, PoisonError};
use std::{env, thread};

use super::clock::CpuTimer;

/// The fault behind the first panic since it was last taken, as JSON. A later panic is usually
/// just the `unwrap` of a thread that the first one ended.
static FIRST_PANIC: Mutex<Option<String>> = Mutex::new(None);

/// Writes a fault's JSON, given a panic's payload and what the runtime would print of it.
type Encode = fn(&dyn Any, String) -> String;

/// Answers each line of the input with a line of JSON.
pub fn requests(answer: impl Fn(&str, &mut CpuTimer) -> String + Send + 'static, encode: Encode) {
    serve(Box::new(answer), encode);
}

type Respond = Box<dyn Fn(&str, &mut CpuTimer) -> String + Send>;

// Not generic, so that it is compiled with the shim and not again with every attempt.
fn serve(answer: Respond, encode: Encode) {
    let input = fs::read_to_string(setting("KATA_INPUT")).expect("the input is text");
    let replies = File::options().append(true).open(setting("KATA_REPLIES"));
    let mut replies = replies.expect("the judge takes replies");
    let first_panic = || FIRST_PANIC.lock().unwrap_or_else(PoisonError::into_inner);
    panic::set_hook(Box::new(move |panic| {
        first_panic().get_or_insert_with(|| encode(panic.payload(), describe(panic)));
    }));
    let serve_all = move || {
        let mut clock = CpuTimer::new();
        for request in input.lines() {
            clock.micros = 0;
            let answered = panic::catch_unwind(AssertUnwindSafe(|| answer(request, &mut clock)));
            let reply = match (answered, first_panic().take()) {
                (Ok(json), _) => format!("answer {} {json}\n", clock.micros),
                (Err(_), fault) => format!("fault 0 {}\n", fault.unwrap_or_default()),
            };
            let _ = io::stdout().flush();
            replies.write_all(reply.as_bytes()).expect("the judge takes replies");
        }
    };
    // The main thread's stack cannot be made large enough on every system.
    let bytes = setting("KATA_STACK_BYTES").parse().expect("it is a number");
    let thread = thread::Builder::new().stack_size(bytes).spawn(serve_all);
    let _ = thread.expect("there is room for the stack").join();
}

/// Only a checked build has backtraces switched on.
fn describe(panic: &PanicHookInfo) -> String {
    let place = panic.location().expect("a panic has a place");
    let text = panic.payload_as_str().unwrap_or("Box<dyn Any>");
    format!("panicked at {place}:\n{text}\nstack backtrace:\n{}", Backtrace::capture())
}

fn setting(name: &str) -> String {
    env::var(name).expect("the judge starts this program")
}
