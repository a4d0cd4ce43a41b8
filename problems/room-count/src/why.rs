//! Each room, by its corners.
//!
//! Points are counted in half steps, so that diagonals cross at one.

use std::collections::{BTreeSet, HashSet};

use harness::{listed, text};

use crate::model::{Point, line, walk};
use crate::{Answer, Input};

/// A half step of the drawing, in one of its two directions: where it begins, and its arrow.
type Stroke = (Point, usize);

pub fn explain(Input { arrows }: &Input, lines: &mut Vec<String>) -> Answer {
    let path = walk(arrows, 2);
    let points = written(path.iter().copied().step_by(2));
    lines.push(text!("why-path", "With x to the right and y up, the pen visits {points}.", points));

    let mut drawn = HashSet::new();
    let is_old = |&step: &usize| !drawn.insert(line(path[2 * step - 2], path[2 * step]));
    let old: Vec<usize> = (1..=arrows.len()).filter(is_old).collect();
    if !old.is_empty() {
        let steps = listed(old, ", ");
        lines.push(text!(
            "why-old-lines",
            "Steps (from 1) that go over an old line and add nothing: {steps}.",
            steps
        ));
    }

    let forwards = path.iter().copied().zip(arrows.iter().flat_map(|&arrow| [arrow; 2]));
    let rooms = rooms(forwards.flat_map(|stroke| [stroke, reversed(stroke)]).collect());
    for (number, corners) in (1..).zip(&rooms) {
        let corners = written(corners.iter().copied());
        lines.push(text!("why-room", "Room {number} has the corners {corners}.", number, corners));
    }
    let crossings: BTreeSet<Point> =
        rooms.iter().flatten().copied().filter(|(x, _)| x % 2 != 0).collect();
    if !crossings.is_empty() {
        let points = written(crossings);
        lines.push(text!("why-crossing", "Diagonal steps cross at {points}.", points));
    }
    lines.push(match rooms.len() {
        0 => text!("why-open", "The lines close nothing off, so the answer is 0."),
        rooms => text!("total", "Rooms: {rooms}.", rooms),
    });
    rooms.len()
}

/// The corners of each, anticlockwise.
fn rooms(strokes: BTreeSet<Stroke>) -> Vec<Vec<Point>> {
    // A line with the same region on both sides is no wall.
    let mut walls = BTreeSet::new();
    for outline in outlines(&strokes) {
        walls.extend(outline.iter().filter(|&&stroke| !outline.contains(&reversed(stroke))));
    }
    let corners = |outline: &Vec<Stroke>| {
        let before = outline.last().into_iter().chain(outline);
        let turns = before.zip(outline).filter(|((_, one), (_, next))| one != next);
        turns.map(|(_, &(corner, _))| corner).collect()
    };
    outlines(&walls).iter().filter(|it| is_anticlockwise(it)).map(corners).collect()
}

/// The closed walks that keep one region on their left. Those round an outside are clockwise.
fn outlines(strokes: &BTreeSet<Stroke>) -> Vec<Vec<Stroke>> {
    let (mut unwalked, mut outlines) = (strokes.clone(), Vec::new());
    while let Some(mut stroke) = unwalked.first().copied() {
        let mut outline = Vec::new();
        while unwalked.remove(&stroke) {
            outline.push(stroke);
            let (end, back) = reversed(stroke);
            let mut leftmost_first = (1..=8).map(|turn| (end, (back + turn) % 8));
            stroke = leftmost_first.find(|it| strokes.contains(it)).expect("there is a way back");
        }
        outlines.push(outline);
    }
    outlines
}

/// By the sign of its area.
fn is_anticlockwise(outline: &[Stroke]) -> bool {
    let swept = |&stroke: &Stroke| {
        let (((x, y), _), ((end_x, end_y), _)) = (stroke, reversed(stroke));
        x * end_y - end_x * y
    };
    outline.iter().map(swept).sum::<i32>() > 0
}

fn reversed(((x, y), arrow): Stroke) -> Stroke {
    let (right, up) = walk(&[arrow], 1)[1];
    ((x + right, y + up), (arrow + 4) % 8)
}

/// With no space in a point, where a long line could be broken.
fn written(points: impl IntoIterator<Item = Point>) -> String {
    let whole = |halves: i32| f64::from(halves) / 2.0;
    listed(points.into_iter().map(|(x, y)| format!("({},{})", whole(x), whole(y))), ", ")
}
