//! The carpet's squares, counted by colour.

use harness::text;

use crate::pitfalls::squarest;
use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let [width, height] = sides(input);
    let (area, yellow) = (width * height, inside(width, height));
    lines.extend([
        text!(
            "why-area",
            "A carpet of {width} × {height} has {area} squares.",
            width,
            height,
            area
        ),
        text!(
            "why-yellow",
            "Yellow, inside the ring: ({width} - 2) × ({height} - 2) = {yellow}.",
            width,
            height,
            yellow
        ),
        text!(
            "why-brown",
            "Brown, in the ring: {area} - {yellow} = {brown}.",
            area,
            yellow,
            brown = area - yellow
        ),
    ]);
    let other = squarest(input);
    if other != [width, height] {
        lines.push(text!(
            "why-same-area",
            "{width} × {height} has as many squares, but {brown} of them are brown.",
            width = other[0],
            height = other[1],
            brown = area - inside(other[0], other[1])
        ));
    }
    lines.push(if width == height {
        text!("why-square", "The width may equal the height: [{width}, {height}].", width, height)
    } else {
        text!("why-sides", "The longer side is the width: [{width}, {height}].", width, height)
    });
    vec![width, height]
}

/// The width and the height.
pub fn sides(&Input { brown, yellow }: &Input) -> [i32; 2] {
    let area = brown + yellow;
    let heights = (3..=area.isqrt()).filter(|height| area % height == 0);
    let mut carpets = heights.map(|height| [area / height, height]);
    carpets.find(|&[width, height]| inside(width, height) == yellow).expect("some carpet fits")
}

fn inside(width: i32, height: i32) -> i32 {
    (width - 2) * (height - 2)
}
