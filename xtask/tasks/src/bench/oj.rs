//! online-judge-tools, the peer, kept off the network.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Instant, UNIX_EPOCH};
use std::{fs, thread};

use anyhow::{Result, ensure};
use kata_judge::message;
use serde_json::json;

use super::seconds;

pub struct Oj {
    folder: PathBuf,
}

impl Oj {
    pub fn find(folder: &Path) -> Result<Option<Self>> {
        // It asks for updates at every start, unless this file says that it has just done so.
        let checked = json!({ "time": UNIX_EPOCH.elapsed()?.as_secs(), "version": "0" });
        let cache = json!({ "online-judge-tools": checked, "online-judge-api-client": checked });
        for place in ["cache", "Library/Caches"] {
            let place = folder.join(place).join("online-judge-tools");
            fs::create_dir_all(&place)?;
            fs::write(place.join("pypi.json"), cache.to_string())?;
        }
        let oj = Self { folder: folder.to_owned() };
        Ok(oj
            .command(&["--version"])
            .output()
            .is_ok_and(|output| output.status.success())
            .then_some(oj))
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("oj");
        command.args(arguments).current_dir(&self.folder).stdin(Stdio::null());
        // Cargo sets this, and each program that oj starts would search those folders first.
        command.env_remove("LD_LIBRARY_PATH");
        command.env("XDG_CACHE_HOME", self.folder.join("cache"));
        if cfg!(target_os = "macos") {
            command.env("HOME", &self.folder);
        }
        command
    }

    pub fn test_seconds(&self, folder: &str, solution: &str) -> Result<f64> {
        seconds(&mut self.command(&["test", "-d", folder, "-c", solution]))
    }

    /// The same at best. Without GNU time it measures no memory, and saves a process a case.
    pub fn best_test_seconds(&self, folder: &str, solution: &str) -> Result<f64> {
        let test = ["test", "--gnu-time=", "-d", folder, "-c", solution];
        let [alone, in_jobs] = jobs().map(|jobs| seconds(self.command(&test).args(jobs)));
        Ok(alone?.min(in_jobs?))
    }

    /// How many random inputs a second it puts to `solution` at best, without its start-up.
    pub fn hack_rate(&self, solution: &str, count: usize) -> Result<f64> {
        let [alone, in_jobs] = jobs().map(|jobs| self.hack_rate_with(jobs, solution, count));
        Ok(alone?.max(in_jobs?))
    }

    fn hack_rate_with(&self, jobs: Option<String>, solution: &str, count: usize) -> Result<f64> {
        let hack =
            ["generate-input", "--hack-expected", "./light_cycle", "--hack-actual", solution];
        let mut command = self.command(&hack);
        let mut oj = command
            .args(jobs)
            .args(["./light_cycle generate", "1"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        // Against a right solution it never ends, so its log is counted as it comes.
        let lines =
            BufReader::new(oj.stdout.take().expect("it is piped")).lines().map_while(Result::ok);
        let starts = lines.filter(|line| line.contains("generate input")).map(|_| Instant::now());
        let starts: Vec<Instant> = starts.take(count + 1).collect();
        oj.kill()?;
        oj.wait()?;
        ensure!(
            starts.len() > count,
            message!("bench-peer-stopped", inputs = starts.len(), command = format!("{command:?}"))
        );
        Ok(count as f64 / (starts[count] - starts[0]).as_secs_f64())
    }
}

/// Its two ways to run.
fn jobs() -> [Option<String>; 2] {
    [None, thread::available_parallelism().ok().map(|cores| format!("--jobs={cores}"))]
}
