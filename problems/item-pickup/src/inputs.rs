//! Random pieces of land, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::limits::check_land;
use crate::naive::outline;
use crate::{EDGE, Input, ItemPickup};

type Land = Vec<[usize; 4]>;

pub const SHAPES: &[Shape<ItemPickup>] = &[
    Shape::new("whole-plane", |_, side| opposite_ends(vec![[1, 1, side.max(2), side.max(2)]])),
    // Three teeth on a bar, with gaps of 1 between them: the longest outline.
    Shape::new("comb", |_, side| {
        let side = side.max(8);
        let teeth = (0..3).map(|tooth| [2 + 2 * tooth, 2 + tooth, 3 + 2 * tooth, side - tooth]);
        opposite_ends(teeth.chain([[1, 1, side, 5]]).collect())
    }),
    Shape::new("courtyard", |rng, side| opposite_ends(courtyard(rng, side.max(8)))),
    Shape::new("four-anywhere", |rng, side| opposite_ends(scattered(rng, 4, side.max(8)))),
];

/// Cramped, so that gaps of one unit are common, and sometimes pushed to the edge of the plane.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let count = (*rng.pick(&[1, 2, 2, 3, 4])).min(size.div_ceil(2));
    let side = (2 * count + rng.between(0..=size - 1)).min(EDGE);
    let mut land = if count == 4 && rng.chance(0.5) {
        courtyard(rng, side)
    } else {
        scattered(rng, count, side)
    };
    if size > 4 && rng.chance(0.1) {
        let axis = rng.between(0..=1);
        let shift = EDGE - land.iter().map(|corners| corners[axis + 2]).max().unwrap_or(EDGE);
        for corners in &mut land {
            corners[axis] += shift;
            corners[axis + 2] += shift;
        }
    }
    let mut points = outline(&land);
    rng.shuffle(&mut points);
    between(land, points[0], points[1])
}

/// The plane with one strip cut out of it, across either axis.
pub fn simpler(input: &Input) -> Vec<Input> {
    let without = |[gone_x, gone_y]: [usize; 2]| {
        let moved = |(x, y)| (x - usize::from(x > gone_x), y - usize::from(y > gone_y));
        let rectangle = |&[x1, y1, x2, y2]: &[usize; 4]| {
            let (low, high) = (moved((x1, y1)), moved((x2, y2)));
            [low.0, low.1, high.0, high.1]
        };
        let land = input.rectangle.iter().map(rectangle).collect();
        between(land, moved(input.start()), moved(input.item()))
    };
    let end = |axis: usize| input.rectangle.iter().map(|corners| corners[axis]).max().unwrap_or(1);
    (1..end(2)).map(|x| [x, EDGE]).chain((1..end(3)).map(|y| [EDGE, y])).map(without).collect()
}

fn scattered(rng: &mut Rng, count: usize, side: usize) -> Land {
    loop {
        let [xs, ys] = [(); 2].map(|()| different(rng, 2 * count, side));
        let rectangle = |(x, y): (&[usize], &[usize])| {
            [x[0].min(x[1]), y[0].min(y[1]), x[0].max(x[1]), y[0].max(y[1])]
        };
        let land: Land = xs.chunks(2).zip(ys.chunks(2)).map(rectangle).collect();
        if check_land(&land).is_ok() {
            return land;
        }
    }
}

/// Four bars that cross like a #, round the middle two values of each axis.
fn courtyard(rng: &mut Rng, side: usize) -> Land {
    let [x, y] = [(); 2].map(|()| {
        let mut values = different(rng, 8, side);
        values.sort_unstable();
        rng.shuffle(&mut values[..3]);
        rng.shuffle(&mut values[5..]);
        values
    });
    let mut land = vec![
        [x[0], y[2], x[6], y[3]],
        [x[1], y[4], x[7], y[5]],
        [x[2], y[0], x[3], y[6]],
        [x[4], y[1], x[5], y[7]],
    ];
    rng.shuffle(&mut land);
    land
}

fn different(rng: &mut Rng, count: usize, side: usize) -> Vec<usize> {
    let mut values: Vec<usize> = (1..=side).collect();
    rng.shuffle(&mut values);
    values.truncate(count);
    values
}

fn opposite_ends(land: Land) -> Input {
    let points = outline(&land);
    between(land, points[0], points[points.len() / 2])
}

fn between(rectangle: Land, start: crate::Point, item: crate::Point) -> Input {
    Input { rectangle, character_x: start.0, character_y: start.1, item_x: item.0, item_y: item.1 }
}
