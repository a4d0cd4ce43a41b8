//! Mistakes that people really make.

use std::collections::HashSet;

use harness::{Heading, Pitfall};

use crate::model::{Ground, Robot};
use crate::{Answer, FLOOR, Input, RobotVacuum};

pub const ALL: &[Pitfall<RobotVacuum>] = &[
    Pitfall::new(
        "cleaned-is-wall",
        "Your robot halts as soon as there is no dirt beside it. If a cleaned cell is marked like \
         a wall, how can it ever back up?",
        |input| solve(input, Mistake::CleanedIsWall),
    ),
    Pitfall::with_variants(
        "turns-right",
        "Your robot turns clockwise. Check that your steps are listed as north, east, south, west; \
         which of them is to the left of north?",
        2,
        |input: &Input, variant| {
            // A list of north, west, south, east also misreads the first heading.
            let heading = [input.heading, (4 - input.heading) % 4][variant];
            solve(&Input { heading, ..input.clone() }, Mistake::TurnsRight)
        },
    ),
    Pitfall::new(
        "straight-first",
        "Your robot drives on when the cell ahead is dirty. Which comes first in the statement, \
         the turn or the look?",
        |input| solve(input, Mistake::StraightFirst),
    ),
    Pitfall::new(
        "counts-again",
        "Your robot takes the right path, but it counts the cells that it backs into. Were they \
         dirty?",
        |input| solve(input, Mistake::CountsAgain),
    ),
    Pitfall::new(
        "cleans-everything",
        "You count all the floor that can be reached, as a search would. This robot never returns \
         to try another way, and it can halt with dirt left.",
        reachable_floor,
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    CleanedIsWall,
    TurnsRight,
    StraightFirst,
    CountsAgain,
}

fn solve(input: &Input, mistake: Mistake) -> Answer {
    let (mut robot, mut steps_back) = (Robot::new(input), 0);
    loop {
        let ahead = robot.heading;
        let (left, behind) = (ahead.turn_left(), ahead.reverse());
        let right = left.reverse();
        let order = match mistake {
            Mistake::TurnsRight => [right, behind, left, ahead],
            Mistake::StraightFirst => [ahead, left, behind, right],
            _ => [left, behind, right, ahead],
        };
        if let Some(way) = order.into_iter().find(|&way| robot.sees(way) == Ground::Dirty) {
            robot.advance(way);
        } else if robot.sees(behind) == Ground::Clean && mistake != Mistake::CleanedIsWall {
            robot.back_up();
            steps_back += 1;
        } else {
            return robot.cleaned + if mistake == Mistake::CountsAgain { steps_back } else { 0 };
        }
    }
}

fn reachable_floor(Input { start, room, .. }: &Input) -> Answer {
    let (mut pending, mut reached) = (vec![*start], HashSet::new());
    while let Some(cell) = pending.pop() {
        if room[cell.row][cell.column] == FLOOR && reached.insert(cell) {
            let beside = Heading::ALL.map(|way| cell.step(way, room.len(), room[0].len()));
            pending.extend(beside.into_iter().flatten());
        }
    }
    reached.len()
}
