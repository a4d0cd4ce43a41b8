//! Mistakes that people really make.

use harness::Pitfall;

use crate::traits::more_urgent;
use crate::{Answer, Input, ProcessQueue};

pub const ALL: &[Pitfall<ProcessQueue>] = &[
    Pitfall::new(
        "stable-sort",
        "You run equal priorities in their original order. Where does a process go when it stands \
         ahead of a more urgent one?",
        |input| sorted_from(0, input),
    ),
    Pitfall::new(
        "rotates-once",
        "You turn the queue only until the first process runs. Does no process move to the back \
         after that?",
        |input: &Input| {
            let highest = input.priorities.iter().max();
            let first = input.priorities.iter().position(|priority| Some(priority) == highest);
            sorted_from(first.expect("there is a process"), input)
        },
    ),
    Pitfall::new(
        "tracks-by-priority",
        "You stop as soon as a process with the priority of yours runs. Does the priority tell you \
         that it is yours?",
        |input| more_urgent(input).count() + 1,
    ),
];

/// The turn if the queue is turned until `front` leads it, and then sorted by a stable sort.
fn sorted_from(front: usize, input: &Input) -> Answer {
    let Input { priorities, location } = input;
    let ahead = (front..priorities.len()).chain(0..front).take_while(|process| process != location);
    let equals = ahead.filter(|&process| priorities[process] == priorities[*location]);
    more_urgent(input).count() + equals.count() + 1
}
