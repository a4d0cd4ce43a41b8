//! How many buildings still stand after attacks and repairs on rectangles of a board.

mod inputs;
mod limits;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use serde::{Deserialize, Serialize};

use crate::model::ATTACK;

const REPAIR: u8 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub board: Vec<Vec<i32>>,
    pub skill: Vec<Skill>,
}

/// An attack or a repair. Its rectangle includes all four edges.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub struct Skill {
    pub kind: u8,
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
    pub degree: i32,
}

/// A skill as the statement writes it.
type Row = (u8, usize, usize, usize, usize, i32);

impl From<Row> for Skill {
    fn from((kind, top, left, bottom, right, degree): Row) -> Self {
        Self { kind, top, left, bottom, right, degree }
    }
}

impl From<Skill> for Row {
    fn from(Skill { kind, top, left, bottom, right, degree }: Skill) -> Self {
        (kind, top, left, bottom, right, degree)
    }
}

pub type Answer = usize;

harness::kata!(
    SturdyBuildings,
    limits::check,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);
