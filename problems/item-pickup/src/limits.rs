//! The stated limits, and the promises about the land's shape.

use harness::{Checked, text, validate};

use crate::{EDGE, Input, Point};

pub fn check(input: &Input) -> Checked {
    let land = &input.rectangle;
    check_land(land)?;
    validate::within("characterX", input.character_x, 1..=EDGE)?;
    validate::within("characterY", input.character_y, 1..=EDGE)?;
    validate::within("itemX", input.item_x, 1..=EDGE)?;
    validate::within("itemY", input.item_y, 1..=EDGE)?;
    let complaint = text!("same-point", "puts the item where the character stands");
    validate::that("itemX", input.start() != input.item(), &complaint)?;

    let outside = outside(land);
    let is_on_outline = |(x, y): Point| {
        let squares = [(x - 1, y - 1), (x - 1, y), (x, y - 1), (x, y)];
        (1..=3).contains(&squares.iter().filter(|&&(x, y)| outside[x][y]).count())
    };
    let complaint = text!("off-the-outline", "gives a point that is not on the outer outline");
    validate::that("characterX", is_on_outline(input.start()), &complaint)?;
    validate::that("itemX", is_on_outline(input.item()), &complaint)
}

pub fn check_land(land: &[[usize; 4]]) -> Checked {
    validate::length("rectangle", land, 1..=4)?;
    validate::each_within("rectangle", land.iter().flatten(), 1..=EDGE)?;
    let complaint = text!("corners-out-of-order", "must have x1 < x2 and y1 < y2");
    validate::that(
        "rectangle",
        land.iter().all(|[x1, y1, x2, y2]| x1 < x2 && y1 < y2),
        &complaint,
    )?;
    validate::distinct("rectangle", land.iter().flat_map(|[x1, _, x2, _]| [x1, x2]))?;
    validate::distinct("rectangle", land.iter().flat_map(|[_, y1, _, y2]| [y1, y2]))?;

    let holds = |a: &[usize; 4], b: &[usize; 4]| (0..2).all(|i| a[i] < b[i] && b[i + 2] < a[i + 2]);
    let is_nested = land.iter().any(|a| land.iter().any(|b| holds(a, b)));
    validate::that("rectangle", !is_nested, &text!("nested", "has one rectangle inside another"))?;

    let meets = |a: &[usize; 4], b: &[usize; 4]| (0..2).all(|i| a[i] < b[i + 2] && b[i] < a[i + 2]);
    let mut apart = land[1..].to_vec();
    let mut stack = vec![land[0]];
    while let Some(joined) = stack.pop() {
        stack.extend(apart.extract_if(.., |other| meets(&joined, other)));
    }
    validate::that("rectangle", apart.is_empty(), &text!("in-pieces", "is not in one piece"))
}

/// Which unit squares, named by their lower-left corners, are neither land nor courtyard.
fn outside(land: &[[usize; 4]]) -> [[bool; EDGE + 1]; EDGE + 1] {
    let mut outside = [[false; EDGE + 1]; EDGE + 1];
    let mut stack: Vec<Point> = vec![(0, 0)];
    while let Some((x, y)) = stack.pop() {
        let covers =
            |&[x1, y1, x2, y2]: &[usize; 4]| (x1..x2).contains(&x) && (y1..y2).contains(&y);
        if x.max(y) <= EDGE && !outside[x][y] && !land.iter().any(covers) {
            outside[x][y] = true;
            stack.extend([(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]);
        }
    }
    outside
}
