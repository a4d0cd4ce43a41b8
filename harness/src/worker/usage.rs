//! What this process has used so far. It is all that the harness asks of the operating system.
#![allow(unsafe_code, reason = "the standard library has no such calls")]

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct OwnUsage {
    pub cpu: Duration,
    /// The part of `cpu` that is not the kernel's.
    pub user: Duration,
    pub peak_kib: u64,
}

#[cfg(unix)]
impl OwnUsage {
    pub fn now() -> Self {
        // SAFETY: `rusage` is plain numbers, and the pointer is valid for the call.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_SELF, &mut usage);
            usage
        };
        let [user, kernel] = [usage.ru_utime, usage.ru_stime]
            .map(|time| Duration::new(time.tv_sec as u64, 1_000 * time.tv_usec as u32));
        let peak_kib = if cfg!(target_os = "linux") {
            // There `ru_maxrss` begins at the peak of the process that started this one.
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
            words.nth(1).and_then(|kib| kib.parse().ok()).unwrap_or(0)
        } else {
            usage.ru_maxrss as u64 / 1024
        };
        Self { cpu: user + kernel, user, peak_kib }
    }
}

/// A stack overflow is an expected verdict, and should leave no core file.
#[cfg(unix)]
pub fn crash_quietly() {
    use rustix::process::{Resource, Rlimit, setrlimit};

    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
}

#[cfg(windows)]
impl OwnUsage {
    pub fn now() -> Self {
        use windows_sys::Win32::Foundation::FILETIME;
        use windows_sys::Win32::System::ProcessStatus::{
            K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS,
        };
        use windows_sys::Win32::System::Threading::{GetCurrentProcess, GetProcessTimes};

        let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        let bytes = size_of_val(&memory) as u32;
        // SAFETY: this handle is always valid, and so are the pointers for the calls.
        unsafe {
            GetProcessTimes(GetCurrentProcess(), &mut start, &mut end, &mut kernel, &mut user);
            K32GetProcessMemoryInfo(GetCurrentProcess(), &mut memory, bytes);
        }
        let [user, kernel] = [user, kernel].map(|time| {
            let ticks = u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
            Duration::from_nanos(100 * ticks)
        });
        Self { cpu: user + kernel, user, peak_kib: memory.PeakWorkingSetSize as u64 / 1024 }
    }
}

/// A stack overflow is an expected verdict, and should wait behind no dialog box.
#[cfg(windows)]
pub fn crash_quietly() {
    use windows_sys::Win32::System::Diagnostics::Debug::{SEM_NOGPFAULTERRORBOX, SetErrorMode};

    // SAFETY: it takes and gives plain numbers.
    unsafe { SetErrorMode(SEM_NOGPFAULTERRORBOX) };
}
