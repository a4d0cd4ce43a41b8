//! From saving a wrong Rust attempt to seeing its counterexample, through `cargo xtask`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Instant, UNIX_EPOCH};

use anyhow::{Context, Result};

use super::ratio::{Goal, Ratio, Unit};
use super::{Bench, seconds};

pub fn measure(bench: &Bench) -> Result<Vec<Ratio>> {
    let right = fs::read_to_string(bench.path("light_cycle.rs"))?;
    // Compiled attempts are cached by their text, so each edit must differ from earlier runs' too.
    let mut edits = UNIX_EPOCH.elapsed()?.as_millis();
    let [ours, rustc] = bench.medians(|| {
        edits += 1;
        let wrong =
            right.replace("lengths.sort_unstable();", &format!("lengths.truncate({edits});"));
        fs::write(bench.path("edited.rs"), wrong)?;
        // A saved counterexample would give the shrinker a head start.
        let _ = fs::remove_dir_all(bench.path("home/counterexamples"));
        Ok([Some(until_counterexample(bench)?), Some(seconds(&mut bench.rustc("edited.rs"))?)])
    })?;
    let (work, beside) = ("edit to counterexample", ("rustc -O", rustc));
    Ok(vec![Ratio { work, unit: Unit::Seconds, ours, beside, target: Goal::Within(1.5) }])
}

fn until_counterexample(bench: &Bench) -> Result<f64> {
    let mut cargo = bench.command("cargo");
    cargo.args(["xtask", "judge", "light-cycle"]).arg(bench.path("edited.rs"));
    let started = Instant::now();
    let mut judge = cargo.current_dir(&bench.workspace.root).stdout(Stdio::piped()).spawn()?;
    let lines =
        BufReader::new(judge.stdout.take().expect("it is piped")).lines().map_while(Result::ok);
    let shown = lines
        .filter(|line| line.contains("smallest failing input"))
        .map(|_| started.elapsed())
        .min();
    judge.wait()?;
    Ok(shown.context("the judge showed no counterexample")?.as_secs_f64())
}
