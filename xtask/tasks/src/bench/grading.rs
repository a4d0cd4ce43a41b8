//! A whole grading by the clock, beside the CPU time that it takes.

use anyhow::Result;
use kata_judge::message;
use kata_judge::toolchain::PYTHON;

use super::Bench;
use super::ratio::{Goal, Ratio, Unit};

pub fn measure(bench: &Bench) -> Result<Vec<Ratio>> {
    let has_python = PYTHON.find(bench.workspace).is_ok();
    let [clock, cpu] = bench.medians(|| {
        let mut time = bench.command("time");
        time.args(["-f", "%e %U %S"]).arg(std::env::current_exe()?);
        let time = time.args(["judge", "light-cycle", "light_cycle.py"]);
        let output = has_python.then(|| time.output().ok()).flatten();
        let said = output.filter(|it| it.status.success()).map(|it| it.stderr).unwrap_or_default();
        let said = String::from_utf8_lossy(&said);
        Ok(match said.split_whitespace().flat_map(str::parse).collect::<Vec<f64>>()[..] {
            [clock, user, kernel] => [Some(clock), Some(user + kernel)],
            _ => [None; 2],
        })
    })?;
    Ok(vec![Ratio {
        work: message!("bench-whole-grading"),
        unit: Unit::Seconds,
        ours: clock,
        beside: (message!("bench-its-cpu-time"), cpu),
        target: Goal::Within(0.75),
    }])
}
