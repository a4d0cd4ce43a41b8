//! Mistakes that people really make.

use harness::Pitfall;

use crate::model::{Position, Route, start};
use crate::{Answer, Input, OBSTACLE, ParkWalk, START, reference};

pub const ALL: &[Pitfall<ParkWalk>] = &[
    Pitfall::with_variants(
        "negative-index",
        "Your dog can leave by the top or the left. A park has four edges, and in Python an index \
         of -1 is no error: it means the last item.",
        Negative::ALL.len(),
        |input, variant| solve(input, Mistake::NegativeIndex(Negative::ALL[variant])),
    ),
    Pitfall::new(
        "start-blocks",
        "Once your dog has left its starting cell, it can never step there again. Which letters \
         can be walked on?",
        |input| solve(input, Mistake::StartBlocks),
    ),
    Pitfall::new(
        "jumps-obstacles",
        "You look only at the cell where a route ends. What about the cells on the way?",
        |input| solve(input, Mistake::JumpsObstacles),
    ),
    Pitfall::new(
        "walks-part-way",
        "Your dog goes as far as it can and stops there. Where should it be after a route that it \
         cannot finish?",
        |input| solve(input, Mistake::WalksPartWay),
    ),
    Pitfall::new(
        "column-first",
        "Your dog ends in the right cell, but you return its column before its row.",
        |input| {
            let [row, column] = reference::solve(input);
            [column, row]
        },
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    NegativeIndex(Negative),
    StartBlocks,
    JumpsObstacles,
    WalksPartWay,
}

/// What becomes of an index below zero.
#[derive(Clone, Copy, PartialEq)]
enum Negative {
    /// It counts from the far end, and crashes only beyond that.
    Wraps,
    /// The same, in a program that reads a route's cells to the end even after an obstacle.
    WrapsAndReadsOn,
    Crashes,
}

impl Negative {
    const ALL: [Self; 3] = [Self::Wraps, Self::WrapsAndReadsOn, Self::Crashes];
}

fn solve(Input { park, routes }: &Input, mistake: Mistake) -> Answer {
    let mut dog = start(park);
    for route in routes {
        let Route { step: (down, right), distance } = Route::parse(route);
        let after = |steps: i32| [dog[0] + steps * down, dog[1] + steps * right];
        let is_open = |&steps: &i32| is_walkable(park, after(steps), mistake);
        let open_steps = match mistake {
            Mistake::JumpsObstacles if is_open(&distance) => distance,
            Mistake::NegativeIndex(Negative::WrapsAndReadsOn) => {
                (1..=distance).filter(is_open).count() as i32
            }
            _ => (1..=distance).take_while(is_open).count() as i32,
        };
        if open_steps == distance || mistake == Mistake::WalksPartWay {
            dog = after(open_steps);
        }
    }
    dog
}

fn is_walkable(park: &[String], [row, column]: Position, mistake: Mistake) -> bool {
    let (rows, columns) = (park.len() as i32, park[0].len() as i32);
    if row >= rows || column >= columns {
        return false;
    }
    if row < 0 || column < 0 {
        let Mistake::NegativeIndex(negative) = mistake else { return false };
        let wraps = negative != Negative::Crashes && row >= -rows && column >= -columns;
        assert!(wraps, "index out of range");
    }
    match park[row.rem_euclid(rows) as usize].as_bytes()[column.rem_euclid(columns) as usize] {
        OBSTACLE => false,
        START => mistake != Mistake::StartBlocks,
        _ => true,
    }
}
