//! Who walks past which spots, and how far a smaller team falls short.

use harness::{listed, text};

use crate::plan::{Plan, Walk, clockwise};
use crate::{Answer, IMPOSSIBLE, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let (plan, all) = (Plan::best(input), input.weak.len());
    lines.push(if plan.seen() == all {
        text!("why-plan", "One way, with the friends counted from 0:")
    } else {
        text!("why-best-try", "The best try, with the friends counted from 0:")
    });
    for walk in &plan.walks {
        tell(input, &plan, walk, lines);
    }
    let sent = plan.walks.len();
    if plan.seen() == all && sent > 1 {
        let seen = Plan::for_team(input, sent - 1).seen();
        lines.push(text!(
            "why-fewer",
            "With one friend fewer, at most {seen} of the {all} spots can be inspected.",
            seen,
            all
        ));
    }
    lines.push(ending(&plan));
    if plan.seen() == all { sent as Answer } else { IMPOSSIBLE }
}

pub fn ending(plan: &Plan) -> String {
    let missed = listed(plan.missed().map(|at| plan.spots[at]), ", ");
    if missed.is_empty() {
        text!("why-sent", "Every spot is inspected. Friends sent: {sent}.", sent = plan.walks.len())
    } else {
        text!(
            "why-missed",
            "Some spot is always missed (here at {missed}), so the answer is -1.",
            missed
        )
    }
}

pub fn narrate(input: &Input, plan: &Plan, walk: &Walk) -> String {
    let (friend, most) = (walk.friend, input.dist[walk.friend]);
    let spots = &plan.spots[walk.spots.clone()];
    if let [spot] = spots {
        return text!(
            "why-stands",
            "Friend {friend} (up to {most} m) inspects just the spot at {spot}.",
            friend,
            most,
            spot
        );
    }
    let metres = clockwise(input, spots[0], spots[spots.len() - 1]);
    text!(
        "why-walks",
        "Friend {friend} (up to {most} m) walks {metres} m clockwise: {spots}.",
        friend,
        most,
        metres,
        spots = listed(spots, " → ")
    )
}

fn tell(input: &Input, plan: &Plan, walk: &Walk, lines: &mut Vec<String>) {
    let (from, to) = (plan.spots[walk.spots.start], plan.spots[walk.spots.end - 1]);
    let metres = clockwise(input, from, to);
    let mut line = narrate(input, plan, walk);
    if metres == input.dist[walk.friend] {
        line = format!("{line} {}", text!("why-very-end", "The very end counts."));
    }
    lines.push(line);
    if to < from {
        let n = input.n;
        lines.push(text!(
            "why-mark",
            "That walk goes by the mark: {n} - {from} + {to} = {metres} m.",
            n,
            from,
            to,
            metres
        ));
    }
}
