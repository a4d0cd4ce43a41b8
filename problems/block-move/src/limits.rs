//! The stated limits. Reachability is worked out afresh, so that a bug in a solution cannot change
//! which inputs are valid.

use std::collections::HashSet;

use harness::{Cell, Checked, Heading, text, validate};

use crate::{FLOOR, WALL};

pub fn check(board: &[Vec<u8>]) -> Checked {
    validate::grid("board", board, 5..=100, board.len()..=board.len())?;
    validate::each_within("board", board.iter().flatten(), FLOOR..=WALL)?;
    let starts_on_floor = board[0][..2] == [FLOOR; 2];
    validate::that(
        "board",
        starts_on_floor,
        &text!("wall-on-start", "has a wall on a starting cell"),
    )?;
    validate::that(
        "board",
        can_finish(board),
        &text!("no-way", "gives the robot no way to the goal"),
    )
}

/// Lets the robot crawl: one end steps ahead, and the other takes its place. Around a corner that
/// needs the inner cell too, and then it is a pivot. Two pivots make a sideways slide.
pub fn can_finish(board: &[Vec<u8>]) -> bool {
    let side = board.len();
    let floor =
        |cell: Cell, way| cell.step(way, side, side).filter(|to| board[to.row][to.column] == FLOOR);
    // An end of the robot, and the way from it to the other end.
    let mut pending = vec![(Cell::new(0, 0), Heading::Right)];
    let mut seen = HashSet::new();
    while let Some((tail, heading)) = pending.pop() {
        let Some(head) = floor(tail, heading).filter(|_| seen.insert((tail, heading))) else {
            continue;
        };
        if head == Cell::new(side - 1, side - 1) {
            return true;
        }
        let turns = [heading.turn_left(), heading.turn_right()];
        pending.extend(
            turns.into_iter().filter(|&way| floor(tail, way).is_some()).map(|way| (head, way)),
        );
        pending.extend([(head, heading.reverse()), (head, heading)]);
    }
    false
}
