//! When each truck drives on, and what it has to wait for.

use std::ops::Range;

use harness::{listed, text};

use crate::{Answer, Input};

/// The seconds in which a truck is on the bridge.
pub type Stay = Range<i32>;

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let &Input { bridge_length, weight, .. } = input;
    let stays = stays(input);
    let seconds = listed(stays.iter().map(|stay| stay.start), ", ");
    lines.push(text!(
        "why-starts",
        "One truck a second at most. They drive on at: {seconds}.",
        seconds
    ));
    lines.extend(
        (1..stays.len()).filter_map(|truck| room_made(input, &stays[..truck], stays[truck].start)),
    );
    let is_exact =
        |&truck: &usize| load(input, &stays[..truck], stays[truck].start).sum::<i32>() == weight;
    if let Some(truck) = (0..stays.len()).rfind(is_exact) {
        let second = stays[truck].start;
        lines.push(text!(
            "why-exact",
            "At second {second} the load is exactly {weight}, which is allowed.",
            second,
            weight
        ));
    }
    let Stay { start, end } = stays[stays.len() - 1];
    lines.push(text!(
        "why-last",
        "The last truck is off at second {start} + {bridge_length} = {end}.",
        start,
        bridge_length,
        end
    ));
    end
}

pub fn stays(input: &Input) -> Vec<Stay> {
    let mut stays: Vec<Stay> = Vec::new();
    for _ in &input.truck_weights {
        let soonest = stays.last().map_or(1, |before| before.start + 1);
        // The load falls only when a truck leaves.
        let later = stays.iter().map(|stay| stay.end).filter(|&off| off > soonest);
        let fits = |&second: &i32| load(input, &stays, second).sum::<i32>() <= input.weight;
        let on = [soonest].into_iter().chain(later).find(fits);
        let on = on.expect("any truck fits on an empty bridge");
        stays.push(on..on + input.bridge_length);
    }
    stays
}

/// If the truck behind those `ahead` fits at second `on` only because another leaves then.
fn room_made(input: &Input, ahead: &[Stay], on: i32) -> Option<String> {
    let (number, weight) = (ahead.len() + 1, input.weight);
    let leaving = ahead.iter().position(|stay| stay.end == on)? + 1;
    let too_soon = || load(input, ahead, on - 1);
    if too_soon().sum::<i32>() <= weight {
        return None;
    }
    Some(text!(
        "why-room",
        "Truck {number} fits from second {on}, when truck {leaving} is off. A second earlier: \
         {load} > {weight}.",
        number,
        leaving,
        on,
        load = listed(too_soon(), " + "),
        weight
    ))
}

/// The weights on the bridge, if the truck behind those `ahead` drove on at this second.
fn load(input: &Input, ahead: &[Stay], second: i32) -> impl Iterator<Item = i32> {
    let gone = ahead.partition_point(|stay| stay.end <= second);
    input.truck_weights[gone..=ahead.len()].iter().copied()
}
