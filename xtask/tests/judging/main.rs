//! `judge` as a learner meets it: real attempts, real processes, the bundled katas.

#[path = "../support.rs"]
mod support;

mod coaching;
mod commands;
mod habits;
mod pictures;
mod processes;
mod stdin;
mod verdicts;

/// A right attempt at light-cycle, for tests to break.
const PYTHON: &str = include_str!("../solutions/light-cycle/accepted.py");

const RUST: &str = "fn solution(grid: &[&str]) -> Vec<u32> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut seen = vec![false; rows * columns * 4];
    let mut lengths = Vec::new();
    for start in 0..seen.len() {
        let (mut y, mut x, mut d) = (start / 4 / columns, start / 4 % columns, start % 4);
        let mut length = 0;
        while !std::mem::replace(&mut seen[(y * columns + x) * 4 + d], true) {
            length += 1;
            y = (y + [rows - 1, 0, 1, 0][d]) % rows;
            x = (x + [0, 1, 0, columns - 1][d]) % columns;
            match grid[y].as_bytes()[x] {
                b'L' => d = (d + 3) % 4,
                b'R' => d = (d + 1) % 4,
                _ => {}
            }
        }
        if length > 0 {
            lengths.push(length);
        }
    }
    lengths.sort();
    lengths
}
";
