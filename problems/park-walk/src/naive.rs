//! The first attempt: jump to the end of the route, then ask every obstacle whether it was in
//! the way.
//!
//! Cost: routes × obstacles, which is at most 50 × 2,500. That is fast enough here.

use crate::{Answer, Input, OBSTACLE, START};

pub fn solve(Input { park, routes }: &Input) -> Answer {
    let (rows, columns) = (0..park.len() as i32, 0..park[0].len() as i32);
    let obstacles = positions(park, OBSTACLE);
    let [mut row, mut column] = positions(park, START)[0];
    for route in routes {
        let distance: i32 = route[2..].parse().expect("a route ends in its distance");
        let (to_row, to_column) = match &route[..1] {
            "N" => (row - distance, column),
            "S" => (row + distance, column),
            "W" => (row, column - distance),
            _ => (row, column + distance),
        };
        let is_blocked = obstacles.iter().any(|&[at_row, at_column]| {
            is_between(at_row, row, to_row) && is_between(at_column, column, to_column)
        });
        if rows.contains(&to_row) && columns.contains(&to_column) && !is_blocked {
            (row, column) = (to_row, to_column);
        }
    }
    [row, column]
}

fn positions(park: &[String], wanted: u8) -> Vec<[i32; 2]> {
    let mut found = Vec::new();
    for (row, letters) in (0..).zip(park) {
        for (column, letter) in (0..).zip(letters.bytes()) {
            if letter == wanted {
                found.push([row, column]);
            }
        }
    }
    found
}

fn is_between(place: i32, one_end: i32, other_end: i32) -> bool {
    (one_end.min(other_end)..=one_end.max(other_end)).contains(&place)
}
