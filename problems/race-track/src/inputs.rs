//! Random boards that have a track, and the large ones that recipes name.

use harness::{Cell, Rng, Shape};

use crate::limits::has_track;
use crate::{FREE, Input, RaceTrack, WALL};

pub const SHAPES: &[Shape<RaceTrack>] = &[
    Shape::new("open-land", |_, side| survey(side, |_| false)),
    Shape::new("scattered", |rng, side| scatter(rng, side, 0.2)),
    // Wide lanes make the cheapest track dear, so giving up on dearer tracks saves little.
    Shape::new("slalom", |_, side| lanes(side, 5)),
    Shape::new("switchbacks", |_, side| lanes(side, 2)),
    // A corner at every step.
    Shape::new("staircase", |_, side| {
        survey(side, |Cell { row, column }| column != row && column != row + 1)
    }),
];

/// Boards on which a track that is behind half way wins in the end, smallest first. Scattered
/// walls make some of these only once in a thousand boards.
#[rustfmt::skip]
const TRAPS: [&[&str]; 4] = [
    // Tracks of equal length and unequal cost reach a cell with the same heading.
    &[
        ".####",
        "..###",
        ".....",
        "###..",
        "####.",
    ],
    // The cheaper of two arrivals has yet to turn.
    &[
        ".#####",
        ".#####",
        "...###",
        ".#....",
        "....#.",
        "#####.",
    ],
    // The arrival that wins is not even among the first two.
    &[
        "...###",
        "...###",
        "....##",
        "#....#",
        "##...#",
        "###...",
    ],
    // The dearer arrival is the later one too, so a queue drops it as surely as a heap does.
    &[
        ".########",
        "....#####",
        "###.#####",
        "###.#####",
        "....#####",
        ".##..####",
        ".###..###",
        ".####.###",
        ".........",
    ],
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let fitting = &TRAPS[..TRAPS.partition_point(|trap| trap.len() <= size)];
    if !fitting.is_empty() && rng.chance(0.5) {
        let trap = *rng.pick(fitting);
        return disguise(rng, trap, size);
    }
    let walls = *rng.pick(&[0.2, 0.25, 0.3, 0.4]);
    scatter(rng, size, walls)
}

/// Widens `trap` to `side`, perhaps transposes it, and opens some walls. None of that cuts a track.
fn disguise(rng: &mut Rng, trap: &[&str], side: usize) -> Input {
    let rows = with_repeats(rng, trap.len(), side);
    let columns = with_repeats(rng, trap.len(), side);
    let is_transposed = rng.chance(0.5);
    survey(side, |Cell { row, column }| {
        let (row, column) = if is_transposed { (column, row) } else { (row, column) };
        trap[rows[row]].as_bytes()[columns[column]] == b'#' && rng.chance(0.85)
    })
}

/// Every index below `count` in order, with some repeated to make `length` in all.
fn with_repeats(rng: &mut Rng, count: usize, length: usize) -> Vec<usize> {
    let mut indices = rng.list(length - count, |rng| rng.between(0..=count - 1));
    indices.extend(0..count);
    indices.sort_unstable();
    indices
}

/// Draws again until there is a track, with slightly fewer walls each time.
fn scatter(rng: &mut Rng, side: usize, walls: f64) -> Input {
    let thinning = std::iter::successors(Some(walls), |walls| Some(walls * 0.99));
    let mut boards = thinning.map(|walls| survey(side, |_| rng.chance(walls)));
    boards.find(|input| has_track(&input.board)).expect("the walls thin out to none")
}

/// Every `period`th row is a wall, with a gap at alternate ends.
fn lanes(side: usize, period: usize) -> Input {
    survey(side, |Cell { row, column }| {
        let gap = if (row / period).is_multiple_of(2) { side - 1 } else { 0 };
        row % period == period - 1 && row + 1 < side && column != gap
    })
}

fn survey(side: usize, mut is_wall: impl FnMut(Cell) -> bool) -> Input {
    let side = side.max(3);
    let mut board = vec![vec![FREE; side]; side];
    for cell in Cell::all(side, side).filter(|&cell| is_wall(cell)) {
        board[cell.row][cell.column] = WALL;
    }
    (board[0][0], board[side - 1][side - 1]) = (FREE, FREE);
    Input { board }
}
