//! Mistakes that people really make.

use std::collections::{HashSet, VecDeque};

use harness::{Heading, Pitfall};

use crate::{Answer, Input, LEFT, Snake, reference};

pub const ALL: &[Pitfall<Snake>] = &[
    Pitfall::with_variants(
        "last-line-is-wall",
        "Your snake crashes on entering row N or column N. If it starts on (1, 1), which rows are \
         on the board?",
        2,
        |input, variant| solve(input, Mistake::LastLineIsWall { first_line: variant as isize }),
    ),
    Pitfall::new(
        "tail-moves-first",
        "Your snake can follow right behind its own tail. Which end moves first within a second?",
        |input| solve(input, Mistake::TailMovesFirst),
    ),
    Pitfall::new(
        "apple-stays",
        "Your snake grows every time that it crosses an apple's cell. What is there after the \
         first time?",
        |input| solve(input, Mistake::AppleStays),
    ),
    Pitfall::new(
        "turns-early",
        "Your snake turns at the start of second X. How many moves should it have made by the time \
         it turns?",
        |input| solve(input, Mistake::TurnsEarly),
    ),
    Pitfall::new(
        "times-are-gaps",
        "You count each X from the turn before it. From when does the statement count seconds?",
        |input: &Input| {
            let (mut input, mut elapsed) = (input.clone(), 0);
            for turn in &mut input.turns {
                elapsed += turn.second;
                turn.second = elapsed;
            }
            reference::solve(&input)
        },
    ),
    Pitfall::with_variants(
        "apples-shifted",
        "Your apples lie one row too low and one column too far right. Your snake counts from 0; \
         what does the input count from?",
        2,
        |input: &Input, variant| {
            // A board of exactly N × N has no room for the last of them.
            let overflows = input.apples.iter().flatten().any(|&place| place == input.side);
            assert!(variant == 0 || !overflows, "index out of range");
            let apples = input.apples.iter().map(|apple| apple.map(|place| place + 1)).collect();
            reference::solve(&Input { apples, ..input.clone() })
        },
    ),
    Pitfall::with_variants(
        "start-not-body",
        "Your snake can run through the cell where it started while its tail is still there. \
         Which cells are part of the snake before its first move?",
        2,
        |input, variant| solve(input, Mistake::StartNotBody { frees_tail_last: variant == 0 }),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    /// With a `first_line` of 0, the snake also gains a row above and a column to the left.
    LastLineIsWall {
        first_line: isize,
    },
    TailMovesFirst,
    AppleStays,
    TurnsEarly,
    /// The start is in the queue, but is not marked on the board. If the head enters it as the tail
    /// leaves, `frees_tail_last` wipes the head's mark too.
    ///
    /// Leaving it out of the queue as well makes the snake one cell short for good, which gives
    /// the same answers as `TailMovesFirst`.
    StartNotBody {
        frees_tail_last: bool,
    },
}

fn solve(Input { side, apples, turns }: &Input, mistake: Mistake) -> Answer {
    let lines = match mistake {
        Mistake::LastLineIsWall { first_line } => first_line..*side as isize,
        _ => 1..*side as isize + 1,
    };
    let mut apples: HashSet<_> = apples.iter().map(|apple| apple.map(|at| at as isize)).collect();
    let (mut body, mut heading, mut second) = (VecDeque::from([[1, 1]]), Heading::Right, 0);
    let mut start_is_marked = !matches!(mistake, Mistake::StartNotBody { .. });
    loop {
        let due = second + usize::from(mistake == Mistake::TurnsEarly);
        if let Some(due) = turns.iter().find(|turn| turn.second == due) {
            heading = if due.letter == LEFT { heading.turn_left() } else { heading.turn_right() };
        }
        second += 1;
        let (down, right) = heading.offset();
        let head = [body[0][0] + down, body[0][1] + right];
        let solid = body.len() - usize::from(mistake == Mistake::TailMovesFirst);
        let bites = body.iter().take(solid).any(|&cell| cell == head);
        let goes_unnoticed = head == [1, 1] && !start_is_marked;
        if (bites && !goes_unnoticed) || !head.iter().all(|place| lines.contains(place)) {
            return second;
        }
        if let (Mistake::StartNotBody { frees_tail_last }, [1, 1]) = (mistake, head) {
            start_is_marked = !(frees_tail_last && body.back() == Some(&head));
        }
        body.push_front(head);
        if !apples.contains(&head) {
            body.pop_back();
        } else if mistake != Mistake::AppleStays {
            apples.remove(&head);
        }
    }
}
