//! For each price, the first lower one after it.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { prices }: &Input, lines: &mut Vec<String>) -> Answer {
    let last = prices.len() - 1;
    let mut times = Vec::new();
    for (at, &price) in prices.iter().enumerate() {
        let fall = (at..=last).find(|&later| prices[later] < price);
        let end = fall.unwrap_or(last);
        let time = end - at;
        lines.push(match fall {
            Some(_) => text!(
                "why-falls",
                "prices[{at}] = {price} holds until the lower prices[{end}] = {lower}: \
                 {end} - {at} = {time}.",
                at,
                price,
                end,
                lower = prices[end],
                time
            ),
            None => text!(
                "why-holds",
                "prices[{at}] = {price} holds to the end, with none lower: {end} - {at} = {time}.",
                at,
                price,
                end,
                time
            ),
        });
        times.push(time);
    }
    // At the last entry it makes no difference.
    let meets_itself = |&at: &usize| (1..times[at]).any(|wait| prices[at + wait] == prices[at]);
    if let Some(at) = (0..last).find(meets_itself) {
        let price = prices[at];
        lines.push(text!(
            "why-equal",
            "The price {price} comes again, but an equal price is not lower.",
            price
        ));
    }
    lines.push(text!("why-times", "The times: {times}.", times = listed(&times, ", ")));
    times
}
