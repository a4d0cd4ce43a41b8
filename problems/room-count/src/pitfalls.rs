//! Mistakes that people really make.

use std::collections::HashSet;

use harness::Pitfall;

use crate::model::{line, walk};
use crate::{Answer, Input, RoomCount};

pub const ALL: &[Pitfall<RoomCount>] = &[
    Pitfall::new(
        "misses-diagonal-crossing",
        "You see lines meet only at whole-number points. Where do the two diagonals of a square \
         meet?",
        |input| solve(input, Mistake::WholeSteps),
    ),
    Pitfall::new(
        "one-way-lines",
        "You count a room when the pen goes back over a line. Is the line from a to b another one \
         than the line from b to a?",
        |input| solve(input, Mistake::OneWayLines),
    ),
    Pitfall::new(
        "origin-not-visited",
        "You miss the room that closes where the pen began. Which points has it visited before its \
         first step?",
        |input| solve(input, Mistake::OriginNotVisited),
    ),
    Pitfall::new(
        "counts-every-return",
        "You count a room whenever the pen comes to a point again. What changes when it goes round \
         the same room twice?",
        |input| solve(input, Mistake::CountsEveryReturn),
    ),
    Pitfall::new(
        "keys-by-identity",
        "You never close a room. If your points are arrays or objects, does a set find one again \
         when you give it a new one with the same numbers?",
        |_| 0,
    )
    .only_with(&[
        ("java", "Set<"),
        ("java", "Map<"),
        ("javascript", "Set("),
        ("javascript", "Map("),
    ]),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    WholeSteps,
    OneWayLines,
    OriginNotVisited,
    CountsEveryReturn,
}

fn solve(Input { arrows }: &Input, mistake: Mistake) -> Answer {
    let path = walk(arrows, if mistake == Mistake::WholeSteps { 1 } else { 2 });
    let mut points = HashSet::new();
    if mistake != Mistake::OriginNotVisited {
        points.insert(path[0]);
    }
    let mut lines = HashSet::new();
    let closes = path.windows(2).map(|step| {
        let seems_new = match mistake {
            Mistake::OneWayLines => lines.insert([step[0], step[1]]),
            Mistake::CountsEveryReturn => true,
            _ => lines.insert(line(step[0], step[1])),
        };
        !points.insert(step[1]) && seems_new
    });
    closes.map(usize::from).sum()
}
