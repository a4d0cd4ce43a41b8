//! The trip, and what settles each flight where there is a choice.

use harness::{listed, text};

use crate::reach::out_of_reach;
use crate::{Answer, HOME, Input};

pub fn explain(Input { tickets }: &Input, lines: &mut Vec<String>) -> Answer {
    let mut left = tickets.clone();
    left.sort();
    for copies in left.chunk_by(|a, b| a == b).filter(|it| it.len() > 1) {
        let (ticket, count) = (copies[0].join(" → "), copies.len());
        lines.push(text!(
            "why-copies",
            "{ticket} is listed {count} times, and each copy is flown.",
            ticket,
            count
        ));
    }
    let mut trip = vec![HOME.to_owned()];
    for number in 1..=tickets.len() {
        let [_, to] = left.remove(choose(number, &trip[number - 1], &left, lines));
        trip.push(to);
    }
    lines.push(text!(
        "why-trip",
        "Every ticket is used once: {trip}.",
        trip = listed(&trip, " → ")
    ));
    trip
}

/// The index of the ticket for flight `number`, among the sorted ones that are `left`.
fn choose(number: usize, here: &str, left: &[[String; 2]], lines: &mut Vec<String>) -> usize {
    let mut choices: Vec<usize> = (0..left.len()).filter(|&at| left[at][0] == here).collect();
    choices.dedup_by_key(|at| &left[*at]);
    let mut possible = Vec::new();
    for at in choices {
        let rest = [&left[..at], &left[at + 1..]].concat();
        // A trip exists, so only a ticket that is cut off can keep it from going on this way.
        match out_of_reach(&left[at][1], &rest) {
            None => possible.push(at),
            Some(lost) if possible.is_empty() => {
                let (ticket, lost) = (left[at].join(" → "), lost.join(" → "));
                lines.push(text!(
                    "why-dead-end",
                    "Flight {number} is not {ticket}: {lost} could never be flown.",
                    number,
                    ticket,
                    lost
                ));
            }
            Some(_) => {}
        }
    }
    if let [first, _, ..] = possible[..] {
        let airports = listed(possible.iter().map(|&at| &left[at][1]), ", ");
        let to = &left[first][1];
        lines.push(text!(
            "why-choice",
            "Flight {number}, from {here}, can go to {airports}. The smallest is {to}.",
            number,
            here,
            airports,
            to
        ));
    }
    possible[0]
}
