//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, BridgeTrucks, Input, reference};

pub const ALL: &[Pitfall<BridgeTrucks>] = &[
    Pitfall::new(
        "no-final-crossing",
        "You stop as soon as no truck is waiting. Where is the last truck at that moment?",
        |input: &Input| reference::solve(input) - input.bridge_length,
    ),
    Pitfall::new(
        "enters-before-exit",
        "A truck that has to wait drives on a second late. Within one second, which comes first: \
         leaving or entering?",
        |input: &Input| {
            reference::solve(&Input { bridge_length: input.bridge_length + 1, ..input.clone() }) - 1
        },
    ),
    Pitfall::new(
        "clock-runs-back",
        "You set the clock to the leaving time of the truck that makes room. What if that truck \
         left a while ago?",
        |input| cross(input, Mistake::ClockRunsBack),
    ),
    Pitfall::new(
        "exact-load-refused",
        "You hold back a truck that would bring the load exactly to the limit. How much can the \
         bridge carry?",
        |input| cross(input, Mistake::ExactLoadRefused),
    ),
    Pitfall::new(
        "waits-for-empty-bridge",
        "A truck that does not fit waits until the bridge is empty. How many trucks really have to \
         leave first?",
        |input| cross(input, Mistake::WaitsForEmptyBridge),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    ClockRunsBack,
    ExactLoadRefused,
    WaitsForEmptyBridge,
}

fn cross(Input { bridge_length, weight, truck_weights }: &Input, mistake: Mistake) -> Answer {
    let limit = weight - i32::from(mistake == Mistake::ExactLoadRefused);
    let mut off_at = Vec::new();
    let (mut oldest, mut second) = (0, 0);
    for next in 0..truck_weights.len() {
        second += 1;
        while oldest < next && truck_weights[oldest..=next].iter().sum::<i32>() > limit {
            oldest = if mistake == Mistake::WaitsForEmptyBridge { next } else { oldest + 1 };
            if mistake == Mistake::ClockRunsBack || off_at[oldest - 1] > second {
                second = off_at[oldest - 1];
            }
        }
        off_at.push(second + bridge_length);
    }
    second + bridge_length
}
