//! A Rust attempt at light-cycle. The gym calls `solution`; the peer needs the `main` too.

use std::hash::{BuildHasher, RandomState};

fn solution(grid: Vec<String>) -> Vec<usize> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut seen = vec![false; rows * columns * 4];
    let mut lengths = Vec::new();
    for start in 0..seen.len() {
        let (mut y, mut x, mut way) = (start / 4 / columns, start / 4 % columns, start % 4);
        let mut length = 0;
        while !std::mem::replace(&mut seen[(y * columns + x) * 4 + way], true) {
            length += 1;
            y = (y + [rows - 1, 0, 1, 0][way]) % rows;
            x = (x + [0, 1, 0, columns - 1][way]) % columns;
            match grid[y].as_bytes()[x] {
                b'L' => way = (way + 3) % 4,
                b'R' => way = (way + 1) % 4,
                _ => {}
            }
        }
        if length > 0 {
            lengths.push(length);
        }
    }
    lengths.sort_unstable();
    lengths
}

/// With an argument it prints a random grid. Without one it solves the grid on standard input.
fn main() {
    if std::env::args().len() == 1 {
        let grid = std::io::stdin().lines().map(Result::unwrap).collect();
        return solution(grid).iter().for_each(|length| println!("{length}"));
    }
    let below = |bound: u64| (RandomState::new().hash_one(0) % bound) as usize;
    let columns = below(8) + 1;
    for _ in 0..=below(8) {
        println!("{}", (0..columns).map(|_| ['S', 'L', 'R'][below(3)]).collect::<String>());
    }
}
