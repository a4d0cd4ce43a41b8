//! The first idea: try every action recursively, and turn back on reaching a position no sooner
//! than before.
//!
//! It is right, because a position is explored again whenever a quicker way to it turns up.
//! Cost: that is also its flaw. Depth-first search finds the long ways first, so each of the 2·N²
//! positions may be improved on the order of N² times.

use std::collections::HashMap;

use harness::{Cell, Heading};

use crate::{Answer, FLOOR, Input};

/// The robot's two cells, the smaller first.
type Robot = [Cell; 2];

pub fn solve(Input { board }: &Input) -> Answer {
    let mut soonest = HashMap::new();
    explore(board, [Cell::new(0, 0), Cell::new(0, 1)], 0, &mut soonest);
    let goal = Cell::new(board.len() - 1, board.len() - 1);
    let arrivals = soonest.into_iter().filter(|(robot, _)| robot.contains(&goal));
    arrivals.map(|(_, seconds)| seconds).min().expect("the limits promise a way to the goal")
}

fn explore(board: &[Vec<u8>], mut robot: Robot, seconds: i32, soonest: &mut HashMap<Robot, i32>) {
    robot.sort();
    if soonest.get(&robot).is_some_and(|&before| before <= seconds) {
        return;
    }
    soonest.insert(robot, seconds);

    let [a, b] = robot;
    for heading in Heading::ALL {
        let ahead = |end: Cell| {
            end.step(heading, board.len(), board.len())
                .filter(|to| board[to.row][to.column] == FLOOR)
        };
        let (Some(beside_a), Some(beside_b)) = (ahead(a), ahead(b)) else { continue };
        explore(board, [beside_a, beside_b], seconds + 1, soonest);
        let is_sideways = beside_a != b && beside_b != a;
        if is_sideways {
            // One of those two cells is where the moving end lands; the other is the corner.
            explore(board, [a, beside_a], seconds + 1, soonest);
            explore(board, [b, beside_b], seconds + 1, soonest);
        }
    }
}
