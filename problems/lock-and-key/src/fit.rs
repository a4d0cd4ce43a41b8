//! The ways to lay the key on the lock, which the picture and the explanation both show.

use crate::model::{Point, points, quarter_turn, slide, under};
use crate::{BUMP, Grid, HOLE};

/// A placement, and what is wrong with it.
pub struct Fit {
    /// Clockwise.
    pub quarter_turns: usize,
    /// Where the turned key has its top-left cell.
    pub corner: Point,
    pub bumps: Vec<Point>,
    pub empty_holes: Vec<Point>,
    pub collisions: Vec<Point>,
}

impl Fit {
    /// Every turn and shift that puts a bump of the key in `hole`.
    pub fn all(key: &Grid, lock: &Grid, hole: Point) -> Vec<Self> {
        let (holes, mut turned, mut fits) = (points(lock, HOLE), points(key, BUMP), Vec::new());
        for quarter_turns in 0..4 {
            for &bump in &turned {
                let bumps = slide(&turned, bump, hole);
                let collides = |&it: &Point| under(lock, it) == Some(BUMP);
                fits.push(Self {
                    quarter_turns,
                    corner: (hole.0 - bump.0, hole.1 - bump.1),
                    empty_holes: holes.iter().copied().filter(|it| !bumps.contains(it)).collect(),
                    collisions: bumps.iter().copied().filter(collides).collect(),
                    bumps,
                });
            }
            turned = slide(&quarter_turn(&turned), (0, 0), (0, key.len() as isize - 1));
        }
        fits
    }

    /// The first with the fewest faults.
    pub fn closest(fits: &[Self]) -> Option<&Self> {
        fits.iter().min_by_key(|fit| fit.faults())
    }

    /// Empty holes weigh most, so that a key that fills them all shows where it collides.
    pub fn faults(&self) -> (usize, usize) {
        (self.empty_holes.len(), self.collisions.len())
    }

    pub fn opens(&self) -> bool {
        self.faults() == (0, 0)
    }
}
