//! Measures the solution, without the parsing around it.

use std::time::{Duration, Instant};

/// Asking for the CPU time takes longer than most small inputs. So a call that is shorter than this
/// is timed by the wall, and a reading that is younger than this is used again.
const BRIEF: Duration = Duration::from_micros(200);
/// Windows counts CPU time in steps. Within one, the wall's time is the better figure.
const STEP_MICROS: i64 = if cfg!(windows) { 15_625 } else { 0 };

pub struct CpuTimer {
    /// When the CPU time was last read, and what it was.
    reading: (Instant, i64),
    /// What the last call took.
    pub(super) micros: i64,
}

impl CpuTimer {
    pub(super) fn new() -> Self {
        Self { reading: (Instant::now(), cpu_micros()), micros: 0 }
    }

    pub fn time<T>(&mut self, solution: impl FnOnce() -> T) -> T {
        let start = self.start();
        let answer = std::hint::black_box(solution());
        self.stop(start);
        answer
    }

    fn start(&mut self) -> Instant {
        if self.reading.0.elapsed() > BRIEF {
            *self = Self::new();
        }
        Instant::now()
    }

    fn stop(&mut self, start: Instant) {
        let (wall, (read_at, cpu)) = (start.elapsed(), self.reading);
        self.micros = wall.as_micros() as i64;
        if wall >= BRIEF {
            let cpu = 0.max(cpu_micros() - cpu - (start - read_at).as_micros() as i64);
            self.micros = self.micros.clamp(cpu - STEP_MICROS, cpu + STEP_MICROS);
        }
    }
}

/// The CPU time of the process.
#[cfg(unix)]
fn cpu_micros() -> i64 {
    unsafe extern "C" {
        /// POSIX fixes its unit at a microsecond.
        safe fn clock() -> isize;
    }
    clock() as i64
}

/// The CPU time of the process. Here `clock` would give the time on the wall.
#[cfg(windows)]
fn cpu_micros() -> i64 {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetCurrentProcess() -> isize;
        safe fn GetProcessTimes(
            process: isize,
            start: &mut i64,
            end: &mut i64,
            kernel: &mut i64,
            user: &mut i64,
        ) -> i32;
    }
    let [mut kernel, mut user] = [0; 2];
    GetProcessTimes(GetCurrentProcess(), &mut 0, &mut 0, &mut kernel, &mut user);
    (kernel + user) / 10
}
