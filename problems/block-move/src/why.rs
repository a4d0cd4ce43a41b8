//! A quickest route, and the wall that forbids a quicker one.

use harness::{Cell, Heading, text};

use crate::model::{Board, Orientation, Pose};
use crate::route::{Action, ends, legal_moves, moves_through_corners, quickest, square};
use crate::{Answer, Input, WALL};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let board = Board::new(input);
    let route = quickest(&board, legal_moves);
    let actions: Vec<_> = route.windows(2).map(|it| Action::between(it[0], it[1])).collect();
    let mut seconds = 0;
    for run in actions.chunk_by(|a, b| a == b && matches!(a, Action::Slide(_))) {
        let (first, last) = (seconds + 1, seconds + run.len());
        let when = if first == last {
            text!("why-second", "Second {first}", first)
        } else {
            text!("why-seconds", "Seconds {first} to {last}", first, last)
        };
        lines.push(told(&when, run[0], route[last]));
        seconds = last;
    }
    let shortcut = quickest(&board, moves_through_corners);
    if shortcut.len() < route.len() {
        lines.extend(swept_wall(input, &shortcut));
    }
    lines.push(match route[seconds].orientation {
        Orientation::Lying => {
            text!(
                "why-lying",
                "One end is on the goal after {seconds} seconds, and no sooner.",
                seconds
            )
        }
        Orientation::Standing => text!(
            "why-standing",
            "Upright counts too: on the goal after {seconds} seconds, and no sooner.",
            seconds
        ),
    });
    seconds as Answer
}

fn told(when: &str, action: Action, pose: Pose) -> String {
    let to = ends(pose).map(written).join("-");
    match action {
        Action::Pivot(cell) => {
            text!(
                "why-pivot",
                "{when}: it pivots about {cell} to {to}.",
                when,
                cell = written(cell),
                to
            )
        }
        Action::Slide(way) => {
            let is_vertical = matches!(way, Heading::Up | Heading::Down);
            let way = way.name();
            if is_vertical == (pose.orientation == Orientation::Lying) {
                text!("why-sideways", "{when}: it slides {way}, sideways, to {to}.", when, way, to)
            } else {
                text!("why-slide", "{when}: it slides {way} to {to}.", when, way, to)
            }
        }
    }
}

/// The first pivot of the shortcut that is not allowed.
fn swept_wall(Input { board }: &Input, shortcut: &[Pose]) -> Option<String> {
    shortcut.windows(2).find_map(|pair| {
        let Action::Pivot(cell) = Action::between(pair[0], pair[1]) else { return None };
        let wall = square(pair[0], pair[1]).find(|it| board[it.row - 1][it.column - 1] == WALL)?;
        Some(text!(
            "why-corner",
            "A route of {seconds} seconds fails: its pivot about {cell} sweeps the wall at {wall}.",
            seconds = shortcut.len() - 1,
            cell = written(cell),
            wall = written(wall)
        ))
    })
}

fn written(Cell { row, column }: Cell) -> String {
    format!("({row}, {column})")
}
