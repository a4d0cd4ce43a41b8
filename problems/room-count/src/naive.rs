//! The first idea: draw the lines on a sheet of pixels, and count the blank patches.
//!
//! Cost: the area of the drawing's box. A long diagonal makes that O(n²), and the memory gives out.

use harness::{Cell, Heading};

use crate::{Answer, Input};

/// Pixels a step. With fewer, a quarter of a square would have no blank pixel.
const SCALE: usize = 4;
/// What each arrow adds to the row, and to the column.
const DOWN: [isize; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
const RIGHT: [isize; 8] = [0, 1, 1, 1, 0, -1, -1, -1];

pub fn solve(Input { arrows }: &Input) -> Answer {
    let (rows, height) = pen_along(arrows, DOWN);
    let (columns, width) = pen_along(arrows, RIGHT);
    let mut is_inked = vec![false; height * width];
    for (row, column) in rows.into_iter().zip(columns) {
        is_inked[row * width + column] = true;
    }
    let mut patches = 0;
    for pixel in Cell::all(height, width) {
        if !is_inked[pixel.row * width + pixel.column] {
            fill(&mut is_inked, height, width, pixel);
            patches += 1;
        }
    }
    // One patch is the outside.
    patches - 1
}

/// Each place of the pen along one axis, and the length of a sheet with a blank margin at both ends.
fn pen_along(arrows: &[usize], steps: [isize; 8]) -> (Vec<usize>, usize) {
    let mut places = vec![0];
    for &arrow in arrows {
        for _ in 0..SCALE {
            places.push(places[places.len() - 1] + steps[arrow]);
        }
    }
    let first = places.iter().min().expect("the pen starts somewhere") - 1;
    let last = places.iter().max().expect("the pen starts somewhere") + 1;
    (places.iter().map(|place| place.abs_diff(first)).collect(), last.abs_diff(first) + 1)
}

/// Inks the whole blank patch that `start` lies in.
fn fill(is_inked: &mut [bool], height: usize, width: usize, start: Cell) {
    is_inked[start.row * width + start.column] = true;
    let mut waiting = vec![start];
    while let Some(pixel) = waiting.pop() {
        for next in Heading::ALL.into_iter().filter_map(|way| pixel.step(way, height, width)) {
            if !is_inked[next.row * width + next.column] {
                is_inked[next.row * width + next.column] = true;
                waiting.push(next);
            }
        }
    }
}
