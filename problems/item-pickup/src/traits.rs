//! What may set a failing piece of land apart.

use harness::Trait;

use crate::naive::outline;
use crate::{Answer, EDGE, Input, Point};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("narrow", "two stretches of the outline are one unit apart", |input, _| {
        let points = outline(&input.rectangle);
        let close = |&a: &Point| points.iter().filter(|&&b| apart(a, b) == 1).count();
        points.iter().any(|point| close(point) > 2)
    }),
    Trait::new("overlap", "there are several rectangles", |input, _| input.rectangle.len() > 1),
    Trait::new("detour", "the way has to lead away from the item at some point", |input, &way| {
        way > apart(input.start(), input.item())
    }),
    Trait::new("at-the-edge", "a coordinate is 50", |input, _| {
        input.rectangle.as_flattened().contains(&EDGE)
    }),
];

fn apart(a: Point, b: Point) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}
