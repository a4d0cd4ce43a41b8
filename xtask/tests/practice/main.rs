//! The daily loop from the outside: the real program, a scratch home, and a clock that we set.

mod daily;
mod exams;
mod history;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// An attempt at light-cycle in Rust, which is there wherever these tests are.
const RIGHT: &str = "
fn solution(grid: Vec<String>) -> Vec<usize> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut seen = vec![false; rows * columns * 4];
    let mut lengths = Vec::new();
    for start in 0..seen.len() {
        let (mut row, mut column, mut heading) = (start / 4 / columns, start / 4 % columns, start % 4);
        let mut length = 0;
        while !std::mem::replace(&mut seen[(row * columns + column) * 4 + heading], true) {
            row = (row + [rows - 1, 0, 1, 0][heading]) % rows;
            column = (column + [0, 1, 0, columns - 1][heading]) % columns;
            let turn = match grid[row].as_bytes()[column] { b'L' => 3, b'R' => 1, _ => 0 };
            heading = (heading + turn) % 4;
            length += 1;
        }
        lengths.extend((length > 0).then_some(length));
    }
    lengths.sort();
    lengths
}
";

fn unsorted() -> String {
    RIGHT.replace("lengths.sort();", "")
}

struct Gym {
    home: TempDir,
    now: String,
}

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Gym {
    fn new() -> Self {
        Self { home: tempfile::tempdir().unwrap(), now: "2030-01-01T09:00:00Z".to_owned() }
    }

    /// Sets the clock to a time in 2030, such as `01-31T09:00`.
    fn at(&mut self, time: &str) -> &Self {
        self.now = format!("2030-{time}:00Z");
        self
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kata"));
        command.args(words.split_whitespace()).env_remove("CARGO_PKG_NAME").env("NO_COLOR", "1");
        command.env("KATA_HOME", self.home.path()).env("KATA_NOW", &self.now);
        command
    }

    fn run(&self, words: &str) -> Outcome {
        let output = self.command(words).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Outcome { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// The one JSON value of a command that could run.
    fn json(&self, words: &str) -> Value {
        let outcome = self.run(&format!("--json {words}"));
        assert_ne!(outcome.status, 2, "{words}: {}", outcome.stderr);
        serde_json::from_str(&outcome.stdout).unwrap()
    }

    fn listed(&self, slug: &str) -> Value {
        let list = self.json("list");
        list.as_array().unwrap().iter().find(|kata| kata["slug"] == slug).unwrap().clone()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn records(&self) -> Vec<Value> {
        let history = fs::read_to_string(self.path("history.jsonl")).unwrap_or_default();
        history.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
