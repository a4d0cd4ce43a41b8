//! Calls a solution on a large stack, times it, and reports its answer or its panic.

use std::backtrace::Backtrace;
use std::ffi::c_long;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::FromRawFd;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::process::{ExitCode, Termination};
use std::sync::{Mutex, PoisonError};
use std::{env, thread};

use super::json::{Answer, MISTYPED};

/// The fault behind the first panic since it was last taken, as JSON. A later panic is usually
/// just the `unwrap` of a thread that the first one ended.
static FIRST_PANIC: Mutex<Option<String>> = Mutex::new(None);

unsafe extern "C" {
    /// The CPU time of the process. POSIX fixes its unit at a microsecond.
    safe fn clock() -> c_long;
}

/// Measures the solution, without the parsing around it.
pub struct Clock {
    micros: c_long,
}

impl Clock {
    pub fn time<T>(&mut self, solution: impl FnOnce() -> T) -> T {
        let start = clock();
        let answer = std::hint::black_box(solution());
        self.micros = clock() - start;
        answer
    }
}

/// Answers each line of the input with a line of JSON. `file` is the attempt's name in panics.
pub fn requests(
    file: Option<&'static str>,
    answer: impl Fn(&str, &mut Clock) -> String + Send + 'static,
) {
    serve(file, Box::new(answer));
}

type Respond = Box<dyn Fn(&str, &mut Clock) -> String + Send>;

// Not generic, so that it is compiled with the shim and not again with every attempt.
fn serve(file: Option<&'static str>, answer: Respond) {
    let mut input = String::new();
    inherited("KATA_INPUT_FD").read_to_string(&mut input).expect("the input is text");
    let mut replies = inherited("KATA_REPLY_FD");
    let serve_all = move || {
        for request in input.lines() {
            let mut clock = Clock { micros: 0 };
            let reply = match panic::catch_unwind(AssertUnwindSafe(|| answer(request, &mut clock)))
            {
                Ok(json) => format!("answer {} {json}\n", clock.micros),
                Err(_) => fault_reply(),
            };
            let _ = io::stdout().flush();
            replies.write_all(reply.as_bytes()).expect("the judge takes replies");
        }
        ExitCode::SUCCESS
    };
    on_large_stack(file, Box::new(serve_all));
}

/// Runs the `main` of an attempt that reads standard input.
pub fn program<T: Termination + 'static>(file: &'static str, main: fn() -> T) -> ExitCode {
    on_large_stack(Some(file), Box::new(move || main().report())).unwrap_or_else(|| {
        let _ = inherited("KATA_REPLY_FD").write_all(fault_reply().as_bytes());
        ExitCode::FAILURE
    })
}

/// `None` if `work` panics. The main thread's stack cannot be made large enough on macOS.
fn on_large_stack(
    file: Option<&'static str>,
    work: Box<dyn FnOnce() -> ExitCode + Send>,
) -> Option<ExitCode> {
    panic::set_hook(Box::new(move |panic| {
        let mut first = FIRST_PANIC.lock().unwrap_or_else(PoisonError::into_inner);
        first.get_or_insert_with(|| describe(panic, file));
    }));
    let thread = thread::Builder::new().stack_size(setting("KATA_STACK_BYTES")).spawn(work);
    thread.expect("there is room for the stack").join().ok()
}

fn fault_reply() -> String {
    let fault = FIRST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).take();
    let unseen = r#"{"verdict": "runtime-error", "message": "panicked"}"#;
    format!("fault 0 {}\n", fault.as_deref().unwrap_or(unseen))
}

fn describe(panic: &PanicHookInfo, file: Option<&str>) -> String {
    let text = panic.payload_as_str().unwrap_or("no message");
    let is_stub = text.starts_with("not yet implemented") || text.starts_with("not implemented");
    let place = panic.location().expect("a panic has a place");
    let (verdict, message) = match file {
        _ if is_stub => ("not-implemented", text.to_owned()),
        Some(_) if text.starts_with(MISTYPED) => ("compile-error", text.to_owned()),
        Some(_) => ("runtime-error", format!("panicked with {text}")),
        None => ("runtime-error", format!("panicked with {text}: {place}")),
    };
    let line = file.and_then(|file| {
        if place.file() == file { Some(place.line()) } else { line_in_backtrace(file) }
    });
    format!(r#"{{"verdict": "{verdict}", "message": {}, "line": {}}}"#, message.json(), line.json())
}

/// The innermost call made by the attempt. Only a plain build has backtraces switched on.
fn line_in_backtrace(file: &str) -> Option<u32> {
    Backtrace::capture().to_string().lines().find_map(|frame| {
        let (_, place) = frame.split_once(&format!("/{file}:"))?;
        place.split(':').next()?.parse().ok().filter(|_| !frame.contains("/library/"))
    })
}

fn inherited(name: &str) -> File {
    // SAFETY: the keeper leaves this descriptor open for us, and each is claimed only once.
    unsafe { File::from_raw_fd(setting(name) as i32) }
}

fn setting(name: &str) -> usize {
    env::var(name).ok().and_then(|value| value.parse().ok()).expect("the judge starts this program")
}
