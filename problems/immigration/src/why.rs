//! How many travellers each desk can pass by the answer, and by the minute before.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(input @ Input { times, .. }: &Input, lines: &mut Vec<String>) -> Answer {
    let minute = earliest(input);
    lines.extend([through(input, minute - 1), through(input, minute)]);
    // Somebody finishes at that very minute, and so is still waiting until this one at least.
    let last_start =
        times.iter().filter(|&&time| minute.is_multiple_of(time)).map(|time| minute - time).min();
    let free_from = |time: u64| minute - minute % time;
    if let Some(&time) = times.iter().find(|&&time| Some(free_from(time)) < last_start) {
        let (free, late) = (free_from(time), free_from(time) + time);
        lines.push(text!(
            "why-waits",
            "The {time}-minute desk is free at {free}, but would take until {late}. Waiting for \
             a quicker desk is better.",
            time,
            free,
            late
        ));
    }
    lines.push(told(input, minute));
    minute
}

/// The first minute by which the desks can pass everyone.
pub fn earliest(Input { n, times }: &Input) -> Answer {
    let quickest = times.iter().min().expect("there is a desk");
    let (mut too_early, mut enough) = (0, quickest * n);
    while enough - too_early > 1 {
        let minute = u64::midpoint(too_early, enough);
        if passed(times, minute).sum::<u64>() < *n {
            too_early = minute;
        } else {
            enough = minute;
        }
    }
    enough
}

/// The most travellers that each desk can pass by this minute.
fn passed(times: &[u64], minute: u64) -> impl Iterator<Item = u64> {
    times.iter().map(move |time| minute / time)
}

pub fn through(Input { times, .. }: &Input, minute: u64) -> String {
    let total: u64 = passed(times, minute).sum();
    let sum = match times.len() {
        1 => total.to_string(),
        _ => format!("{} = {total}", listed(passed(times, minute), " + ")),
    };
    text!(
        "why-through",
        "The most that can be through by minute {minute}, desk by desk: {sum}.",
        minute,
        sum
    )
}

pub fn told(Input { n, .. }: &Input, minute: Answer) -> String {
    text!("why-earliest", "The first minute that is enough for n = {n} is {minute}.", n, minute)
}
