//! Which process runs in each turn, and which go to the back before it.

use std::cmp::Reverse;

use harness::{listed, text};

use crate::{Answer, Input};

/// Processes are known by the indices at which they start.
pub struct Turn {
    pub sent_back: Vec<usize>,
    /// The queue after that. Its front process runs.
    pub queue: Vec<usize>,
}

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    lines.push(text!("why-names", "Each process is named by its starting index, from 0."));
    let turns = turns(input);
    for (turn, Turn { sent_back, queue }) in (1..).zip(&turns) {
        let (process, priority) = (queue[0], input.priorities[queue[0]]);
        lines.push(if sent_back.is_empty() {
            text!(
                "why-runs",
                "Turn {turn}: process {process} (priority {priority}) runs.",
                turn,
                process,
                priority
            )
        } else {
            text!(
                "why-runs-after",
                "Turn {turn}: with {others} sent to the back, process {process} \
                 (priority {priority}) runs.",
                turn,
                process,
                priority,
                others = listed(sent_back, ", ")
            )
        });
    }
    let (process, turn) = (input.location, turns.len());
    lines.push(text!(
        "why-yours",
        "Yours is process {process}, so its turn is {turn}.",
        process,
        turn
    ));
    turn
}

/// Up to that of your process.
pub fn turns(Input { priorities, location }: &Input) -> Vec<Turn> {
    let mut queue: Vec<usize> = (0..priorities.len()).collect();
    let mut turns = Vec::new();
    while queue.contains(location) {
        let moved = (0..queue.len()).min_by_key(|&place| Reverse(priorities[queue[place]]));
        let moved = moved.expect("your process is still waiting");
        let sent_back = queue[..moved].to_vec();
        queue.rotate_left(moved);
        turns.push(Turn { sent_back, queue: queue.clone() });
        queue.remove(0);
    }
    turns
}
