//! The robot's way from its start to the wall that halts it.

use std::iter::from_fn;

use harness::{Cell, listed, text};

use crate::model::Robot;
use crate::moves::{Move, arrow, compass, next_move, place};
use crate::{Answer, FLOOR, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let mut robot = Robot::new(input);
    let (cell, way) = (written(input.start), compass(robot.heading));
    lines.push(text!("why-start", "It starts facing {way}, and cleans {cell}.", cell, way));

    let moves: Vec<Move> = from_fn(|| next_move(&mut robot)).collect();
    let legs = moves.chunk_by(|one, next| one.dirt.is_empty() || !next.dirt.is_empty());
    lines.extend(legs.map(narrate_leg));
    let (cell, way) = (written(place(&robot)), compass(robot.heading));
    lines.push(text!(
        "why-halts",
        "It halts on {cell}, facing {way}: no dirt beside it, a wall behind.",
        cell,
        way
    ));
    lines.extend(fork(&moves));

    let mut cleaned = vec![input.start];
    cleaned.extend(moves.iter().filter(|it| !it.dirt.is_empty()).map(|it| it.to));
    let dirty: Vec<_> = Cell::all(input.room.len(), input.room[0].len())
        .filter(|it| input.room[it.row][it.column] == FLOOR && !cleaned.contains(it))
        .collect();
    if !dirty.is_empty() {
        let cells = listed(dirty.into_iter().map(written), ", ");
        lines.push(text!("why-dirty", "Still dirty: {cells}.", cells));
    }
    lines.push(text!("why-total", "Cells cleaned: {count}.", count = cleaned.len()));
    cleaned.len()
}

/// A leg is any steps back, and then any steps forward.
fn narrate_leg(leg: &[Move]) -> String {
    let (back, forward) = leg.split_at(leg.partition_point(|it| it.dirt.is_empty()));
    // In full, since the steps after a gap could not be followed.
    let steps: Vec<_> = forward.iter().map(|it| arrow(it.dirt[0]).to_string()).collect();
    let (steps, count, cell) = (steps.join(" "), forward.len(), written(leg[leg.len() - 1].to));
    match back.last() {
        None => {
            text!("why-run", "It cleans {count} more, going {steps} to {cell}.", count, steps, cell)
        }
        Some(_) if forward.is_empty() => {
            text!("why-back", "It backs up over clean floor to {cell}.", cell)
        }
        Some(last) => text!(
            "why-back-and-run",
            "It backs up to {from}, then cleans {count} more, going {steps} to {cell}.",
            from = written(last.to),
            count,
            steps,
            cell
        ),
    }
}

/// The first place where it turns away from dirt ahead, or else the first with dirt on two sides.
fn fork(moves: &[Move]) -> Option<String> {
    let mut forks = moves.iter().filter(|it| it.dirt.len() > 1);
    let leaves_dirt_ahead = |it: &&Move| it.dirt.iter().any(|&way| arrow(way) == arrow(it.facing));
    let Move { from, facing, dirt, .. } = forks.clone().find(leaves_dirt_ahead).or(forks.next())?;
    Some(text!(
        "why-fork",
        "On {cell}, facing {facing} with dirt {ways}, it turned left before looking, so it \
         went {taken}.",
        cell = written(*from),
        facing = arrow(*facing),
        ways = listed(dirt.iter().copied().map(arrow), " "),
        taken = arrow(dirt[0])
    ))
}

fn written(Cell { row, column }: Cell) -> String {
    format!("({row}, {column})")
}
