//! The dungeons of a best run, in the order of entry.

use std::cmp::Reverse;

use harness::{listed, text};

use crate::{Answer, Input};

#[derive(Clone, Copy)]
pub struct Visit {
    /// The dungeon's place in the list, from 1.
    pub number: usize,
    /// On entry.
    pub stamina: i32,
    pub threshold: i32,
    pub cost: i32,
}

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let run = best_run(input);
    let Some(last) = run.last() else {
        lines.push(text!(
            "why-none",
            "Stamina {k} is below every threshold, so the answer is 0.",
            k = input.k
        ));
        return 0;
    };
    for &Visit { stamina, threshold, cost, .. } in &run {
        let (dungeon, left) = (format!("[{threshold}, {cost}]"), stamina - cost);
        lines.push(if stamina == threshold {
            text!(
                "why-just-enough",
                "Enter {dungeon} with {stamina}, which is just enough. Left: {left}.",
                dungeon,
                stamina,
                left
            )
        } else {
            text!(
                "why-enter",
                "Enter {dungeon} with {stamina} stamina. Left: {left}.",
                dungeon,
                stamina,
                left
            )
        });
    }
    if run.len() < input.dungeons.len() {
        let rest = listed(not_in(&run, input).map(|(_, it)| format!("{it:?}")), ", ");
        let left = last.stamina - last.cost;
        lines.push(text!(
            "why-left-out",
            "Stamina {left} is too little for {rest}. No order runs more.",
            left,
            rest
        ));
    }
    lines.push(total(&run));
    run.len() as Answer
}

/// Of the longest runs, the one that prefers the dungeons listed first.
pub fn best_run(input: &Input) -> Vec<Visit> {
    continued(&[], input.k, input)
}

/// The longest run that begins with `run`, which has left this much stamina.
fn continued(run: &[Visit], stamina: i32, input: &Input) -> Vec<Visit> {
    let open = not_in(run, input).filter(|&(_, [threshold, _])| stamina >= threshold);
    let longer = open.map(|(number, [threshold, cost])| {
        let visit = Visit { number, stamina, threshold, cost };
        continued(&[run, &[visit]].concat(), stamina - cost, input)
    });
    longer.min_by_key(|it| Reverse(it.len())).unwrap_or_else(|| run.to_vec())
}

/// The other dungeons, each with its number.
fn not_in(run: &[Visit], input: &Input) -> impl Iterator<Item = (usize, [i32; 2])> {
    let numbered = (1..).zip(input.dungeons.iter().copied());
    numbered.filter(|&(number, _)| run.iter().all(|visit| visit.number != number))
}

pub fn total(run: &[Visit]) -> String {
    text!("best-run", "The number of dungeons in a best run: {count}.", count = run.len())
}
