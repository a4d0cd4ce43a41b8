//! The first idea: take each wall away in turn, and solve the plain maze that is left.
//!
//! Cost: a search of N·M cells for each of up to N·M walls.

use harness::{Cell, Heading};

use crate::{Answer, FLOOR, Input, NO_WALK, WALL};

pub fn solve(Input { grid }: &Input) -> Answer {
    let maze: Vec<Vec<u8>> = grid.iter().map(|row| row.as_bytes().to_vec()).collect();
    let cells = Cell::all(maze.len(), maze[0].len());
    let walls = cells.filter(|cell| maze[cell.row][cell.column] == WALL);
    let with_a_break = walls.filter_map(|wall| {
        let mut opened = maze.clone();
        opened[wall.row][wall.column] = FLOOR;
        shortest(opened)
    });
    with_a_break.chain(shortest(maze.clone())).min().unwrap_or(NO_WALK)
}

/// Spreads from the start in waves, walling up each cell that it reaches.
fn shortest(mut maze: Vec<Vec<u8>>) -> Option<i32> {
    let (rows, columns) = (maze.len(), maze[0].len());
    let (mut wave, mut length) = (vec![Cell::new(0, 0)], 1);
    maze[0][0] = WALL;
    while !wave.contains(&Cell::new(rows - 1, columns - 1)) {
        let mut next_wave = Vec::new();
        for cell in wave {
            for next in Heading::ALL.into_iter().filter_map(|way| cell.step(way, rows, columns)) {
                if maze[next.row][next.column] == FLOOR {
                    maze[next.row][next.column] = WALL;
                    next_wave.push(next);
                }
            }
        }
        if next_wave.is_empty() {
            return None;
        }
        (wave, length) = (next_wave, length + 1);
    }
    Some(length)
}
