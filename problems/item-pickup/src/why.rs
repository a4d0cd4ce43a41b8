//! The shorter way along the outline, and the shortcuts that are no part of it.

use harness::{listed, text};

use crate::naive::outline;
use crate::{Answer, Input, Point};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let tour = Tour::new(input);
    let corners = tour.corners();
    let way = listed(corners.iter().map(|&point| named(point)), " → ");
    lines.push(text!("why-way", "Along the outline: {way}.", way));

    let along_sides = |rectangle| {
        let sides = outline(&[rectangle]);
        tour.shortcut(|a, b| Some(round(place(&sides, a)?, place(&sides, b)?, sides.len())))
    };
    let buried = input.rectangle.iter().copied().find_map(along_sides);
    if let Some([from, to]) = &buried {
        lines.push(text!(
            "why-buried",
            "The shortcut from {from} to {to} along one rectangle runs inside another.",
            from,
            to
        ));
    }
    let gap = tour.shortcut(|a, b| (apart(a, b) == 1).then_some(1));
    if let Some([from, to]) = gap.filter(|ends| buried.as_ref() != Some(ends)) {
        lines.push(text!(
            "why-gap",
            "{from} and {to} are 1 apart, but that step is off the outline.",
            from,
            to
        ));
    }
    let length: Answer = corners.windows(2).map(|leg| apart(leg[0], leg[1])).sum();
    let other = tour.points.len() - length;
    lines.push(text!(
        "why-length",
        "The other way round is {other} long, and this way is {length}.",
        other,
        length
    ));
    length
}

/// The outline from the character on, the shorter way first.
pub struct Tour {
    pub points: Vec<Point>,
    /// The item's place among the points.
    pub item: usize,
}

impl Tour {
    pub fn new(input: &Input) -> Self {
        let mut points = outline(&input.rectangle);
        let find = |points: &[Point], end| place(points, end).expect("it is on the outline");
        let start = find(&points, input.start());
        points.rotate_left(start);
        if 2 * find(&points, input.item()) > points.len() {
            points[1..].reverse();
        }
        Self { item: find(&points, input.item()), points }
    }

    /// The ends of the shorter way, and its turns between them.
    fn corners(&self) -> Vec<Point> {
        let way = &self.points[..=self.item];
        let turns = way.windows(3).filter(|it| it[0].0 != it[2].0 && it[0].1 != it[2].1);
        [way[0]].into_iter().chain(turns.map(|it| it[1])).chain([way[self.item]]).collect()
    }

    /// The ends of the shortest link between two of the points that would beat the shorter way.
    fn shortcut(&self, link: impl Fn(Point, Point) -> Option<usize>) -> Option<[String; 2]> {
        let count = self.points.len();
        let pairs = (0..count).flat_map(|from| (0..count).map(move |to| (from, to)));
        let shortcuts = pairs.filter_map(|(from, to)| {
            let ends = [self.points[from], self.points[to]];
            let length = link(ends[0], ends[1])?;
            let whole = round(0, from, count) + length + round(to, self.item, count);
            (whole < self.item).then_some((length, ends))
        });
        shortcuts.min().map(|(_, ends)| ends.map(named))
    }
}

fn place(points: &[Point], point: Point) -> Option<usize> {
    points.iter().position(|&it| it == point)
}

/// The shorter way between two places of a loop.
fn round(a: usize, b: usize, length: usize) -> usize {
    a.abs_diff(b).min(length - a.abs_diff(b))
}

fn apart(a: Point, b: Point) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

fn named((x, y): Point) -> String {
    format!("({x},{y})")
}
